/** The keyboard on a token: Tab points at it, Space selects it, and Enter opens its HUD. */

import { canvas } from "../foundry/canvas.js";
import { Hooks } from "../foundry/hooks.js";

/** @import { Token } from "../foundry/canvas.js" */

/** @type {(token: Token, element: HTMLElement) => void} */
export function handleKeys(token, element) {
  let pointing = false;
  /** @param {boolean} hovered */
  const point = (hovered) => {
    pointing = hovered;
    if (hovered || canvas.tokens.hover === token) canvas.tokens.hover = hovered ? token : null;
    Hooks.callAll("hoverToken", token, hovered);
  };
  element.tabIndex = 0;
  element.onfocus = () => element.matches(":focus-visible") && point(true);
  element.onblur = () => pointing && point(false);
  element.onkeydown = async (event) => {
    if (!["Enter", "Space"].includes(event.code)) return;
    event.preventDefault();
    const hud = canvas.hud.token;
    if (!token.control() || event.code === "Space" || !hud) return;
    await hud.bind(token);
    hud.element.querySelector("button")?.focus();
    hud.element.onkeydown = ({ code }) => {
      if (code !== "Escape" || hud.object !== token) return;
      hud.close();
      element.focus();
    };
  };
}
