/** A form that the daemon describes, such as the rulings or a creature's corrections. */

/** @import { Form, FormField, FormSection } from "../../types/protocol.js" */

import { say, words } from "../words.js";
import { askAloud, replies, worded } from "./buttons.js";
import { drawTag } from "./card.js";
import { openDialog } from "./dialog.js";
import { button, el, input, onEnter, select } from "./dom.js";

/** @param {Form} form */
export function showForm({ title, sections, request }) {
  const problem = el("div", { class: "overbear-problem", role: "alert" });
  const body = el("div", "overbear-form", sections.map(drawSection), problem);
  const save = button(words("form.save"), submit, { class: "is-primary" });
  onEnter(body, () => save.click());
  const dialog = openDialog({ title: say(title), body, width: 560, actions: [save] });

  async function submit() {
    const fields = [...body.querySelectorAll("input"), ...body.querySelectorAll("select")];
    const values = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const reply = await askAloud({ ...request, values });
    if (reply?.refusal) {
      problem.textContent = say(reply.refusal);
    } else if (reply) {
      dialog.close();
      replies.set(reply);
    }
  }
}

/** @param {FormSection} section */
function drawSection({ title, lines, fields }) {
  return el(
    "section",
    "overbear-section",
    el("div", "overbear-section-title", say(title)),
    lines.map((line) => el("div", "overbear-section-line", say(line))),
    fields.map(drawField),
  );
}

/** @param {FormField} field */
function drawField({ name, label, hint, value, choices, tag }) {
  return el(
    "label",
    "overbear-field",
    el("span", "overbear-field-label", say(label), tag && drawTag(tag)),
    choices.length > 0 ? select(worded(choices), value, { name }) : input({ name, value }),
    hint && el("small", "overbear-hint", say(hint)),
  );
}
