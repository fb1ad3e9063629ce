/** What the page's address asks for: `?user=monk&v=13&grid=gridless&world=other&system=D35E&fault=no-keep-id`. */

/** Ways in which the table can be made to misbehave, so that a self-test has something to find. */
export const FAULTS = /** @type {const} */ ([
  "buffs-ignored",
  "conditions-ignored",
  "no-move-hook",
  "no-keep-id",
  "no-highlights",
  "own-ruler",
]);

/** The grids that a new world's scene can have, with Foundry's number for each. */
export const GRIDS = {
  squares: 1,
  "hex-rows": 3,
  "hex-columns": 4,
  "odd-hex-rows": 2,
  "even-hex-columns": 5,
  gridless: 0,
};

const query = new URLSearchParams(location.search);

const [grid, gridType] = Object.entries(GRIDS).find(([name]) => name === query.get("grid")) ?? [];

export const pageOptions = {
  user: query.get("user") ?? "gm",
  generation: query.get("v") === "13" ? 13 : 14,
  grid: grid ?? "squares",
  gridType: gridType ?? GRIDS.squares,
  /** Each grid has a world of its own. */
  world: (query.get("world") ?? "practice") + (grid && grid !== "squares" ? `-${grid}` : ""),
  system: query.get("system") ?? "D35E",
  /** A new world then has its seats and its scene, but no creatures or walls. */
  empty: query.has("empty"),
  faults: query.getAll("fault"),
};

/** @param {(typeof FAULTS)[number]} fault */
export const hasFault = (fault) => pageOptions.faults.includes(fault);

/**
 * This page's address with one option changed.
 * @param {string} name
 * @param {string} value
 */
export function addressWith(name, value) {
  const changed = new URLSearchParams(query);
  changed.set(name, value);
  return `?${changed}`;
}
