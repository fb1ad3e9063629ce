/** A folded list in the tray of this user's standing answers, each with a way to take it back. */

/** @import { Board, StandingAnswer } from "../../types/protocol.js" */

import { board } from "../link/board.js";
import { say, words } from "../words.js";
import { drawButtons } from "./buttons.js";
import { el, keepingUnchanged, redraw } from "./dom.js";

export const standingAnswers = el("div", "overbear-shelf");
const summary = el("summary");
const fold = el("details", "overbear-standing overbear-surface");
const drawLines = keepingUnchanged(drawLine);

export function showStandingAnswers() {
  board.watch(show);
}

/** @param {Board} latest The GM has everyone's. */
function show({ standing_answers: all = [] }) {
  const mine = all.filter(({ users }) => game.user.isGM || users.includes(game.user.id));
  const heading = words("prompt.standing", { count: mine.length });
  if (summary.textContent !== heading) summary.textContent = heading;
  fold.open &&= mine.length > 0;
  redraw(fold, summary, drawLines(mine));
  redraw(standingAnswers, mine.length > 0 && fold);
}

/** @param {StandingAnswer} answer */
function drawLine({ token, line: { text, buttons } }) {
  const named = { role: "group", "aria-label": say(text), "data-overbear-token": token };
  return el(
    "div",
    { class: "overbear-line", ...named },
    el("span", {}, say(text)),
    drawButtons(buttons),
  );
}
