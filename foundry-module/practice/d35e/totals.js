/**
 * D35E's stored totals. The table cannot derive a sheet from its classes and gear, so it works by
 * difference: a ledger on the actor says what has been added to the totals it arrived with. Taking
 * that away gives the baseline, to which the sheet returns exactly when conditions and buffs end.
 */

import { deepClone, getProperty, setProperty } from "../foundry/utils.js";
import { changesOf, influencesOn, stack } from "./changes.js";
import { ABILITIES, SIZES, abilityModifier, keyed } from "./template.js";

/** @import { Data } from "../foundry/utils.js" */

/**
 * @typedef {object} Ledger
 * @property {Data} scores The ability scores behind the baseline.
 * @property {string} size The size behind the baseline.
 * @property {string} baseSize `traits.size` at that time.
 * @property {[path: string, amount: number][]} added
 */

/**
 * The ledger of a new sheet. Totals that it brings already count its conditions and buffs; where
 * it brings none, they are those of a blank sheet until the first update.
 * @param {Data} system
 * @param {Data[]} items
 * @param {Data} given The part of `system` that its creator supplied.
 * @returns {Ledger}
 */
export function openLedger(system, items, given) {
  const scores = keyed(ABILITIES, (key) =>
    given.abilities?.[key]?.total === undefined ? 10 : system.abilities[key].value,
  );
  const baseSize = given.traits?.actualSize ? system.traits.size : "med";
  /** @type {Ledger} */
  const ledger = { scores, size: system.traits.actualSize, baseSize, added: [] };
  // What a buff adds depends on the baseline: first the scores settle, then their modifiers, and
  // then the totals that count those.
  for (let pass = 0; given.attributes?.ac && pass < 3; pass++)
    ledger.added = additions(withAdded(system, ledger.added, -1), items, ledger).added;
  return ledger;
}

/** @type {(system: Data, added: Ledger["added"], sign: number) => Data} */
function withAdded(system, added, sign) {
  const copy = deepClone(system);
  for (const [path, amount] of added)
    setProperty(copy, path, (getProperty(copy, path) ?? 0) + sign * amount);
  return copy;
}

/**
 * @param {Data} stored
 * @param {Data[]} items
 * @param {Ledger} ledger
 * @returns {{system: Data, ledger: Ledger}}
 */
export function recompute(stored, items, ledger) {
  const baseline = withAdded(stored, ledger.added, -1);
  const { added, size } = additions(baseline, items, ledger);
  const system = withAdded(baseline, added, 1);

  const lasting = items.filter((item) => item.type === "feat" || item.system?.active);
  system.attributes.maxAoO =
    1 + stack(changesOf(system, lasting).filter(({ target }) => target === "aooCount"));
  system.traits.actualSize = size;
  return { system, ledger: { ...ledger, added } };
}

/**
 * @param {Data} baseline
 * @param {Data[]} items
 * @param {Ledger} ledger
 * @returns {{added: Ledger["added"], size: string}}
 */
function additions(baseline, items, ledger) {
  const influences = influencesOn(baseline, items);
  /** @param {string[]} targets */
  const on = (...targets) => influences.changes.filter(({ target }) => targets.includes(target));
  /** @param {string[]} targets */
  const sum = (...targets) => stack(on(...targets));

  /** @type {Record<string, number>} */
  const amounts = {};
  /** @type {Record<string, number>} How far each ability modifier has moved. */
  const shift = {};
  /** @type {Record<string, number>} The same, where D35E counts a zeroed ability as 0, not -5. */
  const mildShift = {};
  for (const key of ABILITIES) {
    const { value, total } = baseline.abilities[key];
    const zeroed = influences.zeroed.includes(key);
    const penalty = stack(on(key).filter(({ type }) => type === "penalty"));
    const raised = zeroed ? 0 : total + (value - ledger.scores[key] || 0) + sum(key) - penalty;
    shift[key] =
      abilityModifier(Math.max(raised + (zeroed ? 0 : penalty), 0)) - abilityModifier(total);
    mildShift[key] = zeroed ? -abilityModifier(total) : shift[key];
    amounts[`abilities.${key}.total`] = raised - total;
    amounts[`abilities.${key}.mod`] = shift[key];
    amounts[`abilities.${key}.checkMod`] = sum(`${key}Checks`, "allChecks");
  }
  for (const [key, { ability }] of Object.entries(/** @type {Data} */ (baseline.skills))) {
    amounts[`skills.${key}.mod`] =
      (shift[ability] ?? 0) + sum("skills", `${ability}Skills`, `skill.${key}`);
  }
  for (const [save, ability] of Object.entries({ fort: "con", ref: "dex", will: "wis" })) {
    amounts[`attributes.savingThrows.${save}.total`] =
      mildShift[ability] + sum(save, "allSavingThrows");
  }

  const size =
    influences.size ??
    (baseline.traits.size === ledger.baseSize ? ledger.size : baseline.traits.size);
  const [sizeBefore, sizeNow] = [ledger.size, size].map((key) => SIZES[key] ?? SIZES.med);
  const dexBefore = Math.min(
    baseline.abilities.dex.mod,
    baseline.attributes.maxDexBonus ?? Infinity,
  );
  const dexNow = Math.min(
    baseline.abilities.dex.mod + shift.dex,
    baseline.attributes.maxDexBonus ?? Infinity,
  );
  const dodge = stack(on("ac").filter(({ type }) => type === "dodge"));
  const always = sum("ac") - dodge + sizeNow.modifier - sizeBefore.modifier;
  const agility = (influences.losesDex ? Math.min(dexNow, 0) : dexNow + dodge) - dexBefore;
  const armour = sum("aac") + sum("sac") + sum("nac");

  Object.assign(amounts, {
    "attributes.ac.normal.total": always + agility + armour,
    "attributes.ac.touch.total": always + agility,
    "attributes.ac.flatFooted.total":
      always + Math.min(dexNow, 0) - Math.min(dexBefore, 0) + armour,
    "attributes.attack.general": sum("attack"),
    "attributes.attack.melee": sum("mattack"),
    "attributes.attack.ranged": sum("rattack"),
    "attributes.cmb.total": mildShift.str + sum("cmb") + sizeNow.grapple - sizeBefore.grapple,
    "attributes.damage.weapon": sum("wdamage"),
    "attributes.init.total": mildShift.dex + sum("init"),
  });
  return { added: Object.entries(amounts).filter(([, amount]) => amount !== 0), size };
}
