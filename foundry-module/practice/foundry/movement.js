/** Paths over a grid, and the `movement` object that the move hooks receive. */

import { pageOptions } from "../options.js";
import { DEFAULT_LEVEL } from "../server/defaults.js";
import { isBlocked } from "./documents/scene.js";
import { cornersBetween, sizeOn } from "./grid.js";
import { randomID } from "./utils.js";

/** @import { Scene } from "./documents/scene.js" */
/** @import { Data } from "./utils.js" */

const POSITION_FIELDS = ["x", "y", "elevation", "width", "height", "shape"];
export const MOVEMENT_FIELDS = [...POSITION_FIELDS, "level"];

export const MOVEMENT_ACTIONS = [
  "walk",
  "fly",
  "swim",
  "burrow",
  "crawl",
  "climb",
  "jump",
  "blink",
  "displace",
];

/** @param {Data} waypoint */
export const teleports = ({ action }) => action === "displace" || action === "blink";

/**
 * @param {Data} source A token's data, or a waypoint.
 * @returns {Data}
 */
export function positionOf(source) {
  const position = Object.fromEntries(POSITION_FIELDS.map((field) => [field, source[field]]));
  return pageOptions.generation >= 14
    ? { ...position, depth: source.width, level: source.level ?? DEFAULT_LEVEL }
    : position;
}

/**
 * Give each waypoint every field; what it leaves out stays as at the waypoint before.
 * @param {Data} start
 * @param {Data[]} waypoints
 * @param {string} action
 * @returns {Data[]}
 */
export function fillWaypoints(start, waypoints, action) {
  let previous = start;
  return waypoints.map((given) => {
    previous = positionOf({ ...previous, ...given });
    const { snapped = false, explicit = false, checkpoint = false, intermediate = false } = given;
    const whole = {
      x: Math.round(previous.x),
      y: Math.round(previous.y),
      action: given.action ?? action,
    };
    if (!MOVEMENT_ACTIONS.includes(whole.action))
      throw new Error(`"${whole.action}" is not a movement action`);
    return { ...previous, ...whole, snapped, explicit, checkpoint, intermediate };
  });
}

/**
 * Add a waypoint for each square crossed between the given ones.
 * @param {Scene} scene
 * @param {Data[]} waypoints The start comes first.
 * @returns {Data[]}
 */
export function completePath({ grid }, waypoints) {
  return waypoints.flatMap((to, index) => {
    const from = waypoints[index - 1];
    if (!from || teleports(to)) return [to];
    const between = cornersBetween(grid, from, to).map((corner) => ({
      ...to,
      ...corner,
      elevation: from.elevation,
      ...(from.level && { level: from.level }),
      snapped: true,
      explicit: false,
      checkpoint: false,
      intermediate: true,
    }));
    return [...between, to];
  });
}

/**
 * Cut a path short at the last square before a wall.
 * @param {Scene} scene
 * @param {Data} origin
 * @param {Data[]} waypoints
 * @returns {{path: Data[], constrained: boolean}}
 */
export function stopAtWalls(scene, origin, waypoints) {
  /** @param {Data} at */
  const centre = (at) => {
    const { width, height } = sizeOn(scene.grid, at);
    return { x: at.x + width / 2, y: at.y + height / 2 };
  };
  const steps = completePath(scene, [origin, ...waypoints]);
  const blocked = steps.findIndex(
    (to, index) =>
      index > 0 &&
      to.action !== "displace" &&
      isBlocked(scene, centre(steps[index - 1]), centre(to), steps[index - 1].level),
  );
  if (blocked < 0) return { path: waypoints, constrained: false };
  const walked = steps.slice(1, blocked);
  const path = walked.filter((step) => !step.intermediate || step === walked.at(-1));
  return { path: path.map((step) => ({ ...step, intermediate: false })), constrained: true };
}

/**
 * @param {Scene} scene
 * @param {Data} start
 * @param {Data[]} waypoints
 */
function section(scene, start, waypoints) {
  const steps = completePath(scene, [start, ...waypoints]);
  const moves = steps.slice(1).map((to, index) => ({
    to,
    pixels: Math.hypot(to.x - steps[index].x, to.y - steps[index].y),
    axes: ["x", "y"].filter((axis) => to[axis] !== steps[index][axis]).length,
  }));
  const walked = moves.filter(({ to, axes }) => axes > 0 && to.action !== "displace");
  const { grid } = scene;
  const pixels = walked.reduce((sum, step) => sum + step.pixels, 0);
  const distance = (grid.isGridless ? pixels / grid.size : walked.length) * grid.distance;
  return {
    waypoints,
    distance,
    cost: distance,
    spaces: grid.isGridless ? 0 : walked.length,
    diagonals: grid.isSquare ? walked.filter(({ axes }) => axes === 2).length : 0,
  };
}

/**
 * @param {Scene} scene
 * @param {Data} origin
 * @param {{passed: Data[], pending?: Data[], chain?: string[], method?: string, constrained?: boolean}} leg
 * @returns {Data}
 */
export function describeMovement(
  scene,
  origin,
  { passed, pending = [], chain = [], method = "api", constrained = false },
) {
  const destination = positionOf(passed[passed.length - 1]);
  const nothing = section(scene, origin, []);
  return {
    id: randomID(),
    chain,
    origin,
    destination,
    passed: section(scene, origin, passed),
    pending: section(scene, destination, pending),
    history: {
      recorded: nothing,
      unrecorded: nothing,
      distance: 0,
      cost: 0,
      spaces: 0,
      diagonals: 0,
    },
    method,
    constrained,
    recorded: false,
    autoRotate: false,
    showRuler: method === "dragging",
  };
}
