/** @import { Data } from "../foundry/utils.js" */

/**
 * Build an element. Strings among the children stay text; absent and false ones are left out.
 * @param {string} selector A tag and its classes: `li.chat-message`.
 * @param {Data} [attributes] Functions become event handlers.
 * @param {(Node | string | number | false | null | undefined)[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.classList.add(...classes);
  for (const child of children) {
    if (child != null && child !== false)
      element.append(child instanceof Node ? child : String(child));
  }
  return element;
}

/** @type {(label: string, onclick: () => unknown, attributes?: Data) => HTMLElement} */
export const button = (label, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** @param {string} id Of an element of index.html. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} number */
export const signed = (number) => (number < 0 ? String(number) : `+${number}`);

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * Replace an element's children only if they would look different, so that a redraw does not take
 * a button away in the middle of a click.
 * @param {Element} element
 * @param {(Node | false | null | undefined)[]} children
 */
export function fill(element, ...children) {
  const fresh = h("div", {}, ...children);
  if (fresh.innerHTML !== element.innerHTML) element.replaceChildren(...fresh.childNodes);
}
