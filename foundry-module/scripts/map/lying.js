/** Marks what lies on the ground, such as a dropped weapon, wherever this user can see it. */

/** @import { Lying } from "../../types/protocol.js" */

import { board } from "../link/board.js";
import { say, words } from "../words.js";
import { clear, draw, guarded } from "./layer.js";
import { isInSight } from "./sight.js";

const GROUP = "lying";
const MOST_NAMED = 2;
let drawn = "";

export function markWhatLies() {
  const refresh = () => guarded(mark);
  board.watch(refresh);
  Hooks.on("canvasReady", refresh);
  Hooks.on("sightRefresh", refresh);
}

function mark() {
  const { scene } = canvas;
  const here = (board.value.lying ?? []).filter((thing) => thing.scene === scene?.id);
  const seen = here.filter(isInSight);
  if (JSON.stringify(seen) === drawn) return;
  drawn = JSON.stringify(seen);
  if (!scene || seen.length === 0) return clear(GROUP);
  const heaps = [...Map.groupBy(seen, ({ center }) => String(center)).values()];
  draw(GROUP, { labels: heaps.map(labelOf) });
}

/** @type {(heap: Lying[]) => import("./layer.js").Label} */
function labelOf(heap) {
  const text =
    heap.length > MOST_NAMED
      ? words("signs.things", { count: heap.length })
      : heap.map(({ name }) => say(name)).join("\n");
  return { at: heap[0].center, tone: "plain", icon: "overbear-icon-lying", text };
}
