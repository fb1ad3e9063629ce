/** The helpers of `foundry.utils`. The stand-in server shares them, so they touch no DOM. */

/** @typedef {Record<string, any>} Data Document data, whose shape is the system's business. */

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** @param {unknown} text */
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]);

export function randomID(length = 16) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_LETTERS[byte % ID_LETTERS.length]).join("");
}

/**
 * @param {unknown} value
 * @returns {value is Data}
 */
export const isPlain = (value) =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

/**
 * @template T
 * @param {T} value
 * @returns {T}
 */
export function deepClone(value) {
  if (Array.isArray(value)) return /** @type {T} */ (value.map(deepClone));
  if (!isPlain(value)) return value;
  /** @type {Data} */
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return /** @type {T} */ (copy);
}

/**
 * @param {Data} object
 * @param {string} path
 * @returns {any}
 */
export function getProperty(object, path) {
  if (path in object) return object[path];
  return path
    .split(".")
    .reduce((inner, key) => (key in Object(inner) ? inner[key] : undefined), object);
}

/**
 * @param {Data} object
 * @param {string} path
 * @param {unknown} value
 * @returns {boolean} Whether the value changed.
 */
export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = /** @type {string} */ (keys.pop());
  const holder = keys.reduce((inner, key) => (inner[key] ??= {}), object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/**
 * Turn dotted keys into nested objects, at every depth.
 * @param {Data} flat
 * @returns {Data}
 */
export function expandObject(flat) {
  /** @type {Data} */
  const nested = {};
  for (const [path, value] of Object.entries(flat)) {
    if (value === undefined) continue;
    const expanded = isPlain(value) ? expandObject(value) : deepClone(value);
    if (path.includes(".") || path in nested) {
      const branch = {};
      setProperty(branch, path, expanded);
      mergeInto(nested, branch, {});
    } else nested[path] = expanded;
  }
  return nested;
}

/**
 * @typedef {object} MergeOptions
 * @property {boolean} [inplace]
 * @property {boolean} [overwrite]
 * @property {boolean} [performDeletions] Whether a key `-=name` removes `name`.
 */

/**
 * @param {Data} original
 * @param {Data} other
 * @param {MergeOptions} [options]
 */
export function mergeObject(original, other = {}, options = {}) {
  return mergeInto(
    options.inplace === false ? deepClone(original) : original,
    expandObject(other),
    options,
  );
}

/**
 * @param {Data} target
 * @param {Data} source
 * @param {MergeOptions} options
 */
function mergeInto(target, source, options) {
  for (const [key, value] of Object.entries(source)) {
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (isPlain(value) && isPlain(target[key])) mergeInto(target[key], value, options);
    else if (options.overwrite === false && key in target) continue;
    else target[key] = isPlain(value) ? mergeInto({}, value, options) : deepClone(value);
  }
  return target;
}

/**
 * The part of nested `changes` that would alter `original`.
 * @param {Data} original
 * @param {Data} changes
 * @returns {Data}
 */
export function diffObject(original, changes) {
  /** @type {Data} */
  const difference = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) difference[key] = null;
    } else if (isPlain(value) && isPlain(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(original[key])) {
      difference[key] = value;
    }
  }
  return difference;
}

/** @param {object} object */
export const isEmpty = (object) => Object.keys(object).length === 0;

/**
 * @template {unknown[]} A
 * @param {(...args: A) => unknown} callback
 * @param {number} delay In milliseconds.
 * @returns {(...args: A) => void}
 */
export function debounce(callback, delay) {
  let timer = 0;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}
