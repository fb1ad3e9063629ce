/** Draws a card: its headline, which opens on the steps, whose rolls open on their modifiers. */

/** @import { Button, Card, Die, Entry, Part, Phrase, RollView } from "../../types/protocol.js" */

import { say, signed, words } from "../words.js";
import { drawButtons } from "./buttons.js";
import { el } from "./dom.js";

const DEEPEST_INDENT = 4;
/** Tags that only an opened card shows. */
const FOOTNOTES = ["card.tag.entered", "card.tag.out_of_turn"];
/** Tags that cast doubt on a number, and so get a line of their own. */
const WARNINGS = ["card.tag.insisted"];
/** Tags that already say that a card is undone. */
const ENDINGS = ["card.tag.undone", "card.tag.cancelled"];

/** @typedef {Omit<Card, "state"> & {state: Card["state"] | "rolling"}} ShownCard */

/** @param {ShownCard} card */
export function drawCard(card) {
  const { exchange, state, tone, title, tags, entries, buttons } = card;
  const marks = { "data-exchange": exchange, "data-state": state, "data-tone": tone };
  const hasRolls = entries.some(({ rolls }) => rolls.length > 0);
  const ending = card.outcome ? say(card.outcome) : "";
  const footnotes = tags.filter(({ key }) => FOOTNOTES.includes(key));
  return el(
    "article",
    { class: "overbear-card", ...marks, "data-rolled": hasRolls, "aria-label": say(title) },
    el(
      "details",
      "overbear-card-fold",
      drawHead(card),
      el("div", "overbear-card-title", say(title), footnotes.map(drawTag)),
      entries.length > 0 && el("div", "overbear-entries", entries.map(drawEntry)),
      !headlineOf(card).includes(ending) && el("div", "overbear-ending", ending),
    ),
    buttons.length > 0 && drawControls(buttons),
  );
}

/**
 * All that a closed card shows. Its state and tags come first, so that no long headline hides them.
 * @param {ShownCard} card
 */
function drawHead(card) {
  const { state, tags, uncounted } = card;
  const flags = tags.filter(({ key }) => !FOOTNOTES.includes(key) && !WARNINGS.includes(key));
  const warnings = tags.filter(({ key }) => WARNINGS.includes(key));
  const isClosedByATag = state === "undone" && flags.some(({ key }) => ENDINGS.includes(key));
  const hasStatus = state !== "done" && state !== "rolling" && !isClosedByATag;
  return el(
    "summary",
    "overbear-card-head",
    el(
      "span",
      "overbear-headline",
      hasStatus && [el("span", "overbear-tag is-status", words(`card.${state}`)), " "],
      flags.flatMap((flag) => [drawTag(flag), " "]),
      el("span", "overbear-outcome", headlineOf(card)),
    ),
    warnings.map((warning) => el("span", "overbear-warning", say(warning))),
    uncounted && el("span", "overbear-warning overbear-uncounted", say(uncounted)),
  );
}

/**
 * Without a result, it is the act and the last step that was decided.
 * @param {ShownCard} card
 */
function headlineOf({ state, headline, outcome, title, entries }) {
  if (state === "rolling") return words("card.rolling");
  const result = headline ?? outcome;
  if (result) return say(result);
  const { text, verdict } = entries.findLast((entry) => entry.verdict) ?? {};
  return text && verdict ? words("card.soFar", { title, step: text, verdict }) : say(title);
}

/** @param {Button[]} buttons */
function drawControls(buttons) {
  const group = { role: "group", "aria-label": words("card.buttons") };
  const attributes = { class: "overbear-controls", "data-due": buttons.some(isDue), ...group };
  return el("div", attributes, drawButtons(buttons));
}

/**
 * Whether play waits for a button, as for a held result or a timer. Such a row is never put away.
 * @param {Button} button
 */
const isDue = ({ request }) => request.kind === "act" || (request.kind === "land" && !request.redo);

/** @param {Phrase} tag */
export const drawTag = (tag) => el("span", "overbear-tag", say(tag));

/** @param {number} depth */
export const indent = (depth) => Math.min(depth, DEEPEST_INDENT);

/** @param {Entry} entry */
function drawEntry({ text, depth, rolls, verdict, tone }) {
  return el(
    "div",
    { class: "overbear-entry", "data-depth": indent(depth), "data-tone": tone },
    drawVerdictLine(text, verdict),
    rolls.map(drawRoll),
  );
}

/**
 * @param {Phrase} text
 * @param {Phrase | null} verdict
 */
export function drawVerdictLine(text, verdict) {
  return el(
    "div",
    "overbear-verdict-line",
    el("span", {}, say(text)),
    verdict && el("strong", "overbear-verdict", say(verdict)),
  );
}

/** @param {RollView} roll */
function drawRoll({ label, dice, parts, total, entered, overridden, token }) {
  const bonus = parts.reduce((sum, part) => sum + (part.struck ? 0 : part.value), 0);
  const summary = [
    el(
      "span",
      "overbear-roll-label",
      say(label),
      entered && el("span", "overbear-tag", words("card.entered")),
      overridden && el("span", "overbear-tag", words("card.overridden")),
    ),
    el("span", "overbear-dice", runsOf(dice).flatMap(drawRun)),
    dice.length > 0 && parts.length > 0 && el("span", "overbear-bonus", signed(bonus)),
    drawTotal(total),
  ];
  const row = { class: "overbear-roll", "data-overbear-token": token };
  if (parts.length === 0) return el("div", row, el("div", "overbear-sum", summary));
  return el(
    "details",
    row,
    el("summary", "overbear-sum", summary),
    el("div", "overbear-parts", parts.map(drawPart)),
  );
}

/** @param {number | null} total */
function drawTotal(total) {
  const name = total === null ? words("card.secret") : words("card.total", { total });
  const classes = total === null ? "overbear-total is-secret" : "overbear-total";
  return el("span", { class: classes, ...named(name) }, String(total ?? "?"));
}

/** @param {string} name It is read in place of a bare figure, and shown under the pointer. */
const named = (name) => ({ role: "img", "aria-label": name, title: name });

/** @param {Die[]} dice Neighbours of one kind go together, as the two of "2d4". */
function runsOf(dice) {
  /** @type {Die[][]} */
  const runs = [];
  for (const die of dice) {
    const last = runs.at(-1);
    if (last?.[0].faces === die.faces) last.push(die);
    else runs.push([die]);
  }
  return runs;
}

/** @param {Die[]} run */
function drawRun(run) {
  const kind = `${run.length > 1 ? run.length : ""}d${run[0].faces}`;
  const label = el("span", { class: "overbear-die-kind", "aria-hidden": "true" }, kind);
  return [label, ...run.map(drawDie)];
}

/** @param {Die} die */
function drawDie({ faces, result }) {
  const natural = faces === 20 && (result === 20 || result === 1) && result;
  const marks = { "data-faces": faces, "data-natural": natural };
  const name = named(words("card.die", { faces, result }));
  return el("span", { class: "overbear-die", ...marks, ...name }, String(result));
}

/** @param {Part} part */
function drawPart({ label, value, struck }) {
  return el(
    "div",
    struck ? "overbear-part is-struck" : "overbear-part",
    el("span", {}, say(label)),
    el("span", {}, signed(value)),
  );
}
