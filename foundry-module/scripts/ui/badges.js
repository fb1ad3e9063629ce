/**
 * What Overbear shows on tokens: a creature's number, signs of what lasts on it, and labels such
 * as who holds whom. They sit in `#hud`, which Foundry pans and zooms. A sign is a small picture,
 * which is put into words while its token is pointed at.
 */

/** @import { Badge, Board, Sign } from "../../types/protocol.js" */
/** @import { Box } from "../map/crowding.js" */

import { board } from "../link/board.js";
import { clearOfEachOther, inPiles } from "../map/crowding.js";
import { guarded } from "../map/layer.js";
import { tokenAt } from "../tokens.js";
import { say, words } from "../words.js";
import { el } from "./dom.js";

const MOST_PIPS = 3;

/**
 * @typedef {object} Marked A token that this user sees, with all that is shown on it.
 * @property {string} uuid
 * @property {Box} box
 * @property {number | undefined} number
 * @property {Badge[]} badges
 * @property {Sign[]} signs
 */

const layer = el("div", { id: "overbear-badges" });
/** @type {Omit<Marked, "box">[]} */
let wanted = [];
let following = false;
let drawn = "";
/** The UUID of the token under the pointer. */
let pointedAt = "";

export function showBadges() {
  Hooks.on("hoverToken", ({ document: { uuid } }, isOver) => {
    if (isOver || pointedAt === uuid) pointedAt = isOver ? uuid : "";
  });
  board.watch((latest) => {
    [wanted, drawn] = [byToken(latest), ""];
    if (!following) follow();
  });
}

/** @param {Board} latest */
function byToken({ badges, signs = [], numbers = {} }) {
  const uuids = new Set([...Object.keys(numbers), ...[...badges, ...signs].map((m) => m.token)]);
  return [...uuids].map((uuid) => ({
    uuid,
    number: numbers[uuid],
    badges: badges.filter(({ token }) => token === uuid),
    signs: signs.filter(({ token }) => token === uuid),
  }));
}

/** Runs on every frame while there is anything to show, since tokens glide and sight changes. */
function follow() {
  following = wanted.length > 0;
  if (!following) return layer.remove();
  requestAnimationFrame(follow);
  return guarded(drawIfChanged);
}

function drawIfChanged() {
  const seen = wanted.flatMap((each) => {
    const token = tokenAt(each.uuid);
    if (!token?.object?.visible) return [];
    return [{ ...each, box: { x: token.x, y: token.y, ...token.getSize() } }];
  });
  const square = canvas.scene?.grid.size ?? 0;
  const description = JSON.stringify([square, pointedAt, seen.map(({ uuid, box }) => [uuid, box])]);
  if (description === drawn && layer.isConnected) return;
  drawn = description;
  if (!layer.isConnected) document.getElementById("hud")?.prepend(layer);
  layer.style.setProperty("--overbear-grid", `${square}px`);

  const holders = seen.filter(({ badges }) => badges.some(({ kind }) => kind === "hold"));
  const piles = inPiles(holders, square / 10);
  const labels = piles.map(drawHolds);
  layer.replaceChildren(...seen.map(drawSigns), ...labels, ...drawDetails(seen, piles));
  spreadOut(labels);
}

/** @param {Marked} marked */
function drawSigns({ uuid, box, number, badges, signs }) {
  const shown = signs.length > MOST_PIPS ? signs.slice(0, MOST_PIPS - 1) : signs;
  const more = words("signs.more", { count: signs.length - shown.length });
  return el(
    "div",
    { class: "overbear-signs", "data-token": uuid, style: styleOf(box) },
    number !== undefined && el("span", "overbear-number", String(number)),
    el(
      "div",
      "overbear-pips",
      shown.map(drawPip),
      shown.length < signs.length && el("span", "overbear-pip", more),
    ),
    badges.filter(({ kind }) => kind !== "hold").map(({ kind, text }) => label(kind, say(text))),
  );
}

/** @param {Sign} sign */
function drawPip({ icon, text, count }) {
  const named = { role: "img", "aria-label": say(text) };
  return el("span", { class: "overbear-pip", "data-icon": icon, ...named }, count?.toString());
}

/** @param {Marked[]} pile It has one label, beneath it. */
function drawHolds(pile) {
  const holds = holdsIn(pile);
  const element = label(
    "hold",
    holds.length > 1 ? words("signs.holds", { count: holds.length }) : holds[0],
  );
  const middle = pile.reduce((sum, { box }) => sum + box.x + box.width / 2, 0) / pile.length;
  const bottom = Math.max(...pile.map(({ box }) => box.y + box.height));
  element.style.cssText = `left:${middle}px; top:${bottom}px`;
  return element;
}

/**
 * All that lasts on the token that is pointed at, in whole sentences.
 * @param {Marked[]} seen
 * @param {Marked[][]} piles
 */
function drawDetails(seen, piles) {
  const token = tokenAt(pointedAt);
  if (!token?.object?.visible) return [];
  const box = { x: token.x, y: token.y, ...token.getSize() };
  const under = piles.filter((pile) => inPiles([{ box }, ...pile], box.width / 10).length === 1);
  const holds = holdsIn(under.flat());
  const signs = seen.find(({ uuid }) => uuid === pointedAt)?.signs ?? [];
  const lines = [...(holds.length > 1 ? holds : []), ...signs.map(({ text }) => say(text))];
  const style = `left:${box.x + box.width / 2}px; top:${box.y}px`;
  const rows = lines.map((line) => el("div", {}, line));
  return lines.length > 0 ? [el("div", { class: "overbear-sign-details", style }, rows)] : [];
}

/** @param {HTMLElement[]} labels */
function spreadOut(labels) {
  const boxes = labels.map(
    ({ offsetLeft, offsetTop, offsetWidth: width, offsetHeight: height }) => ({
      x: offsetLeft - width / 2,
      y: offsetTop,
      width,
      height,
    }),
  );
  clearOfEachOther(boxes).forEach(({ y }, index) => (labels[index].style.top = `${y}px`));
}

/** @param {Marked[]} pile */
const holdsIn = (pile) =>
  pile.flatMap(({ badges }) =>
    badges.filter(({ kind }) => kind === "hold").map(({ text }) => say(text)),
  );

/** @type {(kind: string, text: string) => HTMLElement} */
const label = (kind, text) => el("div", { class: "overbear-badge", "data-kind": kind }, text);

/** @param {Box} box */
const styleOf = ({ x, y, width, height }) =>
  `left:${x}px; top:${y}px; width:${width}px; height:${height}px`;
