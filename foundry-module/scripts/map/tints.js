/** Colours the ground, on Foundry's highlight layers. Those lie beneath the tokens. */

/** @import { Tint } from "./layer.js" */

import { TINTS } from "./tones.js";

/** Faint enough that two which overlap are seen to. */
const ALPHA = 0.3;

/** @param {string} group */
export const highlightName = (group) => `overbear.${group}`;

/**
 * `highlightPosition` would draw whole grid spaces only, so the layer is drawn on directly.
 * @param {string} group
 * @param {Tint[]} tints
 */
export function paintTints(group, tints) {
  const grid = canvas.interface?.grid;
  if (!grid) return;
  const layer = grid.addHighlightLayer(highlightName(group));
  grid.clearHighlightLayer(highlightName(group));
  for (const { points, tone } of tints) {
    layer.beginFill(Number.parseInt(TINTS[tone].slice(1), 16), ALPHA);
    layer.drawPolygon(points);
    layer.endFill();
  }
}

/** @param {string} group */
export function eraseTints(group) {
  const grid = canvas.ready ? canvas.interface?.grid : undefined;
  if (grid?.getHighlightLayer(highlightName(group)))
    grid.destroyHighlightLayer(highlightName(group));
}
