import { strict } from "./strict.js";
import { getProperty } from "./utils.js";

/** @import { Data } from "./utils.js" */

export const i18n = strict("game.i18n", {
  lang: "en",

  /** @type {Data} Empty until `init` is over, as in Foundry. */
  translations: {},

  /** @type {(key: string) => boolean} */
  has(key) {
    return typeof getProperty(i18n.translations, key) === "string";
  },

  /** @type {(key: string) => string} */
  localize(key) {
    return i18n.has(key) ? getProperty(i18n.translations, key) : key;
  },

  /** @type {(key: string, data?: Data) => string} */
  format(key, data = {}) {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, slot) => data[slot]);
  },
});
