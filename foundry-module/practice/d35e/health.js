/** What D35E makes of hit points and conditions in an update, surprises included. */

import { mergeObject } from "../foundry/utils.js";
import { hasFault } from "../options.js";

/** @import { Data } from "../foundry/utils.js" */

/**
 * @param {Data} before The sheet's `system.attributes`.
 * @param {Data} asked The update's `system.attributes`.
 * @returns {{hp: Data, conditions: Data}} What is really written.
 */
export function settleHealth(before, asked = {}) {
  const hp = mergeObject(before.hp, asked.hp, { inplace: false });
  if (typeof hp.value === "string") {
    const relative = hp.value.startsWith("+") || (hp.value.startsWith("-") && before.hp.value > 0);
    hp.value = Number(hp.value) + (relative ? before.hp.value : 0);
  }

  const wanted = hasFault("conditions-ignored") ? {} : asked.conditions;
  // Dead and banished last only while each update restates them. Healing clears nothing.
  const conditions = { ...before.conditions, dead: false, banished: false, ...wanted };
  if (asked.hp?.value !== undefined && hp.value < 0) {
    const dead = hp.value <= -10;
    Object.assign(conditions, dead ? { dead, dying: false } : { dying: true, unconscious: true });
  }
  if (asked.hp?.nonlethal > 0 && hp.nonlethal >= hp.max) {
    conditions[hp.nonlethal > hp.max ? "unconscious" : "staggered"] = true;
  }
  if (conditions.unconscious) conditions.helpless = true;
  return { hp, conditions };
}
