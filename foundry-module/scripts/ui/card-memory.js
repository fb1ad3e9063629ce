/**
 * A card is drawn afresh at each change. This keeps what its reader had opened, and the place of
 * one who goes by keyboard.
 */

const CONTROLS = "summary, button";

/** The cards and rolls that this user has opened. @type {Set<string>} */
const opened = new Set();
/** Where the keyboard is, or was before a redraw or a dialog took the focus. */
let place = /** @type {{exchange: string, name: string, inLog: boolean} | null} */ (null);

/**
 * @param {HTMLElement} card It need not be in the page yet.
 * @param {string} exchange
 */
export function keepAsItWasLeft(card, exchange) {
  card.querySelectorAll("details").forEach((fold, index) => {
    const key = `${exchange}/${index}`;
    fold.open = opened.has(key);
    // Its own `toggle` event comes later, and a redraw may come first.
    const note = () => (fold.open ? opened.add(key) : opened.delete(key));
    new MutationObserver(note).observe(fold, { attributeFilter: ["open"] });
  });
  card.querySelectorAll(CONTROLS).forEach((control, index) => {
    const name = control.matches("button") ? control.textContent : index;
    control.setAttribute("data-control", `${name}`);
    control.setAttribute("data-keyboard-focus", "true"); // Or Foundry takes Tab and Space.
  });
  card.querySelector("summary")?.addEventListener("click", () => {
    requestAnimationFrame(() => card.scrollIntoView({ block: "nearest" }));
  });
  if (place?.exchange === exchange) requestAnimationFrame(returnFocus);
}

export function followFocus() {
  addEventListener("pointerdown", () => (place = null), { capture: true });
  addEventListener("focusin", notePlace);
  addEventListener("keydown", notePlace, { capture: true });
}

/** @param {Event} event */
function notePlace({ target }) {
  if (!(target instanceof HTMLElement) || target.closest(".overbear-dialog")) return;
  const exchange = target.closest(".overbear-card")?.getAttribute("data-exchange");
  const name = target.dataset.control;
  const isOurs = exchange && name && target.matches(":focus-visible");
  place = isOurs ? { exchange, name, inLog: isInLog(target) } : null;
}

/** If nothing has the focus, it goes back to its control, or else to that card's headline. */
export function returnFocus() {
  if (!place || document.activeElement !== document.body) return;
  const { exchange, name, inLog } = place;
  const cards = document.querySelectorAll(
    `.overbear-card[data-exchange="${CSS.escape(exchange)}"]`,
  );
  const card = [...cards].find((each) => isInLog(each) === inLog);
  const same = card?.querySelector(`[data-control="${CSS.escape(name)}"]`);
  for (const control of [same, card?.querySelector("summary")]) {
    if (control instanceof HTMLElement && document.activeElement === document.body)
      control.focus({ preventScroll: true });
  }
  place = { exchange, name, inLog }; // The GM's buttons come with a second drawing.
}

/** @param {Element} element A card may also be showing as a pop-up. */
const isInLog = (element) => !element.closest("#chat-notifications");
