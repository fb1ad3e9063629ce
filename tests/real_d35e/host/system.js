/**
 * Loads the real D35E into the practice table, in place of the small one. The other files here add
 * the parts of Foundry that only a system uses.
 */

import { flagScopes } from "/practice/foundry/documents/document.js";
import { relayedEvents } from "/practice/foundry/socket.js";
import { documentClasses } from "/practice/foundry/store.js";
import { dropGuards } from "/practice/foundry/strict.js";
import { addApplications } from "./applications.js";
import { announceChatLog } from "./chat-log.js";
import { addDice } from "./dice.js";
import { addDocuments } from "./documents.js";
import { addGraphics } from "./graphics.js";
import { fetchJson } from "./loading.js";
import { addPacks } from "./packs.js";
import { addTemplates } from "./templates.js";
import { addUtils } from "./utils.js";

const ROLL_MODES = ["publicroll", "gmroll", "blindroll", "selfroll"];

const inSystem = (path) => `/systems/D35E/${path}`;

export async function loadSystem() {
  dropGuards();
  // D35E logs whole documents at every step, and the browser's driver would keep them all.
  console.log = console.debug = () => {};
  const manifest = await fetchJson(inSystem("system.json"));

  addUtils();
  addDice();
  addGraphics();
  addApplications();
  addDocuments(await fetchJson(inSystem("template.json")));
  addPacks(manifest);
  addConfig(manifest);
  await addTemplates();
  await addTranslations(manifest);
  addStyles(manifest);
  announceChatLog();

  for (const path of manifest.esmodules) await import(inSystem(path));
  Hooks.once("init", afterSystemInit);
}

function addConfig({ id, title, version, initiative }) {
  const { rulerClass } = CONFIG.Token;
  for (const [type, documentClass] of Object.entries(documentClasses))
    CONFIG[type] = { documentClass };
  CONFIG.Token.rulerClass = rulerClass;
  CONFIG.Item.compendiumIndexFields = [];
  CONFIG.Combat.initiative = { formula: initiative };
  const rollModes = Object.fromEntries(ROLL_MODES.map((mode) => [mode, { label: mode }]));
  Object.assign(CONFIG, {
    Dice: { rollModes, rolls: [Roll] },
    TextEditor: { enrichers: [] },
    debug: {},
    sounds: {},
    statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }],
    ui: {},
  });

  Object.assign(game.system, { title, version });
  game.keyboard = { isModifierActive: () => false };
  game.settings.register("core", "rollMode", { type: String, default: ROLL_MODES[0] });
  flagScopes.add(id);
  relayedEvents.add(`system.${id}`);
}

async function addTranslations({ languages }) {
  const system = await fetchJson(inSystem(languages.find(({ lang }) => lang === "en").path));
  Hooks.once("i18nInit", () => {
    game.i18n.translations = { ...system, ...game.i18n.translations };
  });
}

/** In the lowest layer: the module's styles beat them, as in Foundry, and so do the table's. */
function addStyles({ styles }) {
  const style = document.createElement("style");
  style.textContent = styles.map((path) => `@import "${inSystem(path)}" layer(system);`).join("");
  // D35E's skin makes a dialog's text white, and in Foundry its dark background wins too.
  style.textContent += ".d35ecustom .application.dialog { background: #2b2622; color: white; }";
  document.head.prepend(style);
}

function afterSystemInit() {
  for (const type of Object.keys(documentClasses))
    documentClasses[type] = CONFIG[type].documentClass;
  // The first is D35E's own switch for automated runs. The second spares it drawing on the canvas.
  game.settings.settings.get("D35E.isCIEnvironment").default = true;
  game.settings.settings.get("D35E.threatened-display-mode").default = "none";
}
