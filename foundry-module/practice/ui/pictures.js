/** Pictures for tokens and statuses. Foundry's and D35E's own are not here, so initials stand in. */

import { h } from "./dom.js";

/** @param {string | null | undefined} path As a Foundry document would give it. */
function addressOf(path) {
  if (path?.startsWith("art/")) return path;
  if (path?.startsWith("modules/")) return path.replace(/^modules\/[^/]+/, "..");
  return /\/conditions\/(prone|dead|unconscious)\.svg$/
    .exec(path ?? "")?.[0]
    .replace("/conditions", "art");
}

/** @type {(path: string | null | undefined, name: string) => HTMLElement} */
export function picture(path, name) {
  const src = addressOf(path);
  return src
    ? h("img.picture", { src, alt: "", draggable: "false" })
    : h("span.picture.initials", { "aria-hidden": "true" }, name.slice(0, 2));
}
