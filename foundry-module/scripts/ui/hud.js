/** Puts the maneuver panel beside the token HUD, and takes it away when the HUD goes. */

import { board } from "../link/board.js";
import { standsForCreature } from "../mirror/describe.js";
import { keepClearOf, mapRightEdge } from "./dock.js";
import { HudPanel } from "./hud-panel.js";

const GAP = 10;

/** @type {HudPanel | null} */
let panel = null;

export function extendTokenHud() {
  Hooks.on("renderTokenHUD", (hud, element) => {
    const token = hud.object?.document;
    if (panel && panel.token === token) return void panel.refresh();
    dismiss();
    if (!token?.isOwner || !standsForCreature(token)) return;

    const opened = new HudPanel(token, () => {
      if (panel !== opened) return;
      dismiss();
      hud.close();
    });
    panel = opened;
    document.body.append(opened.element);
    opened.refresh();

    // The HUD pans and zooms with the map. The panel follows it, but keeps a readable size.
    const follow = () => {
      if (panel !== opened) return;
      if (!element.isConnected || hud.object?.document !== token) return dismiss();
      place(opened.element, element);
      requestAnimationFrame(follow);
    };
    follow();
  });
  Hooks.on("targetToken", (user) => void (user.isSelf && panel?.refresh()));
  board.watch(() => panel?.refresh());
}

function dismiss() {
  panel?.element.remove();
  panel = null;
  keepClearOf(null);
}

/**
 * To the right of the HUD and its open palettes, or to the left where the sidebar is in the way.
 * @param {HTMLElement} element
 * @param {HTMLElement} hud
 */
function place(element, hud) {
  const parts = [hud, ...hud.querySelectorAll(".col, .palette")];
  const boxes = parts
    .filter((part) => part === hud || getComputedStyle(part).visibility !== "hidden")
    .map((part) => part.getBoundingClientRect())
    .filter((box, index) => index === 0 || box.width > 0);
  const hudLeft = Math.min(...boxes.map((box) => box.left));
  const hudRight = Math.max(...boxes.map((box) => box.right));
  const { offsetWidth: width, offsetHeight: height } = element;

  const fitsRight = hudRight + GAP + width <= mapRightEdge();
  const left = Math.max(fitsRight ? hudRight + GAP : hudLeft - GAP - width, GAP);
  const top = Math.max(Math.min(boxes[0].top, innerHeight - height - GAP), GAP);
  element.style.left = `${Math.round(left)}px`;
  element.style.top = `${Math.round(top)}px`;
  keepClearOf({ right: Math.max(left + width, hudRight), top: Math.min(top, boxes[0].top) });
}
