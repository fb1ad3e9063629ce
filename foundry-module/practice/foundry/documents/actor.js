import { CONFIG } from "../config.js";
import { i18n } from "../i18n.js";
import { collectionOf } from "../store.js";
import { documentWith } from "./document.js";
import { viewedScene } from "./scene.js";

/** @import { Collection } from "../collection.js" */
/** @import { TokenDocument } from "./token.js" */

export class Actor extends documentWith(
  "name",
  "type",
  "img",
  "system",
  "ownership",
  "prototypeToken",
) {
  static documentName = "Actor";

  /** @type {Collection<import("../../d35e/item.js").ItemD35E>} */
  items = collectionOf("Item", this);
  /** @type {Collection<ActiveEffect>} */
  effects = collectionOf("ActiveEffect", this);

  get isToken() {
    return this.parent !== null;
  }

  /** @returns {TokenDocument | null} */
  get token() {
    return this.parent;
  }

  /** @returns {Set<string>} */
  get statuses() {
    return new Set(
      this.effects.filter((effect) => !effect.disabled).flatMap((effect) => [...effect.statuses]),
    );
  }

  /**
   * Sees the viewed scene only.
   * @returns {any[]} Placeables, or their documents.
   */
  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = viewedScene()?.tokens.filter((token) =>
      this.isToken
        ? token === this.token
        : token.actorId === this.id && (token.actorLink || !linked),
    );
    return (tokens ?? []).map((token) => (asDocuments ? token : token.object));
  }

  /**
   * @param {string} statusId
   * @param {{active?: boolean, overlay?: boolean}} [options]
   * @returns {Promise<ActiveEffect | boolean | undefined>}
   */
  async toggleStatusEffect(statusId, { active } = {}) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status)
      throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const present = this.effects.filter(
      (effect) => effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (present.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const { id, hud: _hud, ...fields } = status;
    const data = { ...fields, name: i18n.localize(status.name), statuses: [id] };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }
}

export class Item extends documentWith("name", "type", "img", "system") {
  static documentName = "Item";

  /** @returns {Actor} */
  get actor() {
    return this.parent;
  }
}

export class ActiveEffect extends documentWith(
  "name",
  "img",
  "description",
  "origin",
  "disabled",
  "duration",
) {
  static documentName = "ActiveEffect";

  /** @returns {Set<string>} */
  get statuses() {
    return new Set(this._source.statuses);
  }
}
