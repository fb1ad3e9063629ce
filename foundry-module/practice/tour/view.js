/** What the tour knows of the table. It reads documents alone, and never what the module draws. */

import { activeCombat } from "../foundry/documents/combat.js";
import { viewedScene } from "../foundry/documents/scene.js";
import { store } from "../foundry/store.js";
import { progress, record } from "./progress.js";
import { partOf } from "./setting.js";

/** @import { Data } from "../foundry/utils.js" */
/** @import { View } from "./lessons.js" */

/**
 * Take a look, and note the turn of each card that is new.
 * @returns {View}
 */
export function look() {
  const combat = activeCombat();
  const turn = combat ? `${combat.id}.${combat.round}.${combat.turn}` : "";
  const { cards: known, setting, start } = progress();
  const messages = store.world.messages.filter(({ flags }) => flags.overbear?.card);
  const seen = Object.fromEntries(
    messages.map(({ _id }) => [_id, known[_id] ?? { turn, setting }]),
  );
  if (messages.some(({ _id }) => !known[_id])) record({ cards: seen });

  const cards = messages
    .filter(({ _id }) => seen[_id].setting >= start)
    .map(({ _id, flags, rolls }) => {
      const card = JSON.parse(flags.overbear.card);
      return {
        keys: new Set(keysIn(card)),
        state: card.state,
        hasDice: rolls.length > 0,
        turn: seen[_id].turn,
        fresh: seen[_id].setting === setting,
      };
    });
  const creatures = (viewedScene()?.tokens ?? []).map(({ id, actor, object, parent, _source }) => [
    partOf(id),
    {
      statuses: actor?.statuses ?? new Set(),
      targeted: Boolean(object?.isTargeted),
      column: _source.x / parent.grid.size,
    },
  ]);
  const acting = combat?.combatant?.tokenId;
  return {
    cards,
    creatures: Object.fromEntries(creatures),
    acting: acting ? partOf(acting) : null,
    turn,
  };
}

/**
 * @param {Data} part Of a card.
 * @returns {string[]} The keys of all the phrases in it.
 */
function keysIn(part) {
  return Object.entries(part).flatMap(([name, value]) => {
    if (value && typeof value === "object") return keysIn(value);
    return name === "key" ? [value] : [];
  });
}
