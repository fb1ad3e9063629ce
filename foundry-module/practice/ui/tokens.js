/** Draws tokens. Each keeps its element between redraws, so that it can glide and be dragged. */

import { canvas } from "../foundry/canvas.js";
import { CONST } from "../foundry/constants.js";
import { activeCombat } from "../foundry/documents/combat.js";
import { users } from "../foundry/documents/user.js";
import { Hooks } from "../foundry/hooks.js";
import { pageOptions } from "../options.js";
import { byId, fill, h } from "./dom.js";
import { picture } from "./pictures.js";
import { handleKeys } from "./token-keys.js";
import { handlePointer } from "./token-pointer.js";

/** @import { Token } from "../foundry/canvas.js" */

/** @type {Map<Token, {element: HTMLElement, looks: string}>} */
const drawn = new Map();

/**
 * Where a token is, as CSS in canvas pixels.
 * @param {Token} token
 */
export function boxOf({ document }) {
  const { x, y, width, height } = document._source;
  const size = document.getSize({ width, height });
  return `left: ${x}px; top: ${y}px; --across: ${size.width}px; --down: ${size.height}px;`;
}

/**
 * As in Foundry's HUD, counted from the floor of its level.
 * @param {Token} token
 */
function heightOf({ document: { _source: source, parent } }) {
  const level = pageOptions.generation >= 14 ? parent.levels.get(source.level) : undefined;
  return source.elevation - (level?.elevation.base ?? 0);
}

/**
 * What is shown inside a token, as plain data that is cheap to compare.
 * @param {Token} token
 */
function contentsOf(token) {
  const { document, actor, name, isOwner } = token;
  const elevation = heightOf(token);
  const hp = isOwner && actor?.system.attributes.hp;
  const effects =
    actor?.effects.filter(({ statuses, flags }) => statuses.size > 0 || flags.D35E?.show) ?? [];
  const aiming = users.filter((user) => !user.isSelf && user.targets.has(token));
  const { HOVER, ALWAYS, NONE } = CONST.TOKEN_DISPLAY_MODES;
  return {
    name,
    src: document.texture.src,
    named: isOwner ? document.displayName !== NONE : [HOVER, ALWAYS].includes(document.displayName),
    height: elevation !== 0 && `${elevation} ${document.parent.grid.units}`,
    hp: hp && { value: hp.value, max: hp.max },
    effects: effects.map(({ name, img, statuses }) => ({ name, img, status: [...statuses][0] })),
    aiming: aiming.map(({ name, color }) => ({ name, color })),
  };
}

/** @param {ReturnType<typeof contentsOf>} contents */
function partsOf({ name, src, named, height, hp, effects, aiming }) {
  const health = hp && hp.max > 0 && Math.min(Math.max(hp.value / hp.max, 0), 1);
  return [
    h("div.face", {}, picture(src, name)),
    h(
      "div.statuses",
      {},
      ...effects.map(({ name, img, status }) =>
        h("span.status", { title: name, "data-status": status }, picture(img, name)),
      ),
    ),
    height && h("span.elevation", {}, height),
    hp && h("div.health", { style: `--health: ${health || 0}`, title: `${hp.value} / ${hp.max}` }),
    h(
      "div.aiming",
      {},
      ...aiming.map((user) => h("i", { style: `--user: ${user.color}`, title: user.name })),
    ),
    named && h("span.nameplate", {}, name),
  ];
}

/** @type {(token: Token, others: Token[]) => string} */
function classesOf(token, others) {
  const { document, actor } = token;
  const { x, y, sort } = document._source;
  const states = {
    token: true,
    controlled: token.controlled,
    targeted: token.isTargeted,
    owned: token.isOwner,
    unseen: document.hidden,
    acting: activeCombat()?.combatant?.token === document,
    airborne: heightOf(token) > 0,
    prone: actor?.statuses.has("prone"),
    down: actor?.statuses.has("dead") || actor?.statuses.has("unconscious"),
    // Drawn smaller, so that the token beneath can still be seen and clicked.
    atop: others.some(
      ({ document: { _source: other } }) => other.x === x && other.y === y && other.sort < sort,
    ),
  };
  return Object.entries(states)
    .flatMap(([name, holds]) => (holds ? name : []))
    .join(" ");
}

export function drawTokens() {
  const tokens = canvas.tokens.placeables
    .filter((token) => token.visible)
    .sort(
      ({ document: { _source: a } }, { document: { _source: b } }) =>
        a.elevation - b.elevation || a.sort - b.sort,
    );
  for (const [token, { element }] of drawn) {
    if (tokens.includes(token)) continue;
    element.remove();
    drawn.delete(token);
    token.ruler.visible = false;
    token.release();
  }
  tokens.forEach((token, layer) => {
    const [classes, contents] = [classesOf(token, tokens), contentsOf(token)];
    const style = `${boxOf(token)} z-index: ${layer}; transition-duration: ${token.document._animation.duration}ms`;
    const looks = JSON.stringify([classes, style, contents]);
    if (looks === drawn.get(token)?.looks) return;
    const element = drawn.get(token)?.element ?? addElement(token);
    element.className = classes;
    element.style.cssText = style;
    element.setAttribute("aria-label", token.name);
    fill(element, ...partsOf(contents));
    drawn.set(token, { element, looks });
    Hooks.callAll("refreshToken", token, {});
  });
}

/** @param {Token} token */
function addElement(token) {
  const element = h("div", { "data-token-id": token.id, role: "button" });
  handleKeys(token, element);
  handlePointer(token, element);
  return byId("tokens").appendChild(element);
}
