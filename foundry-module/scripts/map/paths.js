/** The geometry of a path on the map. */

/** @import { Points } from "./layer.js" */

/**
 * A path without its last stretch. Nothing is left of one that is no longer than that.
 * @param {Points} points
 * @param {number} stretch In pixels.
 * @returns {Points}
 */
export function shortened(points, stretch) {
  if (points.length < 4) return [];
  const [fromX, fromY, x, y] = points.slice(-4);
  const [leg, before] = [Math.hypot(x - fromX, y - fromY), points.slice(0, -2)];
  if (leg <= stretch) return shortened(before, stretch - leg);
  return [...before, x - ((x - fromX) * stretch) / leg, y - ((y - fromY) * stretch) / leg];
}
