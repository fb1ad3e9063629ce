import { pageOptions } from "../../options.js";
import { Roll } from "../dice.js";
import { sanitise } from "../sanitise.js";
import { collectionOf } from "../store.js";
import { documentWith } from "./document.js";
import { currentUser, users } from "./user.js";

/** @import { Collection } from "../collection.js" */
/** @import { Data } from "../utils.js" */

export class ChatMessage extends documentWith(
  "content",
  "flavor",
  "style",
  "speaker",
  "whisper",
  "blind",
  "timestamp",
) {
  static documentName = "ChatMessage";

  /** @param {Data} data */
  static _prepareCreation(data) {
    return cleaned({ author: pageOptions.user, timestamp: Date.now(), ...data });
  }

  /** @param {string} name "GM", "players", or a user's name. */
  static getWhisperRecipients(name) {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return users.filter((user) => user.isGM);
    return users.filter((user) =>
      wanted === "players" ? !user.isGM : user.name.toLowerCase() === wanted,
    );
  }

  /** @param {{actor?: any, token?: any, alias?: string}} [who] */
  static getSpeaker({ actor, token, alias } = {}) {
    const speaking =
      (token && "document" in token ? token.document : token) ??
      actor?.token ??
      actor?.getActiveTokens(true, true)[0];
    return {
      scene: speaking?.parent.id ?? null,
      token: speaking?.id ?? null,
      actor: speaking?.actorId ?? actor?.id ?? null,
      alias: alias ?? speaking?.name ?? actor?.name ?? currentUser().name,
    };
  }

  get author() {
    return users.get(this._source.author) ?? null;
  }

  get isAuthor() {
    return this._source.author === pageOptions.user;
  }

  /** @returns {string} */
  get alias() {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  /** @returns {Roll[]} */
  get rolls() {
    return this._source.rolls.map((/** @type {string} */ json) => Roll.fromData(JSON.parse(json)));
  }

  get isRoll() {
    return this._source.rolls.length > 0;
  }

  /** Others still see a stub of a whisper that carries rolls. */
  get visible() {
    return this.isRoll || this.isContentVisible;
  }

  /** @returns {boolean} */
  get isContentVisible() {
    return (
      this.whisper.length === 0 ||
      this.whisper.includes(pageOptions.user) ||
      (this.isAuthor && !this.blind)
    );
  }

  /** @type {(changes?: Data, options?: Data) => Promise<any>} */
  update(changes = {}, options = {}) {
    return super.update(cleaned(changes), options);
  }
}

/**
 * Messages are stored with safe markup, users as ids and rolls as JSON.
 * @param {Data} data
 */
function cleaned({ content, flavor, whisper, rolls, ...rest }) {
  return {
    ...rest,
    content: content && sanitise(content),
    flavor: flavor && sanitise(flavor),
    whisper: whisper?.map((/** @type {string | {id: string}} */ user) =>
      typeof user === "string" ? user : user.id,
    ),
    rolls: rolls?.map((/** @type {unknown} */ roll) => {
      const json = typeof roll === "string" ? roll : JSON.stringify(roll);
      if (!JSON.parse(json).evaluated)
        throw new Error("The rolls of a chat message must be evaluated");
      return json;
    }),
  };
}

/** @type {Collection<ChatMessage>} */
export const messages = collectionOf("ChatMessage");
