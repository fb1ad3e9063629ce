/** The corner of the map, beside the sidebar, that holds the indicator and the tray. */

import { el } from "./dom.js";

const GAP = 12;

export const dock = el("div", { id: "overbear-dock" });

export function placeDock() {
  document.body.append(dock);
  const sidebar = document.getElementById("sidebar");
  const place = () => {
    dock.style.setProperty("--overbear-dock-right", `${innerWidth - mapRightEdge() + GAP}px`);
    const top = Math.max(sidebar?.getBoundingClientRect().top ?? 0, 0);
    dock.style.setProperty("--overbear-dock-top", `${top + GAP}px`);
  };
  if (sidebar) new ResizeObserver(place).observe(sidebar);
  sidebar?.addEventListener("transitionend", place);
  addEventListener("resize", place);
  place();
}

/** Where the sidebar begins, in screen pixels. */
export function mapRightEdge() {
  const left = document.getElementById("sidebar")?.getBoundingClientRect().left ?? 0;
  return left > innerWidth / 3 ? left : innerWidth;
}

/** Whether the tray is on the other side for the sake of the token HUD, or of a prompt's squares. */
const aside = { forHud: false, forSquares: false };
const takeSide = () => dock.classList.toggle("is-aside", aside.forHud || aside.forSquares);

/**
 * Takes the side of the map on which the tray covers fewer of these.
 * @param {Element[]} squares
 */
export function keepSquaresInView(squares) {
  const boxes = squares.map((square) => square.getBoundingClientRect());
  const [atHome, whenAside] = [false, true].map((isAside) => {
    dock.classList.toggle("is-aside", isAside);
    const { left, right, bottom } = dock.getBoundingClientRect();
    return boxes.filter((box) => box.right > left && box.left < right && box.top < bottom).length;
  });
  aside.forSquares = whenAside < atHome;
  takeSide();
}

/**
 * Sends the tray to the other side of the map for as long as it would cover something.
 * @param {{right: number, top: number} | null} box In screen pixels.
 */
export function keepClearOf(box) {
  const { width, bottom } = dock.getBoundingClientRect();
  const homeLeft = mapRightEdge() - GAP - width;
  const inUse = dock.querySelector(".overbear-prompt, .overbear-panel") !== null;
  aside.forHud = box !== null && inUse && box.right > homeLeft && box.top < bottom;
  takeSide();
}
