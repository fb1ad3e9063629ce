/** What a person does at the table, shared by its controls and by browser tests. */

import { Roll } from "./foundry/dice.js";
import { Combat, activeCombat } from "./foundry/documents/combat.js";
import { viewedScene } from "./foundry/documents/scene.js";

/** @import { TokenDocument } from "./foundry/documents/token.js" */
/** @import { Data } from "./foundry/utils.js" */

/** @type {{token: TokenDocument, from: Data}[]} */
const moves = [];

/** @param {string} id */
export function tokenNamed(id) {
  const token = viewedScene()?.tokens.get(id);
  if (!token) throw new Error(`There is no token "${id}"`);
  return token;
}

/**
 * @param {TokenDocument} token
 * @param {Data[]} waypoints In pixels.
 * @param {Data} [options]
 */
export async function moveByHand(token, waypoints, options) {
  const { x, y, elevation } = token._source;
  const path = waypoints.map((waypoint) => ({ snapped: true, explicit: true, ...waypoint }));
  const moved = await token.move(path, { method: "dragging", ...options });
  if (moved) moves.push({ token, from: { x, y, elevation } });
  return moved;
}

export async function undoMove() {
  const last = moves.pop();
  if (last && last.token.parent.tokens.has(last.token.id)) {
    await last.token.move({ ...last.from, action: "displace" }, { method: "undo", isUndo: true });
  }
}

/**
 * Start a combat, in place of any that is running.
 * @param {[tokenId: string, initiative: number][]} [order] By default everyone, with rolls.
 */
export async function beginCombat(order) {
  await activeCombat()?.delete();
  /** @type {Combat} */
  const combat = await Combat.create({ scene: viewedScene()?.id, active: true });
  const combatants = (order ?? (await rollInitiative())).map(([tokenId, initiative]) => {
    const { parent, actorId, hidden } = tokenNamed(tokenId);
    return { tokenId, sceneId: parent.id, actorId, hidden, initiative };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
}

async function rollInitiative() {
  /** @type {[string, number][]} */
  const order = [];
  for (const { id, actor } of viewedScene()?.tokens ?? []) {
    const { total = 0 } = await new Roll("1d20").evaluate();
    order.push([id, total + (actor?.system.attributes.init.total ?? 0)]);
  }
  return order;
}
