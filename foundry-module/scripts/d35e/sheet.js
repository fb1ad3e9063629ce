/** Reading D35E's actors. The daemon makes sense of a sheet; this only cuts it down to size. */

/** @import { Welcome } from "../../types/protocol.js" */

export const isD35E = () => game.system.id === "D35E";

/** @param {Actor | null | undefined} actor */
export const isCreature = (actor) => !!actor && actor.type !== "trap" && actor.type !== "object";

/**
 * @param {Actor} actor
 * @param {Welcome} welcome Names what to keep.
 */
export function trimSheet(actor, { actor_paths, item_paths, item_types, spell_paths }) {
  const items = actor.items.filter((item) => item_types.includes(item.type));
  const kept = items.map((item) => pick(item, item_paths));
  if (spell_paths) {
    const spells = actor.items.filter((item) => item.type === "spell");
    kept.push(...spells.map((spell) => pick(spell, spell_paths)));
  }
  return { ...pick(actor, actor_paths), items: kept };
}

/**
 * @param {Actor | Item} document
 * @param {string[]} paths
 */
function pick(document, paths) {
  // An actor has this getter too, but there it throws unless the Babele module is active.
  const isItem = document.documentName === "Item";
  const originalName = isItem && "originalName" in document ? document.originalName : undefined;
  // Some values, such as merged damage reduction, exist only in the prepared data.
  const whole = { ...document._source, system: document.system, originalName };
  const kept = {};
  for (const path of paths) {
    const value = foundry.utils.getProperty(whole, path);
    if (value !== undefined) foundry.utils.setProperty(kept, path, foundry.utils.deepClone(value));
  }
  return kept;
}

/**
 * The keys of the conditions that an actor has. These booleans are the truth; icons may lag.
 * @param {Actor} actor
 */
export function conditionsOf(actor) {
  const conditions = actor.system.attributes.conditions ?? {};
  return Object.keys(conditions).filter((key) => conditions[key] === true);
}
