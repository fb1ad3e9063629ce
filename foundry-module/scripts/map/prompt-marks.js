/** Marks one prompt on the map: the mover's path, and the squares on offer, to be clicked. */

/** @import { PromptMap, Square } from "../../types/protocol.js" */
/** @import { Drawing } from "./layer.js" */

import { tokenAt } from "../tokens.js";
import { clear, draw } from "./layer.js";
import { shortened } from "./paths.js";

const GROUP = "prompt";

/**
 * @typedef {object} Offered
 * @property {PromptMap} map
 * @property {string[]} letters Of the squares to show.
 * @property {(string | null)[]} picked
 * @property {((letter: string) => void) | null} pick Null if there is nothing to choose.
 */

let drawn = "";
/** @type {Offered | null} */
let current = null;

/**
 * It may be called often, since it draws only what has changed. So a click in progress is kept.
 * @param {Offered | null} offered
 */
export function markPrompt(offered) {
  current = offered;
  const drawing = offered && drawingOf(offered);
  const description = JSON.stringify([drawing, !!offered?.pick]);
  if (description === drawn) return;
  drawn = description;
  if (drawing) draw(GROUP, drawing);
  else clear(GROUP);
}

/** The outlines that are on the map now. */
export const markedSquares = () => [
  ...document.querySelectorAll(`[data-group="${GROUP}"] .overbear-map-outline`),
];

/**
 * It stops at the mover's edge, clear of its badge. It would give away one that is out of sight.
 * @param {PromptMap} map
 */
function pathOf({ path, mover }) {
  const token = tokenAt(mover);
  if (!token?.object?.visible) return [];
  return shortened(path, (token.width * (token.parent?.grid.size ?? 0)) / 2);
}

/**
 * @param {Offered} offered
 * @returns {Drawing}
 */
function drawingOf({ map, letters, picked, pick }) {
  const squares = map.squares.filter(({ letter }) => letters.includes(letter));
  const path = pathOf(map);
  /** @param {Square} square */
  const look = ({ letter }) => ({
    tone: /** @type {"caution" | "offer"} */ (picked.includes(letter) ? "caution" : "offer"),
    onClick: pick ? () => current?.pick?.(letter) : undefined,
  });
  const isPicked = (/** @type {Square} */ { letter }) => Number(picked.includes(letter));
  return {
    scene: map.scene,
    lines: path.length > 0 ? [{ points: path, tone: "plain", dashed: true, arrow: true }] : [],
    tints: squares.filter(isPicked).map(({ outline }) => ({ points: outline, tone: "caution" })),
    outlines: squares
      .toSorted((a, b) => isPicked(a) - isPicked(b))
      .map((square) => ({ points: square.outline, title: square.letter, ...look(square) })),
    labels: squares
      .filter(() => map.squares.length > 1)
      .map((square) => ({ at: square.center, text: square.letter, ...look(square) })),
  };
}
