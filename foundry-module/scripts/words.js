/** Turns keys of lang/en.json into text. What comes out is plain text, never markup. */

/** @import { Phrase } from "../types/protocol.js" */

/** What stands for a name, and so has a capital only where a sentence or a label begins. */
const NO_NAME = /^name\.(gone|unseen|masked)$/;
const MID_SENTENCE = /[\p{L}\p{N},] $/u;

/**
 * The text of one of the daemon's phrases. Slots are filled in a single pass, so a name that
 * looks like a slot stays as it is.
 * @param {Phrase} phrase
 */
export const say = (phrase) => continued("", phrase);

/**
 * @param {string} text What has been said so far.
 * @param {Phrase} phrase
 * @returns {string}
 */
function continued(text, { key, values }) {
  const form = MID_SENTENCE.test(text) ? key.replace(NO_NAME, "name.in_mid_sentence.$1") : key;
  const pieces = game.i18n.localize(`OVERBEAR.${form}`).split(/{([^{}]+)}/);
  return pieces.reduce((said, piece, index) => {
    if (index % 2 === 0) return said + piece;
    if (!Object.hasOwn(values, piece)) return `${said}{${piece}}`;
    const value = values[piece];
    return typeof value === "object" ? continued(said, value) : said + value;
  }, text);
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
