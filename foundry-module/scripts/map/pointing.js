/** Rings a token while the pointer or the focus is on an element with its `data-overbear-token`. */

import { clear, draw } from "./layer.js";

const GROUP = "pointed-at";
const CHECK_MS = 250;

/** @type {HTMLElement | null} */
let row = null;
/** @type {ReturnType<typeof setInterval> | undefined} */
let watch;

export function ringWhatIsPointedAt() {
  addEventListener("pointerover", ({ target }) => ring(target), { capture: true });
  addEventListener("focusin", ({ target }) => ring(target), { capture: true });
  addEventListener("focusout", () => row?.matches(":hover") || ring(null), { capture: true });
  document.documentElement.addEventListener("pointerleave", () => ring(null));
}

/** @param {EventTarget | null} target */
function ring(target) {
  const found = target instanceof Element ? target.closest("[data-overbear-token]") : null;
  if (found === row) return;
  row = found instanceof HTMLElement ? found : null;
  clearInterval(watch);
  if (!row) return clear(GROUP);
  draw(GROUP, { marks: [{ token: row.dataset.overbearToken ?? "", tone: "offer" }] });
  // A row that is answered goes without any event.
  watch = setInterval(() => row?.isConnected || ring(null), CHECK_MS);
}
