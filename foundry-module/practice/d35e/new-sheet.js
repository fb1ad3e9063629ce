import { mergeObject } from "../foundry/utils.js";
import { blankSystem } from "./template.js";
import { openLedger } from "./totals.js";

/** @import { Data } from "../foundry/utils.js" */

/**
 * Make an export, or just a name and a type, into a sheet that a world can hold.
 * @param {Data} data
 * @returns {Data}
 */
export function completeSheet({ system: given = {}, items: brought = [], ...rest }) {
  if (!["character", "npc", "trap", "object"].includes(rest.type))
    throw new Error(`"${rest.type}" is not a type of actor`);
  const system = mergeObject(blankSystem(), given);
  // Old items keep their fields under `data`, which a live world migrates.
  const items = brought.map((/** @type {Data} */ { data, ...item }) => ({
    system: data ?? {},
    ...item,
  }));
  return mergeObject(
    { ...rest, system, items },
    { "flags.practice.ledger": openLedger(system, items, given) },
    { inplace: false },
  );
}
