import { i18n } from "../foundry/i18n.js";
import { sanitise } from "../foundry/sanitise.js";
import { strict } from "../foundry/strict.js";
import { escapeHTML } from "../foundry/utils.js";
import { byId, h } from "./dom.js";

/** @import { Data } from "../foundry/utils.js" */

const LIFETIME = 6000;

/**
 * As in Foundry, a message is markup: a module must escape the names that it puts in one.
 * @param {string} kind
 * @returns {(message: string | Error, options?: Data) => void}
 */
function notifier(kind) {
  return (message, { localize = false, format, permanent = false } = {}) => {
    const text = message instanceof Error ? escapeHTML(message.message) : message;
    const values = Object.entries(format ?? {}).map(([slot, value]) => [slot, escapeHTML(value)]);
    const note = h(`li.notification.${kind}`, { onclick: () => note.remove() });
    note.innerHTML = sanitise(
      format
        ? i18n.format(text, Object.fromEntries(values))
        : localize
          ? i18n.localize(text)
          : text,
    );
    byId("notifications").append(note);
    if (!permanent) setTimeout(() => note.remove(), LIFETIME);
  };
}

export const notifications = strict("ui.notifications", {
  info: notifier("info"),
  warn: notifier("warning"),
  error: notifier("error"),
});
