/** The daemon's limits on a message, and how what we send is kept within them. */

/** @import { CombatantData, SceneData, TerrainData, TokenData, Walls } from "../../types/protocol.js" */

import { words } from "../words.js";

export const MAX_MESSAGE_BYTES = 4 * 1024 * 1024;
export const MAX_TARGETS = 200;
/** The rest of a message is left for its envelope, and for an account of a thousand writes. */
const TOKEN_BYTES = MAX_MESSAGE_BYTES - 1024 * 1024;
/** The daemon takes 200, but other tables wait while it parses a message. */
const TOKENS_PER_MESSAGE = 20;
const WALL_BYTES = 1024 * 1024;
const MAX_REGIONS = 1000;
/** Of all a scene's regions together. */
const MAX_REGION_POINTS = 20_000;
const MAX_COORDINATE = 1e7;
const MAX_SQUARES = 200;
const MAX_OWNERS = 200;
const MAX_COUNTER = 100_000;

/** @param {string} text */
export const bytesIn = (text) => new Blob([text]).size;

/**
 * Divides tokens among as many messages as they need.
 * @param {TokenData[]} tokens
 * @returns {TokenData[][]}
 */
export function inMessages(tokens) {
  /** @type {TokenData[][]} */
  const messages = [];
  let room = 0;
  for (const { token, bytes } of tokens.map(fitted)) {
    const last = messages.at(-1);
    if (last && last.length < TOKENS_PER_MESSAGE && bytes <= room) {
      last.push(token);
      room -= bytes;
    } else {
      messages.push([token]);
      room = TOKEN_BYTES - bytes;
    }
  }
  return messages;
}

/**
 * A token that the daemon would refuse is reported as unreadable, and so spoils no other.
 * @param {TokenData} whole
 */
function fitted(whole) {
  const { x, y, elevation = 0, width = 1, height = 1, owners = [] } = whole;
  const bounded = {
    x: clamp(x, MAX_COORDINATE),
    y: clamp(y, MAX_COORDINATE),
    elevation: clamp(elevation, MAX_COORDINATE),
    width: clamp(width, MAX_SQUARES),
    height: clamp(height, MAX_SQUARES),
  };
  const token = { ...whole, ...bounded, owners: owners.slice(0, MAX_OWNERS) };
  /** @param {string} key */
  const unreadable = (key) => measured({ ...token, sheet: {}, error: words(key) });

  const isWithinBounds =
    [x, y, elevation].every((value) => Math.abs(value) <= MAX_COORDINATE) &&
    Math.max(width, height) <= MAX_SQUARES;
  if (!isWithinBounds) return unreadable("limit.token");
  const asItIs = measured(token);
  return asItIs.bytes <= TOKEN_BYTES ? asItIs : unreadable("limit.sheet");
}

/** @param {TokenData} token */
const measured = (token) => ({ token, bytes: bytesIn(JSON.stringify(token)) });

/**
 * Takes a scene's walls out into messages that go ahead of it, if they are many.
 * @param {SceneData} whole
 * @returns {{ahead: Walls[], scene: SceneData}}
 */
export function withWallsAhead(whole) {
  const { walls = [], limited_walls = [], ...rest } = whole;
  // Walls are all numbers and ids, so each character is one byte.
  if (JSON.stringify([walls, limited_walls]).length <= WALL_BYTES) {
    return { ahead: [], scene: whole };
  }
  const parts = [
    ...inPortions(walls).map((some) => ({ walls: some })),
    ...inPortions(limited_walls).map((some) => ({ limited_walls: some })),
  ];
  return {
    ahead: parts.map((part, number) => ({ type: "walls", scene: whole.id, number, ...part })),
    scene: { ...rest, parts_ahead: parts.length },
  };
}

/**
 * @template Wall
 * @param {Wall[]} walls
 * @returns {Wall[][]}
 */
function inPortions(walls) {
  if (walls.length === 0) return [];
  if (walls.length === 1 || JSON.stringify(walls).length <= WALL_BYTES) return [walls];
  const half = Math.floor(walls.length / 2);
  return [...inPortions(walls.slice(0, half)), ...inPortions(walls.slice(half))];
}

/**
 * Leaves out the regions for which the daemon would refuse their whole scene.
 * @param {TerrainData[]} regions
 */
export function fittedTerrain(regions) {
  let room = 2 * MAX_REGION_POINTS;
  return regions.slice(0, MAX_REGIONS).filter(({ outlines, bottom, top }) => {
    const numbers = outlines.flat();
    const isNear = [...numbers, bottom, top].every((n) => Math.abs(n ?? 0) <= MAX_COORDINATE);
    if (!isNear || numbers.length > room) return false;
    room -= numbers.length;
    return true;
  });
}

/**
 * The order of turns is that of the list, so an initiative that is cut short changes none.
 * @param {CombatantData} combatant
 * @returns {CombatantData}
 */
export const fittedCombatant = ({ token, initiative, hidden, aoo_max, aoo_used }) => ({
  token,
  ...(hidden && { hidden }),
  initiative: initiative && clamp(initiative, MAX_COORDINATE),
  aoo_max: aoo_max && clamp(aoo_max, MAX_COUNTER),
  aoo_used: aoo_used && clamp(aoo_used, MAX_COUNTER),
});

/** @type {(value: number, most: number) => number} */
const clamp = (value, most) => Math.max(-most, Math.min(value, most));
