/** Reads the file that Foundry's "Export Data" writes for a D35E actor. */

import { completeSheet } from "../d35e/new-sheet.js";
import { ABILITIES, SIZES, SKILLS, keyed } from "../d35e/template.js";
import { recompute } from "../d35e/totals.js";
import { getProperty, isPlain, randomID } from "../foundry/utils.js";

/** @import { Data } from "../foundry/utils.js" */

const HOW = "In Foundry's Actors tab, right-click the actor and choose Export Data.";

/** The table cannot work these out, and a blank sheet's would be wrong. */
const TOTALS = {
  "attributes.hp.value": "hit points",
  "attributes.hp.max": "full hit points",
  "attributes.ac.normal.total": "AC",
  "attributes.ac.touch.total": "touch AC",
  "attributes.ac.flatFooted.total": "flat-footed AC",
  "attributes.bab.total": "base attack bonus",
  "attributes.cmb.total": "grapple bonus",
  "attributes.savingThrows.fort.total": "Fortitude save",
  "attributes.savingThrows.ref.total": "Reflex save",
  ...Object.fromEntries(ABILITIES.map((key) => [`abilities.${key}.total`, `${key} score`])),
  ...Object.fromEntries(ABILITIES.map((key) => [`abilities.${key}.mod`, `${key} modifier`])),
};

const LABELS = { ...TOTALS, "attributes.maxAoO": "D35E's own count of attacks of opportunity" };

/**
 * @param {BufferSource} bytes
 * @returns {{sheet: Data, differences: string[]}} What will not be as in the file is told.
 * @throws {Error} With a message for the GM.
 */
export function readExport(bytes) {
  const data = parsed(bytes);
  // A compendium's source file keeps its items apart, and only their ids in `items`.
  const items = data._embedded?.items ?? data.items;
  check(data, items);
  const { practice: _ledger, ...flags } = data.flags ?? {};
  const { abilities, skills = {}, traits } = data.system;
  const lacking = Object.keys(SKILLS).filter((key) => !skills?.[key]);
  const untrained = keyed(lacking, (key) => {
    const ability = Reflect.get(SKILLS, key);
    return { ability, rank: 0, mod: abilities[ability].mod };
  });
  const sheet = {
    name: data.name,
    type: data.type,
    system: {
      ...data.system,
      skills: { ...skills, ...untrained },
      traits: { ...traits, actualSize: traits.actualSize ?? traits.size },
    },
    items: items.map((/** @type {Data} */ item) => ({ ...item, _id: item._id ?? randomID() })),
    flags: { ...flags, practice: { imported: true } },
    _stats: { compendiumSource: data._stats?.compendiumSource ?? null },
  };
  const differences = differencesIn(sheet);
  if (lacking.length > 0)
    differences.push(`Skills that the file lacks count as untrained: ${lacking.join(", ")}.`);
  return { sheet, differences };
}

/** @param {BufferSource} bytes */
function parsed(bytes) {
  if (bytes.byteLength === 0) throw new Error(`The file is empty. ${HOW}`);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)) ?? {};
  } catch (cause) {
    const { message } = /** @type {Error} */ (cause);
    throw new Error(`It is not JSON in UTF-8, or it is cut short (${message}). ${HOW}`, { cause });
  }
}

/** @type {(data: Data, items: unknown) => void} */
function check({ name, type, system, data: legacy }, items) {
  if (typeof name !== "string" || !name.trim() || typeof type !== "string")
    throw new Error(`It does not hold one actor. ${HOW}`);
  if (!["character", "npc"].includes(type))
    throw new Error(`“${name}” is of the type “${type}”, and not a character or an NPC.`);
  if (!system && legacy)
    throw new Error(`“${name}” comes from Foundry v9 or earlier. Export it from a later one.`);

  const missing = Object.entries(TOTALS)
    .filter(([path]) => !Number.isFinite(getProperty(system ?? {}, path)))
    .map(([, label]) => label);
  if (missing.length > 0)
    throw new Error(`“${name}” is not a D35E sheet: it has no number for ${missing.join(", ")}.`);
  if (system.attributes.hp.max <= 0)
    throw new Error(`“${name}” has no hit points. Give it a class in Foundry, and export again.`);
  if (!Object.hasOwn(SIZES, system.traits?.actualSize ?? system.traits?.size))
    throw new Error(`“${name}” has no size that D35E knows.`);
  if (!Array.isArray(items) || !items.every((item) => isPlain(item) && item.name && item.type))
    throw new Error(`The items of “${name}” are missing or damaged. ${HOW}`);
}

/**
 * The table's small D35E works the totals out again at each change. This tries that once.
 * @param {Data} sheet
 */
function differencesIn(sheet) {
  const { system, items, flags } = completeSheet(sheet);
  const after = recompute(system, items, flags.practice.ledger).system;
  return leavesOf(sheet.system).flatMap(([path, value]) => {
    const now = getProperty(after, path);
    return now === value
      ? []
      : [`${Reflect.get(LABELS, path) ?? path} is ${value} in the file, and will be ${now} here.`];
  });
}

/** @type {(data: Data, prefix?: string) => [string, number][]} All the numbers, by their paths. */
const leavesOf = (data, prefix = "") =>
  Object.entries(data).flatMap(([key, value]) => {
    if (key.includes(".")) return [];
    if (isPlain(value)) return leavesOf(value, `${prefix}${key}.`);
    return typeof value === "number" ? [[prefix + key, value]] : [];
  });
