/** A Foundry dialog around elements of our own. */

import { words } from "../words.js";

/**
 * Foundry closes a dialog on any of its own buttons, so it supplies only the one that dismisses.
 * @param {object} config
 * @param {string} config.title
 * @param {HTMLElement} config.body
 * @param {number} config.width
 * @param {HTMLElement[]} [config.actions] Shown beside that button.
 * @param {"cancel" | "close"} [config.dismiss]
 * @returns {{close: () => void, closed: Promise<unknown>}}
 */
export function openDialog({ title, body, width, actions = [], dismiss = "cancel" }) {
  /** @type {foundry.applications.api.DialogV2 | undefined} */
  let opened;
  const cameFrom = document.activeElement;
  const closed = foundry.applications.api.DialogV2.wait({
    classes: ["overbear-dialog"],
    window: { title },
    // Foundry would centre the window by its size while it is still empty.
    position: { width, top: 60 },
    content: '<div class="overbear-dialog-body"></div>',
    buttons: [{ action: dismiss, label: words(dismiss) }],
    render: (_event, dialog) => {
      opened = dialog;
      const slot = dialog.element.querySelector(".overbear-dialog-body");
      slot?.replaceChildren(body);
      const footer = dialog.element.querySelector(".form-footer") ?? slot;
      footer?.prepend(...actions);
      dialog.element.setAttribute("aria-label", title);
      if (slot instanceof HTMLElement) takeKeyboard(slot);
    },
  });
  void closed.then(() => {
    const isFocusLost = !document.activeElement?.closest("body > *");
    const isStillInside = opened?.element?.contains(document.activeElement);
    if ((isFocusLost || isStillInside) && cameFrom instanceof HTMLElement) cameFrom.focus();
  });
  return { close: () => void opened?.close(), closed };
}

/**
 * The dialog is read from its top, and not from the button that dismisses it. Foundry would take
 * Tab and Space for itself wherever the focus is not on a form control, as on a fold's title.
 * @param {HTMLElement} body
 */
function takeKeyboard(body) {
  body.addEventListener("keydown", (event) => {
    if (event.key === "Tab" || event.key === " ") event.stopPropagation();
  });
  body.tabIndex = -1;
  body.dataset.keyboardFocus = "true";
  body.focus();
}
