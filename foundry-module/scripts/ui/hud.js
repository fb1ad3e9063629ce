/** Puts the maneuver panel beside the token HUD, and takes it away when the HUD goes. */

import { board } from "../link/board.js";
import { standsForCreature } from "../mirror/describe.js";
import { warn, words } from "../words.js";
import { keepClearOf, mapRightEdge } from "./dock.js";
import { HudPanel } from "./hud-panel.js";

const GAP = 10;
/** Foundry's scene controls, down the left edge of the screen. */
const CONTROLS_WIDTH = 100;

/** @type {HudPanel | null} */
let panel = null;

export function registerHudKey() {
  game.keybindings.register("overbear", "hud", {
    name: "OVERBEAR.ui.keys.hud.name",
    hint: "OVERBEAR.ui.keys.hud.hint",
    editable: [{ key: "KeyM" }],
    onDown() {
      void openByKey();
      return true;
    },
  });
}

async function openByKey() {
  if (!panel) {
    const token = tokenMeant();
    if (!token) return warn(words("hud.noToken"));
    token.control({ releaseOthers: true });
    await tokenHud()?.bind?.(token);
  }
  return panel?.takeFocus();
}

/** Foundry's typings leave out `bind`, so the self-test looks for it. */
export const tokenHud = () =>
  /** @type {{bind?: (token: foundry.canvas.placeables.Token) => unknown} | null | undefined} */ (
    canvas.tokens?.hud
  );

/** The selected token; or else this user's whose turn it is; or else this user's only one. */
function tokenMeant() {
  const own = (canvas.tokens?.placeables ?? []).filter(
    (token) => token.isOwner && standsForCreature(token.document),
  );
  const selected = own.filter((token) => token.controlled);
  const acting = own.filter((token) => token.document === game.combat?.combatant?.token);
  return [selected, acting, own].find((tokens) => tokens.length === 1)?.[0];
}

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

    const prefersLeft = [...game.user.targets].some((target) => target.document.x > token.x);
    // The HUD pans and zooms with the map. The panel follows it, but keeps a readable size.
    const follow = () => {
      if (panel !== opened) return;
      if (!element.isConnected || hud.object?.document !== token) return dismiss();
      place(opened.element, element, prefersLeft);
      requestAnimationFrame(follow);
    };
    follow();
  });
  Hooks.on("targetToken", (user) => void (user.isSelf && panel?.refresh()));
  board.watch(() => panel?.refresh());
}

function dismiss() {
  panel?.remove();
  panel = null;
  keepClearOf(null);
}

/**
 * Beside the HUD and its open palettes: away from the target, if there is room on that side.
 * @param {HTMLElement} element
 * @param {HTMLElement} hud
 * @param {boolean} prefersLeft
 */
function place(element, hud, prefersLeft) {
  const parts = [hud, ...hud.querySelectorAll(".col, .palette")];
  const boxes = parts
    .filter((part) => part === hud || getComputedStyle(part).visibility !== "hidden")
    .map((part) => part.getBoundingClientRect())
    .filter((box, index) => index === 0 || box.width > 0);
  const hudLeft = Math.min(...boxes.map((box) => box.left));
  const hudRight = Math.max(...boxes.map((box) => box.right));
  const { offsetWidth: width, offsetHeight: height } = element;

  const fitsRight = hudRight + GAP + width <= mapRightEdge();
  const fitsLeft = hudLeft - GAP - width >= CONTROLS_WIDTH;
  const goesLeft = !fitsRight || (prefersLeft && fitsLeft);
  const left = Math.max(goesLeft ? hudLeft - GAP - width : hudRight + GAP, GAP);
  const top = Math.max(Math.min(boxes[0].top, innerHeight - height - GAP), GAP);
  element.style.left = `${Math.round(left)}px`;
  element.style.top = `${Math.round(top)}px`;
  keepClearOf({ right: Math.max(left + width, hudRight), top: Math.min(top, boxes[0].top) });
}
