import { pageOptions } from "../options.js";
import { connection } from "../server/connection.js";
import { callGuarded } from "./hooks.js";
import { strict } from "./strict.js";

/** @import { Handler } from "./hooks.js" */

/** @type {{event: string, handler: Handler}[]} */
let listeners = [];

/** @type {Set<string>} The events that manifests have asked for. Others vanish without an error. */
export const relayedEvents = new Set();

export const socket = strict("game.socket", {
  get connected() {
    return connection.connected;
  },

  /** @type {(event: string, handler: Handler) => void} */
  on(event, handler) {
    listeners.push({ event, handler });
  },

  /** @type {(event: string, handler?: Handler) => void} */
  off(event, handler) {
    listeners = listeners.filter(
      (each) => each.event !== event || (handler && each.handler !== handler),
    );
  },

  /** @type {(event: string, data: unknown, options?: {recipients?: string[]}) => void} */
  emit(event, data, options) {
    const recipients = pageOptions.generation >= 14 ? options?.recipients : undefined;
    if (relayedEvents.has(event)) connection.send({ kind: "emit", event, data, recipients });
  },
});

/** @type {(event: string, ...args: unknown[]) => void} */
export function dispatchSocketEvent(event, ...args) {
  for (const { handler } of listeners.filter((each) => each.event === event))
    callGuarded(event, handler, args);
}
