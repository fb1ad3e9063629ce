import { hasFault } from "../../options.js";
import { placeableOf } from "../canvas.js";
import { Hooks } from "../hooks.js";
import {
  POSITION_FIELDS,
  completePath,
  describeMovement,
  fillWaypoints,
  positionOf,
  stopAtWalls,
  teleports,
} from "../movement.js";
import { documentAt, fromUuidSync } from "../store.js";
import { deepClone } from "../utils.js";
import { documentWith } from "./document.js";

/** @import { ActorD35E } from "../../d35e/actor.js" */
/** @import { Token } from "../canvas.js" */
/** @import { Data } from "../utils.js" */

const MILLISECONDS_PER_SQUARE = 140;

export class TokenDocument extends documentWith(
  "name",
  "actorId",
  "actorLink",
  "texture",
  "shape",
  "sort",
  "hidden",
  "disposition",
  "displayName",
) {
  static documentName = "Token";

  /** @type {{from: Data, start: number, duration: number}} */
  _animation = { from: {}, start: 0, duration: 0 };

  /** @type {Data} The latest movement, with its user and state. */
  movement = this.#atRest();

  #atRest() {
    const here = positionOf(this._source);
    const movement = describeMovement(this.parent, here, { passed: [{ ...here, action: "walk" }] });
    return { ...movement, id: "", passed: movement.pending, user: null, state: "completed" };
  }

  /** @returns {ActorD35E | null} */
  get actor() {
    return this.actorLink ? this.baseActor : fromUuidSync(`${this.uuid}.Actor.${this.actorId}`);
  }

  /** @returns {ActorD35E | null} */
  get baseActor() {
    return fromUuidSync(`Actor.${this.actorId}`);
  }

  get isLinked() {
    return this.actorLink;
  }

  /** @returns {Token | null} */
  get object() {
    return this.parent.isView ? placeableOf(this) : null;
  }

  /** @returns {string} */
  get movementAction() {
    return this._source.movementAction ?? "walk";
  }

  get x() {
    return this.#animated("x");
  }

  get y() {
    return this.#animated("y");
  }

  get elevation() {
    return this.#animated("elevation");
  }

  get width() {
    return this.#animated("width");
  }

  get height() {
    return this.#animated("height");
  }

  /**
   * Prepared positions follow the animation; only `_source` says where the token is.
   * @param {string} field
   * @returns {number}
   */
  #animated(field) {
    const { from, start, duration } = this._animation;
    const elapsed = performance.now() - start;
    if (elapsed >= duration) return this._source[field];
    return from[field] + ((this._source[field] - from[field]) * elapsed) / duration;
  }

  /** @param {Data[]} waypoints */
  getCompleteMovementPath(waypoints) {
    return completePath(this.parent, fillWaypoints(this._source, waypoints, this.movementAction));
  }

  /**
   * Each stretch up to a checkpoint is one update, committed whole before it animates.
   * @param {Data | Data[]} waypoints
   * @param {Data} [options]
   * @returns {Promise<boolean>}
   */
  async move(waypoints, { method = "api", constrainOptions = {}, ...options } = {}) {
    const wanted = fillWaypoints(this._source, [waypoints].flat(), this.movementAction);
    const { path: pending, constrained } = constrainOptions.ignoreWalls
      ? { path: wanted, constrained: false }
      : stopAtWalls(this.parent, positionOf(this._source), wanted);
    /** @type {string[]} */
    const chain = [];
    while (pending.length > 0) {
      const passed = pending.splice(
        0,
        pending.findIndex((each) => each.checkpoint) + 1 || pending.length,
      );
      passed[passed.length - 1].checkpoint = true;
      const movement = describeMovement(
        this.parent,
        positionOf(this._source),
        deepClone({ passed, pending, chain, method, constrained }),
      );
      const changes = Object.fromEntries(
        POSITION_FIELDS.map((field) => [field, movement.destination[field]]),
      );
      if (!(await this.update(changes, { ...options, _movement: { [this.id]: movement } })))
        return false;
      chain.push(movement.id);
    }
    return chain.length > 0;
  }

  /**
   * Any change of position or size is a move, however it was asked for.
   * @type {(changed: Data, options: Data) => boolean}
   */
  _allowUpdate(changed, options) {
    if (!options._movement?.[this.id]) {
      if (!POSITION_FIELDS.some((field) => field in changed)) return true;
      const passed = fillWaypoints(
        this._source,
        [{ ...changed, checkpoint: true }],
        this.movementAction,
      );
      options._movement = {
        ...options._movement,
        [this.id]: describeMovement(this.parent, positionOf(this._source), { passed }),
      };
    }
    changed._id = this.id; // A round trip changes no field, yet it is a move.
    return Hooks.call("preMoveToken", this, deepClone(options._movement[this.id]), options);
  }

  /** @type {(changed: Data, options: Data, userId: string) => (() => void) | void} */
  _onUpdating(_changed, options, userId) {
    const movement = options._movement?.[this.id];
    if (!movement) return;
    const user = documentAt(`User.${userId}`);
    const instant =
      options.animate === false ||
      !this.parent.isView ||
      movement.passed.waypoints.every(teleports);
    const duration = instant ? 0 : Math.max(movement.passed.spaces, 1) * MILLISECONDS_PER_SQUARE;
    this._animation = { from: positionOf(this), start: performance.now(), duration };
    this.movement = {
      ...movement,
      user,
      state: movement.pending.waypoints.length > 0 ? "pending" : "completed",
    };
    if (!hasFault("no-move-hook"))
      return () => Hooks.callAll("moveToken", this, movement, options, user);
  }
}
