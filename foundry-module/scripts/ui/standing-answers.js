/** A folded list in the tray of this user's standing answers, each with a way to take it back. */

/** @import { Board, StandingAnswer } from "../../types/protocol.js" */

import { board } from "../link/board.js";
import { words } from "../words.js";
import { el, keepingUnchanged, redraw } from "./dom.js";
import { drawLine } from "./panel.js";

export const standingAnswers = el("div", "overbear-shelf");
const summary = el("summary");
const fold = el("details", "overbear-standing overbear-surface");
const drawLines = keepingUnchanged((/** @type {StandingAnswer} */ { line }) => drawLine(line));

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
