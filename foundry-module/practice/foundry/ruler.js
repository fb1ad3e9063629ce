/** A token's ruler, which draws the path that a drag would take. Modules extend its class. */

import { byId } from "../ui/dom.js";
import { Strict } from "./strict.js";

/** @import { Token } from "./canvas.js" */
/** @import { Data } from "./utils.js" */

const SVG = "http://www.w3.org/2000/svg";

export class TokenRuler extends Strict {
  #token;
  #visible = false;
  #drawing = document.createElementNS(SVG, "g");

  /** @param {Token} token */
  constructor(token) {
    super();
    this.#token = token;
  }

  get token() {
    return this.#token;
  }

  get visible() {
    return this.#visible;
  }

  set visible(visible) {
    if (visible === this.#visible) return;
    this.#visible = visible;
    this._onVisibleChange();
  }

  _onVisibleChange() {
    if (this.#visible) byId("rulers").append(this.#drawing);
    else this.#drawing.remove();
  }

  async draw() {}

  clear() {
    this.#drawing.replaceChildren();
  }

  destroy() {
    this.#drawing.remove();
  }

  /** @param {{plannedMovement: Record<string, {foundPath: Data[]}>}} data */
  refresh({ plannedMovement }) {
    const token = this.#token.document;
    const { width, height } = token.getSize();
    const lines = Object.values(plannedMovement).map(({ foundPath }) => {
      const line = document.createElementNS(SVG, "polyline");
      const steps = token.getCompleteMovementPath(foundPath);
      const centres = steps.map(({ x, y }) => [x + width / 2, y + height / 2]);
      line.setAttribute("points", centres.join(" "));
      return line;
    });
    this.#drawing.replaceChildren(...lines);
  }
}
