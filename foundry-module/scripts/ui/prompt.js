/** Draws a prompt: the time left, and one row for each creature that may answer. */

/** @import { AnswerForAll, Button, Prompt, PromptMap, Question } from "../../types/protocol.js" */
/** @import { Ask } from "../../types/channel.js" */

import { say, words } from "../words.js";
import { Always } from "./always.js";
import { drawButtons, perform } from "./buttons.js";
import { button, el, redraw } from "./dom.js";
import { isTyping } from "./focus.js";
import { QuestionView } from "./question.js";

const URGENT_SECONDS = 5;

/** @param {string[]} users A prompt with none is the GM's. */
const isForMe = (users) => users.length === 0 || users.includes(game.user.id);

/** @param {AnswerForAll["answers"]} answers Some of their rows may be scrolled out of view. */
const countOf = (answers) => el("span", "overbear-tag", String(Object.keys(answers).length));

/** @param {Button} described */
const redeclares = ({ request }) => request.kind === "redeclare";

/** @param {Button[]} buttons They share one hint, which leads their row. */
function drawSecondThoughts(buttons) {
  const lead = buttons.at(0)?.hint;
  if (!lead) return drawButtons(buttons);
  return el(
    "div",
    { class: "overbear-second-thoughts", role: "group", "aria-label": say(lead) },
    el("span", {}, say(lead)),
    drawButtons(buttons.map((each) => ({ ...each, hint: null }))),
  );
}

/** A prompt on show. It outlives the boards that describe it, and so does what the user typed. */
export class PromptView {
  element = el("section", { class: "overbear-prompt overbear-surface", tabindex: -1 });
  /** @type {QuestionView[]} */
  rows = [];
  /** @type {PromptMap | null} */
  map = null;
  #clock = el("span", { class: "overbear-clock", role: "timer" });
  #rowsBox = el("div", "overbear-questions");
  #foot = el("div", "overbear-prompt-foot");
  #fold = el("details");
  #always = new Always(() => this.#offerWhatCanStand());
  /** @type {import("./question.js").Owner} */
  #owner;
  /** @type {number | null} */
  #deadline = null;
  #longestWait = 0;
  #drawn = "";
  /** The question for a number that this user was last asked, and whether it is still news. */
  #asked = { question: "", isNew: false };

  /** @param {() => void} remark Called when what it would mark on the map has changed. */
  constructor(remark) {
    this.#owner = { drafts: new Map(), press: (request) => this.#press(request), picked: remark };
    this.#fold.addEventListener("toggle", remark);
    this.#rowsBox.addEventListener("change", () => this.#offerWhatCanStand());
  }

  /** Whether its questions are before the user, as a player's are not until the GM unfolds them. */
  get isOpen() {
    return !this.element.hidden && (!this.element.contains(this.#fold) || this.#fold.open);
  }

  /** @param {Prompt} prompt */
  update({ seconds_left, ...prompt }) {
    this.#deadline = seconds_left === null ? null : performance.now() + seconds_left * 1000;
    this.#longestWait = Math.max(this.#longestWait, seconds_left ?? 0);
    this.map = prompt.map ?? null;
    this.tick();
    // Redrawing for nothing would swallow a click in progress.
    const description = JSON.stringify(prompt);
    if (description !== this.#drawn) this.#draw(prompt);
    this.#drawn = description;

    const question = JSON.stringify(prompt.questions.find(({ number }) => number)) ?? "";
    if (question === this.#asked.question) return;
    this.#asked = { question, isNew: question !== "" && isForMe(prompt.users) };
  }

  /** A new question's box takes the focus once it is on show, unless the user is typing. */
  offerFocus() {
    if (!this.#asked.isNew || this.element.hidden) return;
    this.#asked.isNew = false;
    const box = this.element.querySelector("input[type=number]");
    if (!isTyping() && box instanceof HTMLElement) box.focus();
  }

  tick() {
    this.#clock.hidden = this.#deadline === null;
    const left = Math.max(((this.#deadline ?? 0) - performance.now()) / 1000, 0);
    this.#clock.textContent = words("prompt.seconds", { seconds: Math.ceil(left) });
    this.#clock.classList.toggle("is-urgent", left <= URGENT_SECONDS);
    this.element.style.setProperty("--overbear-left", String(left / (this.#longestWait || 1)));
  }

  /**
   * Picks a square for each of some rows that offers it.
   * @param {string} letter
   * @param {QuestionView[]} rows
   */
  pick(letter, rows) {
    for (const row of rows) if (row.squares.includes(letter)) void row.pick(letter);
    this.#offerWhatCanStand();
  }

  /** @param {Omit<Prompt, "seconds_left">} prompt */
  #draw({ users, title, questions, buttons, for_all: forAll = [] }) {
    const asked = new Set(this.rows.map(({ question }) => question.id));
    if (questions.some(({ id }) => !asked.has(id))) this.#always.clear();
    this.rows = questions.map((question) => this.#rowFor(question));
    redraw(this.#rowsBox, ...this.rows.map(({ element }) => element));
    this.element.classList.toggle("is-pack", questions.length > 2 && isForMe(users));
    this.element.classList.toggle("is-news", questions.length === 0);
    this.element.setAttribute("aria-label", say(title));

    const heading = el("strong", {}, say(title));
    const controls = buttons.filter((each) => !redeclares(each));
    redraw(
      this.#foot,
      this.#always.draw(questions),
      drawSecondThoughts(buttons.filter(redeclares)),
      drawButtons(controls),
    );
    const body = [
      forAll.length > 0 && el("div", "overbear-buttons overbear-for-all", forAll.map(this.#forAll)),
      this.#rowsBox,
      this.#foot,
    ];
    if (isForMe(users)) {
      redraw(this.element, el("header", "overbear-head", heading, this.#clock), body);
    } else {
      // A player's prompt, as the GM sees it: out of the way, but answerable.
      const names = users.flatMap((id) => game.users.get(id)?.name ?? []).join(", ");
      heading.append(el("small", "overbear-hint", words("prompt.asking", { names })));
      redraw(this.#fold, el("summary", "overbear-head", heading, this.#clock), body);
      redraw(this.element, this.#fold);
    }
    this.#offerWhatCanStand();
  }

  /** @param {Question} question A row that is as it was is kept, and so is its focus. */
  #rowFor(question) {
    const description = JSON.stringify(question);
    const kept = this.rows.find((row) => JSON.stringify(row.question) === description);
    return kept ?? new QuestionView(question, this.#owner);
  }

  /** @param {AnswerForAll} offer Each creature acts at the square that is picked for it. */
  #forAll = ({ label, answers }) =>
    button([el("span", "overbear-label", say(label)), countOf(answers)], () => {
      const [[question, answer], ...others] = this.rows.flatMap(
        ({ question: { id }, groupIndex }) =>
          id in answers ? [[id, answers[id][groupIndex]]] : [],
      );
      return this.#press({ kind: "answer", question, answer, others: Object.fromEntries(others) });
    });

  /** @param {Ask} request */
  #press(request) {
    return perform(this.#always.spendOn(request));
  }

  #offerWhatCanStand() {
    for (const each of this.#rowsBox.querySelectorAll("button.is-once-only"))
      each.toggleAttribute("disabled", this.#always.isOn);
  }
}
