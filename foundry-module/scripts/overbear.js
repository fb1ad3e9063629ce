/**
 * Overbear's entry point. The module mirrors Foundry to the daemon, makes the changes that come
 * back, and draws what the daemon describes. It decides no rule, and only its self-test
 * names a maneuver.
 */

import { api } from "./api.js";
import { reportResults } from "./d35e/attack-results.js";
import { reportItemUse } from "./d35e/item-use.js";
import { spareMoveActions } from "./d35e/move-action.js";
import { isD35E } from "./d35e/sheet.js";
import { keepAoosSingle } from "./d35e/sheet-aoo.js";
import { registerStatuses } from "./d35e/statuses.js";
import { quietThreatNotice } from "./d35e/threat-notice.js";
import { followHost } from "./link/board.js";
import { listenForReplies } from "./link/requests.js";
import { startSession } from "./link/session.js";
import { keepMapDrawn } from "./map/layer.js";
import { previewDrags } from "./map/preview.js";
import { showReach } from "./map/reach.js";
import { watchTheRuler } from "./map/ruler.js";
import { markWhatLies } from "./map/lying.js";
import { ringWhatIsPointedAt } from "./map/pointing.js";
import { watchDocuments } from "./mirror/events.js";
import { registerFreeMoveKey, watchMoves } from "./mirror/moves.js";
import { registerSettings } from "./settings.js";
import { showBadges } from "./ui/badges.js";
import { enlivenCards } from "./ui/chat.js";
import { addSceneControls, registerControlKeys } from "./ui/controls.js";
import { guardAgainstDoubleClicks } from "./ui/double-click.js";
import { extendTokenHud, registerHudKey } from "./ui/hud.js";
import { showIndicator } from "./ui/indicator.js";
import { presentReplies } from "./ui/present.js";
import { showTray } from "./ui/tray.js";
import { registerTrayKey } from "./ui/tray-keys.js";
import { keepPlayersOffScratch } from "./upkeep/scratch.js";
import { warn, words } from "./words.js";
import { cancelOvertakenMoves } from "./writes/halted-moves.js";

Hooks.once("init", () => {
  if (!isD35E()) {
    Hooks.once("ready", () => warn(words("wrongSystem")));
    return;
  }
  game.modules.get("overbear").api = api;
  registerSettings();
  registerFreeMoveKey();
  registerHudKey();
  registerControlKeys();
  registerTrayKey();
  // The chat log and the scene controls are first drawn before "ready".
  enlivenCards();
  addSceneControls();
  // D35E replaces the list of statuses during "init".
  Hooks.once("setup", registerStatuses);
  // Others set the ruler's class during "init", and no token is drawn before "setup".
  Hooks.once("setup", watchTheRuler);
  Hooks.once("ready", start);
});

function start() {
  showTray();
  showIndicator();
  keepMapDrawn();
  previewDrags();
  showBadges();
  markWhatLies();
  ringWhatIsPointedAt();
  extendTokenHud();
  presentReplies();
  guardAgainstDoubleClicks();

  reportItemUse();
  reportResults();
  keepAoosSingle();
  quietThreatNotice();
  spareMoveActions();
  watchMoves();
  cancelOvertakenMoves();
  keepPlayersOffScratch();

  listenForReplies();
  followHost();
  if (game.user.isGM) {
    showReach();
    watchDocuments();
    startSession();
  }
}
