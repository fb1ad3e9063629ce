/**
 * What is open at the table, as this tab may see it: the GM's board over its own link, or else
 * the public board from the host, the tab that holds the lease. With neither, nothing is open.
 */

/** @import { Board, Notice } from "../../types/protocol.js" */

import { Signal } from "../util/signal.js";
import { broadcast, hearGms } from "./channel.js";
import { link } from "./daemon.js";

/** @type {Board} */
export const EMPTY_BOARD = {
  prompts: [],
  badges: [],
  paused: false,
  watched: [],
  previews: false,
  ready: false,
  unreadable: [],
  panels: [],
  numbers: {},
  signs: [],
  lying: [],
  areas: [],
  standing_answers: [],
};

export const board = new Signal(EMPTY_BOARD);

/** The latest notice for this user. */
export const notice = new Signal(/** @type {Notice | null} */ (null));

/** The other tab that relays for this one, if there is one. */
export const host = new Signal(/** @type {{tab: string, user: string} | null} */ (null));

export const isConnected = () => link.value.up || host.value !== null;

export function followHost() {
  hearGms((message, user) => {
    if (message.type === "notice" && message.notice.users?.includes(game.user.id)) {
      notice.set(message.notice);
    }
    if (message.type !== "board") return;
    if (message.board) {
      if (host.value?.tab !== message.tab) host.set({ tab: message.tab, user });
      if (!link.value.up) board.set(message.board);
    } else if (host.value?.tab === message.tab) seekHost();
  });
  Hooks.on("userConnected", (user, connected) => {
    if (!connected && user.id === host.value?.user) seekHost();
  });
  game.socket.on("connect", seekHost);
  game.socket.on("disconnect", seekHost);
  link.watch((now, before) => {
    if ((before.up && !now.up) || (now.lease && !before.lease)) seekHost();
  });
  seekHost();
}

/** Forgets the host and its board, and asks whether there is another. */
function seekHost() {
  host.set(null);
  if (!link.value.up) board.set(EMPTY_BOARD);
  broadcast({ type: "board-wanted" });
}
