/**
 * Tells the daemon of attacks and spells used from a sheet. D35E's hooks fire for the user only.
 */

/** @import { UsedItem } from "../../types/protocol.js" */

import { isConnected } from "../link/board.js";
import { ask } from "../link/requests.js";
import { clip } from "../mirror/describe.js";
import { targetUuids, tokenOf } from "../tokens.js";
import { replies } from "../ui/buttons.js";
import { isTooLate } from "./sheet-aoo.js";

/** @type {Record<string, UsedItem["use"] | undefined>} */
const ATTACKS = { mwak: "melee", msak: "melee", rwak: "ranged", rsak: "ranged" };
const SWIFT_ACTIVATIONS = ["swift", "immediate", "free"];
/** How long a spell's dialog may stay open before its card no longer counts as a casting. */
const CASTING_MS = 120_000;
const MOST_ATTACKS = 1000;

export function reportItemUse() {
  // No hook says that a spell was cast: its dialog may be cancelled, and merely showing it posts
  // the same card. So a casting is the start of its use, followed by its card.
  /** @type {{spell: Item, actor: Actor, expires: number} | null} */
  let casting = null;

  Hooks.on("D35E.ItemUse.preUseItem", (item, actor, { replacementId }) => {
    if (item.type !== "spell" || !actor) return;
    const spell = actor.items.get(replacementId ?? "") ?? item;
    casting = { spell, actor, expires: Date.now() + CASTING_MS };
  });

  Hooks.on("createChatMessage", (message, _options, userId) => {
    if (!casting || userId !== game.user.id) return;
    if (message.getFlag("D35E", "chatTemplateData")?.item?.id !== casting.spell.id) return;
    if (Date.now() < casting.expires) report("cast", casting.spell, casting.actor);
    casting = null;
  });

  Hooks.on("D35E.ItemUse.preRollAllAttacks", (item, rollData, attacks) => {
    const use = ATTACKS[item.system.actionType ?? ""];
    const rolled = {
      power_attack: Math.max(0, Math.trunc(Number(rollData.powerAttackBonus)) || 0),
      defensively: !!rollData.attackToggles?.defensive,
      attacks: Math.min(attacks.length, MOST_ATTACKS),
      routine: routineOf(rollData, attacks),
    };
    if (use && item.type !== "spell" && item.actor) report(use, item, item.actor, rolled);
  });
}

/**
 * A flurry with no penalty shows only in the label of its extra attack.
 * @param {{twoWeaponPenalty?: number}} rollData
 * @param {{label?: string}[]} attacks
 * @returns {UsedItem["routine"]}
 */
function routineOf({ twoWeaponPenalty }, attacks) {
  const flurry = game.i18n.localize("D35E.AttackFlurryOfBlows");
  if (attacks.some(({ label }) => label === flurry)) return "flurry";
  return twoWeaponPenalty ? "two-weapons" : "";
}

/**
 * @param {UsedItem["use"]} use
 * @param {Item} item
 * @param {Actor} actor
 * @param {Pick<UsedItem, "power_attack" | "defensively" | "attacks" | "routine">} [rolled]
 */
async function report(use, item, actor, rolled) {
  const token = tokenOf(actor);
  if (!token || !item.id || !isConnected() || (use === "melee" && isTooLate(token))) return;
  const { baseWeaponType, originalWeaponId, level, activation } = item.system;
  const weapon = actor.items.get(originalWeaponId ?? "");
  const reply = await ask({
    kind: "used",
    token: token.uuid,
    use,
    item: item.id,
    name: clip(baseWeaponType || weapon?.system.baseWeaponType || item.name),
    level: Math.trunc(Number(level)) || 0,
    swift: SWIFT_ACTIVATIONS.includes(activation?.type ?? ""),
    ray: use === "cast" && ATTACKS[item.system.actionType ?? ""] === "ranged",
    targets: targetUuids(),
    ...rolled,
  });
  if (reply?.panel) replies.set(reply);
}
