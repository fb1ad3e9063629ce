import { hasFault, pageOptions } from "../../options.js";
import { placeableOf } from "../canvas.js";
import { sizeOn } from "../grid.js";
import { Hooks } from "../hooks.js";
import { Journey } from "../journey.js";
import {
  MOVEMENT_FIELDS,
  completePath,
  describeMovement,
  fillWaypoints,
  positionOf,
  stopAtWalls,
  teleports,
} from "../movement.js";
import { collectionOf, documentAt, fromUuidSync } from "../store.js";
import { deepClone } from "../utils.js";
import { documentWith } from "./document.js";

/** @import { ActorD35E } from "../../d35e/actor.js" */
/** @import { Token } from "../canvas.js" */
/** @import { Data } from "../utils.js" */

const MILLISECONDS_PER_SQUARE = 140;
const ANIMATED = ["x", "y", "elevation", "width", "height"];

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

  /** @type {{from: Data, start: number, duration: number, ended: Promise<unknown>}} */
  _animation = { from: {}, start: 0, duration: 0, ended: Promise.resolve() };

  /** @type {Journey | null} The latest move that this tab began. */
  #journey = null;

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

  /** In pixels. */
  getSize({ width = this.width, height = this.height } = {}) {
    return sizeOn(this.parent.grid, { width, height });
  }

  /** @param {Data[]} waypoints */
  getCompleteMovementPath(waypoints) {
    return completePath(this.parent, fillWaypoints(this._source, waypoints, this.movementAction));
  }

  /**
   * v13 resolves at the first checkpoint, and v14 once the whole move has ended. Walls stop only a
   * token that is on the canvas.
   * @param {Data | Data[]} waypoints
   * @param {Data} [options]
   * @returns {Promise<boolean>}
   */
  async move(waypoints, { method = "api", constrainOptions = {}, ...options } = {}) {
    const wanted = fillWaypoints(this._source, [waypoints].flat(), this.movementAction);
    const { path, constrained } =
      constrainOptions.ignoreWalls || !this.object
        ? { path: wanted, constrained: false }
        : stopAtWalls(this.parent, positionOf(this._source), wanted);
    this.#journey?.abandon();
    this.#journey = new Journey(this, path, { method, constrained }, options);
    return pageOptions.generation >= 14 ? this.#journey.finished : this.#journey.started;
  }

  /**
   * @param {string} [key]
   * @returns {Promise<boolean> | (() => Promise<boolean>) | null} Without a key, what resumes it.
   */
  pauseMovement(key) {
    const journey = this.#ownJourney();
    if (!journey) return null;
    const hold = key ?? Symbol();
    const resumed = journey.hold(hold);
    this.#announce("paused");
    if (key) return resumed;
    return () => {
      journey.release(hold);
      return resumed;
    };
  }

  /** @type {(movementId: string, key: string) => void} */
  resumeMovement(movementId, key) {
    this.update({}, { diff: false, _movementNews: { id: movementId, key } });
  }

  /** The waypoints that were pending stay listed. */
  stopMovement() {
    const journey = this.#ownJourney();
    if (journey) this.#announce("stopped");
    journey?.abandon();
    return this.movement.state === "stopped";
  }

  /** The move that is under way, which only the user who began it may pause or stop. */
  #ownJourney() {
    const { state, user } = this.movement;
    if (state !== "pending" && state !== "paused") return null;
    if (!user.isSelf) throw new Error("Only the user who began a movement can pause or stop it");
    return this.#journey;
  }

  /** @param {"paused" | "stopped"} state */
  #announce(state) {
    this.movement = { ...this.movement, state };
    if (this.parent.tokens.has(this.id))
      this.update({}, { diff: false, _movementNews: { id: this.movement.id, state } });
  }

  /** @param {{id: string, state?: "paused" | "stopped", key?: string}} news */
  _hearOfMovement({ id, state, key }) {
    if (id !== this.movement.id) return;
    if (key) this.#journey?.release(key);
    if (!state) return;
    this.movement = { ...this.movement, state };
    Hooks.callAll(state === "paused" ? "pauseToken" : "stopToken", this);
  }

  /**
   * Any change of position or size is a move, however it was asked for.
   * @type {(changed: Data, options: Data) => boolean}
   */
  _allowUpdate(changed, options) {
    if (!options._movement?.[this.id]) {
      if (!MOVEMENT_FIELDS.some((field) => field in changed)) return true;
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
    if (options._movementNews) return () => this._hearOfMovement(options._movementNews);
    const movement = options._movement?.[this.id];
    if (!movement) return;
    // Another user's move, or a plain update, takes the place of the move that was under way.
    const legs = this.#journey?.legs ?? [];
    if (legs.includes(this.movement.id) && !legs.includes(movement.id)) this.#journey?.abandon();
    const user = documentAt(`User.${userId}`);
    const instant =
      options.animate === false ||
      !this.parent.isView ||
      movement.passed.waypoints.every(teleports);
    const spaces = movement.passed.distance / this.parent.grid.distance;
    const duration = instant ? 0 : Math.max(spaces, 1) * MILLISECONDS_PER_SQUARE;
    const ended = new Promise((resolve) => setTimeout(resolve, duration));
    const from = Object.fromEntries(ANIMATED.map((field) => [field, this.#animated(field)]));
    this._animation = { from, start: performance.now(), duration, ended };
    this.movement = {
      ...movement,
      user,
      state: movement.pending.waypoints.length > 0 ? "pending" : "completed",
    };
    if (!hasFault("no-move-hook"))
      return () => Hooks.callAll("moveToken", this, movement, options, user);
  }
}

// A move whose user leaves is stopped.
Hooks.on("userConnected", (user, connected) => {
  for (const token of connected
    ? []
    : collectionOf("Scene").contents.flatMap((scene) => scene.tokens.contents)) {
    const { id, state, user: mover } = token.movement;
    if (mover === user && (state === "pending" || state === "paused"))
      token._hearOfMovement({ id, state: "stopped" });
  }
});
