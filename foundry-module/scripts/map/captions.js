/** Finds room on the map for a few lines of text, so that they hide as little as they can. */

/** @import { Waypoint } from "../../types/protocol.js" */
/** @import { Box } from "./crowding.js" */
/** @import { Label, Tone } from "./layer.js" */

import { overlap } from "./crowding.js";

/** As parts of a grid space. They follow `styles/map.css`, and need only be near. */
const [LETTER, LINE] = [0.12, 0.27];
/** How many grid spaces from its token a caption may stand. */
const DISTANCES = [0, 1, 2, 3];

/** @typedef {Label & {side: "above" | "below"}} Caption */

/**
 * Above or below the end of a token's path, wherever it covers the fewest tokens and the least path.
 * @param {TokenDocument} token
 * @param {Waypoint[]} path
 * @param {string} text
 * @param {Tone} tone
 * @returns {Caption}
 */
export function captionFor(token, path, text, tone) {
  const square = token.parent?.grid.size ?? 0;
  const steps = everySpace(path, square).map(({ x, y }) => ({ x, y, ...token.getSize() }));
  const others = (canvas.tokens?.placeables ?? [])
    .filter(({ visible }) => visible)
    .map(({ document }) => ({ x: document.x, y: document.y, ...document.getSize() }));
  const taken = [...steps, ...others];

  const { x, y, width, height } = steps[steps.length - 1];
  const middle = x + width / 2;
  /** @type {Caption[]} */
  const captions = DISTANCES.flatMap((spaces) => [
    { at: [middle, y - spaces * square], side: "above", text, tone },
    { at: [middle, y + height + spaces * square], side: "below", text, tone },
  ]);
  const costs = captions.map((caption) => {
    const box = boxOf(caption, square);
    return box.y < 0 ? Infinity : taken.filter((other) => overlap(box, other)).length;
  });
  return captions[costs.indexOf(Math.min(...costs))];
}

/**
 * Without a grid, a path has only its turns.
 * @type {(path: Waypoint[], square: number) => {x: number, y: number}[]}
 */
const everySpace = (path, square) =>
  path.flatMap((to, index) => {
    const { x, y } = path[index - 1] ?? to;
    const length = Math.round(Math.hypot(to.x - x, to.y - y) / square) || 1;
    const parts = Array.from({ length }, (_, step) => (step + 1) / length);
    return parts.map((part) => ({ x: x + (to.x - x) * part, y: y + (to.y - y) * part }));
  });

/** @type {(caption: Caption, square: number) => Box} */
function boxOf({ at: [x, y], side, text = "" }, square) {
  const lines = text.split("\n");
  const width = Math.max(...lines.map(({ length }) => length)) * LETTER * square;
  const height = lines.length * LINE * square;
  return { x: x - width / 2, y: side === "above" ? y - height : y, width, height };
}
