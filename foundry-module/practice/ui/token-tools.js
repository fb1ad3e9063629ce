/** What the table does with a token besides moving it: casting a spell, and deleting it. */

import { spell } from "../encounter/extras.js";
import { DialogV2 } from "../foundry/applications.js";
import { canvas } from "../foundry/canvas.js";
import { currentUser } from "../foundry/documents/user.js";
import { h } from "./dom.js";
import { notifications } from "./notifications.js";

/** @import { ItemD35E } from "../d35e/item.js" */
/** @import { Token } from "../foundry/canvas.js" */
/** @import { Data } from "../foundry/utils.js" */

const STAND_IN = spell("Practice spell", 1);

/**
 * A real sheet has formulas that this table cannot roll, which must not fail in silence.
 * @type {(item: ItemD35E, options?: Data) => Promise<void>}
 */
export async function useItem(item, options) {
  try {
    const used = await item.use(options);
    await used?.roll;
  } catch (error) {
    notifications.error(/** @type {Error} */ (error));
  }
}

/**
 * A creature with no spells is given one, so that any can show what casting provokes.
 * @param {Token} token
 */
export async function castWith({ actor, name }) {
  if (!actor) return;
  canvas.hud.token?.close();
  const spells = actor.items.filter(({ type }) => type === "spell");
  const options = (spells.length > 0 ? spells : [STAND_IN]).map((each, value) =>
    h("option", { value }, `${each.name} (level ${each.system.level ?? 0})`),
  );
  const chosen = await DialogV2.prompt({
    window: { title: `${name} casts` },
    content: h(
      "div",
      {},
      h("label.form-group", {}, "Spell", h("select", {}, ...options)),
      h("p.hint", {}, "In combat, casting provokes from the foes who threaten the caster."),
    ),
    ok: {
      label: "Cast",
      callback: (/** @type {Event} */ _event, /** @type {HTMLButtonElement} */ { form }) =>
        form?.querySelector("select")?.selectedIndex,
    },
  });
  if (chosen === null) return;
  const item = spells[chosen] ?? (await actor.createEmbeddedDocuments("Item", [STAND_IN]))[0];
  await useItem(item, { skipDialog: true });
}

/** @param {Token[]} tokens */
export async function deleteTokens(tokens) {
  const ids = tokens.map(({ id }) => id);
  if (currentUser().isGM) await canvas.scene?.deleteEmbeddedDocuments("Token", ids);
}
