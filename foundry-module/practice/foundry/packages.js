/** Loads the module in the folder above this one from its manifest, as Foundry would. */

import { h } from "../ui/dom.js";
import { flagScopes } from "./documents/document.js";
import { game } from "./globals.js";
import { errors } from "./hooks.js";
import { relayedEvents } from "./socket.js";
import { strict } from "./strict.js";
import { mergeObject } from "./utils.js";

/** @import { Data } from "./utils.js" */

/** @param {string} path */
const inModule = (path) => new URL(`../../${path}`, import.meta.url).href;

/**
 * Foundry starts without a stylesheet that is missing, so this is an error but not a fatal one.
 * @param {string} path
 */
const loadStyle = (path) =>
  new Promise((resolve) => {
    const onerror = () => resolve(errors.push(`The module's ${path} did not load.`));
    document.head.append(
      h("link", { rel: "stylesheet", href: inModule(path), onload: resolve, onerror }),
    );
  });

/** @returns {Promise<Data>} The module's English text; none if there is no module. */
export async function loadModule() {
  const response = await fetch(inModule("module.json"));
  if (response.status === 404) return {};
  const {
    id,
    title,
    version,
    socket,
    esmodules = [],
    styles = [],
    languages = [],
  } = await response.json();

  game.modules.set(
    id,
    strict(`the module ${id}`, { id, title, version, socket, active: true, api: undefined }),
  );
  flagScopes.add(id);
  if (socket) relayedEvents.add(`module.${id}`);

  await Promise.all(
    styles.map((/** @type {string | {src: string}} */ style) =>
      loadStyle(typeof style === "string" ? style : style.src),
    ),
  );
  for (const path of esmodules) await import(inModule(path));
  const translations = {};
  for (const { lang, path } of languages) {
    if (lang === "en") mergeObject(translations, await (await fetch(inModule(path))).json());
  }
  return translations;
}
