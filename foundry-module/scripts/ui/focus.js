/**
 * Foundry ignores its key bindings while a form control has the focus. So a control of ours that
 * was used with the pointer gives the focus up at the next key, before Foundry hears that key.
 * Someone who came to the control by keyboard keeps it, and so does a box that is typed in.
 */

import { OURS } from "./dom.js";

const NOT_TYPED_IN =
  "button, select, summary, [type=checkbox], [type=radio], [tabindex]:not(input, textarea)";
/** The keys with which someone goes on from a control by keyboard. */
const CONTROL_KEYS = ["Tab", "Enter", " "];
const MODIFIERS = ["Shift", "Control", "Alt", "Meta"];

/** Whether the focus is in a box that takes text, Foundry's or ours. */
export function isTyping() {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return false;
  const takesText = focused.matches("input, textarea, iframe") && !focused.matches(NOT_TYPED_IN);
  return takesText || focused.isContentEditable;
}

export function yieldFocusToKeys() {
  let byPointer = false;
  addEventListener("pointerdown", () => (byPointer = true), { capture: true });
  addEventListener(
    "keydown",
    ({ key }) => {
      if (CONTROL_KEYS.includes(key)) byPointer = false;
      if (!byPointer || MODIFIERS.includes(key)) return;
      const focused = document.activeElement;
      if (focused instanceof HTMLElement && focused.matches(NOT_TYPED_IN) && focused.closest(OURS))
        focused.blur();
    },
    { capture: true },
  );
}
