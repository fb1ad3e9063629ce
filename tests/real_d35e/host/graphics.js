/** Nothing is drawn for D35E: its sheets, layers and templates extend classes that do nothing. */

import { Token } from "/practice/foundry/canvas.js";
import { extend } from "./extend.js";

const INERT_GLOBALS = `Application CompendiumDirectory ContextMenu DocumentSheet FormApplication
  MeasuredTemplate PIXI Sidebar SquareGrid Tabs`.split(/\s+/);

const isProbe = (key) => typeof key === "symbol" || key === "then";

/** These members, and an inert one for any other name. */
export const orInert = (members) =>
  new Proxy(members, {
    get: (target, key) => (isProbe(key) || key in target ? target[key] : (target[key] = inert())),
  });

/** Stands for a class, a function or a namespace alike. */
export function inert() {
  function Inert() {}
  // D35E wraps these methods, so they must be there.
  Object.assign(Inert.prototype, { refresh() {}, render() {}, _getStatusEffectChoices() {} });
  return orInert(Inert);
}

/** D35E works out who threatens whom with these. */
class Rectangle {
  constructor(x, y, width, height) {
    Object.assign(this, { x, y, width, height });
  }

  contains(x, y) {
    return x >= this.x && x < this.x + this.width && y >= this.y && y < this.y + this.height;
  }
}

export function addGraphics() {
  for (const name of INERT_GLOBALS) globalThis[name] = inert();
  globalThis.PIXI.Rectangle = Rectangle;
  for (const name of ["appv1", "data", "grid"]) foundry[name] = inert();
  foundry.canvas = orInert({ Canvas: { layers: {} } });
  CONFIG.Canvas = { visionModes: { darkvision: { toObject: inert } }, detectionModes: {} };
  CONFIG.MeasuredTemplate = { defaults: {} };

  for (const name of ["app", "effects", "perception", "stage"]) canvas[name] = inert();
  canvas.interface = orInert({ grid: canvas.interface.grid });
  extend(canvas, {
    get id() {
      return this.scene?.id ?? null;
    },
    get dimensions() {
      return this.grid;
    },
  });
  extend(Token.prototype, {
    children: [],
    getBarAttribute: () => null,
    get x() {
      return this.document.x;
    },
    get y() {
      return this.document.y;
    },
    get w() {
      return this.document.width * canvas.grid.size;
    },
    get h() {
      return this.document.height * canvas.grid.size;
    },
    get center() {
      return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
    },
  });
}
