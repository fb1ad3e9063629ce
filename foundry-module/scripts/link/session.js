/** A GM tab's dealings with the daemon: what follows from the lease, and where each frame goes. */

/** @import { Fault, Frame, Reply } from "../../types/protocol.js" */

import { sendSnapshot } from "../mirror/mirror.js";
import { phrase } from "../words.js";
import { applyBatch } from "../writes/batches.js";
import { notice } from "./board.js";
import { keepCopiesApart } from "./copies.js";
import { link, moduleVersion, openLink } from "./daemon.js";
import { versionMismatch } from "./diagnosis.js";
import { publishBoards, startPublishing } from "./publishing.js";
import { relayNotice, relayReply, startRelay } from "./relay.js";
import { repeatRequests, settle } from "./requests.js";

export function startSession() {
  link.watch((now, before) => {
    if (now.lease && now.lease !== before.lease) sendSnapshot();
    if (now.up && !before.up) repeatRequests();
  });
  keepCopiesApart();
  startRelay();
  startPublishing();
  openLink((message) => (message.type === "frame" ? takeFrame(message) : takeFault(message)));
}

/** @param {Frame} frame */
function takeFrame(frame) {
  frame.batches.forEach(applyBatch);
  publishBoards(frame);
  for (const each of frame.notices) {
    if (each.users?.includes(game.user.id) ?? true) notice.set(each);
    relayNotice(each);
  }
  if (frame.reply) takeReply(frame.reply);
}

/** @param {Fault} fault */
function takeFault({ error, request }) {
  const refusal = phrase("fault.text", { error });
  if (request) return takeReply({ ...BARE_REPLY, id: request, refusal });
  console.warn("Overbear |", error);
  // An older daemon refuses every field that it does not know, and all of that has one cure.
  const isOlder = versionMismatch() === "updateDaemon";
  const title = phrase(isOlder ? "fault.older" : "fault.title");
  const cure = phrase("link.updateDaemon.cure", { moduleVersion: moduleVersion() });
  notice.set({
    // One refusal can bring on others, which must not hide it.
    topic: isOlder ? "fault:older" : `fault:${error}`,
    users: null,
    panel: {
      title,
      lines: [{ text: isOlder ? cure : refusal, buttons: [], token: null }],
      buttons: [],
    },
    standing: false,
    brief: false,
  });
}

/** @param {Reply} reply */
function takeReply(reply) {
  settle(reply);
  relayReply(reply);
}

const BARE_REPLY = {
  exchange: null,
  panel: null,
  standing: false,
  form: null,
  hud: null,
  odds: null,
  odds_put_off: null,
  card: null,
  review: null,
  preview: null,
  clipboard: null,
};
