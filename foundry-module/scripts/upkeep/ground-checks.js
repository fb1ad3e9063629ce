/** The self-test's checks of what the module and the daemon assume about hexes and regions. */

/** @import { Check } from "./expect.js" */

import { describeScene } from "../mirror/describe.js";
import { MOVEMENT_COST } from "../mirror/ground.js";
import { expect } from "./expect.js";
import { SQUARE } from "./scratch.js";

/** @type {Record<string, Check>} */
export const GROUND_CHECKS = {
  async hexes({ scene, token }) {
    const { SQUARE: squares, HEXODDR, HEXEVENQ } = CONST.GRID_TYPES;
    /** @param {number[]} lengths */
    const inPercent = (...lengths) => lengths.map((pixels) => Math.round((100 * pixels) / SQUARE));
    try {
      for (const type of [HEXODDR, HEXEVENQ]) {
        await scene.update({ grid: { type } });
        const columns = type === HEXEVENQ;
        const { hexes } = describeScene(scene);
        const [x, y] = hexes?.center ?? [NaN, NaN];
        const far = scene.grid.getCenterPoint({ i: 2, j: 2 });
        const { width, height } = token.getSize({ width: 2, height: 2 });
        // Rows lie 87% of a hex apart, and two of them stand 202% of a hex tall.
        expect(
          {
            columns: hexes?.columns,
            twoHexesOn: inPercent(far.x - x, far.y - y),
            largeToken: inPercent(width, height),
          },
          {
            columns,
            twoHexesOn: columns ? [173, 200] : [200, 173],
            largeToken: columns ? [202, 200] : [200, 202],
          },
        );
      }
    } finally {
      await scene.update({ grid: { type: squares } });
    }
  },

  async terrain({ scene }) {
    const shape = { type: "rectangle", x: 0, y: 0, width: SQUARE, height: 2 * SQUARE };
    const cost = { type: MOVEMENT_COST, system: { difficulties: { walk: 2, fly: 1 } } };
    const data = /** @type {RegionDocument.CreateData} */ (
      /** @type {unknown} */ ({ name: scene.name, shapes: [shape], behaviors: [cost] })
    );
    await scene.createEmbeddedDocuments("Region", [data]);
    const [{ outlines = [], actions = [], bottom } = {}] = describeScene(scene).terrain ?? [];
    expect(
      {
        walk: actions.includes("walk"),
        fly: actions.includes("fly"),
        extent: Math.max(...outlines.flat()),
        bottom,
      },
      { walk: true, fly: false, extent: 2 * SQUARE, bottom: null },
    );

    let told = false;
    const [behavior] = scene.regions.contents[0].behaviors;
    const hook = Hooks.on("updateRegionBehavior", ({ parent }) => {
      told ||= parent?.parent === scene;
    });
    await behavior
      .update({ disabled: true })
      .finally(() => Hooks.off("updateRegionBehavior", hook));
    expect({ told, terrain: describeScene(scene).terrain }, { told: true, terrain: [] });
  },
};
