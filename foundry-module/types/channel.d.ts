/** What the tabs of one world say to each other over Foundry's socket. Every tab hears it all. */

import type { Board, Notice, Reply, Request } from "./protocol.js";

export type Ask = Request["ask"];

/** From anyone, to the holder of the lease. */
export type ToHost = { type: "request"; id: string; ask: Ask } | { type: "board-wanted" };

/** From the holder of the lease. A null board says that this tab has stopped relaying. */
export type FromHost =
  | { type: "reply"; reply: Reply }
  | { type: "board"; tab: string; board: Board | null }
  | { type: "notice"; notice: Notice };
