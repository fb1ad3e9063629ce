/** Learns from Foundry's token ruler what this user is dragging, and along which path. */

/** @import { Waypoint } from "../../types/protocol.js" */
/** @import { RulerData } from "../../types/foundry.js" */

import { pathOf } from "../mirror/moves.js";
import { Signal } from "../util/signal.js";
import { guarded } from "./layer.js";

/** @typedef {{token: TokenDocument, path: Waypoint[]}} Drag */

/** It is set whenever the path changes, and to null when the drag ends. */
export const drag = new Signal(/** @type {Drag | null} */ (null));

/** There is one slot for the ruler's class, so this extends whatever is in it. */
export function watchTheRuler() {
  guarded(() => {
    const Ruler = /** @type {typeof foundry.canvas.placeables.tokens.TokenRuler} */ (
      CONFIG.Token.rulerClass
    );
    CONFIG.Token.rulerClass = class extends Ruler {
      /** @override @param {RulerData} data */
      refresh(data) {
        super.refresh(data);
        guarded(() => follow(this.token.document, data));
      }

      /** A ruler that is hidden may not be refreshed again. @override */
      _onVisibleChange() {
        super._onVisibleChange();
        guarded(() => this.visible || letGo(this.token.document));
      }

      /** @override */
      destroy() {
        guarded(() => letGo(this.token.document));
        super.destroy();
      }
    };
  });
}

/**
 * Of several tokens that are dragged together, one is followed: if it can be, the one whose turn
 * it is.
 * @param {TokenDocument} token
 * @param {RulerData} data It has other users' drags too.
 */
function follow(token, { plannedMovement }) {
  const planned = plannedMovement[game.user.id];
  if (!planned) return letGo(token);
  const before = drag.value;
  if (before && before.token !== token && game.combat?.combatant?.token !== token) return;
  const { x, y, elevation, level } = /** @type {Waypoint} */ (token._source);
  const origin = { x, y, elevation, ...(level && { level }) };
  const path = pathOf(token, { origin, passed: { waypoints: planned.foundPath } });
  if (before?.token !== token || JSON.stringify(before.path) !== JSON.stringify(path))
    drag.set({ token, path });
}

/** @param {TokenDocument} token */
function letGo(token) {
  if (drag.value?.token === token) drag.set(null);
}
