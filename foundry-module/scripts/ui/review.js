/** The override dialog. Each edit is tried out by the daemon, and nothing lands until Apply. */

/** @import { Phrase, Reply, Review, StepInput } from "../../types/protocol.js" */

import { say, words } from "../words.js";
import { askAloud, replies } from "./buttons.js";
import { returnFocus } from "./card-memory.js";
import { openDialog } from "./dialog.js";
import { button, clickInProgress, el, onEnter, redraw } from "./dom.js";
import { drawStep } from "./review-step.js";

/** By exchange. @type {Map<string, ReviewDialog>} */
const open = new Map();

/** @param {Review} review */
export function showReview(review) {
  open.get(review.exchange)?.close();
  open.set(review.exchange, new ReviewDialog(review));
}

class ReviewDialog {
  #steps = el("div", "overbear-steps");
  #summary = el("div", {
    class: "overbear-summary",
    role: "status",
    "aria-label": words("review.preview"),
  });
  #problem = el("div", { class: "overbear-problem", role: "alert" });
  #apply = button("", () => this.#override(), { class: "is-primary" });
  /** Edits are tried in order, each on the result of the last. @type {Promise<unknown>} */
  #editing = Promise.resolve();
  #clickFinished = clickInProgress(this.#steps);
  #review;
  #editsRefused = 0;
  /** How things stood when the GM reached for Apply. */
  #seen = { version: "", editsRefused: 0 };
  #dialog;

  /** @param {Review} review */
  constructor(review) {
    this.#review = review;
    this.#draw();
    // Pressing Apply leaves the field that was being typed in, which draws a new review unseen.
    for (const event of ["pointerdown", "keydown"]) {
      this.#apply.addEventListener(event, () => {
        this.#seen = { version: this.#review.version, editsRefused: this.#editsRefused };
      });
    }
    const body = el("div", "overbear-review", this.#steps, this.#summary, this.#problem);
    onEnter(body, () => document.activeElement?.dispatchEvent(new Event("change")));
    const title = words("review.title", { title: review.title });
    this.#dialog = openDialog({ title, body, width: 620, actions: [this.#apply] });
    this.#dialog.closed.then(() => {
      if (open.get(review.exchange) === this) open.delete(review.exchange);
      requestAnimationFrame(returnFocus);
    });
  }

  close() {
    this.#dialog.close();
  }

  #draw() {
    const { steps, inputs, outcome, changes, later, held } = this.#review;
    const focusedStep = document.activeElement?.closest(".overbear-step");
    redraw(
      this.#steps,
      steps.map((step, index) =>
        drawStep(step, inputs[step.key], (edit) => this.#edit(step.key, edit), steps[index - 1]),
      ),
    );
    // The control that had the focus may be gone, as Reset is once it has been pressed.
    if (focusedStep && document.activeElement === document.body) this.#focusNear(focusedStep);
    redraw(
      this.#summary,
      outcome && el("div", "overbear-outcome", say(outcome)),
      changes.length > 0
        ? drawList("overbear-changes", words("review.changes"), changes)
        : el("small", "overbear-hint", words("review.noChanges")),
      later.length > 0 && drawList("overbear-later", words("review.later"), later),
    );
    const action = later.length > 0 ? "applyWithLater" : held ? "land" : "apply";
    this.#apply.textContent = words(`review.${action}`);
  }

  /** @param {Element} old A step as it was last drawn. */
  #focusNear(old) {
    const key = CSS.escape(old.getAttribute("data-step") ?? "");
    const step = this.#steps.querySelector(`[data-step="${key}"]`);
    const control = step?.querySelector("input, select, button");
    (control instanceof HTMLElement ? control : this.#apply).focus({ preventScroll: true });
  }

  /**
   * @param {string} key
   * @param {import("./review-step.js").Edit} edit
   */
  #edit(key, edit) {
    this.#editing = this.#editing.then(async () => {
      const { exchange } = this.#review;
      const { [key]: current = {}, ...inputs } = this.#review.inputs;
      const edited = edit(current);
      if (edited && altersAnything(edited)) inputs[key] = edited;
      const reply = await askAloud({ kind: "review", exchange, inputs });
      if (!reply?.review) this.#editsRefused++;
      await this.#clickFinished();
      this.#take(reply);
    });
  }

  async #override() {
    const fields = [...this.#steps.querySelectorAll("input")];
    if (!fields.every((field) => field.reportValidity())) return;
    await this.#editing;
    if (this.#editsRefused > this.#seen.editsRefused) return;

    const { exchange, inputs, later, version } = this.#review;
    const with_later = later.length > 0;
    if (with_later && version !== this.#seen.version) {
      this.#problem.textContent = words("review.seeLater");
      this.#summary.scrollIntoView({ block: "end" });
      return;
    }
    const reply = await askAloud({ kind: "override", exchange, inputs, with_later, seen: version });
    if (!reply || (reply.refusal && !reply.panel)) return this.#take(reply);
    this.close();
    replies.set(reply);
  }

  /** @param {Reply | null} reply Without a new review, the last one is drawn again. */
  #take(reply) {
    this.#review = reply?.review ?? this.#review;
    this.#problem.textContent = reply?.refusal ? say(reply.refusal) : "";
    this.#draw();
  }
}

/** @param {StepInput} input */
function altersAnything({ faces = [], add = [], strike = [], rerolls = 0, total, force, answer }) {
  const given = [...faces, ...add, ...strike, total, force, answer];
  return rerolls > 0 || given.some((value) => value != null);
}

/**
 * @param {string} className
 * @param {string} heading
 * @param {Phrase[]} items
 */
function drawList(className, heading, items) {
  const list = el(
    "ul",
    {},
    items.map((item) => el("li", {}, say(item))),
  );
  return el("div", className, el("div", "overbear-section-title", heading), list);
}
