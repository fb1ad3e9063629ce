/** Draws a small window of lines and buttons, for the tray. */

import { say, words } from "../words.js";
import { drawButtons, perform } from "./buttons.js";
import { button, el } from "./dom.js";

/** More characters than this make too tall a column beside a button. */
const LONG_LINE = 100;

/**
 * @param {import("../../types/protocol.js").Panel} panel
 * @param {() => void} close
 * @param {() => void} [pressed] Called by any of its other buttons.
 */
export function drawPanel({ title, lines, buttons }, close, pressed) {
  /** @param {import("../../types/channel.js").Ask} request */
  const press = (request) => {
    pressed?.();
    return perform(request);
  };
  const isWordy = lines.some(
    (line) => line.buttons.length > 0 && say(line.text).length > LONG_LINE,
  );
  const classes = `overbear-panel overbear-surface${isWordy ? " is-wordy" : ""}`;
  return el(
    "section",
    { class: classes, "aria-label": say(title), tabindex: -1 },
    el(
      "header",
      "overbear-head",
      el("strong", {}, say(title)),
      button("×", close, { class: "is-quiet overbear-close", "aria-label": words("close") }),
    ),
    lines.map((line) => drawLine(line, press)),
    drawButtons(buttons, press),
  );
}

/**
 * @param {import("../../types/protocol.js").Line} line
 * @param {Parameters<typeof drawButtons>[1]} [press]
 */
export function drawLine({ text, buttons, token }, press) {
  const named = { role: "group", "aria-label": say(text), "data-overbear-token": token };
  return el(
    "div",
    { class: "overbear-line", ...named },
    el("span", {}, say(text)),
    drawButtons(buttons, press),
  );
}
