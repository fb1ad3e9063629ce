/** The controls around a right-clicked token, to which modules add their own. */

import { CONFIG } from "../foundry/config.js";
import { currentUser } from "../foundry/documents/user.js";
import { Hooks } from "../foundry/hooks.js";
import { i18n } from "../foundry/i18n.js";
import { MOVEMENT_ACTIONS } from "../foundry/movement.js";
import { watch } from "../foundry/store.js";
import { Strict } from "../foundry/strict.js";
import { button, byId, h, inputOf } from "./dom.js";
import { castWith, deleteTokens } from "./token-tools.js";
import { boxOf } from "./tokens.js";

/** @import { Token } from "../foundry/canvas.js" */

/** The screen pixels that a palette needs beside the token. */
const PALETTE_ROOM = 240;
/** A status whose name has more letters than this takes a whole row. */
const LONG_NAME = 14;

const ICONS = {
  cast: "M4 20L15 9M17 2v4M17 12v2M10 7H8M22 7h-3M21 3l-2 2M13 3l1 1M21 11l-1-1",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  target: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
  visibility: "M2 12q10-13 20 0q-10 13-20 0M12 9a3 3 0 1 0 .01 0",
  effects: "M12 3l2.4 6.6L21 12l-6.6 2.4L12 21l-2.4-6.6L3 12l6.6-2.4z",
  movementActions: "M4 19h5a3.5 3.5 0 0 0 0-7a3 3 0 0 1 0-6h11M16 2l4 4l-4 4",
};

/** @type {(action: keyof typeof ICONS, title: string, active: boolean, onclick: () => unknown) => HTMLElement} */
function control(action, title, active, onclick) {
  const element = h("button.control-icon", {
    type: "button",
    "data-action": action,
    class: active && "active",
    title,
    "aria-label": title,
    onclick,
  });
  element.innerHTML = `<svg viewBox="0 0 24 24"><path d="${ICONS[action]}"/></svg>`;
  return element;
}

export class TokenHUD extends Strict {
  /** @type {Token | null} */
  object = null;
  element = h("form.placeable-hud", {
    id: "token-hud",
    onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
  });
  /** @type {"effects" | "movementActions" | null} */
  #palette = null;
  /** The core controls as last rendered, before any module added to them. */
  #markup = "";

  constructor() {
    super();
    watch(() => {
      if (!this.object) return;
      this.element.style.cssText = boxOf(this.object);
      if (this.#columns(this.object).innerHTML !== this.#markup) this.render();
    });
  }

  get document() {
    return this.object?.document;
  }

  get rendered() {
    return this.object !== null;
  }

  /** @param {Token} token */
  async bind(token) {
    this.object = token;
    this.#palette = null;
    await this.render();
  }

  async render() {
    if (!this.object) return this;
    const columns = this.#columns(this.object);
    this.#markup = columns.innerHTML;
    this.element.replaceChildren(...columns.childNodes);
    this.element.style.cssText = boxOf(this.object);
    if (!this.element.isConnected) byId("hud").append(this.element);
    const { left, top, bottom } = this.element.getBoundingClientRect();
    for (const [edge, room] of Object.entries({ left, top, bottom: innerHeight - bottom })) {
      this.element.classList.toggle(`near-${edge}`, room < PALETTE_ROOM);
    }
    for (const column of this.element.querySelectorAll(".col")) {
      const beyond = column.getBoundingClientRect().bottom - innerHeight;
      if (beyond > 0) column.setAttribute("style", `margin-top: ${-beyond}px`);
    }
    Hooks.callAll("renderTokenHUD", this, this.element, this.object.document.toObject(), {});
    return this;
  }

  async close() {
    if (!this.object) return this;
    this.object = null;
    this.element.remove();
    Hooks.callAll("closeTokenHUD", this);
    return this;
  }

  /** @param {Token} token */
  #columns(token) {
    const { document } = token;
    /** @type {(palette: "effects" | "movementActions", title: string) => HTMLElement} */
    const opener = (palette, title) =>
      control(palette, title, this.#palette === palette, () => {
        this.#palette = this.#palette === palette ? null : palette;
        this.render();
      });
    const onchange = (/** @type {Event} */ event) =>
      document.update({ elevation: Number(inputOf(event).value) || 0 });
    const elevation = h("input", {
      name: "elevation",
      value: document._source.elevation,
      title: "Elevation",
      inputmode: "numeric",
      onchange,
    });
    return h(
      "div",
      {},
      h(
        "div.col.left",
        {},
        h("div.attribute.elevation", {}, elevation),
        opener("movementActions", `Movement: ${document.movementAction}`),
        currentUser().isGM &&
          control("visibility", "Hide from players", document.hidden, () =>
            document.update({ hidden: !document.hidden }),
          ),
        currentUser().isGM && control("delete", "Delete token", false, () => deleteTokens([token])),
      ),
      h("div.col.middle"),
      h(
        "div.col.right",
        {},
        control("target", "Target", token.isTargeted, () => token.setTarget(!token.isTargeted)),
        opener("effects", "Conditions"),
        control("cast", "Cast a spell", false, () => castWith(token)),
      ),
      this.#palette === "effects" && statusPalette(token),
      this.#palette === "movementActions" && movementPalette(token),
    );
  }
}

/** @param {Token} token */
function statusPalette({ actor }) {
  const toggles = CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map(({ id, name }) =>
      button(i18n.localize(name), () => actor?.toggleStatusEffect(id), {
        class: i18n.localize(name).length > LONG_NAME && "is-long",
        "data-status-id": id,
        "aria-pressed": String(actor?.statuses.has(id)),
      }),
    );
  return h("div.palette.status-effects", {}, ...toggles);
}

/** @param {Token} token */
function movementPalette({ document }) {
  const choices = MOVEMENT_ACTIONS.filter((action) => action !== "displace").map((action) =>
    button(action, () => document.update({ movementAction: action }), {
      "data-movement-action": action,
      "aria-pressed": String(action === document.movementAction),
    }),
  );
  return h("div.palette.movement-actions", {}, ...choices);
}
