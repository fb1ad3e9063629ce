/**
 * A world as plain data, and the one function that changes it. The server and every tab each hold
 * a copy and apply the same writes in the same order.
 */

import { deepClone, mergeObject } from "../foundry/utils.js";

/** @import { Data } from "../foundry/utils.js" */

/**
 * @typedef {{id: string, settings: Data, users: Data[], actors: Data[], scenes: Data[],
 *   combats: Data[], messages: Data[]}} World
 *
 * @typedef {object} Write
 * @property {"create" | "update" | "delete"} action
 * @property {string} type A document name, or "Setting".
 * @property {string | null} parent The UUID of the document that holds these.
 * @property {Data[]} data Whole documents, changes, or bare ids; each has an `_id`.
 * @property {Data} options
 */

/** @type {Record<string, string>} The field in which a parent lists each type of document. */
export const LISTS = {
  User: "users",
  Actor: "actors",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  Item: "items",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  Level: "levels",
  Region: "regions",
  RegionBehavior: "behaviors",
  Combatant: "combatants",
};

/** @type {(list: Data[], id: string) => Data | undefined} */
const byId = (list, id) => list.find(({ _id }) => _id === id);

/** @type {(parent: string | null, type: string, id: string) => string} */
export const uuidOf = (parent, type, id) => `${parent ? `${parent}.` : ""}${type}.${id}`;

/**
 * @param {string} uuid
 * @returns {{parent: string | null, type: string, id: string}}
 */
export function parseUuid(uuid) {
  const parts = uuid.split(".");
  const [type, id] = parts.splice(-2);
  return { parent: parts.join(".") || null, type, id };
}

/**
 * @param {World} world
 * @param {string} uuid
 * @returns {Data | undefined}
 */
export function locate(world, uuid) {
  const { parent, type, id } = parseUuid(uuid);
  /** @type {Data | undefined} */
  const holder = parent ? locate(world, parent) : world;
  if (!holder) return undefined;
  if (parent && type === "Actor")
    return holder.actorId === id ? syntheticActor(world, holder) : undefined;
  return byId(holder[LISTS[type]] ?? [], id);
}

/**
 * An unlinked token's actor: the world's actor seen through the token's delta.
 * @param {World} world
 * @param {Data} token
 */
function syntheticActor(world, token) {
  const base = byId(world.actors, token.actorId);
  if (!base || token.actorLink) return undefined;
  const { items, effects, ...fields } = token.delta;
  /** @type {(inherited: Data[], own: Data[]) => Data[]} */
  const overlay = (inherited, own) =>
    [
      ...inherited.map((each) => byId(own, each._id) ?? each),
      ...own.filter((each) => !byId(inherited, each._id)),
    ].filter((each) => !each._tombstone);
  const actor = mergeObject({ ...base, items: [], effects: [] }, fields, { inplace: false });
  return { ...actor, items: overlay(base.items, items), effects: overlay(base.effects, effects) };
}

/**
 * @param {World} world
 * @param {Write} write One that the server has accepted.
 */
export function applyWrite(world, { action, type, parent, data }) {
  for (const entry of deepClone(data)) {
    if (type === "Setting") world.settings[entry._id] = entry.value;
    else if (parent && `${parent}.${type}`.match(/\.Token\.[^.]+\.Actor/))
      writeDelta(world, action, uuidOf(parent, type, entry._id), entry);
    else
      writeList(
        /** @type {Data} */ (parent ? locate(world, parent) : world)[LISTS[type]],
        action,
        entry,
      );
  }
}

/**
 * @param {Data[]} list
 * @param {Write["action"]} action
 * @param {Data} entry
 */
function writeList(list, action, entry) {
  const index = list.findIndex(({ _id }) => _id === entry._id);
  if (action === "create") list.push(entry);
  else if (action === "delete") list.splice(index, 1);
  else mergeObject(list[index], entry, { performDeletions: true });
}

/**
 * A delta keeps changed fields, whole copies of changed items, and tombstones for deleted ones.
 * @param {World} world
 * @param {Write["action"]} action
 * @param {string} uuid
 * @param {Data} entry
 */
function writeDelta(world, action, uuid, { _id, ...fields }) {
  const { delta } = /** @type {Data} */ (locate(world, uuid.split(".").slice(0, 4).join(".")));
  const { type } = parseUuid(uuid);
  if (type === "Actor") {
    mergeObject(delta, fields, { performDeletions: true });
    return;
  }
  const kept = deepClone(locate(world, uuid)) ?? { _id };
  const written =
    action === "delete"
      ? { _id, _tombstone: true }
      : mergeObject(kept, fields, { performDeletions: true });
  /** @type {Data[]} */
  const list = delta[LISTS[type]];
  const index = list.findIndex((each) => each._id === _id);
  list[index < 0 ? list.length : index] = written;
}
