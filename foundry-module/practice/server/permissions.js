/** Who owns what, and which writes the server refuses. */

import { CONST } from "../foundry/constants.js";
import { locate, parseUuid, uuidOf } from "./world.js";

/** @import { Data } from "../foundry/utils.js" */
/** @import { World, Write } from "./world.js" */

const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** @type {(world: World, userId: string) => boolean} */
const isGM = (world, userId) => locate(world, `User.${userId}`)?.role >= CONST.USER_ROLES.ASSISTANT;

/**
 * @param {World} world
 * @param {string} userId
 * @param {string} uuid
 * @returns {number}
 */
export function ownershipLevel(world, userId, uuid) {
  if (isGM(world, userId)) return OWNER;
  const { parent, type, id } = parseUuid(uuid);
  const source = locate(world, uuid);
  if (!source) return NONE;
  switch (type) {
    case "User":
      return id === userId ? OWNER : NONE;
    case "ChatMessage":
      return source.author === userId ? OWNER : NONE;
    case "Token":
    case "Combatant":
      return ownershipLevel(world, userId, `Actor.${source.actorId}`);
    case "Item":
    case "ActiveEffect":
      return parent ? ownershipLevel(world, userId, parent) : NONE;
    default:
      return source.ownership?.[userId] ?? source.ownership?.default ?? NONE;
  }
}

/**
 * @param {World} world
 * @param {string} userId
 * @param {Write} write
 * @param {Data} entry
 */
function playerMay(world, userId, { action, type, parent }, entry) {
  /** @param {string} uuid */
  const owns = (uuid) => ownershipLevel(world, userId, uuid) === OWNER;
  /** @param {string[]} fields */
  const changesOnly = (...fields) =>
    action === "update" && Object.keys(entry).every((key) => key === "_id" || fields.includes(key));
  const uuid = uuidOf(parent, type, entry._id);
  switch (type) {
    case "ChatMessage":
      return action === "create" ? entry.author === userId : owns(uuid);
    case "Item":
    case "ActiveEffect":
      return parent !== null && owns(parent);
    case "Wall":
      return (
        changesOnly("ds") &&
        ![entry.ds, locate(world, uuid)?.ds].includes(CONST.WALL_DOOR_STATES.LOCKED)
      );
    case "Combat":
      return changesOnly("round", "turn");
    default:
      return (
        action === "update" && owns(uuid) && !["ownership", "role"].some((key) => key in entry)
      );
  }
}

/**
 * @param {World} world
 * @param {string} userId
 * @param {Write} write
 * @returns {string | undefined} Why the write is refused, whole.
 */
export function refusalOf(world, userId, write) {
  const { action, type, parent, data } = write;
  if (parent && !locate(world, parent)) return `${parent} does not exist`;
  const seen = new Set();
  for (const entry of data) {
    const exists = Boolean(locate(world, uuidOf(parent, type, entry._id)));
    if (action === "create" && (exists || seen.has(entry._id)))
      return `The _id [${entry._id}] already exists in the ${type} collection`;
    if (
      action !== "create" &&
      type !== "Setting" &&
      (!exists || (action === "delete" && seen.has(entry._id)))
    )
      return `${type} "${entry._id}" does not exist`;
    if (!isGM(world, userId) && !playerMay(world, userId, write, entry))
      return `User ${userId} lacks permission to ${action} ${type} [${entry._id}]`;
    seen.add(entry._id);
  }
}
