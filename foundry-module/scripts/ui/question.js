/** Draws one creature's row of a prompt: its question, its squares, and its buttons. */

/** @import { AnswerGroup, Button, NumberField, Question } from "../../types/protocol.js" */
/** @import { Ask } from "../../types/channel.js" */

import { say, words } from "../words.js";
import { drawButtons, perform } from "./buttons.js";
import { button, el, input, onEnter, redraw } from "./dom.js";

/**
 * @typedef {object} Owner What a row needs of its prompt.
 * @property {Map<string, string>} drafts What was picked or typed, by field name.
 * @property {(request: Ask) => unknown} press
 * @property {() => void} picked Another square has been picked.
 */

export class QuestionView {
  #answers = el("div");
  /** @type {HTMLInputElement[]} */
  #radios = [];
  #owner;

  /**
   * @param {Question} question
   * @param {Owner} owner
   */
  constructor(question, owner) {
    const { text, detail, caution, groups, number, token } = question;
    this.question = question;
    this.#owner = owner;
    const named = { role: "group", "aria-label": say(text), tabindex: -1 };
    this.element = el(
      "div",
      { class: "overbear-question", "data-overbear-token": token, ...named },
      el("div", "overbear-asked", el("span", {}, say(text)), detail && hint(say(detail))),
      caution && el("div", "overbear-warning", say(caution)),
      number && this.#numberField(number),
      groups.length > 1 && this.#picker(),
      groups.length === 1 && !groups[0].square && groups[0].label && hint(say(groups[0].label)),
      this.#answers,
    );
    this.#drawAnswers();
  }

  /** The index of the group whose buttons are on show. */
  get groupIndex() {
    return Math.max(
      this.#radios.findIndex(({ checked }) => checked),
      0,
    );
  }

  /** The letter of the square at which its buttons act. */
  get pickedSquare() {
    return this.question.groups.at(this.groupIndex)?.square ?? null;
  }

  /** The letters of the squares that it offers. */
  get squares() {
    const { groups, squares = {} } = this.question;
    return [...new Set([...groups.flatMap(({ square }) => square ?? []), ...Object.keys(squares)])];
  }

  /** Whether a click on one of its squares does anything. */
  get offersAChoice() {
    return this.#radios.length > 0 || Object.keys(this.question.squares ?? {}).length > 0;
  }

  /**
   * Shows a square's buttons, or gives its answer if it has just one. Where a rider and its mount
   * share a square, each click goes on to the other.
   * @param {string} letter
   */
  pick(letter) {
    const { id, groups, squares = {} } = this.question;
    if (letter in squares)
      return this.#owner.press({ kind: "answer", question: id, answer: squares[letter] });
    const here = this.#radios.filter((_, index) => groups[index].square === letter);
    const next = here[(here.findIndex(({ checked }) => checked) + 1) % here.length];
    if (!next) return undefined;
    next.checked = true;
    return this.#take(next);
  }

  /** @param {HTMLInputElement} radio */
  #take(radio) {
    this.#owner.drafts.set(radio.name, radio.value);
    this.#drawAnswers();
    this.#owner.picked();
  }

  #drawAnswers() {
    const { groups, always = [] } = this.question;
    const buttons = (groups.at(this.groupIndex)?.buttons ?? []).map((each) => this.#lettered(each));
    const row = drawButtons(buttons, this.#owner.press);
    [...(row ? row.children : [])].forEach((element, index) =>
      element.classList.toggle("is-once-only", !always.includes(answerOf(buttons[index]))),
    );
    redraw(this.#answers, row);
  }

  /** @param {Button} described An answer that is a square shows that square's letter. */
  #lettered(described) {
    const squares = Object.entries(this.question.squares ?? {});
    const [letter] = squares.find(([, answer]) => answer === answerOf(described)) ?? [];
    if (!letter || squares.length < 2) return described;
    const label = { key: "ui.prompt.named", values: { letter, place: described.label } };
    return { ...described, label };
  }

  /** A pick is remembered by its label, which holds when other groups come and go. */
  #picker() {
    const { id, groups } = this.question;
    const name = `${id}/group`;
    const values = groups.map(({ label }, index) => (label ? say(label) : String(index + 1)));
    const picked = Math.max(values.indexOf(this.#owner.drafts.get(name) ?? ""), 0);
    const chips = groups.map((group, index) => {
      const [value, checked] = [values[index], index === picked];
      const label = group.square
        ? words("prompt.named", { letter: group.square, place: value })
        : value;
      const radio = el("input", { type: "radio", name, value, checked, "aria-label": label });
      radio.addEventListener("change", () => this.#take(radio));
      this.#radios.push(radio);
      return el(
        "label",
        { class: "overbear-chip", title: value },
        radio,
        captionOf(group) ?? value,
      );
    });
    const named = { role: "radiogroup", "aria-label": words("prompt.group") };
    const lead = groups.some(({ square }) => square) && hint(words("prompt.pick"));
    return el("div", { class: "overbear-row", ...named }, lead, chips);
  }

  /** @param {NumberField} field */
  #numberField({ minimum, maximum, request, total: takesTotal }) {
    const { drafts } = this.#owner;
    /** @type {(part: string, attributes: import("./dom.js").Attributes) => HTMLInputElement} */
    const box = (part, attributes) => {
      const name = `${this.question.id}/${part}`;
      const label = { "aria-label": words(`prompt.${part}`) };
      const field = input({
        type: "number",
        name,
        value: drafts.get(name),
        ...label,
        ...attributes,
      });
      field.addEventListener("input", () => drafts.set(name, field.value));
      return field;
    };
    const range = { min: minimum, max: maximum, placeholder: `${minimum}–${maximum}` };
    const number = box("number", { ...range, required: true });
    const total = box("total", { placeholder: words("prompt.total") });
    const submit = button(words("prompt.send"), () => {
      if (!number.reportValidity() || !total.reportValidity()) return undefined;
      const typed = [number, total].filter(({ value }) => value !== "");
      return perform({ ...request, answer: typed.map((each) => each.valueAsNumber).join("=") });
    });
    const row = el("div", "overbear-row", number, takesTotal && total, submit);
    onEnter(row, () => submit.click());
    return row;
  }
}

/** @param {string} text */
const hint = (text) => el("small", "overbear-hint", text);

/** @param {Button} described */
const answerOf = ({ request }) => (request.kind === "answer" ? request.answer : "");

/** @param {AnswerGroup} group */
const captionOf = ({ square, target }) =>
  square && target ? words("prompt.aimed", { letter: square, target }) : square;
