/** The canvas as modules see it: placeables, selection and targets. `ui/board.js` draws it. */

import { hasFault, pageOptions } from "../options.js";
import { connection } from "../server/connection.js";
import { byId } from "../ui/dom.js";
import { CONFIG } from "./config.js";
import { gridLayer } from "./highlights.js";
import { Hooks } from "./hooks.js";
import { TokenRuler } from "./ruler.js";
import { collectionOf, documentAt, redraw, store } from "./store.js";
import { Strict, strict } from "./strict.js";

/** @import { Scene } from "./documents/scene.js" */
/** @import { TokenDocument } from "./documents/token.js" */
/** @import { Data } from "./utils.js" */
/** @import { TokenHUD } from "../ui/token-hud.js" */

export class Token extends Strict {
  controlled = false;

  /** @param {TokenDocument} document */
  constructor(document) {
    super();
    this.document = document;
    /** @type {TokenRuler} */
    this.ruler = new (hasFault("own-ruler") ? TokenRuler : CONFIG.Token.rulerClass)(this);
  }

  /**
   * Shows the path of this user's drag. A ruler that is hidden is not refreshed.
   * @param {Data[] | null} foundPath It begins where the token stands. Null ends the drag.
   */
  _plan(foundPath) {
    this.ruler.visible = foundPath !== null;
    if (!foundPath) return;
    const rest = { unreachableWaypoints: [], history: [], hidden: false, searching: false };
    const plannedMovement = { [pageOptions.user]: { foundPath, ...rest } };
    const data = { passedWaypoints: [], pendingWaypoints: [], plannedMovement };
    this.ruler.refresh(data);
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  /** @returns {boolean} */
  get visible() {
    return !this.document.hidden || documentAt(`User.${pageOptions.user}`).isGM;
  }

  get isVisible() {
    return this.visible;
  }

  /** @returns {Promise<unknown>} */
  get movementAnimationPromise() {
    return this.document._animation.ended;
  }

  get isTargeted() {
    return store.targets[pageOptions.user]?.includes(this.id) ?? false;
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers)
      for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release() {
    if (canvas.hud.token?.object === this) canvas.hud.token.close();
    this.#setControlled(false);
    return true;
  }

  /** @param {boolean} controlled */
  #setControlled(controlled) {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
    redraw();
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const others = releaseOthers
      ? []
      : (store.targets[pageOptions.user] ?? []).filter((id) => id !== this.id);
    const tokenIds = targeted ? [...others, this.id] : others;
    connection.send({ kind: "target", tokenIds });
    setTargets(pageOptions.user, tokenIds);
  }
}

/** @type {WeakMap<TokenDocument, Token>} */
const placeables = new WeakMap();

/** @param {TokenDocument} document */
export function placeableOf(document) {
  const token = placeables.get(document) ?? new Token(document);
  placeables.set(document, token);
  return token;
}

/** @type {(userId: string, tokenIds: string[]) => void} */
export function setTargets(userId, tokenIds) {
  const before = store.targets[userId] ?? [];
  store.targets[userId] = tokenIds;
  const dropped = before.filter((id) => !tokenIds.includes(id));
  const added = tokenIds.filter((id) => !before.includes(id));
  for (const id of [...dropped, ...added]) {
    const token = canvas.tokens.get(id);
    if (token)
      Hooks.callAll("targetToken", documentAt(`User.${userId}`), token, added.includes(id));
  }
  redraw();
}

export const canvas = strict("canvas", {
  ready: false,

  /** @returns {Scene | null} */
  get scene() {
    return canvas.ready ? (collectionOf("Scene").find((scene) => scene.isView) ?? null) : null;
  },

  get grid() {
    return this.scene?.grid ?? null;
  },

  /** The practice table has no fog, so every place is in sight. */
  visibility: strict("canvas.visibility", { tokenVision: false, testVisibility: () => true }),

  interface: strict("canvas.interface", { grid: gridLayer }),

  /** @param {{x: number, y: number}} point In the window. */
  canvasCoordinatesFromClient({ x, y }) {
    const board = byId("board");
    const { left, top, width } = board.getBoundingClientRect();
    const zoom = width / board.offsetWidth;
    return { x: (x - left) / zoom, y: (y - top) / zoom };
  },

  hud: strict("canvas.hud", { token: /** @type {TokenHUD | null} */ (null) }),

  tokens: strict("canvas.tokens", {
    /** @returns {Token[]} */
    get placeables() {
      return canvas.scene?.tokens.map(placeableOf) ?? [];
    },
    /** @returns {Token[]} */
    get controlled() {
      return this.placeables.filter((token) => token.controlled);
    },
    /** @returns {TokenHUD | null} */
    get hud() {
      return canvas.hud.token;
    },
    /** @type {Token | null} */
    hover: null,
    /** @param {string} id */
    get(id) {
      return this.placeables.find((token) => token.id === id);
    },
    releaseAll() {
      for (const token of this.controlled) token.release();
    },
  }),
});
