/** A form that the daemon describes, such as the rulings or a creature's corrections. */

/** @import { Form, FormField, FormSection, Phrase } from "../../types/protocol.js" */

import { say, words } from "../words.js";
import { askAloud, replies, worded } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { button, el, input, onEnter, redraw, select } from "./dom.js";

/** It numbers the fields' ids, which must differ even between two open dialogs. */
let fieldsDrawn = 0;

/** @param {Form} form */
export function showForm({ title, sections, request, submit: label }) {
  const problem = el("div", { class: "overbear-problem", role: "alert" });
  const drawn = el("div", "overbear-form", sections.map(drawSection));
  const body = el("div", "overbear-form", drawn, problem);
  const save = button(label ? say(label) : words("form.save"), submit, { class: "is-primary" });
  onEnter(body, () => save.click());
  const dialog = openDialog({ title: say(title), body, width: 560, actions: [save] });
  const fields = () => [...body.querySelectorAll("input"), ...body.querySelectorAll("select")];

  async function submit() {
    const values = Object.fromEntries(fields().map(({ name, value }) => [name, value]));
    const reply = await askAloud({ ...request, values });
    if (reply?.refusal) {
      problem.textContent = say(reply.refusal);
      if (reply.form) showAfresh(reply.form, values);
    } else if (reply) {
      dialog.close();
      replies.set(reply);
    }
  }

  /**
   * What this user entered stays, except in a field that someone else has changed meanwhile.
   * @param {Form} fresh
   * @param {Record<string, string>} entered
   */
  function showAfresh(fresh, entered) {
    const [before, now] = [request.shown, fresh.request.shown];
    request = fresh.request;
    const titlesOf = (/** @type {string} */ selector) => [...drawn.querySelectorAll(selector)];
    const unfolded = titlesOf("[open] > summary").map((title) => title.firstChild?.textContent);
    redraw(drawn, fresh.sections.map(drawSection));
    for (const title of titlesOf("summary"))
      if (unfolded.includes(title.firstChild?.textContent)) unfold(title);
    for (const field of fields()) {
      const isAsItWas = before?.[field.name] === now?.[field.name];
      if (isAsItWas) field.value = entered[field.name];
      else field.closest("label")?.classList.add("is-changed");
      if (field.value !== before?.[field.name]) unfold(field);
    }
    body.querySelector(".is-changed")?.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Element} part */
const unfold = (part) => part.closest("details")?.toggleAttribute("open", true);

/** @param {FormSection} section */
function drawSection({ title, lines, fields, folded, tag }) {
  const heading = [el("span", {}, say(title)), tag && drawSource(tag, "guessed")];
  const contents = [
    ...lines.map((line) => el("div", "overbear-section-line", say(line))),
    ...fields.map(drawField),
  ];
  if (!folded) {
    const attributes = { class: "overbear-section-title", role: "heading", "aria-level": 2 };
    return el("section", "overbear-section", el("div", attributes, heading), contents);
  }
  const summary = el("summary", "overbear-section-title", heading);
  // Enter opens the fold here, and does not save the form.
  summary.addEventListener("keydown", (event) => event.key === "Enter" && event.stopPropagation());
  return el("details", "overbear-section", summary, contents);
}

/** @param {FormField} field A value that was simply read needs no remark. */
function drawField({ name, label, hint, value, choices, tag, source }) {
  const id = `overbear-field-${++fieldsDrawn}`;
  const attributes = { name, "aria-labelledby": id, "aria-describedby": hint && `${id}-hint` };
  const remark = tag && source !== "read" && drawSource(tag, source);
  return el(
    "label",
    "overbear-field",
    el("span", { class: "overbear-field-label", id }, say(label), remark),
    choices.length > 0
      ? select(worded(choices), value, attributes)
      : input({ ...attributes, value }),
    hint && el("small", { class: "overbear-hint", id: `${id}-hint` }, say(hint)),
  );
}

/**
 * @param {Phrase} tag
 * @param {FormField["source"]} source
 */
const drawSource = (tag, source) =>
  el("span", { class: "overbear-tag", "data-source": source }, say(tag));
