/** Working the tray by keyboard. Foundry takes Tab for itself, so a key of ours leads there. */

/** The keys that work a control. Foundry would also cycle tokens, pause or move by them. */
const OUR_KEYS = ["Tab", "Enter", " ", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const STOPS = ".overbear-prompt:not([hidden]), .overbear-panel, .overbear-standing summary";

/** Whether the keyboard is at work in the tray, and so should go on to whatever comes next. */
let isAtWork = false;

export function registerTrayKey() {
  game.keybindings.register("overbear", "toPrompt", {
    name: "OVERBEAR.ui.keys.toPrompt.name",
    hint: "OVERBEAR.ui.keys.toPrompt.hint",
    editable: [{ key: "KeyO" }],
    onDown: () => (isAtWork = focusOn(document.querySelector(`#overbear-tray :is(${STOPS})`))),
  });
}

/** @param {HTMLElement} tray */
export function workByKeyboard(tray) {
  addEventListener("pointerdown", () => (isAtWork = false), { capture: true });
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Node && tray.contains(target))) isAtWork = false;
  });
  tray.addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement && tray.contains(focused))) return;
    if (event.key === "Escape") focused.blur();
    else if (!OUR_KEYS.includes(event.key)) return;
    isAtWork = event.key !== "Escape";
    event.stopPropagation();
  });
}

/**
 * An answer takes its button away, and the focus with it. The focus goes on to the next question,
 * and not to a button of it, so that a key which is pressed twice answers nothing unread.
 * @param {HTMLElement} tray
 */
export function keepFocusInTray(tray) {
  const focused = document.activeElement;
  if (!isAtWork || (focused !== document.body && !focused?.matches(":disabled"))) return;
  const questions = tray.querySelectorAll(
    ".overbear-prompt:not([hidden]) > * > .overbear-question",
  );
  isAtWork = focusOn(questions.item(0));
}

/** @param {Element | null} element */
function focusOn(element) {
  if (element instanceof HTMLElement) element.focus();
  return element !== null;
}
