/** Keeps D35E's own attack-of-opportunity notice quiet, wherever Overbear is watching instead. */

import { board } from "../link/board.js";

export function quietThreatNotice() {
  Hooks.on("D35E.Threatened.tokenThreatened", (token, threatening) => {
    // Returning false would be taken as cancelling the move, so the list is emptied instead.
    if (board.value.watched.includes(token.document.parent?.id ?? "")) threatening.length = 0;
  });
}
