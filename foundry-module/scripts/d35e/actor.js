/**
 * The one place that writes to actors.
 *
 * Items and effects go first, quietly, each to an absolute state. One update of the actor then
 * refreshes its totals and carries hit points, conditions and the write's id together. So an id
 * on record means that all is done, and a write that was cut short can simply be made again.
 */

/** @import { Write } from "../../types/protocol.js" */

import { writeItems } from "./items.js";
import { conditionsOf } from "./sheet.js";
import { STATUS_IDS, bare, partsOf, quietly, writeIcon, writeStatus } from "./statuses.js";

const REMEMBERED_WRITES = 30;

/** D35E clears these in any update that does not restate them. */
const FRAGILE_CONDITIONS = ["dead", "banished"];

/**
 * @param {Actor} actor
 * @param {Write} write
 * @param {() => Promise<void>} [mayGoOn] Awaited before the update, which it stops by throwing.
 * @returns {Promise<Record<string, boolean>>} The conditions that changed, side effects included.
 */
export async function writeActor(actor, write, mayGoOn) {
  if (!touchesActor(write)) return {};
  const record = actor.getFlag("overbear", "writes") ?? [];
  const earlier = record.find(({ id }) => id === write.id);
  if (earlier) return changesSince(earlier.had, actor);

  const had = conditionsOf(actor);
  for (const status of write.statuses) await writeStatus(actor, status, write.id);
  const mendItems = await writeItems(actor, write.items);
  await mayGoOn?.();
  await actor.update({
    ...hitPointUpdate(actor, write),
    ...conditionUpdate(had, write.conditions),
    flags: { overbear: { writes: [...record, { id: write.id, had }].slice(-REMEMBERED_WRITES) } },
  });
  if (!actor.getFlag("overbear", "writes")?.some(({ id }) => id === write.id)) {
    throw new Error(game.i18n.localize("OVERBEAR.ui.write.vetoed"));
  }
  await mendItems();
  await insistOn(actor, had, write.conditions);
  await removeStaleIcons(actor, write.conditions);
  return changesSince(had, actor);
}

/**
 * Hit points below 0 make D35E tick Dying, whatever the same update says. That is wrong when an
 * undo takes a creature back to being stable, or to fighting on.
 * @param {Actor} actor
 * @param {string[]} had
 * @param {Record<string, boolean>} wanted
 */
async function insistOn(actor, had, wanted) {
  const update = conditionUpdate(had, wanted);
  const unmet = Object.keys(update).some(
    (path) => !!foundry.utils.getProperty(actor, path) !== update[path],
  );
  if (unmet) await actor.update(update);
}

/**
 * D35E keeps a linked actor's icons in step only while it has a token on the scene in view.
 * @param {Actor} actor
 * @param {Record<string, boolean>} wanted
 */
async function removeStaleIcons(actor, wanted) {
  if (actor.isToken || actor.getActiveTokens().length > 0) return;
  const ended = Object.keys(wanted).filter((key) => !conditionsOf(actor).includes(key));
  const icons = actor.effects.filter(({ statuses }) => ended.some((key) => statuses.has(key)));
  const ids = icons.flatMap(({ id }) => id ?? []);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids, quietly());
}

/**
 * Removes all that Overbear has put on an actor. D35E's own conditions stay as they are.
 * @param {Actor} actor
 * @returns {Promise<boolean>} Whether there was anything.
 */
export async function cleanActor(actor) {
  const statuses = STATUS_IDS.filter((id) => Object.values(partsOf(actor, id)).flat().length > 0);
  const worn = actor.items.filter((item) => !!item.getFlag("overbear", "wear"));
  if (statuses.length + worn.length === 0 && !actor.getFlag("overbear", "writes")) return false;

  const had = conditionsOf(actor);
  for (const id of statuses) await writeIcon(actor, bare(id, false), "");
  for (const item of worn) await item.unsetFlag("overbear", "wear");
  await actor.unsetFlag("overbear", "writes");
  await actor.update(conditionUpdate(had, {}));
  return true;
}

/** @param {Write} write */
function touchesActor({ hp, temporary, nonlethal, conditions, statuses, items }) {
  const parts = Object.keys(conditions).length + statuses.length + items.length;
  return parts > 0 || hp !== 0 || temporary !== 0 || nonlethal !== 0;
}

/**
 * Only what changes is written, since D35E derives conditions from any value that it is given.
 * Values are numbers, since it would read a signed string as a difference.
 * @param {Actor} actor
 * @param {Write} write
 */
function hitPointUpdate(actor, { hp, temporary, nonlethal }) {
  const now = actor.system.attributes.hp;
  const value = Number(now.value);
  /** @type {Record<string, number>} */
  const update = {};
  const path = "system.attributes.hp";
  if (hp) update[`${path}.value`] = Math.min(value + hp, Math.max(Number(now.max), value));
  if (temporary) update[`${path}.temp`] = Math.max(Number(now.temp ?? 0) + temporary, 0);
  if (nonlethal) update[`${path}.nonlethal`] = Math.max(Number(now.nonlethal ?? 0) + nonlethal, 0);
  return update;
}

/**
 * @param {string[]} had
 * @param {Record<string, boolean>} wanted
 * @returns {Record<string, boolean>}
 */
function conditionUpdate(had, wanted) {
  const restated = FRAGILE_CONDITIONS.filter((key) => had.includes(key));
  const entries = Object.entries({
    ...Object.fromEntries(restated.map((key) => [key, true])),
    ...wanted,
  });
  return Object.fromEntries(
    entries.map(([key, on]) => [`system.attributes.conditions.${key}`, on]),
  );
}

/**
 * @param {string[]} had
 * @param {Actor} actor
 */
function changesSince(had, actor) {
  const has = conditionsOf(actor);
  const changed = [...had, ...has].filter((key) => had.includes(key) !== has.includes(key));
  return Object.fromEntries(changed.map((key) => [key, has.includes(key)]));
}
