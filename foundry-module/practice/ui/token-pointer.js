/** The mouse on a token: select, drag, open the sheet, open the HUD, target. */

import { moveByHand } from "../actions.js";
import { canvas } from "../foundry/canvas.js";
import { snapped } from "../foundry/grid.js";
import { Hooks } from "../foundry/hooks.js";
import { fillWaypoints, stopAtWalls } from "../foundry/movement.js";
import { view } from "./board.js";
import { byId, h } from "./dom.js";
import { openSheet } from "./sheet.js";

/** @import { Token } from "../foundry/canvas.js" */
/** @import { Data } from "../foundry/utils.js" */

const DOUBLE_CLICK = 350;

/** @type {(token: Token, element: HTMLElement) => void} */
export function handlePointer(token, element) {
  let lastRightClick = -Infinity;

  /** @param {boolean} hovered */
  const hover = (hovered) => {
    canvas.tokens.hover = hovered ? token : null;
    Hooks.callAll("hoverToken", token, hovered);
  };
  element.onpointerenter = () => hover(true);
  element.onpointerleave = () => {
    lastRightClick = -Infinity;
    hover(false);
  };
  element.ondblclick = () => token.isOwner && token.actor && openSheet(token.document);

  element.onpointerdown = (event) => {
    if (event.button !== 0 || event.ctrlKey) return;
    canvas.hud.token?.close();
    if (token.control({ releaseOthers: !event.shiftKey })) drag(token, element, event);
  };

  element.oncontextmenu = ({ timeStamp, shiftKey }) => {
    const double = timeStamp - lastRightClick < DOUBLE_CLICK;
    lastRightClick = double ? -Infinity : timeStamp;
    if (double) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
    if (double || canvas.hud.token?.object === token) canvas.hud.token?.close();
    else if (token.control()) canvas.hud.token?.bind(token);
  };
}

/**
 * While dragging, F places a waypoint.
 * @type {(token: Token, element: HTMLElement, down: PointerEvent) => void}
 */
function drag(token, element, down) {
  const { document } = token;
  const { grid, width: right, height: bottom } = document.parent;
  const { x, y, width, height } = document._source;
  const { width: across, height: tall } = document.getSize({ width, height });
  const ghost = h("div.ghost");
  /** @type {{x: number, y: number} | null} */
  let destination = null;
  /** @type {{x: number, y: number, checkpoint: true}[]} */
  const waypoints = [];
  const markers = h("div");
  /** @param {KeyboardEvent} event */
  const placeWaypoint = ({ code, repeat }) => {
    if (code !== "KeyF" || repeat || !destination) return;
    waypoints.push({ ...destination, checkpoint: true });
    markers.append(ghost.cloneNode());
  };
  addEventListener("keydown", placeWaypoint);
  /** @type {(pixels: number, most: number) => number} */
  const within = (pixels, most) => Math.min(Math.max(pixels, 0), most);

  element.setPointerCapture(down.pointerId);
  element.onpointermove = ({ clientX, clientY }) => {
    const [dx, dy] = [(clientX - down.clientX) / view.zoom, (clientY - down.clientY) / view.zoom];
    if (Math.hypot(dx, dy) < grid.size / 2 && !destination) return;
    const dropped = { x: within(x + dx, right - across), y: within(y + dy, bottom - tall) };
    destination = snapped(grid, { ...document._source, ...dropped });
    ghost.style.cssText = `left: ${destination.x}px; top: ${destination.y}px; width: ${across}px; height: ${tall}px`;
    byId("tokens").append(markers, ghost);
    token._plan(foundPath(document, [...waypoints, destination]));
  };
  element.onpointerup = () => {
    const last = waypoints.at(-1) ?? { x, y };
    const onward = destination && (destination.x !== last.x || destination.y !== last.y);
    const path = destination && onward ? [...waypoints, destination] : waypoints;
    if (path.length > 0) moveByHand(document, path);
  };
  element.onlostpointercapture = () => {
    element.onpointermove = element.onpointerup = null;
    removeEventListener("keydown", placeWaypoint);
    markers.remove();
    ghost.remove();
    token._plan(null);
  };
}

/**
 * Where a token stands, and the waypoints that it can reach.
 * @type {(token: Token["document"], waypoints: Data[]) => Data[]}
 */
function foundPath({ _source: source, parent, movementAction }, waypoints) {
  const [origin, ...wanted] = fillWaypoints(source, [{}, ...waypoints], movementAction);
  return [origin, ...stopAtWalls(parent, origin, wanted).path];
}
