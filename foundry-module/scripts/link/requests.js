/**
 * Asking the daemon, over this tab's own link or through the host. A request keeps its id and is
 * repeated until it is answered; the daemon acts on an id once.
 */

/** @import { Ask } from "../../types/channel.js" */
/** @import { Reply } from "../../types/protocol.js" */

import { sendRequest } from "../mirror/mirror.js";
import { words } from "../words.js";
import { host, isConnected } from "./board.js";
import { broadcast, hearGms } from "./channel.js";
import { link } from "./daemon.js";

const REPEAT_MS = 2000;
/** How long a new request waits for a link, which may be just coming up. */
const GRACE_MS = 1000;
/** A stale move must not provoke, and a stale view is of no use. */
const FLEETING = {
  kinds: ["moved", "used", "hud", "odds", "drop-odds", "card", "preview", "reach"],
  lifetime: 10_000,
};
/** Long enough to restart the daemon; after that, an act would surprise the one who asked. */
const LIFETIME_MS = 10 * 60_000;

/**
 * @typedef {object} Pending
 * @property {string} id
 * @property {Ask} ask
 * @property {number} expires
 * @property {(reply: Reply | null) => void} resolve
 */

/** @type {Map<string, Pending>} */
const pending = new Map();

/**
 * @param {Ask} ask
 * @returns {Promise<Reply | null>} Null if the daemon cannot be reached.
 */
export function ask(ask) {
  return new Promise((resolve) => {
    // The host relays only ids that begin with the sender's own.
    const id = `${game.user.id}.${foundry.utils.randomID()}`;
    const lifetime = FLEETING.kinds.includes(ask.kind) ? FLEETING.lifetime : LIFETIME_MS;
    const request = { id, ask, resolve, expires: Date.now() + lifetime };
    pending.set(id, request);
    if (isConnected()) dispatch(request);
    else setTimeout(() => isConnected() || finish(id, null), GRACE_MS);
  });
}

/** @param {Reply} reply Ignored unless this tab is waiting for it. */
export const settle = (reply) => finish(reply.id, reply);

/** What to tell a user whose request got no answer. */
export function whyUnanswered() {
  if (game.user.isGM) return words("unanswered.noLink");
  const gmOnline = game.users.some((user) => user.isGM && user.active);
  return words(gmOnline ? "unanswered.noDaemon" : "unanswered.noGm");
}

export function listenForReplies() {
  hearGms((message) => {
    if (message.type === "reply") settle(message.reply);
  });
  host.watch((now) => {
    if (now && !link.value.up) pending.forEach(dispatch);
  });
  setInterval(() => {
    // An open websocket loses nothing, but Foundry's socket acknowledges nothing.
    for (const request of pending.values()) {
      if (!link.value.up || Date.now() > request.expires) dispatch(request);
    }
  }, REPEAT_MS);
}

/** For a link that has just come up. */
export const repeatRequests = () => pending.forEach(dispatch);

/** @param {Pending} request */
function dispatch({ id, ask, expires }) {
  if (Date.now() > expires) finish(id, null);
  else if (link.value.up) sendRequest({ type: "request", id, ask });
  else if (host.value && ask.kind !== "moved") broadcast({ type: "request", id, ask });
}

/**
 * @param {string} id
 * @param {Reply | null} reply
 */
function finish(id, reply) {
  pending.get(id)?.resolve(reply);
  pending.delete(id);
}
