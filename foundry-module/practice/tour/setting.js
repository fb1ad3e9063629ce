/** Sets the table for a lesson. Creatures that the GM has added are left as they are. */

import { beginCombat } from "../actions.js";
import { CREATURES } from "../encounter/creatures.js";
import { TOKENS } from "../encounter/encounter.js";
import { EXTRAS } from "../encounter/extras.js";
import { layOut } from "../encounter/layout.js";
import { activeCombat } from "../foundry/documents/combat.js";
import { viewedScene } from "../foundry/documents/scene.js";
import { READABLE_IDS, createDocuments, deleteDocuments } from "../foundry/documents/writes.js";
import { game } from "../foundry/globals.js";
import { collectionOf } from "../foundry/store.js";
import { mergeObject, randomID } from "../foundry/utils.js";

/** @import { Data } from "../foundry/utils.js" */
/** @import { Lesson } from "./lessons.js" */

/** @returns {Data | undefined} */
export const overbear = () => /** @type {Data} */ (game.modules.get("overbear"))?.api;

/**
 * Each setting brings new documents, such as "ogre_x3Fq" for the part of "ogre". Under its old id,
 * the daemon would rightly take a creature for the old one, with its holds and spent actions.
 * @param {string} id
 */
export const partOf = (id) => id.split("_")[0];

/** @param {Pick<Lesson, "tokens" | "order">} lesson */
export async function setTable({ tokens: wanted, order }) {
  const scene = viewedScene();
  if (!scene) throw new Error("No scene is active");
  const sheets = [...CREATURES, ...EXTRAS];
  const parts = [...TOKENS.map(({ id }) => id), ...sheets.map(({ _id }) => _id)];
  /** @param {string} id */
  const isOurs = (id) => parts.includes(partOf(id));
  const oldActors = [...collectionOf("Actor").keys()].filter(isOurs);

  const suffix = `_${randomID(4)}`;
  const { actors, tokens } = layOut(renamed(wanted ?? TOKENS, sheets, suffix));
  await activeCombat()?.delete();
  await deleteDocuments("Token", scene, [...scene.tokens.keys()].filter(isOurs), {});
  await createDocuments("Actor", null, actors, { [READABLE_IDS]: true });
  const [first] = await createDocuments("Token", scene, tokens, { [READABLE_IDS]: true });

  // The daemon takes its statuses off the old sheets. A second request follows those writes.
  await overbear()?.acts(first);
  await overbear()?.acts(first);
  await deleteDocuments("Actor", null, oldActors, {});
  if (order) await beginCombat(order.map((id, index) => [id + suffix, 20 - 5 * index]));
}

/**
 * @param {Data[]} placed
 * @param {Data[]} sheets
 * @param {string} suffix
 */
function renamed(placed, sheets, suffix) {
  const actors = sheets.flatMap((sheet) => {
    const token = placed.find(({ id, actor = id }) => actor === sheet._id);
    const temporary = { "system.attributes.hp.temp": token?.temporaryHitPoints ?? 0 };
    const copy = mergeObject(sheet, temporary, { inplace: false });
    return token ? [{ ...copy, id: sheet._id + suffix }] : [];
  });
  const tokens = placed.map(({ id, actor = id, flags, temporaryHitPoints: _, ...fields }) => ({
    ...fields,
    id: id + suffix,
    actor: actor + suffix,
    flags: flags ? { overbear: { mount: flags.overbear.mount + suffix } } : {},
  }));
  return { actors, tokens };
}
