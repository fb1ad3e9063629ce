/** What is drawn on the ground: the lines of the grid, and regions, which the GM can drag. */

import { currentUser } from "../foundry/documents/user.js";
import { cornersOfHex } from "../foundry/grid.js";
import { h } from "./dom.js";

/** @import { RegionDocument } from "../foundry/documents/region.js" */
/** @import { Scene } from "../foundry/documents/scene.js" */
/** @import { Data } from "../foundry/utils.js" */

/** @type {(kind: string, path: string) => SVGElement} */
function drawing(kind, path) {
  const [svg, shape] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.classList.add(kind);
  shape.setAttribute("d", path);
  svg.append(shape);
  return svg;
}

/** @param {Scene} scene */
export function drawGrid({ grid, width, height }) {
  if (!grid.isHexagonal) return grid.isSquare && h("div.grid");
  const hexes = [];
  for (let i = -1; i <= height / (0.75 * grid.sizeY); i++) {
    for (let j = -1; j <= width / (0.75 * grid.sizeX); j++) {
      // Its neighbors draw its other three sides.
      const corners = cornersOfHex(grid, { i, j }).slice(0, 4);
      hexes.push(`M${corners.map(({ x, y }) => [x.toFixed(1), y.toFixed(1)]).join(" ")}`);
    }
  }
  return drawing("hexes", hexes.join(""));
}

/** @type {(region: RegionDocument, view: {zoom: number}) => SVGElement} */
export function drawRegion(region, view) {
  const element = drawing("region", region.polygons.map(({ points }) => `M${points}Z`).join(""));
  element.dataset.regionId = region.id;
  element.setAttribute("aria-label", region.name);
  const [x, y] = region.polygons[0]?.points ?? [];
  const label = document.createElementNS(element.namespaceURI, "text");
  label.setAttribute("transform", `translate(${x ?? 0} ${y ?? 0}) translate(10 24)`);
  label.textContent = region.name;
  element.append(label);
  if (currentUser().isGM) {
    element.classList.add("draggable");
    element.onpointerdown = (down) => down.button === 0 && drag(region, element, down, view.zoom);
  }
  return element;
}

/** @type {(region: RegionDocument, element: SVGElement, down: PointerEvent, zoom: number) => void} */
function drag(region, element, down, zoom) {
  const { isSquare, size } = region.parent.grid;
  const step = isSquare ? size : size / 10;
  let by = [0, 0];
  element.setPointerCapture(down.pointerId);
  element.onpointermove = ({ clientX, clientY }) => {
    const dragged = [clientX - down.clientX, clientY - down.clientY];
    by = dragged.map((pixels) => Math.round(pixels / zoom / step) * step);
    element.style.translate = `${by[0]}px ${by[1]}px`;
  };
  element.onlostpointercapture = () => {
    element.onpointermove = null;
    const shapes = region.shapes.map((/** @type {Data} */ shape) => shifted(shape, by));
    if (by.some(Boolean)) region.update({ shapes });
  };
}

/** @type {(shape: Data, by: number[]) => Data} */
const shifted = (shape, by) =>
  shape.points
    ? { ...shape, points: [...shape.points].map((value, index) => value + by[index % 2]) }
    : { ...shape, x: shape.x + by[0], y: shape.y + by[1] };
