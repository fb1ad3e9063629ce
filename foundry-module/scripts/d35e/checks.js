/** The self-test's checks of what the module assumes about D35E. */

/** @import { Status } from "../../types/protocol.js" */
/** @import { Check } from "../upkeep/expect.js" */

import { expect } from "../upkeep/expect.js";
import { scratchFlags } from "../upkeep/scratch.js";
import { until } from "../util/async.js";
import { readCounter } from "./counter.js";
import { conditionsOf } from "./sheet.js";
import { STATUS_IDS, derivedId, effectIdOf, partsOf, readStatuses } from "./statuses.js";

const SETTLE_MS = 2000;

/** @type {Status} */
const ON = {
  id: "grasped",
  on: true,
  penalties: { ac: -2, reflex: -2 },
  denies_dexterity: false,
  swallowed: false,
};
/** @type {Status} */
const OFF = { ...ON, on: false };

/** @type {Record<string, Check>} */
export const D35E_CHECKS = {
  statusesRegistered() {
    const registered = [...CONFIG.statusEffects].map(({ id }) => id);
    const missing = STATUS_IDS.map(effectIdOf).filter((id) => !registered.includes(id));
    expect({ missing }, { missing: [] });
  },

  async conditions({ actor, base, write }) {
    await write({ conditions: { prone: true } });
    const set = has(actor, "prone");
    const onBase = has(base, "prone");
    await write({ conditions: { prone: false } });
    expect({ set, onBase, left: has(actor, "prone") }, { set: true, onBase: false, left: false });
  },

  async hitPoints({ actor, write }) {
    const hp = () => Number(actor.system.attributes.hp.value);
    const before = hp();
    await write(await write({ hp: -3 }));
    const lost = before - hp();
    await write({ hp: 3, conditions: { dying: false, unconscious: false, helpless: false } });
    expect({ lost }, { lost: 3 });
  },

  async buffs({ actor, write }) {
    const totals = () => {
      const { ac, savingThrows } = actor.system.attributes;
      return { ac: ac.normal.total, reflex: savingThrows.ref.total };
    };
    // A new sheet has no totals until its first update.
    await write({ statuses: [OFF] });
    const before = totals();
    await write({ statuses: [ON] });
    const during = { ...totals(), ...readStatuses(actor) };
    await write({ statuses: [OFF] });
    expect(during, { ac: before.ac - 2, reflex: before.reflex - 2, statuses: [ON.id] });
    expect({ ...totals(), ...readStatuses(actor) }, { ...before, statuses: [], remnants: [] });
  },

  async keptIds({ actor, write }) {
    const id = derivedId((await write({ statuses: [ON] })).id, ON.id);
    const kept = { buff: actor.items.has(id), effect: actor.effects.has(id) };
    await write({ statuses: [OFF] });
    expect(kept, { buff: true, effect: true });
  },

  async removedByHand({ actor, write }) {
    await write({ statuses: [ON] });
    await actor.toggleStatusEffect(effectIdOf(ON.id), { active: false });
    const isOff = () => partsOf(actor, ON.id).buffs.every((buff) => !buff.system.active);
    const found = { buffOff: await until(isOff, SETTLE_MS), ...readStatuses(actor) };
    await write({ statuses: [OFF] });
    expect(found, { buffOff: true, statuses: [] });
  },

  async deathKept({ actor, write }) {
    await write({ conditions: { dead: true } });
    await write({ statuses: [ON] });
    await write({ statuses: [OFF] });
    const dead = has(actor, "dead");
    await write({ conditions: { dead: false } });
    expect({ dead }, { dead: true });
  },

  async items({ actor, write }) {
    await actor.createEmbeddedDocuments("Item", [{ name: actor.name, type: "weapon" }]);
    const id = actor.items.find((item) => item.type === "weapon")?.id ?? "";
    const state = () => {
      const item = actor.items.get(id);
      return { equipped: item?.system.equipped, damage: item?.getFlag("overbear", "wear")?.damage };
    };
    await write({ items: [{ id, equipped: false, damage: 4, broken: true }] });
    expect(state(), { equipped: false, damage: 4 });

    // A write removes a stray attack again, so its creation is watched for too.
    let attacksCreated = 0;
    const watch = Hooks.on("createItem", (item) => {
      if (item.system.originalWeaponId === id) attacksCreated += 1;
    });
    const items = actor.items.size;
    try {
      await write({ items: [{ id, equipped: true, damage: 0, broken: false }] });
    } finally {
      Hooks.off("createItem", watch);
    }
    expect(
      { ...state(), attacksCreated, items: actor.items.size },
      { equipped: true, damage: undefined, attacksCreated: 0, items },
    );
  },

  async baseActor({ base, token }) {
    const img = "modules/overbear/icons/mark.svg";
    await base.update({ img });
    expect({ img: token.actor?.img }, { img });
  },

  async counter({ scene, token, write }) {
    const combat = await Combat.create({ scene: scene.id, active: false, flags: scratchFlags() });
    const joining = { tokenId: token.id, sceneId: scene.id, actorId: token.actorId };
    await combat?.createEmbeddedDocuments("Combatant", [joining]);
    await write({ aoo_counter: [3, 2] });
    const combatant = combat?.combatants.contents.at(0);
    expect(combatant ? readCounter(combatant) : {}, { aoo_max: 3, aoo_used: 2 });
  },
};

/**
 * @param {Actor} actor
 * @param {string} condition
 */
const has = (actor, condition) => conditionsOf(actor).includes(condition);
