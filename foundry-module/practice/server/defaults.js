/** The fields that a new document gets when its creator leaves them out. */

import { mergeObject, randomID } from "../foundry/utils.js";
import { pageOptions } from "../options.js";
import { LISTS } from "./world.js";

/** @import { Data } from "../foundry/utils.js" */

/** @type {Record<string, Data>} */
const DEFAULTS = {
  Actor: {
    img: null,
    system: {},
    items: [],
    effects: [],
    ownership: { default: 0 },
    prototypeToken: {},
  },
  Item: { img: null, system: {} },
  ActiveEffect: {
    img: null,
    description: "",
    statuses: [],
    origin: null,
    disabled: false,
    duration: {},
  },
  Scene: {
    active: false,
    navigation: true,
    width: 1500,
    height: 1100,
    padding: 0,
    grid: { type: 1, size: 100, distance: 5, units: "ft" },
    ownership: { default: 0 },
    tokens: [],
    walls: [],
    regions: [],
  },
  Token: {
    name: "",
    actorId: null,
    actorLink: false,
    delta: { items: [], effects: [] },
    texture: { src: null },
    x: 0,
    y: 0,
    elevation: 0,
    width: 1,
    height: 1,
    shape: 4,
    sort: 0,
    hidden: false,
    disposition: -1,
    displayName: 0,
    movementAction: null,
  },
  Wall: { move: 20, sight: 20, dir: 0, door: 0, ds: 0 },
  Region: { name: "", shapes: [], elevation: { bottom: null, top: null }, behaviors: [] },
  RegionBehavior: { name: "", system: {}, disabled: false },
  Combat: { scene: null, active: false, round: 0, turn: null, combatants: [] },
  Combatant: {
    tokenId: null,
    sceneId: null,
    actorId: null,
    initiative: null,
    hidden: false,
    defeated: false,
  },
  ChatMessage: {
    content: "",
    flavor: "",
    style: 0,
    speaker: {},
    whisper: [],
    blind: false,
    rolls: [],
    sound: null,
  },
};

export const DEFAULT_LEVEL = "defaultLevel0000";

/** @type {Record<string, Data>} The fields that came with v14. */
const LEVEL_DEFAULTS = {
  Scene: { levels: [{ _id: DEFAULT_LEVEL, name: "Ground", elevation: { bottom: 0, top: 20 } }] },
  Token: { level: DEFAULT_LEVEL },
  Wall: { levels: [] },
};

/** @param {string} type */
export const levelDefaults = (type) => (pageOptions.generation >= 14 && LEVEL_DEFAULTS[type]) || {};

/**
 * @param {string} type
 * @param {Data} data
 * @returns {Data} A whole document, with the documents inside it made whole too.
 */
export function withDefaults(type, data) {
  const common = { _id: randomID(), flags: {}, _stats: { compendiumSource: null } };
  const source = mergeObject(
    mergeObject(common, { ...DEFAULTS[type], ...levelDefaults(type) }),
    data,
  );
  for (const [inner, list] of Object.entries(LISTS)) {
    // A wall's or a region's levels are ids, not documents.
    if (list in source && (list !== "levels" || type === "Scene"))
      source[list] = source[list].map((/** @type {Data} */ each) => withDefaults(inner, each));
  }
  return source;
}
