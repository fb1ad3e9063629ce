/** The GM's tools among the token controls, and a key for each. */

import { board } from "../link/board.js";
import { showsReach } from "../map/reach.js";
import { inform, words } from "../words.js";
import { perform } from "./buttons.js";

const SHIFT = /** @type {foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS} */ ("Shift");

export function addSceneControls() {
  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    if (!tools || !game.user.isGM) return;
    const order = Object.keys(tools).length;
    tools.overbearPause = {
      name: "overbearPause",
      title: "OVERBEAR.ui.controls.pause",
      icon: "overbear-icon overbear-icon-pause",
      order,
      toggle: true,
      active: board.value.paused,
      onChange: (_event, active) => void setPaused(active),
    };
    tools.overbearWhy = {
      name: "overbearWhy",
      title: "OVERBEAR.ui.controls.why",
      icon: "overbear-icon overbear-icon-why",
      order: order + 1,
      button: true,
      onChange: () => void explainTheLast(),
    };
    tools.overbearReach = {
      name: "overbearReach",
      title: "OVERBEAR.ui.controls.reach",
      icon: "overbear-icon overbear-icon-reach",
      order: order + 2,
      toggle: true,
      active: showsReach.value,
      onChange: (_event, active) => showsReach.set(active),
    };
  });
  board.watch((now, before) => void (now.paused !== before.paused && redrawControls()));
}

export function registerControlKeys() {
  /** @type {(name: string, key: string, action: () => unknown) => void} */
  const register = (name, key, action) =>
    game.keybindings.register("overbear", name, {
      name: `OVERBEAR.ui.keys.${name}.name`,
      hint: `OVERBEAR.ui.keys.${name}.hint`,
      editable: [{ key, modifiers: [SHIFT] }],
      restricted: true,
      onDown() {
        action();
        return true;
      },
    });
  register("why", "KeyY", explainTheLast);
  register("reach", "KeyH", () => {
    showsReach.set(!showsReach.value);
    void redrawControls();
  });
  // The tool may be out of sight, so the key says what it did.
  register("pause", "KeyP", async () => {
    const paused = !board.value.paused;
    if (await setPaused(paused)) inform(words(paused ? "controls.paused" : "controls.resumed"));
  });
}

const explainTheLast = () => perform({ kind: "why-last" });

/**
 * @param {boolean} paused
 * @returns {Promise<boolean>} Whether the daemon did so.
 */
async function setPaused(paused) {
  const reply = await perform({ kind: paused ? "pause" : "resume" });
  const isDone = Boolean(reply && !reply.refusal);
  // The toggle flipped when it was clicked; it must show what is really so.
  if (!isDone) void redrawControls();
  return isDone;
}

/** Drawing them afresh would take the focus from someone who has just used one by key. */
async function redrawControls() {
  const focused = document.querySelector('[data-tool^="overbear"]:focus-visible');
  await ui.controls?.render({ reset: true });
  const redrawn =
    focused && document.querySelector(`[data-tool="${focused.getAttribute("data-tool")}"]`);
  if (redrawn instanceof HTMLElement) redrawn.focus();
}
