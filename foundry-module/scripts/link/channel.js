/**
 * Foundry's socket, which joins the tabs of a world. Any user can send anything on it, so only
 * the sender that the server names is believed.
 */

/** @import { FromHost, ToHost } from "../../types/channel.js" */

const EVENT = "module.overbear";

/** @param {ToHost | FromHost} message Reaches every tab but this one. */
export function broadcast(message) {
  // While disconnected, the socket would store the message and deliver it stale.
  if (game.socket.connected) game.socket.emit(EVENT, message);
}

/** @param {(message: FromHost, sender: string) => void} listener */
export function hearGms(listener) {
  game.socket.on(EVENT, (/** @type {FromHost} */ message, /** @type {string} */ sender) => {
    if (game.users.get(sender)?.isGM && isRecord(message)) listener(message, sender);
  });
}

/** @param {(message: Record<string, unknown>, sender: string) => void} listener */
export function hearAnyone(listener) {
  game.socket.on(EVENT, (/** @type {unknown} */ message, /** @type {string} */ sender) => {
    if (game.users.has(sender) && isRecord(message)) listener(message, sender);
  });
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
