/** A prompt's "Always do this", which makes a standing answer of the next button pressed. */

/** @import { Question } from "../../types/protocol.js" */
/** @import { Ask } from "../../types/channel.js" */

import { words } from "../words.js";
import { el } from "./dom.js";

export class Always {
  #own = tickBox("always");
  #kin = tickBox("forItsKind");
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#own.box.addEventListener("change", () => {
      this.#kin.box.checked &&= this.isOn;
      changed();
    });
    this.#kin.box.addEventListener("change", () => {
      this.#own.box.checked ||= this.#kin.box.checked;
      changed();
    });
  }

  get isOn() {
    return this.#own.box.checked;
  }

  /** @param {Question[]} questions */
  draw(questions) {
    return [
      questions.some(({ always }) => always?.length) && this.#own.label,
      questions.some(({ has_kin }) => has_kin) && this.#kin.label,
    ];
  }

  clear() {
    this.#own.box.checked = this.#kin.box.checked = false;
    this.#changed();
  }

  /**
   * It holds for one press.
   * @param {Ask} request
   * @returns {Ask}
   */
  spendOn(request) {
    if (!this.isOn || request.kind !== "answer") return request;
    const forItsKind = this.#kin.box.checked && { for_its_kind: true };
    this.clear();
    return { ...request, always: true, ...forItsKind };
  }
}

/** @param {string} name */
function tickBox(name) {
  const box = el("input", { type: "checkbox" });
  const attributes = { class: "overbear-always", title: words(`prompt.${name}Hint`) };
  return { box, label: el("label", attributes, box, words(`prompt.${name}`)) };
}
