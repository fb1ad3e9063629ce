/** Shows whichever parts a reply has. */

import { inform, say, warn, words } from "../words.js";
import { replies } from "./buttons.js";
import { showForm } from "./form.js";
import { showReview } from "./review.js";
import { showPanel } from "./tray.js";

export function presentReplies() {
  replies.watch((reply) => {
    if (!reply) return;
    if (reply.panel) showPanel("reply", reply.panel);
    else if (reply.refusal) warn(say(reply.refusal));
    if (reply.form) showForm(reply.form);
    if (reply.review) showReview(reply.review);
    if (reply.clipboard !== null) copy(reply.clipboard);
  });
}

/** @param {string} text */
export async function copy(text) {
  await game.clipboard.copyPlainText(text);
  inform(words("copied"));
}
