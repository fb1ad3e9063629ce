/** Whether this user sees a place, as `token.visible` says of a token. */

/** @import { Lying } from "../../types/protocol.js" */

/**
 * Foundry's test may fail for a GM who has no token selected, and who sees the whole map.
 * @param {Pick<Lying, "center" | "elevation" | "level">} place On the scene in view.
 */
export function isInSight({ center: [x, y], elevation, level }) {
  if (level && "level" in canvas && level !== Object(canvas.level).id) return false;
  return game.user.isGM || sees({ x, y, elevation });
}

/** @param {{x: number, y: number, elevation: number}} point */
export const sees = (point) =>
  !canvas.visibility?.tokenVision || canvas.visibility.testVisibility(point);
