import { currentUser } from "./documents/user.js";
import { callGuarded } from "./hooks.js";
import { strict } from "./strict.js";

/** @import { Data } from "./utils.js" */

/** @type {Map<string, Data>} */
const actions = new Map();
/** @type {Map<string, {key: string, modifiers?: string[]}[]>} */
const bindings = new Map();
let listening = false;

export const keybindings = strict("game.keybindings", {
  actions,
  bindings,
  /** @type {(namespace: string, action: string, config: Data) => void} */
  register(namespace, action, config) {
    if (listening) throw new Error("Keybindings must be registered in the init hook");
    actions.set(`${namespace}.${action}`, config);
    bindings.set(`${namespace}.${action}`, [
      ...(config.uneditable ?? []),
      ...(config.editable ?? []),
    ]);
  },
});

/** Whether a control has the keyboard, by the rules of Foundry's `KeyboardManager#hasFocus`. */
function hasFocus() {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  const { keyboardFocus } = focused.dataset;
  if (keyboardFocus === "false") return false;
  if (keyboardFocus === "" || keyboardFocus === "true") return true;
  return focused.isContentEditable || focused.matches("input, select, textarea, form button");
}

/** @param {KeyboardEvent} event */
function dispatch(event) {
  if (hasFocus()) return;
  const up = event.type === "keyup";
  const held = {
    Shift: event.shiftKey,
    Control: event.ctrlKey || event.metaKey,
    Alt: event.altKey,
  };
  /** @param {{key: string, modifiers?: string[]}} binding */
  const matches = ({ key, modifiers = [] }) =>
    key === event.code &&
    (up ||
      Object.entries(held).every(
        ([name, down]) =>
          event.code.startsWith(name) ||
          down === modifiers.some((each) => each.toLowerCase() === name.toLowerCase()),
      ));
  const context = {
    event,
    key: event.code,
    up,
    repeat: event.repeat,
    isShift: held.Shift,
    isControl: held.Control,
    isAlt: held.Alt,
  };
  for (const [action, config] of actions) {
    const handler = up ? config.onUp : config.onDown;
    if (!handler || (event.repeat && !config.repeat) || (config.restricted && !currentUser().isGM))
      continue;
    if (!bindings.get(action)?.some(matches)) continue;
    if (callGuarded(action, handler, [{ ...context, action }])) return event.preventDefault();
  }
}

export function listenForKeys() {
  listening = true;
  addEventListener("keydown", dispatch);
  addEventListener("keyup", dispatch);
}
