import { levelDefaults } from "../../server/defaults.js";
import { canvas } from "../canvas.js";
import { Collection } from "../collection.js";
import { CONST } from "../constants.js";
import { gridFrom } from "../grid.js";
import { Hooks } from "../hooks.js";
import { collectionOf, redraw, store } from "../store.js";
import { strict } from "../strict.js";
import { documentWith } from "./document.js";

/** @import { Data } from "../utils.js" */
/** @import { RegionDocument } from "./region.js" */
/** @import { TokenDocument } from "./token.js" */
/** @typedef {{x: number, y: number}} Point */

export class Scene extends documentWith(
  "name",
  "active",
  "width",
  "height",
  "padding",
  "ownership",
) {
  static documentName = "Scene";

  /** @type {Collection<TokenDocument>} */
  tokens = collectionOf("Token", this);
  /** @type {Collection<WallDocument>} */
  walls = collectionOf("Wall", this);
  /** @type {Collection<RegionDocument>} */
  regions = collectionOf("Region", this);

  /** @returns {Collection<Level>} */
  get levels() {
    const { levels: usual } = levelDefaults("Scene");
    if (!usual) throw new Error("Foundry v13 has no Scene.levels");
    if (this._source.levels) return collectionOf("Level", this);
    // A scene that was saved without levels has the usual one.
    return new Collection(() => usual.map((/** @type {Data} */ data) => new Level(data)));
  }

  get grid() {
    return gridFrom(this._source.grid);
  }

  /** The canvas: the scene, and its padding in whole squares on each side. */
  get dimensions() {
    const { size } = this.grid;
    /** @param {number} length */
    const padded = (length) => length + 2 * Math.ceil((this.padding * length) / size) * size;
    return strict("dimensions", { width: padded(this.width), height: padded(this.height) });
  }

  /** @returns {boolean} */
  get isView() {
    return this === viewedScene();
  }

  /** Turns this tab alone to the scene. */
  async view() {
    canvas.tokens.releaseAll();
    store.viewed = this.active ? null : this.id;
    redraw();
    Hooks.callAll("canvasReady", canvas);
    return this;
  }

  /**
   * A deleted token leaves the tracker too.
   * @type {(type: string, ids: string[], options?: Data) => Promise<any[]>}
   */
  async deleteEmbeddedDocuments(type, ids, options) {
    const deleted = await super.deleteEmbeddedDocuments(type, ids, options);
    for (const combat of type === "Token" ? collectionOf("Combat") : []) {
      for (const combatant of combat.combatants) {
        if (combatant.sceneId === this.id && ids.includes(combatant.tokenId))
          await combatant.delete();
      }
    }
    return deleted;
  }
}

export class Level extends documentWith("name") {
  static documentName = "Level";

  /** @returns {Data} */
  get elevation() {
    const { elevation } = this._source;
    return { ...elevation, base: elevation.bottom };
  }
}

export class WallDocument extends documentWith("c", "move", "sight", "dir", "door", "ds") {
  static documentName = "Wall";

  get isDoor() {
    return this.door !== CONST.WALL_DOOR_TYPES.NONE;
  }

  get isOpen() {
    return this.isDoor && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }

  /** @param {string | undefined} level A wall that lists no level is on all. */
  includedInLevel(level) {
    const { levels = [] } = this._source;
    return !level || levels.length === 0 || levels.includes(level);
  }
}

/** @type {Collection<Scene>} */
export const scenes = collectionOf("Scene");

export const activeScene = () => scenes.find((scene) => scene.active);

/** A tab looks at the active scene, unless it has turned to another. */
export const viewedScene = () => scenes.get(store.viewed) ?? activeScene();

/**
 * Whether a wall or a shut door stops a step between two points.
 * @param {Scene} scene
 * @param {Point} from
 * @param {Point} to
 * @param {string} [level]
 */
export function isBlocked(scene, from, to, level) {
  const { BOTH, LEFT, RIGHT } = CONST.WALL_DIRECTIONS;
  /** @type {(a: Point, b: Point, c: Point) => number} Negative if c is left of the line. */
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const walls = scene.walls.filter((wall) => wall.includedInLevel(level));
  return walls.some(({ c: [x0, y0, x1, y1], move, dir, isOpen }) => {
    const [a, b] = [
      { x: x0, y: y0 },
      { x: x1, y: y1 },
    ];
    const crosses =
      side(a, b, from) !== 0 &&
      side(a, b, from) !== side(a, b, to) &&
      side(from, to, a) !== side(from, to, b);
    const faces = dir === BOTH || dir === (side(a, b, from) < 0 ? LEFT : RIGHT);
    return crosses && faces && move !== CONST.WALL_MOVEMENT_TYPES.NONE && !isOpen;
  });
}
