/** Turns an encounter laid out in grid squares into Foundry's documents, which count in pixels. */

import { CONST } from "../foundry/constants.js";
import { cornerAt, gridFrom } from "../foundry/grid.js";
import { pageOptions } from "../options.js";
import { levelDefaults } from "../server/defaults.js";

/** @import { Data } from "../foundry/utils.js" */

/**
 * @typedef {object} Encounter
 * @property {Data[]} actors D35E exports, each with an optional `owner` (a user's id), and an
 *   optional `id` to go by instead of its `_id`.
 * @property {Data[]} tokens Each `{id, actor, at: [column, row]}` and any fields of a token.
 *   `actor` is an actor's id or name, by default the token's own id.
 * @property {Data[]} [walls] Each `{from: [column, row], to: [column, row]}`, at grid corners, and
 *   any fields of a wall.
 * @property {Data[]} [regions] Difficult terrain. Each is `{from, to}`, the corners of a rectangle
 *   as for a wall, with optional `difficulties` by movement action, and any fields of a region.
 * @property {Data} [grid] Fields of the scene's grid.
 * @property {Data[]} [levels] In v14, each `{id, bottom, top}`. Tokens and walls name them by id.
 */

const USUAL_GRID = { type: pageOptions.gridType, size: 100, distance: 5, units: "ft" };
const LEAST = { columns: 15, rows: 11 };

/** @param {Encounter} encounter */
export function layOut(encounter) {
  const grid = { ...USUAL_GRID, ...encounter.grid };
  /** @param {number} squares */
  const pixels = (squares) => Math.round(squares * grid.size);

  /** @type {Data[]} */
  const actors = encounter.actors.map(({ id, owner, ...actor }) => ({
    ...actor,
    _id: id ?? actor._id,
    ownership: { default: 0, ...(owner && { [owner]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }) },
  }));

  const tokens = encounter.tokens.map(({ id, actor: wanted = id, at, ...fields }) => {
    const actor =
      actors.find(({ _id }) => _id === wanted) ?? actors.find(({ name }) => name === wanted);
    if (!actor) throw new Error(`Token "${id}" needs the actor "${wanted}", which is not given`);
    if (!Array.isArray(at)) throw new Error(`Token "${id}" needs "at": [column, row]`);
    return {
      width: 1,
      height: 1,
      ...actor.prototypeToken,
      _id: id,
      name: actor.name,
      actorId: actor._id,
      actorLink: actor.type === "character",
      texture: { src: actor.img ?? null },
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      ...cornerAt(gridFrom(grid), { ...actor.prototypeToken, ...fields }, at[0], at[1]),
      ...fields,
    };
  });

  const walls = (encounter.walls ?? []).map(({ id, from, to, ...fields }, index) => ({
    _id: id ?? `wall${index + 1}`,
    c: fields.c ?? [...from, ...to].map(pixels),
    ...fields,
  }));

  const regions = (encounter.regions ?? []).map(({ id, from, to, difficulties, ...fields }, n) => {
    const [x, y, right, bottom] = [...from, ...to].map(pixels);
    const system = { difficulties: { walk: 2, fly: 1, swim: 1, burrow: 1, ...difficulties } };
    return {
      _id: id ?? `region${n + 1}`,
      name: "Difficult terrain",
      shapes: [{ type: "rectangle", x, y, width: right - x, height: bottom - y }],
      behaviors: [{ type: "modifyMovementCost", system }],
      ...fields,
    };
  });

  const width = Math.max(
    pixels(LEAST.columns),
    ...tokens.map((token) => token.x + pixels(token.width + 1)),
  );
  const height = Math.max(
    pixels(LEAST.rows),
    ...tokens.map((token) => token.y + pixels(token.height + 1)),
  );
  const levels = encounter.levels?.map(({ id, ...elevation }) => ({
    _id: id,
    name: id,
    elevation,
  }));
  const floors = levels ? { levels } : levelDefaults("Scene");
  return { actors, tokens, walls, regions, ground: { grid, width, height, ...floors } };
}
