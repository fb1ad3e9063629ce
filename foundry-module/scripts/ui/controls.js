/** The GM's tools among the token controls. */

import { board } from "../link/board.js";
import { perform } from "./buttons.js";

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
      onChange: () => void perform({ kind: "why-last" }),
    };
  });
  board.watch((now, before) => now.paused !== before.paused && redrawControls());
}

/** @param {boolean} paused */
async function setPaused(paused) {
  const reply = await perform({ kind: paused ? "pause" : "resume" });
  // The toggle flipped when it was clicked; it must show what is really so.
  if (!reply || reply.refusal) redrawControls();
}

const redrawControls = () => ui.controls?.render({ reset: true });
