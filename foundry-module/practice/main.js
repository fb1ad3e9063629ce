/** Starts the practice table in Foundry's order: system, module, `init`, and on to `ready`. */

import * as smallD35E from "./d35e/system.js";
import { canvas } from "./foundry/canvas.js";
import { game, installGlobals } from "./foundry/globals.js";
import { Hooks } from "./foundry/hooks.js";
import { listenForKeys } from "./foundry/keybindings.js";
import { loadModule } from "./foundry/packages.js";
import { joinWorld } from "./foundry/session.js";
import { testApi } from "./test-api.js";
import { showTour } from "./tour/tour.js";
import { showBoard } from "./ui/board.js";
import { showChat } from "./ui/chat.js";
import { byId, h } from "./ui/dom.js";
import { showHeader } from "./ui/header.js";
import { registerCoreKeys } from "./ui/keys.js";
import { adoptPairing, withDemoAdvice } from "./ui/pairing.js";
import { sceneControls } from "./ui/scene-controls.js";
import { applyTheme } from "./ui/theme.js";
import { TokenHUD } from "./ui/token-hud.js";
import { showTracker } from "./ui/tracker.js";

/**
 * A test can name another system's script in `window.practiceSystem`, before the page loads.
 * @returns {Promise<{loadSystem: () => unknown}>}
 */
async function chosenSystem() {
  const path = Reflect.get(window, "practiceSystem");
  return path ? import(path) : smallD35E;
}

async function start() {
  applyTheme();
  installGlobals();
  await (await chosenSystem()).loadSystem();
  await joinWorld();
  adoptPairing();
  const translations = withDemoAdvice(await loadModule());

  Hooks.callAll("init");
  registerCoreKeys();
  game.i18n.translations = translations;
  Hooks.callAll("i18nInit");
  Hooks.callAll("setup");

  listenForKeys();
  canvas.hud.token = new TokenHUD();
  showHeader();
  showTracker();
  showTour();
  showChat();
  sceneControls.render();
  canvas.ready = true;
  showBoard();

  game.ready = true;
  Hooks.callAll("ready");
  Hooks.callAll("canvasReady", canvas);
}

const ready = start();
ready.catch((error) => {
  byId("stage").replaceChildren(
    h("p.failure", { role: "alert" }, `The practice table could not start. ${error.message}`),
  );
  console.error(error);
});
Object.assign(window, { practice: testApi(ready) });
