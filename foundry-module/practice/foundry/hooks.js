import { strict } from "./strict.js";

/** @typedef {(...args: any[]) => unknown} Handler */

/** @type {{id: number, hook: string, handler: Handler, once: boolean}[]} */
let entries = [];
let lastId = 0;

/** @type {string[]} What handlers have thrown. Foundry logs such errors and carries on. */
export const errors = [];

/**
 * Call the module's code as Foundry does: never awaited, and never able to break the caller.
 * @param {string} source
 * @param {Handler} handler
 * @param {unknown[]} args
 */
export function callGuarded(source, handler, args) {
  /** @param {unknown} error */
  const report = (error) => {
    errors.push(`${source}: ${error instanceof Error ? error.stack : error}`);
    console.error(`Error in ${source}`, error);
  };
  try {
    const result = handler(...args);
    if (result instanceof Promise) result.catch(report);
    return result;
  } catch (error) {
    report(error);
  }
}

/**
 * @param {string} hook
 * @param {unknown[]} args
 * @param {boolean} cancellable
 */
function fire(hook, args, cancellable) {
  for (const entry of entries.filter((each) => each.hook === hook)) {
    if (entry.once) Hooks.off(hook, entry.id);
    if (callGuarded(hook, entry.handler, args) === false && cancellable) return false;
  }
  return true;
}

export const Hooks = strict("Hooks", {
  /** @type {(hook: string, handler: Handler, options?: {once?: boolean}) => number} */
  on(hook, handler, { once = false } = {}) {
    entries.push({ id: ++lastId, hook, handler, once });
    return lastId;
  },
  /** @type {(hook: string, handler: Handler) => number} */
  once(hook, handler) {
    return Hooks.on(hook, handler, { once: true });
  },
  /** @type {(hook: string, which: Handler | number) => void} */
  off(hook, which) {
    entries = entries.filter(
      (each) => each.hook !== hook || (each.id !== which && each.handler !== which),
    );
  },
  /** @type {(hook: string, ...args: unknown[]) => boolean} */
  call: (hook, ...args) => fire(hook, args, true),
  /** @type {(hook: string, ...args: unknown[]) => boolean} */
  callAll: (hook, ...args) => fire(hook, args, false),
});
