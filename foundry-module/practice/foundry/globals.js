/** The globals that Foundry gives a module, each of which throws on a member it does not have. */

import { pageOptions } from "../options.js";
import { chatLog } from "../ui/chat.js";
import { notifications } from "../ui/notifications.js";
import { sceneControls } from "../ui/scene-controls.js";
import { ApplicationV2, DialogV2 } from "./applications.js";
import { canvas } from "./canvas.js";
import { CONFIG } from "./config.js";
import { CONST } from "./constants.js";
import { Die, NumericTerm, OperatorTerm, Roll } from "./dice.js";
import { ActiveEffect, Actor, Item } from "./documents/actor.js";
import { ChatMessage, messages } from "./documents/chat-message.js";
import { Combat, Combatant, activeCombat, combats } from "./documents/combat.js";
import { RegionBehavior, RegionDocument } from "./documents/region.js";
import { Level, Scene, WallDocument, activeScene, scenes, viewedScene } from "./documents/scene.js";
import { TokenDocument } from "./documents/token.js";
import { User, activeGM, currentUser, users } from "./documents/user.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { keybindings } from "./keybindings.js";
import { isPaused } from "./pause.js";
import { settings, time } from "./settings.js";
import { socket } from "./socket.js";
import { collectionOf, documentClasses, fromUuid, fromUuidSync, store } from "./store.js";
import { strict } from "./strict.js";
import {
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  getProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
} from "./utils.js";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  RegionBehavior,
  RegionDocument,
  Scene,
  TokenDocument,
  User,
  WallDocument,
};

const { generation } = pageOptions;
const build = generation === 13 ? 350 : 363;

/**
 * @template {object} T
 * @param {T} collection
 * @param {Record<string, () => unknown>} getters
 */
function withGetters(collection, getters) {
  for (const [name, get] of Object.entries(getters))
    Object.defineProperty(collection, name, { get });
  return collection;
}

export const game = strict("game", {
  ready: false,
  get paused() {
    return isPaused();
  },
  version: `${generation}.${build}`,
  release: strict("game.release", { generation, build }),
  system: strict("game.system", { id: pageOptions.system, version: "3.1.0" }),
  world: strict("game.world", {
    get id() {
      return store.world.id;
    },
    title: "Practice table",
  }),
  /** @type {Map<string, object>} */
  modules: new Map(),
  userId: pageOptions.user,
  get user() {
    return currentUser();
  },
  users: withGetters(users, { activeGM }),
  actors: collectionOf("Actor"),
  scenes: withGetters(scenes, { active: activeScene, viewed: viewedScene, current: viewedScene }),
  combats: withGetters(combats, { active: activeCombat }),
  get combat() {
    return activeCombat() ?? null;
  },
  messages,
  settings,
  keybindings,
  i18n,
  socket,
  time,
  clipboard: strict("game.clipboard", {
    /** @param {string} text */
    copyPlainText: (text) => navigator.clipboard.writeText(text).catch(console.warn),
  }),
  /** Dice So Nice is not installed. */
  dice3d: undefined,
});

const foundry = strict("foundry", {
  CONST,
  utils: strict("foundry.utils", {
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    fromUuid,
    fromUuidSync,
    getProperty,
    isEmpty,
    mergeObject,
    randomID,
    setProperty,
  }),
  dice: strict("foundry.dice", {
    Roll,
    terms: strict("foundry.dice.terms", { Die, NumericTerm, OperatorTerm }),
  }),
  documents: strict("foundry.documents", DOCUMENTS),
  applications: strict("foundry.applications", {
    api: strict("foundry.applications.api", { ApplicationV2, DialogV2 }),
  }),
});

export function installGlobals() {
  for (const type of Object.values(DOCUMENTS)) documentClasses[type.documentName] = type;
  if (generation >= 14) documentClasses.Level = Level;
  const ui = strict("ui", { notifications, chat: chatLog, controls: sceneControls });
  Object.assign(globalThis, DOCUMENTS, {
    CONFIG,
    CONST,
    Hooks,
    Roll,
    canvas,
    foundry,
    fromUuid,
    fromUuidSync,
    game,
    ui,
  });
}
