/** The self-test's checks of the calls by which the module draws on the map. */

/** @import { Check } from "./expect.js" */

import { eraseOverlay, paintOverlay } from "../map/overlay.js";
import { eraseTints, highlightName, paintTints } from "../map/tints.js";
import { words } from "../words.js";
import { NotRun, expect } from "./expect.js";
import { SQUARE } from "./scratch.js";

const GROUP = "self-test";
const points = [0, 0, SQUARE, 0, SQUARE, SQUARE, 0, SQUARE];

/**
 * They go round the guard of `map/layer.js`, so that a failure is seen.
 * @type {Record<string, Check>}
 */
export const MAP_CHECKS = {
  tints() {
    needCanvas();
    const isThere = () => !!canvas.interface?.grid?.getHighlightLayer(highlightName(GROUP));
    paintTints(GROUP, [{ points, tone: "plain" }]);
    const drawn = isThere();
    eraseTints(GROUP);
    expect({ drawn, erased: !isThere() }, { drawn: true, erased: true });
  },

  overlay({ token }) {
    needCanvas();
    expect({ ...token.getSize() }, { width: SQUARE, height: SQUARE });
    try {
      paintOverlay(GROUP, { outlines: [{ points, tone: "plain" }] }, (work) => void work());
      const cell = document.querySelector(`[data-group="${GROUP}"] polygon`);
      const { left, top, right, bottom } = cell?.getBoundingClientRect() ?? new DOMRect();
      const corners = [
        { x: left, y: top },
        { x: right, y: bottom },
      ].map((corner) => canvas.canvasCoordinatesFromClient(corner));
      const squares = corners.flatMap(({ x, y }) => [x, y].map((at) => Math.round(at / SQUARE)));
      expect({ squares }, { squares: [0, 0, 1, 1] });
    } finally {
      eraseOverlay(GROUP);
    }
  },
};

function needCanvas() {
  if (!canvas.ready || !canvas.scene) throw new NotRun(words("selfTest.noCanvas"));
}
