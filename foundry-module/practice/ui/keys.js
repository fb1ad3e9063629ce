/** Foundry's own keys: the arrows, T to target, Ctrl-Z to take a move back, Delete and Escape. */

import { moveByHand, undoMove } from "../actions.js";
import { canvas } from "../foundry/canvas.js";
import { cellOf, cornerAt } from "../foundry/grid.js";
import { keybindings } from "../foundry/keybindings.js";
import { deleteTokens } from "./token-tools.js";

/** @import { Data } from "../foundry/utils.js" */

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number[]} direction */
function step([columns, rows]) {
  for (const { document } of canvas.tokens.controlled) {
    const { grid, width, height } = document.parent;
    const [column, row] = cellOf(grid, document._source);
    const { x, y } = grid.isGridless
      ? { x: document._source.x + columns * grid.size, y: document._source.y + rows * grid.size }
      : cornerAt(grid, document._source, column + columns, row + rows);
    if (x >= 0 && y >= 0 && x < width && y < height)
      moveByHand(document, [{ x, y }], { method: "keyboard" });
  }
}

/** @param {Data} context */
function target({ isShift }) {
  const { hover } = canvas.tokens;
  if (hover) hover.setTarget(!hover.isTargeted, { releaseOthers: !isShift });
  else if (!isShift) canvas.tokens.placeables.find((token) => token.isTargeted)?.setTarget(false);
}

export function registerCoreKeys() {
  /** @type {(key: string, modifiers: string[], act: (context: Data) => unknown) => void} */
  const bind = (key, modifiers, act) =>
    keybindings.register("core", [...modifiers, key].join("+"), {
      editable: [{ key, modifiers }],
      onDown(/** @type {Data} */ context) {
        act(context);
        return true;
      },
    });
  for (const [key, direction] of Object.entries(STEPS)) bind(key, [], () => step(direction));
  bind("KeyT", [], target);
  bind("KeyT", ["Shift"], target);
  bind("KeyZ", ["Control"], undoMove);
  bind("Delete", [], () => deleteTokens(canvas.tokens.controlled));
  bind("Escape", [], () => canvas.tokens.releaseAll());
}
