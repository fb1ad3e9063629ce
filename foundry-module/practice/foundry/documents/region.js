/** Regions, as far as their shapes and their behaviors' data go. They do nothing by themselves. */

import { collectionOf } from "../store.js";
import { documentWith } from "./document.js";

/** @import { Collection } from "../collection.js" */
/** @import { Data } from "../utils.js" */

export class RegionDocument extends documentWith("name", "shapes") {
  static documentName = "Region";

  /** @type {Collection<RegionBehavior>} */
  behaviors = collectionOf("RegionBehavior", this);

  /** Foundry prepares a missing limit as an infinity. */
  get elevation() {
    const { bottom, top } = this._source.elevation;
    return { bottom: bottom ?? -Infinity, top: top ?? Infinity };
  }

  /**
   * Foundry merges shapes that overlap. Here they must not, but for a hole inside another.
   * @returns {{points: number[]}[]}
   */
  get polygons() {
    return this.shapes.map((/** @type {Data} */ { type, points, x, y, width, height }) => {
      if (type === "polygon") return { points };
      if (type !== "rectangle") throw new Error(`The practice table has no ${type} shape`);
      return { points: [x, y, x + width, y, x + width, y + height, x, y + height] };
    });
  }
}

export class RegionBehavior extends documentWith("name", "type", "system", "disabled") {
  static documentName = "RegionBehavior";
}
