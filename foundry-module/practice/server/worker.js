/**
 * The stand-in for Foundry's server: one shared worker per world, named after it. It takes one
 * request at a time, and like Foundry it sends every document to every browser.
 */

import { newWorld } from "../encounter/encounter.js";
import { pageOptions } from "../options.js";
import { refusalOf } from "./permissions.js";
import { loadWorld, saveWorld } from "./storage.js";
import { applyWrite } from "./world.js";

/** @import { Data } from "../foundry/utils.js" */
/** @import { World } from "./world.js" */
/** @typedef {{port: MessagePort, userId: string, online: boolean}} Tab */

/** @type {Set<Tab>} */
const tabs = new Set();
/** @type {Record<string, string[]>} Targeted token ids, by user. */
const targets = {};
/** @type {World} */
let world;

async function startAfresh() {
  world = newWorld(self.name, { empty: pageOptions.empty });
  await saveWorld(self.name, world);
}

let queue = loadWorld(self.name).then(async (saved) => {
  if (saved) world = saved;
  else await startAfresh();
});

const onlineUsers = () => [
  ...new Set([...tabs].filter((tab) => tab.online).map((tab) => tab.userId)),
];

/**
 * @param {Data} message
 * @param {(tab: Tab) => boolean} [wanted]
 */
function broadcast(message, wanted = () => true) {
  for (const tab of tabs) if (wanted(tab)) tab.port.postMessage(message);
}

const announcePresence = () => broadcast({ kind: "presence", online: onlineUsers() });

/** @type {Record<string, (tab: Tab, request: Data) => void | Promise<void>>} */
const REQUESTS = {
  join(tab, { userId, lock }) {
    tab.userId = userId;
    tabs.add(tab);
    tab.port.postMessage({ kind: "welcome", world, targets, online: onlineUsers() });
    announcePresence();
    // A tab holds its lock for life, so getting it means that the tab has closed or crashed.
    if (lock) navigator.locks.request(lock, () => REQUESTS.leave(tab, {}));
  },

  leave(tab) {
    tabs.delete(tab);
    if (!onlineUsers().includes(tab.userId)) delete targets[tab.userId];
    announcePresence();
  },

  online(tab, { online }) {
    tab.online = online;
    announcePresence();
  },

  async write(tab, { write, requestId }) {
    const refusal = refusalOf(world, tab.userId, write);
    if (refusal) throw new Error(refusal);
    applyWrite(world, write);
    await saveWorld(self.name, world);
    broadcast({ kind: "write", write, userId: tab.userId, requestId });
  },

  echo(tab, request) {
    tab.port.postMessage(request);
  },

  emit(sender, { event, data, recipients }) {
    broadcast(
      { kind: "socket", event, data, senderId: sender.userId },
      (tab) => tab !== sender && tab.online && (!recipients || recipients.includes(tab.userId)),
    );
  },

  target(sender, { tokenIds }) {
    targets[sender.userId] = tokenIds;
    broadcast({ kind: "targets", userId: sender.userId, tokenIds }, (tab) => tab !== sender);
  },

  async reset() {
    await startAfresh();
    for (const userId of Object.keys(targets)) delete targets[userId];
    broadcast({ kind: "reset" });
  },
};

self.addEventListener("connect", (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  const tab = { port, userId: "", online: true };
  port.onmessage = ({ data: request }) => {
    queue = queue
      .then(() => REQUESTS[request.kind](tab, request))
      .catch((error) =>
        port.postMessage({ kind: "refused", requestId: request.requestId, reason: error.message }),
      );
  };
});
