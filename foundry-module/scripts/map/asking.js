/** Keeps a drawing abreast of the table, without ever crowding the link or making anyone wait. */

import { board } from "../link/board.js";
import { sleep } from "../util/async.js";
import { guarded } from "./layer.js";

/** The host relays twenty requests a second for each user, and a real act must find room. */
const PAUSE_MS = 100;
/** The daemon hears of a change from the GM's tab, which gathers changes for a moment first. */
const HEARD_WITHIN_MS = 300;
const CHANGING = /** @type {const} */ ([
  "createToken",
  "updateToken",
  "deleteToken",
  "updateActor",
  "updateItem",
  "createWall",
  "updateWall",
  "deleteWall",
  "updateCombat",
  "updateCombatant",
  "deleteCombat",
]);

/**
 * @param {() => Promise<unknown>} work
 * @returns {() => void} Has the work done. If it is under way, it is done once more afterwards,
 *   however often this is called meanwhile.
 */
export function oneAtATime(work) {
  let [isBusy, isWanted] = [false, false];
  async function keepUp() {
    isBusy = true;
    try {
      while (isWanted) {
        isWanted = false;
        await Promise.all([work(), sleep(PAUSE_MS)]);
      }
    } finally {
      isBusy = false;
    }
  }
  return () => {
    isWanted = true;
    if (!isBusy) guarded(keepUp);
  };
}

/** @param {() => void} watcher Called once the daemon may have something else to say. */
export function watchTheFight(watcher) {
  const soon = foundry.utils.debounce(() => guarded(watcher), HEARD_WITHIN_MS);
  for (const hook of CHANGING) Hooks.on(hook, () => void soon());
  board.watch(() => soon());
}
