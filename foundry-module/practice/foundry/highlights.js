/** The grid's highlight layers, which lie between the ground and the tokens. */

import { hasFault } from "../options.js";
import { byId } from "../ui/dom.js";
import { Hooks } from "./hooks.js";
import { Strict, strict } from "./strict.js";

const SVG = "http://www.w3.org/2000/svg";

/** Foundry's is a PIXI graphic. This one draws filled polygons, as SVG. */
class GridHighlight extends Strict {
  _element = document.createElementNS(SVG, "g");
  #fill = "fill: none";

  /** @type {(color: number, alpha?: number) => this} */
  beginFill(color, alpha = 1) {
    this.#fill = `fill: #${color.toString(16).padStart(6, "0")}; fill-opacity: ${alpha}`;
    return this;
  }

  /** @param {number[]} points */
  drawPolygon(points) {
    if (hasFault("no-highlights")) throw new Error("This table cannot draw highlights");
    const polygon = document.createElementNS(SVG, "polygon");
    polygon.setAttribute("points", points.join(" "));
    polygon.setAttribute("style", this.#fill);
    this._element.append(polygon);
    return this;
  }

  endFill() {
    this.#fill = "fill: none";
    return this;
  }
}

/** @type {Map<string, GridHighlight>} */
const layers = new Map();

export const gridLayer = strict("canvas.interface.grid", {
  /** @param {string} name A layer that already has it is returned as it is. */
  addHighlightLayer(name) {
    const layer = layers.get(name) ?? new GridHighlight();
    layers.set(name, layer);
    layer._element.dataset.highlight = name;
    byId("highlights").append(layer._element);
    return layer;
  },
  /** @param {string} name */
  getHighlightLayer: (name) => layers.get(name),
  /** @param {string} name */
  clearHighlightLayer: (name) => layers.get(name)?._element.replaceChildren(),
  /** @param {string} name */
  destroyHighlightLayer(name) {
    layers.get(name)?._element.remove();
    layers.delete(name);
  },
});

// They are lost when a scene is drawn. This listens before any module does.
Hooks.on("canvasReady", () => [...layers.keys()].forEach(gridLayer.destroyHighlightLayer));
