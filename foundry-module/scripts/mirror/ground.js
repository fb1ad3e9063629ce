/** A scene's hexes and its difficult terrain, in the protocol's terms. */

/** @import { SceneData, TerrainData } from "../../types/protocol.js" */

import { fittedTerrain } from "../link/limits.js";
import { reasonOf, warn, words } from "../words.js";

export const MOVEMENT_COST = "modifyMovementCost";

/** @type {Map<string | null, string>} By scene, what the GM was last told of it. */
const told = new Map();

/**
 * What cannot be read or sent is left out, so that the rest of the scene still reaches the daemon.
 * @param {Scene} scene
 * @returns {Pick<SceneData, "hexes" | "terrain">}
 */
export function describeGround(scene) {
  /** @type {string[]} */
  const troubles = [];
  /** @type {<T>(part: string, read: () => T) => T | null} */
  function guarded(part, read) {
    try {
      return read();
    } catch (error) {
      troubles.push(words(`ground.${part}`, { scene: scene.name, reason: reasonOf(error) }));
      return null;
    }
  }

  const hexes = guarded("hexes", () => hexesOf(scene));
  const regions = guarded("regions", () => scene.regions.contents) ?? [];
  const whole = regions.flatMap((region) => guarded("regions", () => terrainOf(region)) ?? []);
  const terrain = fittedTerrain(whole);
  const count = whole.length - terrain.length;
  if (count > 0) troubles.push(words("ground.tooMuch", { scene: scene.name, count }));
  tellOnce(scene, [...new Set(troubles)].join(" "));
  return { hexes, terrain };
}

/** @type {(scene: Scene, text: string) => void} */
function tellOnce({ id }, text) {
  if (text && text !== told.get(id)) warn(text, { permanent: true });
  told.set(id, text);
}

/**
 * The center of one hex places all the others, whether the odd or the even ones are offset.
 * @param {Scene} scene
 * @returns {SceneData["hexes"]}
 */
function hexesOf({ grid }) {
  if (!grid.isHexagonal) return null;
  const { HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;
  const { x, y } = grid.getCenterPoint({ i: 0, j: 0 });
  return { columns: grid.type === HEXODDQ || grid.type === HEXEVENQ, center: [x, y] };
}

/**
 * @param {RegionDocument} region
 * @returns {TerrainData | null}
 */
function terrainOf(region) {
  const actions = [...new Set(region.behaviors.contents.flatMap(hinderedBy))];
  if (actions.length === 0) return null;
  const { levels = [] } = /** @type {{levels?: string[]}} */ (region._source);
  const { bottom, top } = region.elevation;
  return {
    outlines: region.polygons.map(({ points }) => points.map(Math.round)),
    actions,
    bottom: Number.isFinite(bottom) ? bottom : null,
    top: Number.isFinite(top) ? top : null,
    levels,
  };
}

/**
 * The movement actions that a behavior makes dearer.
 * @param {RegionBehavior} behavior
 */
function hinderedBy({ type, disabled, system }) {
  if (String(type) !== MOVEMENT_COST || disabled) return [];
  const { difficulties } = /** @type {{difficulties: Record<string, number>}} */ (
    /** @type {unknown} */ (system)
  );
  return Object.keys(difficulties).filter((action) => difficulties[action] > 1);
}
