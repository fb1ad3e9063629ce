/**
 * Overbear's own statuses. D35E's Grappled carries Pathfinder's numbers, so each of ours is an
 * effect for the icon, and a hidden buff that makes the sheet's own rolls right.
 *
 * Nothing here refreshes the actor's totals: the caller follows with one update of the actor.
 */

/** @import { BuffChange } from "../../types/d35e.js" */
/** @import { Status } from "../../types/protocol.js" */

import { words } from "../words.js";

/** @typedef {Status["id"] | "swallowed"} StatusId */
/** @typedef {Omit<Status, "id" | "swallowed"> & {id: StatusId}} OneIcon */

/** @type {StatusId[]} */
export const STATUS_IDS = ["grasped", "grappled", "swallowed"];

/** Keeps D35E from answering an item's or effect's change with an update of its own. */
export const quietly = () => ({ stopUpdates: true, render: true });
const keepingId = () => ({ ...quietly(), keepId: true });

/** D35E's category and target for each kind of penalty. @type {Record<string, [string, string]>} */
const TARGETS = {
  attack: ["attack", "attack"],
  reflex: ["savingThrows", "ref"],
  skills: ["skills", "skills"],
  ac: ["ac", "ac"],
};

/** @param {StatusId} id */
export const effectIdOf = (id) => `overbear-${id}`;

/** @param {StatusId} id */
const iconOf = (id) => `modules/overbear/icons/${id}.svg`;

export function registerStatuses() {
  for (const id of STATUS_IDS) {
    // D35E lists a "Grappled" of its own, so the names in the list say whose these are.
    const entry = { id: effectIdOf(id), name: `OVERBEAR.ui.statusListed.${id}`, img: iconOf(id) };
    if (game.release.generation >= 14) Object.assign(CONFIG.statusEffects, { [entry.id]: entry });
    else CONFIG.statusEffects.push(entry);
  }
}

/**
 * Which statuses are in force, and of which only a part is left. Removing the icon by hand
 * leaves an inactive buff; deleting the buff leaves the icon.
 * @param {Actor} actor
 */
export function readStatuses(actor) {
  /** @type {{statuses: StatusId[], remnants: StatusId[]}} */
  const found = { statuses: [], remnants: [] };
  for (const id of STATUS_IDS) {
    const { effects, buffs } = partsOf(actor, id);
    const backed = buffs.some((buff) => buff.system.active);
    const inForce = effects.some((effect) => !effect.disabled && (backed || !effect.origin));
    if (inForce) found.statuses.push(id);
    else if (effects.length + buffs.length > 0) found.remnants.push(id);
  }
  return found;
}

/**
 * Brings a status to the state described, from whatever state it is in.
 * @param {Actor} actor
 * @param {Status} status
 * @param {string} writeId
 */
export async function writeStatus(actor, status, writeId) {
  await writeIcon(actor, status, writeId);
  await writeIcon(actor, bare("swallowed", status.on && status.swallowed), writeId);
}

/**
 * A status that changes no roll.
 * @param {StatusId} id
 * @param {boolean} on
 * @returns {OneIcon}
 */
export const bare = (id, on) => ({ id, on, penalties: {}, denies_dexterity: false });

/**
 * @param {Actor} actor
 * @param {OneIcon} status
 * @param {string} writeId
 */
export async function writeIcon(actor, status, writeId) {
  const { id, on } = status;
  const system = buffSystem(status);
  const needsBuff = on && (system.changes.length > 0 || status.denies_dexterity);
  const { effects, buffs } = partsOf(actor, id);

  const spareEffects = effects.splice(on ? 1 : 0).flatMap((effect) => effect.id ?? []);
  const spareBuffs = buffs.splice(needsBuff ? 1 : 0).flatMap((buff) => buff.id ?? []);
  if (spareEffects.length > 0) {
    await actor.deleteEmbeddedDocuments("ActiveEffect", spareEffects, quietly());
  }
  if (spareBuffs.length > 0) await actor.deleteEmbeddedDocuments("Item", spareBuffs, quietly());
  if (!on) return;

  const fresh = { _id: derivedId(writeId, id), name: words(`status.${id}`), img: iconOf(id) };
  if (buffs.length > 0) {
    await actor.updateEmbeddedDocuments("Item", [{ _id: buffs[0].id, system }], quietly());
  } else if (needsBuff) {
    const flags = { overbear: { status: id } };
    await actor.createEmbeddedDocuments(
      "Item",
      [{ ...fresh, type: "buff", flags, system }],
      keepingId(),
    );
  }

  // With the buff as its origin, removing the icon makes D35E switch the buff off.
  const origin = partsOf(actor, id).buffs.at(0)?.uuid ?? null;
  if (effects.length > 0) {
    const update = { _id: effects[0].id, origin, disabled: false };
    await actor.updateEmbeddedDocuments("ActiveEffect", [update], quietly());
  } else {
    const effect = { ...fresh, origin, statuses: [effectIdOf(id)], ...alwaysShown() };
    await actor.createEmbeddedDocuments("ActiveEffect", [effect], keepingId());
  }
}

/**
 * @param {Actor} actor
 * @param {StatusId} id
 */
export function partsOf(actor, id) {
  return {
    effects: actor.effects.filter((effect) => effect.statuses.has(effectIdOf(id))),
    buffs: actor.items.filter((item) => item.getFlag("overbear", "status") === id),
  };
}

/**
 * The `_id` of the effect and the buff that a write creates for a status.
 * @param {string} writeId
 * @param {StatusId} id
 */
export const derivedId = (writeId, id) => `${STATUS_IDS.indexOf(id)}${writeId.slice(1)}`;

/** @param {OneIcon} status */
function buffSystem({ penalties, denies_dexterity }) {
  /** @type {BuffChange[]} */
  const changes = Object.entries(penalties)
    .filter(([, value]) => value !== 0)
    .map(([kind, value]) => [String(value), ...TARGETS[kind], "penalty"]);
  const changeFlags = { loseDexToAC: denies_dexterity };
  return { active: true, buffType: "temp", hideFromToken: true, changes, changeFlags };
}

/** From v14 on, an effect with no duration must ask for its icon. */
const alwaysShown = () => (game.release.generation >= 14 ? { showIcon: 2 } : {});
