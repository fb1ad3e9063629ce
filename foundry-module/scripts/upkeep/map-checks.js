/** The self-test's checks of the calls by which the module draws on the map. */

/** @import { RulerData, WithRuler } from "../../types/foundry.js" */
/** @import { Check } from "./expect.js" */

import { eraseOverlay, paintOverlay } from "../map/overlay.js";
import { drag } from "../map/ruler.js";
import { sees } from "../map/sight.js";
import { eraseTints, highlightName, paintTints } from "../map/tints.js";
import { placeOf } from "../tokens.js";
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

  sight() {
    needCanvas();
    const { tokenVision } = canvas.visibility ?? {};
    const types = [tokenVision, sees({ x: 0, y: 0, elevation: 0 })].map((each) => typeof each);
    expect({ types }, { types: ["boolean", "boolean"] });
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

  /** A drag is made up, and shown to the ruler of a token in view. */
  ruler() {
    needCanvas();
    const token = canvas.tokens?.placeables.find(({ visible }) => visible);
    if (!token) throw new NotRun(words("selfTest.noCreatures"));
    const { ruler } = /** @type {WithRuler} */ (/** @type {unknown} */ (token));
    expect({ ours: ruler instanceof CONFIG.Token.rulerClass }, { ours: true });

    const { x, y } = placeOf(token.document);
    const end = x + 2 * token.document.getSize().width;
    const steps = token.document.getCompleteMovementPath([{ x, y }, { x: end }]);
    const foundPath = steps.map((step) => ({ ...step, cost: 0 }));
    const plan = {
      foundPath,
      unreachableWaypoints: [],
      history: [],
      hidden: true,
      searching: false,
    };
    /** @param {RulerData["plannedMovement"]} plannedMovement */
    const endsOfTheDrag = (plannedMovement) => {
      ruler.refresh({ passedWaypoints: [], pendingWaypoints: [], plannedMovement });
      return drag.value && [drag.value.path[0].x, drag.value.path.at(-1)?.x];
    };
    const wasVisible = ruler.visible;
    try {
      ruler.visible = true;
      expect(
        { dragged: endsOfTheDrag({ [game.user.id]: plan }) },
        { dragged: [x, Math.round(end)] },
      );
      ruler.visible = false;
      expect({ onceHidden: drag.value }, { onceHidden: null });
    } finally {
      endsOfTheDrag({});
      ruler.visible = wasVisible;
    }
    const { destroy } = Object.getPrototypeOf(CONFIG.Token.rulerClass.prototype);
    expect({ destroy: typeof destroy }, { destroy: "function" });
  },
};

function needCanvas() {
  if (!canvas.ready || !canvas.scene) throw new NotRun(words("selfTest.noCanvas"));
}
