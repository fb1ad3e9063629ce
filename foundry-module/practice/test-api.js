/**
 * `window.practice`: the handle by which browser tests drive the table. Each call acts as this
 * tab's user, with that user's permissions, and resolves once this tab has seen the result.
 *
 * - `ready` resolves after the module's `ready` and `canvasReady` hooks have been called.
 * - `load({actors, tokens, walls, regions, grid, levels})` replaces the encounter and clears combat and chat, by
 *   ordinary writes (GM only). `encounter/layout.js` describes the fields:
 *   `{actors: [{...sheet, id: "gruk", owner: "fighter"}], tokens: [{id: "gruk", at: [2, 3]}]}`.
 * - `token(id)` is a TokenDocument. The ready encounter has `fighter`, `monk`, `wolf1` to `wolf3`,
 *   `ogre`, `goblin`, `worg` and `harpy`.
 * - `move(id, squares, options)` drags a token through `[[column, row], ...]`. Each square is
 *   a waypoint placed by hand, and so ends a leg. A third entry in a square holds more fields of
 *   its waypoint, such as `{elevation: 10}`. In v13 it resolves after the first leg.
 * - `pauseGame(true)` halts every move at its next checkpoint, and `false` lets them go on.
 * - `beginCombat([[id, initiative], ...])`, `nextTurn()`, `previousTurn()`, `endCombat()`.
 * - `received` lists all that the server has sent this tab. Each entry has a `kind`: `welcome`
 *   (the whole world), `write`, `socket`, `presence`, `targets` or `refused`.
 * - `errors` lists what the module has thrown in hooks and other callbacks.
 * - `rejectNextWrite()` makes this tab's next write to a document fail.
 * - `setConnected(false)` cuts this tab off from the server, and `true` brings it back.
 */

import { beginCombat, moveByHand, tokenNamed } from "./actions.js";
import { layOut } from "./encounter/layout.js";
import { activeCombat } from "./foundry/documents/combat.js";
import { viewedScene } from "./foundry/documents/scene.js";
import { READABLE_IDS, createDocuments, deleteDocuments } from "./foundry/documents/writes.js";
import { cornerAt } from "./foundry/grid.js";
import { errors } from "./foundry/hooks.js";
import { togglePause } from "./foundry/pause.js";
import { collectionOf } from "./foundry/store.js";
import { connection } from "./server/connection.js";

/** @import { Data } from "./foundry/utils.js" */

/** @param {import("./encounter/layout.js").Encounter} encounter */
async function load(encounter) {
  const { actors, tokens, walls, regions, ground } = layOut(encounter);
  const scene = viewedScene();
  if (!scene) throw new Error("No scene is active");
  for (const type of ["Combat", "Token", "Wall", "Region", "Actor", "ChatMessage"]) {
    const parent = ["Token", "Wall", "Region"].includes(type) ? scene : null;
    await deleteDocuments(type, parent, [...collectionOf(type, parent).keys()], {});
  }
  const options = { [READABLE_IDS]: true };
  await scene.update({ ...ground, "background.src": null });
  await createDocuments("Actor", null, actors, options);
  await createDocuments("Wall", scene, walls, options);
  await createDocuments("Region", scene, regions, options);
  await createDocuments("Token", scene, tokens, options);
}

/** @type {(id: string, squares: [number, number, Data?][], options?: Data) => Promise<boolean>} */
function move(id, squares, options) {
  const token = tokenNamed(id);
  token.object?.control();
  return moveByHand(
    token,
    squares.map(([column, row, more]) => ({
      ...cornerAt(token.parent.grid, token._source, column, row),
      checkpoint: true,
      ...more,
    })),
    options,
  );
}

/** @param {"nextTurn" | "previousTurn" | "delete"} method */
async function onCombat(method) {
  const combat = activeCombat();
  if (!combat) throw new Error("No combat is running");
  await combat[method]();
}

/** @param {Promise<void>} ready */
export const testApi = (ready) => ({
  ready,
  load,
  token: tokenNamed,
  move,
  pauseGame: togglePause,
  beginCombat,
  nextTurn: () => onCombat("nextTurn"),
  previousTurn: () => onCombat("previousTurn"),
  endCombat: () => onCombat("delete"),
  received: connection.received,
  errors,
  rejectNextWrite: connection.rejectNextWrite,
  setConnected: connection.setConnected,
});
