/** What one token may do now, as the daemon describes it. */

/** @import { Ask } from "../../types/channel.js" */
/** @import { Hud, Toggle } from "../../types/protocol.js" */

import { isConnected } from "../link/board.js";
import { ask, whyUnanswered } from "../link/requests.js";
import { targetUuids } from "../tokens.js";
import { say, words } from "../words.js";
import { drawButtons, perform, worded } from "./buttons.js";
import { el, keepingUnchanged, redraw, select } from "./dom.js";
import { handleHudKeys } from "./hud-keys.js";
import { HudOdds } from "./hud-odds.js";
import { HudOffers } from "./hud-offers.js";
import { HudTarget } from "./hud-target.js";

/** Retargeting fires a hook for each token; they are answered together. */
const GATHER_MS = 30;
const LINES_ID = "overbear-hud-lines";

export class HudPanel {
  element = el("div", { class: "overbear-hud overbear-surface", role: "dialog", tabindex: -1 });
  /** The toggles that differ from their default. @type {Record<string, string | boolean>} */
  #options = {};
  /** @type {Hud | null} */
  #hud = null;
  #odds = new HudOdds(this.element);
  #offers = new HudOffers(
    (request) => this.#press(request),
    () => this.#draw(),
  );
  /** It is there once the keyboard has been brought to the HUD. @type {HudTarget | null} */
  #target = null;
  /** What had the focus before that. @type {Element | null} */
  #cameFrom = null;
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
    this.element.setAttribute("aria-label", words("hud.title", { name: token.name }));
    this.element.setAttribute("aria-describedby", LINES_ID);
    handleHudKeys(this.element, () => this.#goBack());
  }

  /** The focus goes on to the first button as soon as there is one. */
  takeFocus() {
    if (!this.#hasFocus()) this.#cameFrom = document.activeElement;
    this.#target ??= new HudTarget(this.token);
    this.element.focus();
    this.#draw();
  }

  refresh() {
    this.#target?.update();
    const refresh = ++this.#refreshes;
    const isLatest = () => refresh === this.#refreshes && this.element.isConnected;
    setTimeout(() => isLatest() && this.#load(isLatest), this.#hud ? GATHER_MS : 0);
  }

  remove() {
    const returnsFocus = this.#hasFocus() || document.activeElement === document.body;
    this.element.remove();
    this.#odds.drop();
    if (returnsFocus && this.#cameFrom instanceof HTMLElement) this.#cameFrom.focus();
  }

  #hasFocus() {
    return this.element.contains(document.activeElement);
  }

  #goBack() {
    const opener = this.#offers.closePicks();
    if (!opener) return this.#close();
    return this.#focusOn(`[name="${CSS.escape(opener)}"]`);
  }

  /** @param {string} selector */
  #focusOn(selector) {
    const control = this.element.querySelector(selector);
    if (control instanceof HTMLElement) control.focus();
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
      return this.#show(el("small", { class: "overbear-hint", role: "alert" }, why));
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
    const toolButtons = drawButtons(tools, (request) => this.#press(request));
    for (const [index, tool] of [...(toolButtons ? toolButtons.children : [])].entries())
      tool.setAttribute("name", `tool/${index}`);
    redraw(this.#foot, this.#drawToggles(toggles), toolButtons);
    const status = lines.map((line) => el("span", {}, say(line)));
    this.#show(
      lines.length > 0 && el("div", { class: "overbear-hud-lines", id: LINES_ID }, status),
      this.#target?.element,
      ...this.#offers.draw(offers),
      toggles.length + tools.length > 0 && this.#foot,
    );
    this.#odds.fillIn();
  }

  /** @param {...import("./dom.js").Child} parts If the focused button goes, the first has it. */
  #show(...parts) {
    const hadFocus = this.#hasFocus();
    redraw(this.element, ...parts);
    if (hadFocus && !this.#hasFocus()) this.element.focus();
    if (document.activeElement === this.element) this.#focusOn("button");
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
    const pressed = this.#hasFocus() && document.activeElement?.getAttribute("name");
    const reply = await perform(request);
    if (reply && !reply.refusal) return this.#close();
    // A button loses the focus while it is disabled, which it is until this has returned.
    return void setTimeout(() => {
      if (pressed && document.activeElement === document.body)
        this.#focusOn(`[name="${CSS.escape(pressed)}"]`);
    });
  }
}
