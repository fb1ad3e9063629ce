/** The module's settings, and the GM's buttons among them. */

import { reconnect } from "./link/daemon.js";
import { perform } from "./ui/buttons.js";
import { offerCleanUp } from "./upkeep/clean-up.js";
import { showSelfTest } from "./upkeep/self-test.js";

export function registerSettings() {
  // Foundry does not know the user until "setup".
  Hooks.once("setup", () => {
    registerText("address", "ws://127.0.0.1:8765");
    registerText("code", "");
  });
  game.settings.register("overbear", "preview", {
    name: "OVERBEAR.ui.settings.preview.name",
    hint: "OVERBEAR.ui.settings.preview.hint",
    scope: "user",
    config: true,
    type: Boolean,
    default: true,
  });
  registerButton("rulings", () => perform({ kind: "form", form: "rulings" }));
  registerButton("selfTest", showSelfTest);
  registerButton("cleanUp", offerCleanUp);
}

/**
 * Client scope is the only one that Foundry does not send to every player.
 * @param {"address" | "code"} key
 * @param {string} initial
 */
function registerText(key, initial) {
  game.settings.register("overbear", key, {
    name: `OVERBEAR.ui.settings.${key}.name`,
    hint: `OVERBEAR.ui.settings.${key}.hint`,
    scope: "client",
    config: game.user.isGM,
    type: String,
    default: initial,
    onChange: reconnect,
  });
}

/**
 * Foundry's settings menus can only open an application, so this one acts instead of rendering.
 * @param {string} key
 * @param {() => unknown} action
 */
function registerButton(key, action) {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    /** @override */
    async render() {
      action();
      return this;
    }
  }
  game.settings.registerMenu("overbear", key, {
    name: `OVERBEAR.ui.settings.${key}.name`,
    label: `OVERBEAR.ui.settings.${key}.label`,
    hint: `OVERBEAR.ui.settings.${key}.hint`,
    icon: "overbear-icon overbear-icon-mark",
    type: Launcher,
    restricted: true,
  });
}
