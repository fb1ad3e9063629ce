/** Reports moves once they are made. A move is never blocked or paused: play does not wait. */

/** @import { Moved, Waypoint } from "../../types/protocol.js" */

import { link } from "../link/daemon.js";
import { ask } from "../link/requests.js";
import { placeIn, samePlace } from "../tokens.js";
import { replies } from "../ui/buttons.js";
import { Signal } from "../util/signal.js";
import { standsForCreature } from "./describe.js";
import { addLeg, endAllJourneys, endJourney, inParts, journeyEnded } from "./journeys.js";

/** In grid spaces, for a daemon that does not name its own limit. */
const OLD_LONGEST_PATH = 499;
const BETWEEN_LEGS_MS = 3000;
const BETWEEN_KEY_PRESSES_MS = 600;
const SLOWEST_SPACE_MS = 500;

/** Whether the key for a move that does not provoke is held. */
export const freeKey = new Signal(false);

export function registerFreeMoveKey() {
  game.keybindings.register("overbear", "freeMove", {
    name: "OVERBEAR.ui.keys.freeMove.name",
    hint: "OVERBEAR.ui.keys.freeMove.hint",
    editable: [{ key: "KeyG" }],
    onDown: () => freeKey.set(true),
    onUp: () => freeKey.set(false),
  });
  addEventListener("blur", () => freeKey.set(false));
}

export function watchMoves() {
  // A move with checkpoints comes in legs, and stays free after the key is let go.
  /** @type {WeakMap<TokenDocument, string>} */
  const freeLegs = new WeakMap();
  Hooks.on("preMoveToken", (token, { id, chain }, operation) => {
    if (!freeKey.value && !chain.includes(freeLegs.get(token) ?? "")) return;
    freeLegs.set(token, id);
    operation.overbear = { ...operation.overbear, free: true };
  });

  Hooks.on("moveToken", (token, movement, { overbear: marks }, user) => {
    const isJudged = !marks?.placed && standsForCreature(token) && !isResize(movement);
    if (!link.value.lease || !isJudged) return endJourney(token.uuid);
    const { id, chain, method } = movement;
    const [path, free] = [pathOf(token, movement), marks?.free ?? false];
    addLeg({
      id,
      chain,
      move: { kind: "moved", token: token.uuid, path, method, free, by: user.id },
      nextWithin: timeToNextLeg(token, movement),
    });
  });
  Hooks.on("stopToken", (token) => endJourney(token.uuid));
  Hooks.on("pauseGame", (paused) => paused && endAllJourneys());

  journeyEnded.watch((move) => {
    if (!move || !link.value.lease) return;
    inParts(move, link.value.lease.welcome.longest_path ?? OLD_LONGEST_PATH).forEach(report);
  });
}

/** @param {Moved} move */
async function report(move) {
  const reply = await ask(move);
  if (reply?.panel) replies.set(reply);
  else if (reply?.refusal) console.warn("Overbear | A move was not judged:", reply.refusal);
}

/**
 * The next leg follows this one's animation, which runs in the mover's tab and not in ours.
 * @param {TokenDocument} token
 * @param {TokenDocument.MovementOperation} movement
 * @returns {number | null} The most milliseconds that it should take, or null after the last leg.
 */
function timeToNextLeg(token, { method, passed, pending }) {
  if (method === "keyboard") return BETWEEN_KEY_PRESSES_MS;
  if (pending.waypoints.length === 0 || token.movement.state === "stopped") return null;
  const spaces = passed.distance / (token.parent?.grid.distance ?? 1);
  return BETWEEN_LEGS_MS + spaces * SLOWEST_SPACE_MS;
}

/**
 * The origin, then each grid space entered.
 * @param {TokenDocument} token
 * @param {{origin: object, passed: {waypoints: readonly object[]}}} movement
 * @returns {Waypoint[]}
 */
export function pathOf(token, { origin, passed }) {
  const steps = token.getCompleteMovementPath([origin, ...passed.waypoints]);
  return steps
    .map((step, index) => ({ ...placeIn(step), action: index ? step.action : null }))
    .filter((step, index, all) => index === 0 || !samePlace(step, all[index - 1]));
}

/**
 * Foundry counts a change of size as a move, and shifts the corner to keep the centre.
 * @param {TokenDocument.MovementOperation} movement
 */
const isResize = ({ origin, destination, passed }) =>
  passed.waypoints.length <= 1 &&
  (origin.width !== destination.width || origin.height !== destination.height);
