/** Draws above the tokens, as elements in `#hud`, which Foundry pans and zooms with the map. */

/** @import { Drawing, Label, Line, Mark, Outline, Points, Tone } from "./layer.js" */

import { tokenAt } from "../tokens.js";
import { el } from "../ui/dom.js";
import { COLOURS } from "./tones.js";

/** @typedef {(work: () => unknown) => void} Guard */

/** @type {Map<string, {element: HTMLElement, rings: Map<HTMLElement, string>}>} */
const painted = new Map();
let following = false;

/** @type {(group: string, drawing: Drawing, guarded: Guard) => void} */
export function paintOverlay(group, drawing, guarded) {
  eraseOverlay(group);
  const { outlines = [], lines = [], labels = [], marks = [] } = drawing;
  const square = canvas.scene?.grid.size ?? 0;
  const shapes = svg("svg", { width: 1, height: 1 });
  shapes.append(
    ...lines.map((line) => drawLine(line, square)),
    ...outlines.map((outline) => drawOutline(outline, guarded)),
  );
  const rings = new Map(marks.map((mark) => [drawRing(mark), mark.token]));
  const element = el(
    "div",
    { class: "overbear-map", "data-group": group, style: `--overbear-grid:${square}px` },
    shapes,
    [...rings.keys()],
    labels.map((label) => drawLabel(label, guarded)),
  );
  const hud = document.getElementById("hud");
  if (!hud) throw new Error("The page has no #hud");
  // First, so that the token HUD stays on top.
  hud.prepend(element);
  painted.set(group, { element, rings });
  placeRings();
  if (!following) follow(guarded);
}

/** @param {string} group */
export function eraseOverlay(group) {
  painted.get(group)?.element.remove();
  painted.delete(group);
}

/**
 * Runs on every frame while anything is drawn: tokens glide, sight changes, and Foundry may empty
 * `#hud` when it renders it.
 * @param {Guard} guarded
 */
function follow(guarded) {
  following = painted.size > 0;
  if (!following) return;
  requestAnimationFrame(() => follow(guarded));
  guarded(() => {
    for (const { element } of painted.values())
      if (!element.isConnected) document.getElementById("hud")?.prepend(element);
    placeRings();
  });
}

function placeRings() {
  for (const [ring, uuid] of [...painted.values()].flatMap(({ rings }) => [...rings])) {
    const token = tokenAt(uuid);
    const box = token?.object?.visible ? boxOf(token) : "display:none";
    if (ring.getAttribute("style") !== box) ring.setAttribute("style", box);
  }
}

/** @param {TokenDocument} token */
function boxOf(token) {
  const { width, height } = token.getSize();
  // On hexes a token's box is longer one way than its picture is.
  const side = token.width === token.height ? Math.min(width, height) : 0;
  const [across, down] = [side || width, side || height];
  const [left, top] = [token.x + (width - across) / 2, token.y + (height - down) / 2];
  return `left:${left}px; top:${top}px; width:${across}px; height:${down}px`;
}

/** @param {Mark} mark */
function drawRing({ token, tone, text }) {
  return el(
    "div",
    { class: "overbear-map-mark", "data-token": token },
    el("div", { class: "overbear-map-ring", style: colour(tone) }),
    text && el("div", { class: "overbear-map-label", style: colour(tone) }, text),
  );
}

/** @type {(label: Label, guarded: Guard) => HTMLElement} */
function drawLabel({ at: [x, y], tone, text, icon, side, onClick }, guarded) {
  const style = `left:${x}px; top:${y}px; ${colour(tone)}`;
  const label = el(
    "div",
    { class: "overbear-map-label", "data-side": side, style },
    icon && el("i", `overbear-icon ${icon}`),
    text,
  );
  label.classList.toggle("is-clickable", !!onClick);
  if (onClick) label.addEventListener("click", () => guarded(onClick));
  return label;
}

/** @type {(outline: Outline, guarded: Guard) => SVGElement} */
function drawOutline({ points, tone, title, onClick, onHover }, guarded) {
  const cell = haloed("polygon", points, tone);
  cell.classList.add("overbear-map-outline");
  if (title) cell.setAttribute("aria-label", title);
  if (onClick) {
    cell.setAttribute("role", "button");
    cell.addEventListener("click", () => guarded(onClick));
  }
  if (onHover) {
    cell.classList.add("is-watched");
    cell.addEventListener("pointerenter", () => guarded(() => onHover(true)));
    cell.addEventListener("pointerleave", () => guarded(() => onHover(false)));
  }
  return cell;
}

/** @type {(line: Line, square: number) => SVGElement} */
function drawLine({ points, tone, dashed, arrow }, square) {
  const line = haloed("polyline", points, tone);
  line.classList.add("overbear-map-line");
  line.classList.toggle("is-dashed", !!dashed);
  if (arrow && points.length >= 4)
    line.append(svg("polygon", { points: arrowhead(points, square / 4).join(" ") }));
  return line;
}

/** @type {(points: Points, length: number) => Points} */
function arrowhead(points, length) {
  const [fromX, fromY, x, y] = points.slice(-4);
  const heading = Math.atan2(y - fromY, x - fromX);
  const barbs = [heading - 0.45, heading + 0.45];
  return [x, y, ...barbs.flatMap((a) => [x - length * Math.cos(a), y - length * Math.sin(a)])];
}

/**
 * A shape over a dark copy of itself, so that it shows on any ground.
 * @type {(tag: "polygon" | "polyline", points: Points, tone: Tone) => SVGElement}
 */
function haloed(tag, points, tone) {
  const pair = svg("g", { style: colour(tone) });
  pair.append(
    ...["is-halo", "is-ink"].map((part) => svg(tag, { class: part, points: `${points}` })),
  );
  return pair;
}

/** @type {(tag: keyof SVGElementTagNameMap, attributes: Record<string, string | number>) => SVGElement} */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/** @param {Tone} tone */
const colour = (tone) => `--overbear-colour:${COLOURS[tone]}`;
