/** A list from which to target a token, since Foundry's own way needs a pointer. */

import { board } from "../link/board.js";
import { standsForCreature } from "../mirror/describe.js";
import { placeOf } from "../tokens.js";
import { words } from "../words.js";
import { el, select } from "./dom.js";

const SEVERAL = "several";

export class HudTarget {
  #list = select([], null, { name: "target" });
  element = el(
    "label",
    "overbear-toggle overbear-hud-target",
    el("span", {}, words("hud.target")),
    this.#list,
  );
  #actor;

  /** @param {TokenDocument} actor */
  constructor(actor) {
    this.#actor = actor;
    this.#list.addEventListener("change", () => {
      const chosen = canvas.tokens?.get(this.#list.value);
      if (chosen) chosen.setTarget(true, { releaseOthers: true });
      else for (const old of [...game.user.targets]) old.setTarget(false, { releaseOthers: false });
    });
    this.update();
  }

  /** Lists the creatures that this user can see, the nearest first. */
  update() {
    const seen = (canvas.tokens?.placeables ?? [])
      .filter((token) => token.isVisible && token.document !== this.#actor)
      .map((token) => token.document)
      .filter(standsForCreature)
      .map((token) => ({ token, way: wayTo(token, this.#actor) }))
      .sort((a, b) => Math.hypot(...a.way) - Math.hypot(...b.way));
    const targets = [...game.user.targets];
    const choices = [
      { value: "", label: words("hud.noTarget") },
      ...(targets.length > 1 ? [{ value: SEVERAL, label: words("hud.severalTargets") }] : []),
      ...seen.map(({ token, way }) => ({
        value: token.id ?? "",
        label: words("hud.placed", { name: nameShown(token), where: inWords(way) }),
      })),
    ];
    const { options } = select(choices, null);
    const summary = (/** @type {HTMLOptionsCollection} */ all) =>
      [...all].map(({ value, text }) => value + text).join();
    if (summary(options) !== summary(this.#list.options)) this.#list.replaceChildren(...options);
    this.#list.value = targets.length > 1 ? SEVERAL : (targets.at(0)?.id ?? "");
  }
}

/** @param {TokenDocument} token No more is told than its nameplate and its number tell this user. */
function nameShown(token) {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const isPublic =
    (token.displayName === HOVER || token.displayName === ALWAYS) &&
    token.disposition !== CONST.TOKEN_DISPOSITIONS.SECRET;
  const name = token.isOwner || isPublic ? token.name : words("hud.unnamed");
  const number = board.value.numbers?.[token.uuid];
  return number ? `${name} ${number}` : name;
}

/**
 * @param {TokenDocument} token
 * @param {TokenDocument} from
 * @returns {[number, number]} The squares east and south, between their nearest squares.
 */
function wayTo(token, from) {
  const size = token.parent?.grid.size ?? 1;
  const [there, here] = [placeOf(token), placeOf(from)];
  /** @type {(offset: number, ours: number, theirs: number) => number} */
  const gap = (offset, ours, theirs) =>
    Math.round(
      Math.max(offset - Math.ceil(ours) + 1, 0) + Math.min(offset + Math.ceil(theirs) - 1, 0),
    );
  return [
    gap((there.x - here.x) / size, from.width, token.width),
    gap((there.y - here.y) / size, from.height, token.height),
  ];
}

/** @param {[number, number]} way */
function inWords([east, south]) {
  const parts = Object.entries({ north: -south, south, east, west: -east })
    .filter(([, squares]) => squares > 0)
    .map(([direction, squares]) => words(`hud.${direction}`, { squares }));
  return parts.join(", ") || words("hud.here");
}
