/** What conditions and active buffs do to a sheet, and how their numbers stack. */

import { getProperty } from "../foundry/utils.js";
import { hasFault } from "../options.js";

/** @import { Data } from "../foundry/utils.js" */
/** @typedef {{target: string, value: number, type: string}} Change */

const FRIGHTENED = { attack: -2, allSavingThrows: -2, skills: -2, allChecks: -2 };

/** @type {Record<string, Record<string, number>>} D35E's numbers, which are not always 3.5's. */
const PENALTIES = {
  grappled: { dex: -4, attack: -2, cmb: -2 },
  stunned: { ac: -2 },
  blind: { ac: -2 },
  entangled: { dex: -4, attack: -2 },
  fatigued: { str: -2, dex: -2 },
  exhausted: { str: -6, dex: -6 },
  shaken: FRIGHTENED,
  fear: FRIGHTENED,
  sickened: { ...FRIGHTENED, wdamage: -2 },
  dazzled: { attack: -1 },
  deaf: { init: -4 },
};

const STACKING = ["untyped", "dodge", "penalty"];

/**
 * A change's formula is a number or one `@path`; any other counts as nothing.
 * @param {Data} system
 * @param {Data[]} items
 * @returns {Change[]}
 */
export function changesOf(system, items) {
  return items
    .flatMap((item) => item.system?.changes ?? [])
    .map(([formula, , target, type]) => {
      const value = String(formula).startsWith("@")
        ? getProperty(system, formula.slice(1))
        : formula;
      return { target, type, value: Number(value) || 0 };
    });
}

/**
 * Of a bonus type that does not stack, only the best bonus and the worst penalty count.
 * @param {Change[]} changes
 */
export function stack(changes) {
  let total = 0;
  for (const type of new Set(changes.map((change) => change.type))) {
    const values = changes.filter((change) => change.type === type).map(({ value }) => value);
    total += STACKING.includes(type)
      ? values.reduce((a, b) => a + b)
      : Math.max(0, ...values) + Math.min(0, ...values);
  }
  return total;
}

/**
 * @param {Data} system
 * @param {Data[]} items
 */
export function influencesOn(system, items) {
  /** @param {string} condition */
  const is = (condition) => system.attributes.conditions[condition] === true;
  const buffs = items.filter(
    (item) => item.type === "buff" && item.system.active && !hasFault("buffs-ignored"),
  );
  const penalties = Object.entries(PENALTIES)
    .filter(([condition]) => is(condition))
    .flatMap(([, numbers]) =>
      Object.entries(numbers).map(([target, value]) => ({ target, value, type: "penalty" })),
    );
  return {
    changes: [...penalties, ...changesOf(system, buffs)],
    zeroed: is("paralyzed") ? ["str", "dex"] : is("helpless") ? ["dex"] : [],
    losesDex:
      ["pinned", "stunned", "blind"].some(is) ||
      buffs.some((buff) => buff.system.changeFlags?.loseDexToAC),
    /** @type {string | undefined} */
    size: buffs.findLast((buff) => buff.system.sizeOverride)?.system.sizeOverride,
  };
}
