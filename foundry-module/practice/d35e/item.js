import { DialogV2 } from "../foundry/applications.js";
import { Item } from "../foundry/documents/actor.js";
import { ChatMessage } from "../foundry/documents/chat-message.js";
import { currentUser } from "../foundry/documents/user.js";
import { Hooks } from "../foundry/hooks.js";
import { mergeObject } from "../foundry/utils.js";
import { h } from "../ui/dom.js";
import { drawAttack, rollAttacks } from "./attack.js";
import { spendAction } from "./combat.js";
import { BLANK_BUFF } from "./template.js";

/** @import { Data } from "../foundry/utils.js" */

const ROUGH =
  "A rough roll, by the practice table and not by Overbear. It leaves out most feats, " +
  "the item's own bonuses and extra dice, and the wielder's size in the damage dice.";

export class ItemD35E extends Item {
  /** @param {Data} data */
  static _prepareCreation(data) {
    return data.type === "buff"
      ? mergeObject({ system: BLANK_BUFF }, data, { inplace: false })
      : data;
  }

  /** @returns {string} */
  get originalName() {
    return this.flags.babele?.originalName ?? this.name;
  }

  /** @type {(changes?: Data, options?: Data) => Promise<any>} */
  async update(changes = {}, options = {}) {
    const updated = await super.update(changes, options);
    await this.parent.refresh(options);
    return updated;
  }

  /** @param {Data} options */
  async delete(options = {}) {
    return (await this.parent.deleteEmbeddedDocuments("Item", [this.id], options))[0];
  }

  get hasAttack() {
    return ["mwak", "rwak", "msak", "rsak"].includes(this.system.actionType);
  }

  /** The first hook fires before the dialog, so it does not mean that the item was used. */
  async use({ skipDialog = false } = {}) {
    const values = { skipDialog, customUse: false };
    Hooks.call("D35E.ItemUse.preUseItem", this, this.actor, values);
    if (values.customUse) return undefined;
    const way = values.skipDialog ? "multi" : await this.#askHow();
    if (!way) return { wasRolled: false };

    const roll = this.#carryOut(way === "multi");
    const isStandard = ["attack", "standard"].includes(this.system.activation?.type);
    if (isStandard && !values.skipDialog) spendAction(this.actor, way === "multi");
    return { wasRolled: true, roll };
  }

  /** @returns {Promise<"normal" | "multi" | null>} */
  #askHow() {
    const targets = [...currentUser().targets].map(({ name }) => name).join(", ");
    const buttons = [{ action: "normal", label: this.hasAttack ? "Single attack" : "Use" }];
    if (this.system.attackParts?.length) buttons.push({ action: "multi", label: "Full attack" });
    return DialogV2.wait({
      window: { title: this.name },
      content: h("p", {}, `${this.actor.name} uses ${this.name}${targets && ` on ${targets}`}.`),
      buttons,
    });
  }

  /** @param {boolean} isFullAttack */
  async #carryOut(isFullAttack) {
    if (this.type !== "attack" || !this.hasAttack) await this.roll();
    if (!this.hasAttack) return;
    const attacks = await rollAttacks(this, isFullAttack);
    const rows = attacks.map(drawAttack);
    if (this.actor.flags.practice?.imported) rows.push(h("p.hint", {}, ROUGH));
    await this.#post("attack-roll", rows, { attacks });
  }

  /** Showing an item posts the same card as using it. */
  roll() {
    return this.#post(this.type === "consumable" ? "consumable-card" : "item-card");
  }

  /** @type {(template: string, rows?: HTMLElement[], more?: Data) => Promise<ChatMessage>} */
  #post(template, rows = [], more = {}) {
    const { actor } = this;
    const tokenId = actor.token && `${actor.token.parent.id}.${actor.token.id}`;
    const card = h(
      "div.D35E.chat-card.item-card",
      { "data-actor-id": actor.id, "data-item-id": this.id, "data-token-id": tokenId },
      h("h3", {}, this.name),
      ...rows,
    );
    const chatTemplateData = {
      name: this.name,
      tokenId,
      actor: { id: actor.id, name: actor.name, img: actor.img },
      item: { id: this.id, name: this.name, img: this.img },
      isSpell: this.type === "spell",
      ...more,
    };
    return ChatMessage.create({
      content: card.outerHTML,
      speaker: ChatMessage.getSpeaker({ actor }),
      flags: {
        D35E: { template: `systems/D35E/templates/chat/${template}.html`, chatTemplateData },
      },
    });
  }
}
