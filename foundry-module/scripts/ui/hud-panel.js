/** What one token may do now, as the daemon describes it. */

/** @import { Ask } from "../../types/channel.js" */
/** @import { Hud, Offer, Toggle } from "../../types/protocol.js" */

import { isConnected } from "../link/board.js";
import { ask, whyUnanswered } from "../link/requests.js";
import { targetUuids } from "../tokens.js";
import { say, words } from "../words.js";
import { captionOf, drawButtons, perform, worded } from "./buttons.js";
import { button, el, keepingUnchanged, redraw, select } from "./dom.js";
import { drawOddsSlot, HudOdds } from "./hud-odds.js";

/** Retargeting fires a hook for each token; they are answered together. */
const GATHER_MS = 30;

export class HudPanel {
  element = el("div", { class: "overbear-hud overbear-surface", "aria-label": words("name") });
  /** The toggles that differ from their default. @type {Record<string, string | boolean>} */
  #options = {};
  /** @type {Hud | null} */
  #hud = null;
  #odds = new HudOdds(this.element);
  /** The id of the offer whose picks are on show. @type {string | null} */
  #picking = null;
  #showsMore = false;
  /** Counts the refreshes, so that a late reply to an earlier one is ignored. */
  #refreshes = 0;
  #foot = el("footer", "overbear-hud-foot");
  #drawToggles = keepingUnchanged((/** @type {Toggle} */ toggle) => this.#toggle(toggle));
  #close;

  /**
   * @param {TokenDocument} token
   * @param {() => void} close
   */
  constructor(token, close) {
    this.token = token;
    this.#close = close;
  }

  refresh() {
    const refresh = ++this.#refreshes;
    const isLatest = () => refresh === this.#refreshes && this.element.isConnected;
    setTimeout(() => isLatest() && this.#load(isLatest), this.#hud ? GATHER_MS : 0);
  }

  remove() {
    this.element.remove();
    this.#odds.drop();
  }

  /**
   * @param {() => boolean} isLatest
   * @returns {Promise<void>}
   */
  async #load(isLatest) {
    const about = { token: this.token.uuid, targets: targetUuids(), options: this.#options };
    const reply = isConnected() ? await ask({ kind: "hud", ...about }) : null;
    if (!isLatest()) return;
    if (!reply?.hud) {
      this.#hud = null;
      const why = reply?.refusal ? say(reply.refusal) : whyUnanswered();
      return redraw(this.element, el("small", "overbear-hint", why));
    }
    if (this.#forgetWhatIsNotOffered(reply.hud.toggles)) return this.#load(isLatest);
    if (JSON.stringify(reply.hud) !== JSON.stringify(this.#hud)) {
      this.#hud = reply.hud;
      this.#odds.forget();
      this.#draw();
    }
    await this.#odds.load(about, Boolean(reply.hud.drops_odds));
  }

  /**
   * One list depends on another, so a choice may be gone while the buttons still carry it.
   * @param {Toggle[]} toggles
   * @returns {boolean} Whether any was.
   */
  #forgetWhatIsNotOffered(toggles) {
    const chosen = Object.entries(this.#options);
    const kept = chosen.filter(([name, value]) => {
      const choices = toggles.find((toggle) => toggle.name === name)?.choices ?? [];
      return value === true || choices.some((choice) => choice.value === value);
    });
    this.#options = Object.fromEntries(kept);
    return kept.length < chosen.length;
  }

  #draw() {
    if (!this.#hud) return;
    const { lines, offers, toggles, tools } = this.#hud;
    const rest = offers.filter((offer) => !offer.lead);
    const more = () => {
      this.#showsMore = !this.#showsMore;
      this.#draw();
    };
    const toolButtons = drawButtons(tools, (request) => this.#press(request));
    redraw(this.#foot, this.#drawToggles(toggles), toolButtons);
    redraw(
      this.element,
      lines.length > 0 &&
        el(
          "div",
          "overbear-hud-lines",
          lines.map((line) => el("span", {}, say(line))),
        ),
      offers.filter((offer) => offer.lead).flatMap((offer) => this.#offer(offer)),
      rest.length > 0 &&
        button(words("hud.more"), more, {
          class: "is-quiet overbear-more",
          name: "more",
          "aria-expanded": String(this.#showsMore),
        }),
      this.#showsMore && rest.flatMap((offer) => this.#offer(offer)),
      toggles.length + tools.length > 0 && this.#foot,
    );
    this.#odds.fillIn();
  }

  /** @param {Offer} offer */
  #offer(offer) {
    const { id, request, refusal, picks } = offer;
    const isPicking = !request && this.#picking === id;
    const why = refusal && el("small", "overbear-refusal", say(refusal));
    const press = () => {
      if (request) return this.#press(request);
      this.#picking = isPicking ? null : id;
      return this.#draw();
    };
    const drawn = button([...captionOf(offer), drawOddsSlot(id), !isPicking && why], press, {
      class: refusal ? "overbear-offer is-refused" : "overbear-offer",
      name: `offer/${id}`,
      "data-offer": id,
      "aria-expanded": !request && String(isPicking),
    });
    if (!isPicking) return [drawn];

    const choices = picks.map((pick) =>
      button(
        [...captionOf(pick.button), drawOddsSlot(pick.id)],
        () => this.#press(pick.button.request),
        {
          class: "overbear-offer",
          "data-pick": pick.id,
        },
      ),
    );
    const none = picks.length === 0 && el("small", "overbear-hint", words("hud.noPicks"));
    return [drawn, el("div", "overbear-picks", why || none, choices)];
  }

  /** @param {Toggle} toggle */
  #toggle({ name, label, choices }) {
    const chosen = this.#options[name];
    const control =
      choices.length > 0
        ? select(worded(choices), String(chosen), { name })
        : el("input", { type: "checkbox", name, checked: chosen === true });
    control.addEventListener("change", () => {
      const value = control instanceof HTMLSelectElement ? control.value : control.checked;
      const { [name]: _previous, ...others } = this.#options;
      const isDefault = value === (choices.at(0)?.value ?? false);
      this.#options = isDefault ? others : { ...others, [name]: value };
      // The buttons on show carry the old options, so they must not be pressed meanwhile.
      this.#hud = null;
      for (const offer of this.element.querySelectorAll("button")) offer.disabled = true;
      this.refresh();
    });
    const caption = el("span", {}, say(label));
    return el(
      "label",
      "overbear-toggle",
      choices.length > 0 ? [caption, control] : [control, caption],
    );
  }

  /** @param {Ask} request */
  async #press(request) {
    const reply = await perform(request);
    if (reply && !reply.refusal) this.#close();
  }
}
