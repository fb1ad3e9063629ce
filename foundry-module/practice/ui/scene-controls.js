import { Hooks, callGuarded } from "../foundry/hooks.js";
import { i18n } from "../foundry/i18n.js";
import { strict } from "../foundry/strict.js";
import { byId, h } from "./dom.js";

/** @import { Data } from "../foundry/utils.js" */

/** @param {Data} tool */
function toolButton({ name, title, toggle, active = false, onChange }) {
  /** @param {Event} event */
  const onclick = (event) => {
    active = !toggle || !active;
    if (toggle) element.setAttribute("aria-pressed", String(active));
    if (onChange) callGuarded(`the tool ${name}`, onChange, [event, active]);
  };
  const element = h(
    "button.control.tool",
    { type: "button", "data-tool": name, "aria-pressed": toggle && String(active), onclick },
    i18n.localize(title),
  );
  return element;
}

/** The tools that modules add to the token controls. They show their titles, for want of icons. */
export const sceneControls = strict("ui.controls", {
  async render() {
    const controls = {
      tokens: { name: "tokens", tools: /** @type {Record<string, Data>} */ ({}) },
    };
    Hooks.callAll("getSceneControlButtons", controls);
    const tools = Object.values(controls.tokens.tools).filter(({ visible }) => visible !== false);
    byId("scene-controls").replaceChildren(
      ...tools.sort((a, b) => a.order - b.order).map(toolButton),
    );
  },
});
