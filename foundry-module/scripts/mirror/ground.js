/** A scene's hexes and its difficult terrain, in the protocol's terms. */

/** @import { SceneData, TerrainData } from "../../types/protocol.js" */

import { fittedTerrain } from "../link/limits.js";

export const MOVEMENT_COST = "modifyMovementCost";

/**
 * What cannot be read is left out, so that the rest of the scene still reaches the daemon.
 * @param {Scene} scene
 * @returns {Pick<SceneData, "hexes" | "terrain">}
 */
export function describeGround(scene) {
  const regions = guarded(() => scene.regions.contents) ?? [];
  return {
    hexes: guarded(() => hexesOf(scene)),
    terrain: fittedTerrain(regions.flatMap((region) => guarded(() => terrainOf(region)) ?? [])),
  };
}

/** @type {<T>(read: () => T) => T | null} */
function guarded(read) {
  try {
    return read();
  } catch (error) {
    console.warn("Overbear | A scene's hexes or regions could not be read.", error);
    return null;
  }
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
