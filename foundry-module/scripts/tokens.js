/** Finding tokens. Creatures are keyed by token UUID, since unlinked copies share an actor id. */

/** @import { Placement } from "../types/protocol.js" */

/**
 * @param {unknown} uuid
 * @returns {TokenDocument | undefined}
 */
export function tokenAt(uuid) {
  const match = typeof uuid === "string" && /^Scene\.([^.]+)\.Token\.([^.]+)$/.exec(uuid);
  return match ? game.scenes.get(match[1])?.tokens.get(match[2]) : undefined;
}

/** The UUIDs of this user's targets. */
export const targetUuids = () => [...game.user.targets].map((token) => token.document.uuid);

/** The tokens that this user has selected. */
export const controlledTokens = () => canvas.tokens?.controlled.map((each) => each.document) ?? [];

/**
 * Where a token stands. Its own `x` and `y` would follow the animation.
 * @param {TokenDocument} token
 * @returns {Placement}
 */
export function placeOf(token) {
  const { x, y, elevation } = token._source;
  return { x, y, elevation };
}

/**
 * @param {Placement} a
 * @param {Placement} b
 */
export const samePlace = (a, b) => a.x === b.x && a.y === b.y && a.elevation === b.elevation;
