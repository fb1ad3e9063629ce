/** Building elements. Text always goes in as text, so no name can become markup. */

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/** Selects the elements that Overbear has drawn. */
export const OURS = '[class*="overbear-"]';

const LONGEST_CLICK_MS = 1000;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] A string is the class. False and null are left out.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  element.append(...children.flat().filter(isPresent));
  return element;
}

/**
 * A button that is disabled for as long as its action takes.
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Attributes} [attributes] Its `class` is added to the usual one.
 */
export function button(content, action, attributes = {}) {
  const classes = `overbear-button ${attributes.class ?? ""}`.trim();
  const element = el("button", { type: "button", ...attributes, class: classes }, content);
  element.addEventListener("click", async () => {
    const outcome = action();
    if (!(outcome instanceof Promise)) return;
    element.disabled = true;
    await outcome.finally(() => (element.disabled = false));
  });
  return element;
}

/**
 * @param {{value: string, label: string}[]} choices
 * @param {string | null | undefined} value The first choice is taken if none has this value.
 * @param {Attributes} [attributes]
 */
export function select(choices, value, attributes = {}) {
  const options = choices.map((each) =>
    el("option", { value: each.value, selected: each.value === value }, each.label),
  );
  return el("select", { ...attributes, class: "overbear-input" }, options);
}

/** @param {Attributes} attributes */
export const input = (attributes) =>
  el("input", { type: "text", autocomplete: "off", ...attributes, class: "overbear-input" });

/**
 * Makes Enter run an action, and keeps it from submitting the form around the element.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 */
export function onEnter(element, action) {
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    action();
  });
}

/**
 * Leaving a field by clicking a button sets off a redraw, which would remove the button between
 * press and release. Awaiting this function's result first lets the click finish.
 * @param {HTMLElement} element
 * @returns {() => Promise<unknown>}
 */
export function clickInProgress(element) {
  /** @type {Promise<unknown>} */
  let finished = Promise.resolve();
  element.addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    finished = new Promise((resolve) => {
      addEventListener("pointerup", () => setTimeout(resolve), { once: true });
      setTimeout(resolve, LONGEST_CLICK_MS);
    });
  });
  return () => finished;
}

/**
 * Replaces an element's children. One that it already has is left where it is, since taking it
 * out would close its open list. The focus returns to the control of the same `name`.
 * @param {Element} container
 * @param {...(Child | Child[])} children
 */
export function redraw(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement;
  const name = focused && focused.getAttribute("name");
  const wanted = children.flat().filter(isPresent);
  for (const old of [...container.childNodes]) if (!wanted.includes(old)) old.remove();
  let next = container.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else if (next) next.before(child);
    else container.append(child);
  }
  if (!name || focused === document.activeElement) return;
  const successor = container.querySelector(
    `[name="${CSS.escape(name)}"]:not([type=radio]:not(:checked))`,
  );
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * Makes a function that draws a list, and uses again the element of each item that is as it was.
 * @template Item
 * @param {(item: Item) => HTMLElement} draw
 * @returns {(items: Item[]) => HTMLElement[]}
 */
export function keepingUnchanged(draw) {
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();
  return (items) => {
    const earlier = drawn;
    drawn = new Map();
    for (const item of items) {
      const description = JSON.stringify(item);
      drawn.set(description, earlier.get(description) ?? draw(item));
    }
    return [...drawn.values()];
  };
}

/**
 * @param {Child} child
 * @returns {child is Node | string}
 */
const isPresent = (child) => Boolean(child);
