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
    lines.map((line) =>
      el(
        "div",
        {
          class: "overbear-line",
          role: "group",
          "aria-label": say(line.text),
          "data-overbear-token": line.token,
        },
        el("span", {}, say(line.text)),
        drawButtons(line.buttons, press),
      ),
    ),
    drawButtons(buttons, press),
  );
}
