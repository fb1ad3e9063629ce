/** The map: ground, grid, walls and tokens, in canvas pixels, scaled as a whole to fit. */

import { canvas } from "../foundry/canvas.js";
import { CONST } from "../foundry/constants.js";
import { watch } from "../foundry/store.js";
import { byId, fill, h } from "./dom.js";
import { drawGrid, drawRegion } from "./ground.js";
import { drawTokens } from "./tokens.js";

/** @import { WallDocument } from "../foundry/documents/scene.js" */

const MARGIN = 14;

/** How many screen pixels a canvas pixel takes. */
export const view = { zoom: 1 };

/** What the ground was last drawn from. */
let groundDrawn = "";

function fit() {
  if (!canvas.scene) return;
  const { width, height, grid } = canvas.scene;
  const { clientWidth, clientHeight } = byId("stage");
  view.zoom = Math.max(
    Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height),
    0.05,
  );
  byId("table").style.cssText =
    `--zoom: ${view.zoom}; --width: ${width}px; --height: ${height}px; --square: ${grid.size}px`;
}

/** @param {string} id */
function toggleDoor(id) {
  const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
  const door = canvas.scene?.walls.get(id);
  if (door && door.ds !== LOCKED) door.update({ ds: door.isOpen ? CLOSED : OPEN });
}

/** @param {WallDocument} wall */
function drawWall({ id, c: [x0, y0, x1, y1], door, isOpen }) {
  const angle = Math.atan2(y1 - y0, x1 - x0) + (isOpen ? 1.2 : 0);
  const style = `left: ${x0}px; top: ${y0}px; width: ${Math.hypot(x1 - x0, y1 - y0)}px; rotate: ${angle}rad`;
  if (door !== CONST.WALL_DOOR_TYPES.DOOR) return h("div.wall", { style, "data-wall-id": id });
  const title = isOpen ? "Close the door" : "Open the door";
  return h("button.wall.door", { style, title, "data-wall-id": id, onclick: () => toggleDoor(id) });
}

/** Fitting makes the browser lay out the page, so it is done only for a scene that has changed. */
function drawGround() {
  const { scene } = canvas;
  const src = scene?._source.background?.src;
  const { width, height, grid, regions } = scene?._source ?? {};
  const ground = JSON.stringify([src, width, height, grid, regions]);
  if (ground === groundDrawn) return;
  groundDrawn = ground;
  fit();
  fill(
    byId("ground"),
    src && h("img", { src, alt: "", draggable: "false" }),
    scene && drawGrid(scene),
    ...(scene?.regions.map((region) => drawRegion(region, view)) ?? []),
  );
}

function draw() {
  drawGround();
  fill(byId("walls"), ...(canvas.scene?.walls.map(drawWall) ?? []));
  drawTokens();
}

export function showBoard() {
  watch(draw);
  new ResizeObserver(fit).observe(byId("stage"));
  byId("ground").onpointerdown = () => canvas.tokens.releaseAll();
  byId("board").oncontextmenu = (event) => event.preventDefault();
}
