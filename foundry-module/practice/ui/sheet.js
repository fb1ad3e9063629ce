/** A small character sheet: the stored totals that maneuvers change, and items to use. */

import { attackBonus } from "../d35e/attack.js";
import { STATUSES } from "../d35e/icons.js";
import { ApplicationV2 } from "../foundry/applications.js";
import { watch } from "../foundry/store.js";
import { button, fill, h, inputOf, signed } from "./dom.js";
import { useItem } from "./token-tools.js";

/** @import { ActorD35E } from "../d35e/actor.js" */
/** @import { ItemD35E } from "../d35e/item.js" */
/** @import { TokenDocument } from "../foundry/documents/token.js" */

/** @type {ActorSheet | undefined} One sheet is open at a time. */
let open;

/** @param {TokenDocument} token */
export async function openSheet(token) {
  if (open) await open.close();
  else watch(() => open?.render());
  open = new ActorSheet(token);
  await open.render(true);
}

class ActorSheet extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "actor-sheet", classes: ["sheet"], position: { width: 360 } };

  /** @param {TokenDocument} token */
  constructor(token) {
    super();
    this.token = token;
  }

  get title() {
    return this.token.name;
  }

  async _renderHTML() {
    const { actor } = this.token;
    if (!actor) return h("p.hint", {}, "This token is gone.");
    const feats = actor.items.filter(({ type }) => type === "feat").map(({ name }) => name);
    return h(
      "div.standard-form",
      {},
      hitPoints(actor),
      totals(actor),
      conditions(actor),
      h("ul.items", {}, ...actor.items.map(itemRow)),
      h("p.hint", {}, feats.join(", ")),
    );
  }

  /** @type {(result: HTMLElement, content: HTMLElement) => void} */
  _replaceHTML(result, content) {
    fill(content, result);
  }
}

/** @param {ActorD35E} actor */
function hitPoints(actor) {
  const { hp } = actor.system.attributes;
  const fields = Object.entries({
    value: `Hit points, of ${hp.max}`,
    temp: "Temporary",
    nonlethal: "Nonlethal",
  }).map(([key, label]) => {
    const name = `system.attributes.hp.${key}`;
    const onchange = (/** @type {Event} */ event) =>
      actor.update({ [name]: Math.trunc(Number(inputOf(event).value)) });
    return h(
      "label",
      {},
      label,
      h("input", { type: "number", name, value: hp[key] ?? 0, onchange }),
    );
  });
  return h("div.hit-points", {}, ...fields);
}

/** @param {ActorD35E} actor */
function totals({ system }) {
  const { ac, cmb, savingThrows } = system.attributes;
  const rows = [
    ["ac", "AC", ac.normal.total],
    ["touch", "Touch", ac.touch.total],
    ["flat-footed", "Flat-footed", ac.flatFooted.total],
    ["reflex", "Reflex", signed(savingThrows.ref.total)],
    ["attack", "Melee", signed(attackBonus(system))],
    ["grapple", "Grapple", signed(cmb.total)],
    ["escape-artist", "Escape Artist", signed(system.skills.esc.mod)],
    ["tumble", "Tumble", signed(system.skills.tmb.mod)],
  ];
  return h(
    "dl.totals",
    {},
    ...rows.map(([key, label, value]) =>
      h("div", {}, h("dt", {}, label), h("dd", { "data-total": key }, value)),
    ),
  );
}

/** @param {ActorD35E} actor */
function conditions(actor) {
  const toggles = STATUSES.map(({ id, name }) => {
    const active = actor.system.attributes.conditions[id] === true;
    const toggle = () => actor.update({ [`system.attributes.conditions.${id}`]: !active });
    return button(name, toggle, { "data-condition": id, "aria-pressed": String(active) });
  });
  return h("div.conditions", {}, ...toggles);
}

/** @param {ItemD35E} item */
function itemRow(item) {
  /** @type {(label: string, field: string) => HTMLElement} */
  const toggle = (label, field) =>
    button(label, () => item.update({ [`system.${field}`]: !item.system[field] }), {
      "aria-pressed": String(Boolean(item.system[field])),
    });
  const control = ["attack", "spell", "consumable"].includes(item.type)
    ? button(item.type === "spell" ? "Cast" : "Use", () => useItem(item))
    : item.type === "weapon"
      ? toggle("Equipped", "equipped")
      : item.type === "buff" && toggle("Active", "active");
  return (
    control && h("li", { "data-item-id": item.id }, item.name, h("small", {}, item.type), control)
  );
}
