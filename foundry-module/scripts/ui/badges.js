/** Labels on tokens, such as who holds whom. They sit in `#hud`, which Foundry pans and zooms. */

import { board } from "../link/board.js";
import { tokenAt } from "../tokens.js";
import { say } from "../words.js";
import { el } from "./dom.js";

const layer = el("div", { id: "overbear-badges" });
/** @type {{uuid: string, element: HTMLElement}[]} */
let badges = [];
let following = false;

export function showBadges() {
  board.watch((latest) => {
    badges = latest.badges.map(({ token, text, kind }) => ({
      uuid: token,
      element: el("div", { class: "overbear-badge", "data-kind": kind }, say(text)),
    }));
    layer.replaceChildren();
    if (!following) follow();
  });
}

/** Runs on every frame while there are badges, since tokens glide and sight changes. */
function follow() {
  following = badges.length > 0;
  if (!following) return layer.remove();
  requestAnimationFrame(follow);
  if (!layer.isConnected) document.getElementById("hud")?.append(layer);

  /** Tokens that share a space stack their badges. @type {Map<string, number>} */
  const stacks = new Map();
  for (const { uuid, element } of badges) {
    const token = tokenAt(uuid);
    if (!token?.parent || !token.object?.visible) {
      element.remove();
      continue;
    }
    const { size } = token.parent.grid;
    const [x, y] = [token.x + (token.width * size) / 2, token.y + token.height * size];
    const row = stacks.get(`${x},${y}`) ?? 0;
    stacks.set(`${x},${y}`, row + 1);
    const style = `left:${x}px; top:${y}px; --overbear-grid:${size}px; --overbear-row:${row}`;
    if (element.getAttribute("style") !== style) element.setAttribute("style", style);
    if (element.parentNode !== layer) layer.append(element);
  }
}
