/**
 * A click may bring another button under the pointer: the next question slides up, or a card is
 * drawn again. Nobody has read that button yet, so it does not take the second click of a double
 * click. A button that stays takes every click, and so does one that is pressed by keyboard.
 */

import { OURS } from "./dom.js";

/** Not every browser counts taps, so a click as soon and as near as this is a second one too. */
const SOON_MS = 400;
const NEAR_PIXELS = 4;

/** The last click that was let through. */
let first = { x: 0, y: 0, at: 0, control: /** @type {Element | null} */ (null) };
/** The newcomer under the pointer, which is dimmed until `SOON_MS` have passed. */
let marked = /** @type {Element | null} */ (null);

export function guardAgainstDoubleClicks() {
  addEventListener("click", judge, { capture: true });
  addEventListener("pointermove", (event) => isNear(event) || (first.at = 0), { capture: true });
}

/** @param {MouseEvent} click Its `detail` is the browser's count, or 0 if a key made it. */
function judge(click) {
  if (click.detail === 0) return;
  const control = controlAt(click.target);
  const isSecond = click.detail === 2 || (isSoon() && isNear(click));
  if (isSecond && isNewcomer(control)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  first = { x: click.clientX, y: click.clientY, at: Date.now(), control };
  markNewcomer();
}

/** The clock is read once, so that a mark is never made without a frame to take it off. */
function markNewcomer() {
  const goesOn = isSoon();
  const control = goesOn ? controlAt(document.elementFromPoint(first.x, first.y)) : null;
  marked?.removeAttribute("aria-disabled");
  marked = isNewcomer(control) ? control : null;
  marked?.setAttribute("aria-disabled", "true");
  if (goesOn) requestAnimationFrame(markNewcomer);
}

const isSoon = () => Math.abs(Date.now() - first.at) < SOON_MS;

/** @param {MouseEvent} event */
const isNear = ({ clientX, clientY }) =>
  Math.hypot(clientX - first.x, clientY - first.y) <= NEAR_PIXELS;

/** @param {EventTarget | null} target */
function controlAt(target) {
  const control = target instanceof Element ? target.closest("button, summary") : null;
  return control?.matches(OURS) ? control : null;
}

/** @param {Element | null} control One that is drawn again under its old `name` has stayed. */
function isNewcomer(control) {
  if (!control || control === first.control) return false;
  const name = control.getAttribute("name");
  return !name || name !== first.control?.getAttribute("name");
}
