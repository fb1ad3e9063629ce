/** Which of Foundry's events make which part of the daemon's mirror stale. */

import { link } from "../link/daemon.js";
import { sleep } from "../util/async.js";
import { describeCombats, describeUsers, sceneIds } from "./describe.js";
import { endAllJourneys } from "./journeys.js";
import { flushSoon, markScene, markToken, mirroredScenes, sendAfterFlush } from "./mirror.js";

/** No hook tells when another user turns to a new scene. */
const LOOK_AROUND_MS = 3000;

export function watchDocuments() {
  // A move belongs to the turn in which it began, so it is reported before the next turn is.
  Hooks.on("updateCombat", (_combat, changes) => {
    if ("turn" in changes || "round" in changes) endAllJourneys();
  });
  for (const change of /** @type {const} */ (["create", "update", "delete"])) {
    Hooks.on(`${change}Token`, markToken);
    Hooks.on(`${change}Actor`, markActor);
    Hooks.on(`${change}Item`, markOwner);
    Hooks.on(`${change}ActiveEffect`, markOwner);
    Hooks.on(`${change}Scene`, markScene);
    Hooks.on(`${change}Wall`, markParent);
    Hooks.on(`${change}Level`, markParent);
    Hooks.on(`${change}Region`, markParent);
    Hooks.on(`${change}RegionBehavior`, markSceneOfRegion);
    Hooks.on(`${change}Combat`, sendCombats);
    Hooks.on(`${change}Combatant`, sendCombats);
    Hooks.on(`${change}User`, sendUsers);
  }
  Hooks.on("deleteScene", () => sendAfterFlush(() => ({ scene_ids: sceneIds() })));
  Hooks.on("userConnected", sendUsers);
  Hooks.on("updateWorldTime", (world_time) => sendAfterFlush(() => ({ world_time })));
  Hooks.on("canvasReady", flushSoon);
  lookAround();
}

function lookAround() {
  flushSoon();
  sleep(LOOK_AROUND_MS).then(lookAround);
}

/** @param {Actor} actor A world actor's edit reaches its unlinked copies with no hook of theirs. */
function markActor(actor) {
  if (actor.token) return markToken(actor.token);
  for (const scene of mirroredScenes()) {
    scene.tokens.filter((token) => token.actorId === actor.id).forEach(markToken);
  }
}

/** @param {Item | ActiveEffect} document */
function markOwner({ parent }) {
  if (parent instanceof Item) markOwner(parent);
  else if (parent) markActor(parent);
}

/** @param {{parent: Scene | null}} document */
const markParent = ({ parent }) => markScene(parent);

/** @param {{parent: RegionDocument | null}} behavior */
const markSceneOfRegion = ({ parent }) => parent && markParent(parent);

function sendUsers() {
  sendAfterFlush(() => ({ users: describeUsers() }));
}

/**
 * Each turn is reported, even if the next has begun by the time this one is sent. The rest is
 * read on sending, so that it cannot contradict a write of ours that came between.
 */
function sendCombats() {
  if (!link.value.lease) return;
  const moments = new Map(describeCombats().map(({ id, round, turn }) => [id, { round, turn }]));
  sendAfterFlush(() => ({
    combats: describeCombats().map((combat) => ({ ...combat, ...moments.get(combat.id) })),
  }));
}
