/**
 * Keeps the daemon's copy of the world up to date, while this tab holds the lease. Events only
 * mark things as stale; a flush then sends them whole, so a lost event is mended by the next.
 */

/** @import { Request, Sync, Waypoint, Welcome } from "../../types/protocol.js" */

import { link, send } from "../link/daemon.js";
import { inMessages, withWallsAhead } from "../link/limits.js";
import { asHolder, inTurn } from "../link/turns.js";
import { placeIn, tokenAt } from "../tokens.js";
import { sleep } from "../util/async.js";
import {
  describeCards,
  describeCombats,
  describeScene,
  describeToken,
  describeUsers,
  sceneIds,
  standsForCreature,
} from "./describe.js";
import { endJourney, startOfJourney } from "./journeys.js";

/** D35E follows one edit with several writes; this lets them settle. */
const SETTLE_MS = 60;

/**
 * For each mirrored scene's id, the creatures that the daemon knows.
 * @type {Map<string, Set<string>>}
 */
const rosters = new Map();
/** @type {Set<string>} */
const staleScenes = new Set();
/** By token UUID, the id of its scene. @type {Map<string, string>} */
const staleTokens = new Map();
/**
 * The moves that wait their turn to be reported, oldest first.
 * @type {Set<{token: string, origin: Waypoint}>}
 */
const unreportedMoves = new Set();
let flushIsDue = false;
let lastReport = "";

export const mirroredScenes = () => game.scenes.filter((scene) => rosters.has(scene.id));

/** @param {TokenDocument} token */
export function markToken({ uuid, parent }) {
  if (parent?.id && rosters.has(parent.id)) staleTokens.set(uuid, parent.id);
  flushSoon();
}

/** @param {Scene | null} scene */
export function markScene(scene) {
  if (scene?.id && rosters.has(scene.id)) staleScenes.add(scene.id);
  flushSoon();
}

export function flushSoon() {
  if (flushIsDue || !link.value.lease) return;
  flushIsDue = true;
  sleep(SETTLE_MS).then(() => {
    flushIsDue = false;
    asHolder(({ welcome }) => flush(welcome));
  });
}

export function sendSnapshot() {
  asHolder(({ welcome, card }) => {
    lastReport = "";
    rosters.clear();
    staleScenes.clear();
    staleTokens.clear();
    sync({ users: describeUsers() });
    flush(welcome);
    const lost = card && !game.messages.has(card) && { card_is_gone: true };
    sync({
      scene_ids: sceneIds(),
      combats: describeCombats(),
      world_time: game.time.worldTime,
      cards: describeCards(),
      ready: true,
      ...lost,
    });
  });
}

/** @param {() => Omit<Sync, "type">} describe Called in its turn, after a flush. */
export function sendAfterFlush(describe) {
  asHolder(({ welcome }) => {
    flush(welcome);
    // One event, such as a new round, can set off dozens of hooks that all tell the same.
    const parts = describe();
    const report = JSON.stringify(parts);
    if (report !== lastReport) sync(parts);
    lastReport = report;
  });
}

/**
 * Sends a request, after all that the daemon must know to judge it.
 * @param {Request} request
 */
export function sendRequest(request) {
  const { ask } = request;
  // A creature that acts while its token is still walking acts from where that has got to.
  if (ask.kind === "act" || ask.kind === "used") endJourney("actor" in ask ? ask.actor : ask.token);
  const move = ask.kind === "moved" && { token: ask.token, origin: ask.path[0] };
  if (move) unreportedMoves.add(move);
  inTurn(() => {
    try {
      const { up, lease } = link.value;
      const scene = tokenAt("actor" in ask ? ask.actor : "token" in ask && ask.token)?.parent;
      if (lease && scene?.id && !rosters.has(scene.id)) staleScenes.add(scene.id);
      if (lease) flush(lease.welcome);
      // Only the holder reports moves: if the lease has gone to another tab, so has this one.
      if (move ? lease : up) send(request);
    } finally {
      if (move) unreportedMoves.delete(move);
      const mover = move && tokenAt(move.token);
      if (mover) markToken(mover);
    }
  });
}

/**
 * Describes tokens as they are, except that one with an unreported move still stands where that
 * began: the daemon must hear of a move before it sees the result.
 * @param {Iterable<string>} uuids
 * @param {Welcome} welcome
 */
export function describeTokens(uuids, welcome) {
  return [...uuids].flatMap((uuid) => {
    const token = tokenAt(uuid);
    if (!standsForCreature(token)) return [];
    const move = [...unreportedMoves].find((each) => each.token === uuid);
    const origin = move?.origin ?? startOfJourney(uuid);
    return { ...describeToken(token, welcome), ...(origin && placeIn(origin)) };
  });
}

/** @param {Welcome} welcome */
function flush(welcome) {
  for (const id of wantedScenes()) if (!rosters.has(id)) staleScenes.add(id);
  for (const [uuid, sceneId] of staleTokens) {
    const joinedOrLeft = standsForCreature(tokenAt(uuid)) !== rosters.get(sceneId)?.has(uuid);
    if (joinedOrLeft) staleScenes.add(sceneId);
  }
  for (const id of staleScenes) sendScene(id, welcome);
  staleScenes.clear();

  const tokens = describeTokens(staleTokens.keys(), welcome);
  staleTokens.clear();
  // Scenes go apart, so that one which the daemon has refused costs no other its tokens.
  for (const id of new Set(tokens.map(({ scene }) => scene))) {
    const onScene = tokens.filter(({ scene }) => scene === id);
    for (const some of inMessages(onScene)) sync({ tokens: some });
  }
}

/**
 * @param {string} id Its newcomers are marked, to follow in the same flush.
 * @param {Welcome} welcome
 */
function sendScene(id, { takes_walls }) {
  const scene = game.scenes.get(id);
  const data = scene ? describeScene(scene) : { id, roster: [] };
  const known = rosters.get(id) ?? new Set();
  const roster = new Set(data.roster);
  for (const uuid of roster) if (!known.has(uuid)) staleTokens.set(uuid, id);
  if (scene) rosters.set(id, roster);
  else rosters.delete(id);
  const parts = takes_walls ? withWallsAhead(data) : { ahead: [], scene: data };
  parts.ahead.forEach(send);
  sync({ scenes: [parts.scene], removed: [...known].filter((uuid) => !roster.has(uuid)) });
}

/** The ids of the scenes in play: the active one, those being viewed, and those being fought on. */
function wantedScenes() {
  const viewed = game.users.filter((user) => user.active).map((user) => user.viewedScene);
  const foughtOn = game.combats
    .filter((combat) => combat.started)
    .flatMap((combat) => combat.combatants.map((combatant) => combatant.sceneId));
  const ids = new Set([game.scenes.active?.id, ...viewed, ...foughtOn]);
  return game.scenes.filter((scene) => ids.has(scene.id)).map((scene) => scene.id);
}

/** @param {Omit<Sync, "type">} parts */
const sync = (parts) => send({ type: "sync", ...parts });
