/** A tab's line to the stand-in server. Only JSON crosses it, as on a real socket. */

import { randomID } from "../foundry/utils.js";
import { pageOptions } from "../options.js";

/** @import { Data } from "../foundry/utils.js" */
/** @import { Write } from "./world.js" */

const script = `worker.js?grid=${pageOptions.grid}${pageOptions.empty ? "&empty" : ""}`;
const worker = new SharedWorker(new URL(script, import.meta.url), {
  type: "module",
  name: pageOptions.world,
});

/** @type {Map<string, (message: Data) => void>} */
const handlers = new Map();
/** @type {Map<string, {resolve: (value: void) => void, reject: (error: Error) => void}>} */
const unanswered = new Map();
/** @type {(() => void)[]} What waits for the line to come back, in both directions. */
const backlog = [];
let rejectNext = false;

/** @param {Data} message */
function deliver(message) {
  if (message.kind !== "echo") connection.received.push(structuredClone(message));
  handlers.get(message.kind)?.(message);
  const request = unanswered.get(message.requestId);
  unanswered.delete(message.requestId);
  if (message.kind === "refused") request?.reject(new Error(message.reason));
  else request?.resolve();
}

/** @param {() => void} step */
function whenConnected(step) {
  if (connection.connected) step();
  else backlog.push(step);
}

function roundTrip() {
  const requestId = randomID();
  connection.send({ kind: "echo", requestId });
  return new Promise((resolve, reject) => unanswered.set(requestId, { resolve, reject }));
}

export const connection = {
  connected: true,

  /** @type {Data[]} Everything that the server has sent this tab. */
  received: [],

  /** @type {(kind: string, handler: (message: Data) => void) => void} */
  on: (kind, handler) => void handlers.set(kind, handler),

  /** @param {Data} request */
  send(request) {
    const json = JSON.parse(JSON.stringify(request));
    whenConnected(() => worker.port.postMessage(json));
  },

  /** Resolves once the server's welcome has been handled. */
  async join() {
    const failed = new Promise((_, reject) => {
      worker.onerror = () => reject(new Error("The table's shared worker did not start."));
    });
    const welcomed = new Promise((resolve) => {
      worker.port.onmessage = ({ data }) => resolve(whenConnected(() => deliver(data)));
    });
    const joined = holdLock().then((lock) =>
      connection.send({ kind: "join", userId: pageOptions.user, lock }),
    );
    addEventListener("pagehide", () => worker.port.postMessage({ kind: "leave" }));
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    await Promise.race([failed, Promise.all([joined, welcomed])]);
  },

  /**
   * Resolves once this tab has applied the write and fired its hooks.
   * @param {Write} write
   * @returns {Promise<void>}
   */
  write(write) {
    if (rejectNext) {
      rejectNext = false;
      return Promise.reject(new Error(`The server refused to ${write.action} ${write.type}`));
    }
    const requestId = randomID();
    connection.send({ kind: "write", write, requestId });
    return new Promise((resolve, reject) => unanswered.set(requestId, { resolve, reject }));
  },

  /** Resolves once the server has had no news for this tab for two whole round trips. */
  async idle() {
    for (let heard = -1; heard !== connection.received.length; ) {
      heard = connection.received.length;
      // The first may overtake a write that is still being prepared.
      await roundTrip();
      await roundTrip();
    }
  },

  rejectNextWrite() {
    rejectNext = true;
  },

  /**
   * While the line is down, socket messages to this tab are lost and all else waits.
   * @param {boolean} online
   */
  setConnected(online) {
    if (online === connection.connected) return;
    connection.connected = online;
    worker.port.postMessage({ kind: "online", online });
    if (online) for (const step of backlog.splice(0)) step();
    handlers.get("line")?.({ online });
  },
};

/** @returns {Promise<string | null>} The name of a lock held until this tab is gone. */
async function holdLock() {
  if (!isSecureContext) return null;
  const name = `practice-tab-${randomID()}`;
  return new Promise((resolve) =>
    navigator.locks.request(name, () => new Promise(() => resolve(name))),
  );
}
