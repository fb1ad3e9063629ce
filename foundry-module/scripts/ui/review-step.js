/** One step of the override dialog, with a control for each way in which it may be altered. */

/** @import { Die, Part, ReviewStep, RollView, StepInput } from "../../types/protocol.js" */

import { say, signed, words } from "../words.js";
import { worded } from "./buttons.js";
import { drawVerdictLine, indent } from "./card.js";
import { button, el, input, select } from "./dom.js";
import { parseModifier } from "./typed-modifier.js";

/** @typedef {(current: StepInput) => StepInput | null} Edit Null puts the step back as it was. */
/** @typedef {(edit: Edit) => void} Submit */

/**
 * @param {ReviewStep} step
 * @param {StepInput | undefined} override
 * @param {Submit} submit
 * @param {ReviewStep | undefined} previous
 */
export function drawStep(step, override, submit, previous) {
  const { key, depth, text, verdict, roll, can_force } = step;
  const continues = !!roll && !verdict && !!previous?.roll && say(previous.text) === say(text);
  /** @type {(action: string, edit: Edit, pressed?: boolean) => HTMLElement} */
  const tool = (action, edit, pressed) =>
    button(words(`review.${action}`), () => submit(edit), {
      name: `${key}/${action}`,
      "aria-pressed": pressed !== undefined && String(pressed),
    });
  /** @type {(action: string, force: boolean) => HTMLElement} */
  const forcing = (action, force) =>
    tool(
      action,
      (now) => ({ ...now, force: now.force === force ? null : force }),
      override?.force === force,
    );

  const isRolled = roll !== null && roll.dice.length > 0;
  return el(
    "section",
    {
      class: ["overbear-step", override && "is-altered", continues && "is-continued"]
        .filter(Boolean)
        .join(" "),
      role: "group",
      "aria-label": roll ? words("review.step", { step: text, roll: roll.label }) : say(text),
      "data-step": key,
      "data-depth": indent(depth),
    },
    !continues && drawVerdictLine(text, verdict),
    roll && drawRoll(key, roll, submit),
    el(
      "div",
      "overbear-row",
      roll ? drawModifierBox(key, submit) : drawAnswer(step, submit),
      isRolled && tool("reroll", reroll),
      can_force && [forcing("succeed", true), forcing("fail", false)],
      override && tool("reset", () => null),
    ),
  );
}

/** @type {Edit} */
const reroll = (now) => ({ ...now, faces: [], total: null, rerolls: (now.rerolls ?? 0) + 1 });

/**
 * @param {string} key
 * @param {RollView} roll
 * @param {Submit} submit
 */
function drawRoll(key, { label, dice, parts, total }, submit) {
  return el(
    "div",
    "overbear-step-roll",
    el(
      "div",
      "overbear-row",
      el("span", "overbear-hint", say(label)),
      dice.map((die, index) => drawDieBox(key, die, index, submit)),
      parts.map((part) => drawPart(key, part, submit)),
    ),
    total !== null && el("span", "overbear-total", String(total)),
  );
}

/**
 * @param {string} key
 * @param {Die} die
 * @param {number} index
 * @param {Submit} submit
 */
function drawDieBox(key, { faces, result }, index, submit) {
  const box = numberBox(
    { name: `${key}/die/${index}`, value: result, min: 1, max: faces },
    (face) =>
      submit((now) => {
        const length = Math.max(now.faces?.length ?? 0, index + 1);
        const set = Array.from({ length }, (_, at) =>
          at === index ? face : (now.faces?.[at] ?? null),
        );
        return { ...now, faces: set, total: null };
      }),
  );
  return el("label", "overbear-die-box", `d${faces}`, box);
}

/**
 * @param {string} key
 * @param {Part} part
 * @param {Submit} submit
 */
function drawPart(key, { id, label, value, struck }, submit) {
  /** @type {Edit} */
  const toggle = ({ strike = [], ...rest }) => ({
    ...rest,
    strike: strike.includes(id) ? strike.filter((each) => each !== id) : [...strike, id],
  });
  const modifier = `${say(label)} ${signed(value)}`;
  return button(modifier, () => submit(toggle), {
    "aria-label": struck && words("review.struck", { modifier }),
    class: struck ? "overbear-modifier is-struck" : "overbear-modifier",
    name: `${key}/part/${id}`,
    title: words(struck ? "review.restore" : "review.strike"),
  });
}

/**
 * @param {string} key
 * @param {Submit} submit
 */
function drawModifierBox(key, submit) {
  const placeholder = words("review.addModifier");
  const box = input({ name: `${key}/add`, placeholder, "aria-label": placeholder, maxlength: 100 });
  box.addEventListener("input", () => box.setCustomValidity(""));
  box.addEventListener("change", () => {
    if (!box.value.trim()) return;
    const modifier = parseModifier(box.value);
    box.setCustomValidity(modifier ? "" : words("review.badModifier"));
    if (!box.reportValidity() || !modifier) return;
    box.value = "";
    const named = { ...modifier, label: modifier.label || words("review.unnamed") };
    submit((now) => ({ ...now, add: [...(now.add ?? []), named] }));
  });
  return box;
}

/**
 * @param {ReviewStep} step
 * @param {Submit} submit
 */
function drawAnswer({ key, choices, answer }, submit) {
  const attributes = { name: `${key}/answer`, "aria-label": words("review.answer") };
  /** @param {string | number} given */
  const change = (given) => submit((now) => ({ ...now, answer: String(given) }));
  if (choices.length === 0) return numberBox({ ...attributes, value: answer }, change);
  const unanswered = answer === null ? [{ value: "", label: words("review.unanswered") }] : [];
  const list = select([...unanswered, ...worded(choices)], answer, attributes);
  list.addEventListener("change", () => change(list.value));
  return list;
}

/**
 * @param {import("./dom.js").Attributes} attributes
 * @param {(value: number) => void} change Called with each new, valid, whole number.
 */
function numberBox(attributes, change) {
  const box = input({ type: "number", required: true, ...attributes });
  box.addEventListener("change", () => {
    if (box.value === box.defaultValue || !box.reportValidity()) return;
    box.defaultValue = box.value;
    change(box.valueAsNumber);
  });
  return box;
}
