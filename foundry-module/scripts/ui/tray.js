/** The tray: open prompts first, then panels. It is never modal, so play goes on around it. */

/** @import { Board } from "../../types/protocol.js" */

import { board } from "../link/board.js";
import { exchangeOf } from "../link/publishing.js";
import { markPrompt, markedSquares } from "../map/prompt-marks.js";
import { isScratch } from "../upkeep/mark.js";
import { words } from "../words.js";
import { throws } from "./dice.js";
import { dock, keepSquaresInView, placeDock } from "./dock.js";
import { el } from "./dom.js";
import { yieldFocusToKeys } from "./focus.js";
import { panelShelves, showPanels } from "./panel-shelf.js";
import { PromptView } from "./prompt.js";
import { showStandingAnswers, standingAnswers } from "./standing-answers.js";
import { keepFocusInTray, workByKeyboard } from "./tray-keys.js";

const TICK_MS = 250;

const tray = el("div", { id: "overbear-tray", role: "region", "aria-live": "polite" });
const promptShelf = el("div", "overbear-shelf");
/** @type {Map<string, PromptView>} */
const prompts = new Map();
/** Where the pointer or the focus last was in the tray. That decides what the map shows. */
let attended = /** @type {Node | null} */ (null);

export function showTray() {
  tray.setAttribute("aria-label", words("prompt.tray"));
  tray.append(promptShelf, ...panelShelves, standingAnswers);
  dock.append(tray);
  placeDock();
  yieldFocusToKeys();
  workByKeyboard(tray);
  for (const type of ["pointerover", "focusin"]) tray.addEventListener(type, attend);
  board.watch(showPrompts);
  throws.watch(hideSpoilers);
  showPanels();
  showStandingAnswers();
  addEventListener("resize", tuckWhatDoesNotFit);
  setInterval(tick, TICK_MS);
}

/** The map is looked at again too, since a mover may come into sight or leave it. */
function tick() {
  prompts.forEach((view) => view.tick());
  markTheMap();
}

/** @param {Board} latest New prompts go last, so that no button moves from under the pointer. */
function showPrompts(latest) {
  const wasEmpty = prompts.size === 0;
  const mine = latest.prompts
    .filter(({ users }) => game.user.isGM || users.includes(game.user.id))
    .filter((prompt) => !isScratch(prompt));
  for (const [id, view] of prompts) {
    if (mine.some((prompt) => prompt.id === id)) continue;
    view.element.remove();
    prompts.delete(id);
  }
  for (const prompt of mine) {
    const view = prompts.get(prompt.id) ?? new PromptView(markTheMap);
    if (!prompts.has(prompt.id)) promptShelf.append(view.element);
    prompts.set(prompt.id, view);
    view.update(prompt);
  }
  hideSpoilers();
  // The tray changes sides only between prompts, so that no button runs from the pointer.
  if (wasEmpty !== (prompts.size === 0)) keepSquaresInView(markedSquares());
}

/** A prompt tells how the dice before it fell, so it waits until they have landed. */
function hideSpoilers() {
  for (const prompt of board.value.prompts) {
    const view = prompts.get(prompt.id);
    view?.element.toggleAttribute("hidden", throws.value.has(exchangeOf(prompt)));
    view?.offerFocus();
  }
  tuckWhatDoesNotFit();
  keepFocusInTray(tray);
  markTheMap();
}

/** So that every clock is in view, the last prompts shrink to their headings until room is made. */
function tuckWhatDoesNotFit() {
  const shown = [...prompts.values()].map(({ element }) => element).filter(({ hidden }) => !hidden);
  for (const element of shown) element.classList.remove("is-tucked");
  const overflows = () => {
    const bottom = shown.at(-1)?.getBoundingClientRect().bottom ?? 0;
    return bottom + tray.scrollTop > tray.getBoundingClientRect().bottom;
  };
  for (const element of shown.slice(1).reverse())
    if (overflows()) element.classList.add("is-tucked");
  // One that is tucked has no button for Tab to stop at, and opens when it has the focus.
  for (const element of shown) element.tabIndex = element.matches(".is-tucked") ? 0 : -1;
}

/** @param {Event} event */
function attend({ target }) {
  if (!(target instanceof Element) || !target.closest(".overbear-prompt")) return;
  attended = target.closest(".overbear-question, .overbear-prompt");
  markTheMap();
}

/**
 * One prompt is marked at a time: the one last attended to, or else the first. The squares are
 * those of the row last attended to, so they stay while the pointer goes from it to the map.
 */
function markTheMap() {
  const open = [...prompts.values()].filter((view) => view.isOpen && view.map);
  const view = open.find(({ element }) => element.contains(attended)) ?? open.at(0);
  if (!view?.map) return markPrompt(null);
  const row = view.rows.find(({ element }) => element === attended);
  const rows = row ? [row] : view.rows;
  return markPrompt({
    map: view.map,
    letters: rows.flatMap(({ squares }) => squares),
    picked: rows.map(({ pickedSquare }) => pickedSquare),
    pick: rows.some((each) => each.offersAChoice) ? (letter) => view.pick(letter, rows) : null,
  });
}
