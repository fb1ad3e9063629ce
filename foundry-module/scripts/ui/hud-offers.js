/** A HUD's buttons: what the creature can do, and under each reason, what it cannot. */

/** @import { Ask } from "../../types/channel.js" */
/** @import { Offer, Phrase, Pick } from "../../types/protocol.js" */

import { say, words } from "../words.js";
import { captionOf } from "./buttons.js";
import { button, el } from "./dom.js";
import { drawOddsSlot } from "./hud-odds.js";

export class HudOffers {
  /** The id of the offer whose picks are on show. @type {string | null} */
  #picking = null;
  /** The list that is open below the leading buttons. @type {string | null} */
  #unfolded = null;
  #press;
  #changed;

  /**
   * @param {(request: Ask) => unknown} press
   * @param {() => void} changed Called when they should be drawn again.
   */
  constructor(press, changed) {
    this.#press = press;
    this.#changed = changed;
  }

  /** @param {Offer[]} offers */
  draw(offers) {
    const picked = offers.find(({ id, request }) => id === this.#picking && !request);
    if (!picked) this.#picking = null;
    return picked ? this.#drawPicks(picked) : this.#drawAll(offers);
  }

  /** @returns {string | null} The `name` of the button that had opened them, if picks were shown. */
  closePicks() {
    const id = this.#picking;
    if (id === null) return null;
    this.#pick(null);
    return nameOf(id);
  }

  /**
   * The reason why a leading one is refused is given at once. If none leads, the commonest is.
   * @param {Offer[]} offers
   */
  #drawAll(offers) {
    const legal = offers.filter(({ refusal }) => !refusal);
    const more = legal.filter(({ lead }) => !lead);
    const reasons = byReason(offers);
    const pressing = offers.some(({ lead }) => lead)
      ? reasons.filter(([, refused]) => refused.some(({ lead }) => lead))
      : reasons.toSorted(([, a], [, b]) => b.length - a.length).slice(0, 1);
    const others = reasons.filter((reason) => !pressing.includes(reason));
    /** @param {[string, Offer[]]} group */
    const drawGroup = ([reason, refused]) =>
      drawRefused(
        reason,
        refused.map((offer) => this.#offer(offer)),
      );
    const folds = [
      more.length > 0 && this.#fold("more"),
      others.length > 0 && this.#fold("refused"),
    ];
    return [
      ...legal.filter(({ lead }) => lead).map((offer) => this.#offer(offer)),
      ...pressing.map(drawGroup),
      folds.some(Boolean) && el("div", "overbear-hud-folds", folds),
      this.#unfolded === "more" && drawUnfolded(more.map((offer) => this.#offer(offer))),
      this.#unfolded === "refused" && drawUnfolded(others.map(drawGroup)),
    ];
  }

  /** @param {Offer} offer Its picks take the place of the other offers. */
  #drawPicks(offer) {
    const { picks, refusal } = offer;
    const legal = picks.filter((pick) => !pick.refusal);
    const draw = (/** @type {Pick} */ pick) => this.#drawPick(pick, offer);
    const whyNone = refusal ? say(refusal) : words("hud.noPicks");
    return [
      this.#offer(offer),
      el(
        "div",
        { class: "overbear-picks", role: "group", "aria-label": say(offer.label) },
        picks.length === 0 && el("small", "overbear-refusal", whyNone),
        legal.map(draw),
        byReason(picks).map(([reason, refused]) => drawRefused(reason, refused.map(draw))),
      ),
    ];
  }

  /** @param {"more" | "refused"} name */
  #fold(name) {
    const isOpen = this.#unfolded === name;
    const toggle = () => {
      this.#unfolded = isOpen ? null : name;
      this.#changed();
    };
    return button(words(`hud.${name}`), toggle, {
      class: "is-quiet overbear-more",
      name,
      "aria-expanded": String(isOpen),
    });
  }

  /** @param {Offer} offer */
  #offer({ id, label, hint, request, refusal, has_odds }) {
    const isPicking = this.#picking === id;
    const isRefused = refusal && !isPicking;
    const hasOdds = request && !refusal && has_odds !== false;
    return button(
      [...captionOf({ label, hint: isRefused ? null : hint }), hasOdds && drawOddsSlot(id)],
      () => (request ? this.#press(request) : this.#pick(isPicking ? null : id)),
      {
        class: isRefused ? "is-refused" : "overbear-offer",
        name: nameOf(id),
        "data-offer": id,
        "data-overbear-token": targetOf(request),
        "aria-expanded": !request && String(isPicking),
      },
    );
  }

  /**
   * @param {Pick} pick An older daemon fills in only its button.
   * @param {Offer} offer If it states a cost, that is the cost of every pick.
   */
  #drawPick({ id, button: whole, label, place, refusal }, offer) {
    const attributes = {
      name: `pick/${id}`,
      "data-pick": id,
      "data-overbear-token": targetOf(whole.request),
    };
    const press = () => this.#press(whole.request);
    if (refusal) return button(say(whole.label), press, { ...attributes, class: "is-refused" });
    const details = [place, label && offer.hint ? null : whole.hint].flatMap((part) =>
      part ? say(part) : [],
    );
    const caption = [
      el("span", "overbear-label", say(label ?? whole.label)),
      details.length > 0 && el("small", "overbear-hint", details.join(", ")),
      offer.has_odds !== false && drawOddsSlot(id),
    ];
    return button(caption, press, { ...attributes, class: "overbear-offer" });
  }

  /** @param {string | null} id */
  #pick(id) {
    this.#picking = id;
    this.#changed();
  }
}

/** @param {HTMLElement[]} items */
const drawUnfolded = (items) => items.length > 0 && el("div", "overbear-unfolded", items);

/** @param {string} id */
const nameOf = (id) => `offer/${id}`;

/** @param {Offer["request"]} request Its target is ringed on the map while it is pointed at. */
const targetOf = (request) => request?.kind === "act" && request.target;

/**
 * @template {{refusal: Phrase | null}} Item
 * @param {Item[]} items
 * @returns {[string, Item[]][]} Each reason, with those that are refused for it.
 */
function byReason(items) {
  /** @type {Map<string, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const reason = item.refusal && say(item.refusal);
    if (reason) groups.set(reason, [...(groups.get(reason) ?? []), item]);
  }
  return [...groups];
}

/**
 * @param {string} reason
 * @param {HTMLElement[]} buttons They can still be pressed, so that the GM may allow the act.
 */
const drawRefused = (reason, buttons) =>
  el(
    "div",
    { class: "overbear-refused", role: "group", "aria-label": reason },
    el("small", { class: "overbear-refusal", "aria-hidden": "true" }, reason),
    buttons,
  );
