/** The odds on a HUD's buttons. The quick ones come at once, and a slow one when it is on show. */

/** @import { Odds, ShowHud } from "../../types/protocol.js" */

import { ask } from "../link/requests.js";
import { words } from "../words.js";
import { el, redraw } from "./dom.js";

/** The most ids that one request may name. */
const MOST_IDS = 200;

export class HudOdds {
  /** @type {Record<string, Odds | undefined>} */
  #found = {};
  /** The ids whose odds the daemon has put off. @type {string[]} */
  #putOff = [];
  /** The ids that were put off, and then proved too much to work out. @type {Set<string>} */
  #givenUp = new Set();
  /** What the odds are of, until the buttons change. @type {Omit<ShowHud, "kind"> | null} */
  #about = null;
  /** The request that is awaited, if the daemon can drop it. @type {object | null} */
  #awaited = null;
  #hud;

  /** @param {HTMLElement} hud */
  constructor(hud) {
    this.#hud = hud;
  }

  forget() {
    this.#found = {};
    this.#putOff = [];
    this.#givenUp.clear();
    this.#about = null;
  }

  drop() {
    this.forget();
    if (this.#awaited) ask({ kind: "drop-odds" });
  }

  /**
   * @param {Omit<ShowHud, "kind">} about
   * @param {boolean} canPutOff An older daemon finds them all at once, and cannot drop them.
   */
  load(about, canPutOff) {
    this.#about = about;
    this.#putOff = [];
    return this.#ask(canPutOff ? { hurry: true } : null);
  }

  /** Odds arrive after the buttons, and are written into them so that no click is lost. */
  fillIn() {
    const wanted = [];
    for (const slot of this.#hud.querySelectorAll("[data-odds]")) {
      const id = slot.getAttribute("data-odds") ?? "";
      const odds = this.#found[id];
      const isPutOff = this.#putOff.includes(id);
      if (odds) redraw(slot, drawOdds(odds));
      else if (isPutOff) redraw(slot, drawSign("…", words("hud.reckoning")));
      else redraw(slot, this.#givenUp.has(id) && drawSign("?", words("hud.incalculable")));
      if (isPutOff) wanted.push(id);
    }
    if (wanted.length > 0 && !this.#awaited) this.#ask({ only: wanted.slice(0, MOST_IDS) });
  }

  /** @param {{hurry?: boolean, only?: string[]} | null} pace */
  async #ask(pace) {
    const about = this.#about;
    if (!about) return;
    this.#awaited = pace;
    const reply = await ask({ kind: "odds", ...about, ...pace });
    if (this.#awaited === pace) this.#awaited = null;
    if (about !== this.#about || !this.#hud.isConnected) return;
    // A slow one is dropped when the buttons are asked for afresh, and takes nothing with it.
    this.#found = reply?.odds ?? (pace?.only ? this.#found : {});
    this.#putOff = reply?.odds_put_off ?? [];
    for (const id of reply?.odds ? (pace?.only ?? []) : [])
      if (!this.#found[id] && !this.#putOff.includes(id)) this.#givenUp.add(id);
    this.fillIn();
  }
}

/** @param {string} id */
export const drawOddsSlot = (id) => el("span", { class: "overbear-odds", "data-odds": id });

/** @param {Odds} odds */
function drawOdds({ success, backfire }) {
  return [
    el("strong", { title: words("hud.success") }, percent(success)),
    el("span", "overbear-spoken", words("hud.success")),
    backfire > 0 && el("small", {}, words("hud.backfire", { chance: percent(backfire) })),
  ];
}

/**
 * @param {string} sign
 * @param {string} meaning
 */
const drawSign = (sign, meaning) => [
  el("span", { title: meaning, "aria-hidden": "true" }, sign),
  el("span", "overbear-spoken", meaning),
];

/** @param {number} chance Never rounded into a certainty. */
function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}
