/** What macros and other modules may use: `game.modules.get("overbear").api`. */

import { isConnected } from "./link/board.js";
import { ask, whyUnanswered } from "./link/requests.js";
import { controlledTokens, targetUuids, tokenAt } from "./tokens.js";
import { perform } from "./ui/buttons.js";
import { runSelfTest } from "./upkeep/self-test.js";
import { say, warn, words } from "./words.js";

/** @typedef {foundry.canvas.placeables.Token | TokenDocument | string} TokenLike */

export const api = Object.freeze({
  /**
   * Has a token act, as a button of its HUD would. Verbs and options are those of scenario files.
   * @example await api.act(verb, { target: wolf, charging: true })
   * @param {string} verb
   * @param {{actor?: TokenLike, target?: TokenLike | null, [option: string]: unknown}} [details]
   *   The actor defaults to the selected token, and the target to the user's one target.
   * @returns {Promise<{exchange: string | null, refusal: string | null}>}
   */
  async act(verb, { actor, target = only(targetUuids()), ...options } = {}) {
    const token = actingToken(actor);
    if (!token) {
      warn(words("api.noActor"));
      return { exchange: null, refusal: words("api.noActor") };
    }
    const reply = await perform({
      kind: "act",
      verb,
      actor: token,
      target: target ? uuidOf(target) : null,
      options: plainOptions(options),
    });
    if (!reply) return { exchange: null, refusal: whyUnanswered() };
    return { exchange: reply.exchange, refusal: reply.refusal && say(reply.refusal) };
  },

  /**
   * What a token's HUD would offer now, given the user's targets.
   * @param {TokenLike} [actor]
   * @returns {Promise<{id: string, verb: string | null, label: string, refusal: string | null}[]>}
   */
  async acts(actor) {
    const token = actingToken(actor);
    const reply = token ? await ask({ kind: "hud", token, targets: targetUuids() }) : null;
    return (reply?.hud?.offers ?? []).map(({ id, label, refusal, request, picks }) => {
      const act = request ?? picks.at(0)?.button.request;
      const verb = act?.kind === "act" ? act.verb : null;
      return { id, verb, label: say(label), refusal: refusal && say(refusal) };
    });
  },

  selfTest: runSelfTest,

  /** Whether this tab can reach the daemon, by itself or through a GM. */
  get connected() {
    return isConnected();
  },
});

/**
 * @template T
 * @param {T[]} list
 */
const only = (list) => (list.length === 1 ? list[0] : undefined);

/** @param {TokenLike} token */
function uuidOf(token) {
  if (typeof token === "string") return token;
  return "document" in token ? token.document.uuid : token.uuid;
}

/** @param {TokenLike | undefined} actor */
const actingToken = (actor) => (actor ? tokenAt(uuidOf(actor)) : only(controlledTokens()))?.uuid;

/**
 * Some options name a creature, so a token is taken there too.
 * @param {Record<string, unknown>} options
 */
function plainOptions(options) {
  /** @type {Record<string, string | number | boolean>} */
  const plain = {};
  for (const [name, value] of Object.entries(options)) {
    if (value == null) continue;
    const given = typeof value === "object" && "document" in value ? value.document : value;
    if (given instanceof TokenDocument) plain[name] = given.uuid;
    else plain[name] = typeof given === "number" || typeof given === "boolean" ? given : `${given}`;
  }
  return plain;
}
