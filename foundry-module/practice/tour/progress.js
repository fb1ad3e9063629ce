/** How far the tour has got. This seat's storage keeps it, until the table is reset. */

import { storeClientSetting, storedClientSetting } from "../foundry/settings.js";
import { store } from "../foundry/store.js";
import { pageOptions } from "../options.js";

/**
 * @typedef {object} Progress
 * @property {string} world
 * @property {string | null} lesson The one that is shown, or null once the tour is over.
 * @property {string[]} learned
 * @property {number} setting How many times the table has been set for a lesson.
 * @property {number} start What that count was when the tour last began.
 * @property {Record<string, {turn: string, setting: number}>} cards When each one appeared.
 */

const KEY = `tour.${pageOptions.world}`;

/** @returns {Progress} */
export function progress() {
  const [stored, world] = [storedClientSetting(KEY), store.world.id];
  if (stored?.world === world) return stored;
  return { world, lesson: "trip", learned: [], setting: 0, start: 0, cards: {} };
}

/** @param {Partial<Progress>} changes */
export const record = (changes) => storeClientSetting(KEY, { ...progress(), ...changes });
