/** Marks what is on the ground, a dropped weapon or a spell's area, wherever this user sees it. */

/** @import { FilledArea, Lying } from "../../types/protocol.js" */
/** @import { Drawing, Label } from "./layer.js" */

import { board } from "../link/board.js";
import { say, words } from "../words.js";
import { clear, draw, guarded } from "./layer.js";
import { isInSight } from "./sight.js";

const MOST_NAMED = 2;
/** @type {Map<string, string>} By group, what it was last drawn from. */
const drawn = new Map();

export function markWhatLies() {
  const refresh = () => guarded(mark);
  board.watch(refresh);
  Hooks.on("canvasReady", refresh);
  Hooks.on("sightRefresh", refresh);
}

function mark() {
  const { lying = [], areas = [] } = board.value;
  show("lying", lying, isInSight, drawThings);
  show("areas", areas, isPartlyInSight, drawAreas);
}

/**
 * @template {Lying} Thing
 * @param {string} group
 * @param {Thing[]} things
 * @param {(thing: Thing) => boolean} isSeen
 * @param {(seen: Thing[]) => Drawing} drawingOf
 */
function show(group, things, isSeen, drawingOf) {
  const seen = things.filter((thing) => thing.scene === canvas.scene?.id && isSeen(thing));
  if (JSON.stringify(seen) === drawn.get(group)) return;
  drawn.set(group, JSON.stringify(seen));
  if (seen.length > 0) draw(group, drawingOf(seen));
  else clear(group);
}

/** @type {(things: Lying[]) => Drawing} */
const drawThings = (things) => ({
  labels: [...Map.groupBy(things, ({ center }) => String(center)).values()].map(labelOf),
});

/** @type {(heap: Lying[]) => Label} */
function labelOf(heap) {
  const text =
    heap.length > MOST_NAMED
      ? words("signs.things", { count: heap.length })
      : heap.map(({ name }) => say(name)).join("\n");
  return { at: heap[0].center, tone: "plain", icon: "overbear-icon-lying", text };
}

/** @type {(areas: FilledArea[]) => Drawing} */
const drawAreas = (areas) => ({
  tints: areas.map(({ outline }) => ({ points: outline, tone: "magic" })),
  outlines: areas.map((area) => ({ points: cornersOf(area).flat(), tone: "magic" })),
  labels: areas.map((area) => {
    const top = Math.min(...cornersOf(area).map(([, y]) => y));
    return { at: [area.center[0], top], tone: "magic", text: say(area.name) };
  }),
});

/** @type {(area: FilledArea) => boolean} */
const isPartlyInSight = (area) =>
  [area.center, ...cornersOf(area)].some((center) => isInSight({ ...area, center }));

/**
 * Those beyond the scene's edge are brought back to it.
 * @param {FilledArea} area
 * @returns {[number, number][]}
 */
function cornersOf({ outline }) {
  const { width = Infinity, height = Infinity } = canvas.scene?.dimensions ?? {};
  return Array.from({ length: outline.length / 2 }, (_, n) => [
    Math.max(0, Math.min(outline[2 * n], width)),
    Math.max(0, Math.min(outline[2 * n + 1], height)),
  ]);
}
