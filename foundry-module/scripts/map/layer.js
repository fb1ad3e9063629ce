/**
 * All that Overbear draws on the map goes through here, in named groups. Places are in the scene's
 * pixels, and a cell is any polygon, so a drawing needs to know nothing of the grid.
 *
 * A drawing that fails breaks nothing else, and the user is told once.
 */

import { reasonOf, warn, words } from "../words.js";
import { eraseOverlay, paintOverlay } from "./overlay.js";
import { eraseTints, paintTints } from "./tints.js";

/**
 * @typedef {keyof typeof import("./tones.js").COLOURS} Tone
 * @typedef {number[]} Points The x and the y of each point in turn.
 *
 * @typedef {object} Tint A cell or an area that is coloured, beneath the tokens.
 * @property {Points} points
 * @property {Tone} tone
 *
 * @typedef {object} Outline The edge of a cell or an area, above the tokens.
 * @property {Points} points
 * @property {Tone} tone
 * @property {string} [title] What a screen reader calls it.
 * @property {() => unknown} [onClick] The cell then takes the clicks of any token beneath it.
 * @property {(over: boolean) => unknown} [onHover]
 *
 * @typedef {object} Line
 * @property {Points} points
 * @property {Tone} tone
 * @property {boolean} [dashed]
 * @property {boolean} [arrow] It has a head at its last point.
 *
 * @typedef {object} Label
 * @property {Points} at
 * @property {Tone} tone
 * @property {string} [text] It may have several lines.
 * @property {string} [icon] A class, such as `overbear-icon-why`.
 * @property {"above" | "below"} [side] Of its point. By default it is centred there.
 * @property {() => unknown} [onClick] For the label of an outline that others may overlap.
 *
 * @typedef {object} Mark A ring that follows a token, and shows only while the token does.
 * @property {string} token Its UUID.
 * @property {Tone} tone
 * @property {string} [text]
 *
 * @typedef {object} Drawing
 * @property {string} [scene] The id of the scene that it shows on. By default, the one in view.
 * @property {Tint[]} [tints]
 * @property {Outline[]} [outlines]
 * @property {Line[]} [lines]
 * @property {Label[]} [labels]
 * @property {Mark[]} [marks]
 */

/** @type {Map<string, Drawing>} */
const groups = new Map();
let hasFailed = false;

/** Foundry forgets what was drawn whenever it draws a scene. */
export function keepMapDrawn() {
  Hooks.on("canvasReady", () => [...groups.keys()].forEach(paint));
}

/**
 * Draws a group, in place of any of the same name.
 * @param {string} name
 * @param {Drawing} drawing
 */
export function draw(name, drawing) {
  groups.set(name, { scene: canvas.scene?.id ?? undefined, ...drawing });
  paint(name);
}

/** @param {string} name */
export function clear(name) {
  if (groups.delete(name)) paint(name);
}

/** @param {string} name */
function paint(name) {
  const drawing = groups.get(name);
  const shown = canvas.ready && drawing?.scene === canvas.scene?.id ? drawing : undefined;
  guarded(() => (shown?.tints?.length ? paintTints(name, shown.tints) : eraseTints(name)));
  guarded(() => (shown ? paintOverlay(name, shown, guarded) : eraseOverlay(name)));
}

/**
 * Runs something that only serves a drawing, so that its failure goes no further.
 * @param {() => unknown} work
 */
export function guarded(work) {
  try {
    const outcome = work();
    if (outcome instanceof Promise) outcome.catch(sayOnce);
  } catch (error) {
    sayOnce(error);
  }
}

/** @param {unknown} error */
function sayOnce(error) {
  if (hasFailed) return;
  hasFailed = true;
  console.warn("Overbear |", error);
  warn(words("map.failed", { reason: reasonOf(error) }));
}
