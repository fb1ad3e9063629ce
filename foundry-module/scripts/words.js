/** Turns keys of lang/en.json into text. What comes out is plain text, never markup. */

/** @import { Phrase } from "../types/protocol.js" */

/**
 * The text of one of the daemon's phrases. Slots are filled in a single pass, so a name that
 * looks like a slot stays as it is.
 * @param {Phrase} phrase
 * @returns {string}
 */
export function say({ key, values }) {
  return game.i18n.localize(`OVERBEAR.${key}`).replace(/{([^{}]+)}/g, (slot, name) => {
    if (!Object.hasOwn(values, name)) return slot;
    const value = values[name];
    return typeof value === "object" ? say(value) : String(value);
  });
}

/**
 * One of the module's own phrases.
 * @param {string} key Below `OVERBEAR.ui`.
 * @param {Phrase["values"]} [values]
 * @returns {Phrase}
 */
export const phrase = (key, values = {}) => ({ key: `ui.${key}`, values });

/**
 * The text of one of the module's own phrases.
 * @param {string} key Below `OVERBEAR.ui`.
 * @param {Phrase["values"]} [values]
 */
export const words = (key, values) => say(phrase(key, values));

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {string} text Escaped here, since Foundry reads a notification as HTML.
 * @param {{permanent?: boolean}} [options] A permanent one stays until it is clicked.
 */
export const warn = (text, options) =>
  void ui.notifications.warn(foundry.utils.escapeHTML(text), options);

/** @param {string} text */
export const inform = (text) => void ui.notifications.info(foundry.utils.escapeHTML(text));
