/**
 * Shows a card's dice with Dice So Nice, where that module is active. By itself it would miss
 * rerolls, and show a growing card's verdict too early. So each tab throws the new dice of a card
 * itself, and keeps the news back until they land.
 */

/** @import { Card, Entry } from "../../types/protocol.js" */

import { within } from "../util/async.js";
import { Signal } from "../util/signal.js";
import { rollOf, storedCard } from "../writes/card.js";

/** Dice may never land: Dice So Nice does not roll them in a hidden tab, for one. */
const LONGEST_THROW_MS = 15_000;

/**
 * @typedef {object} Throw
 * @property {Card | undefined} seen The card as this user last saw it.
 * @property {Promise<unknown>} landed Never rejects, and never takes long.
 */

/** By exchange, the dice that are in the air. */
export const throws = new Signal(/** @type {ReadonlyMap<string, Throw>} */ (new Map()));

/** Whether anyone at the table may see 3D dice. This tab may have them switched off. */
export const tableHasDice = () => game.modules.get("dice-so-nice")?.active ?? false;

/** Keeps Dice So Nice from throwing a card's dice a second time, and from hiding the card. */
export function claimCardDice() {
  /** @type {(id: string, interception: {willTrigger3DRoll: boolean}) => void} */
  const claim = (id, interception) => {
    const message = game.messages.get(id);
    if (message && storedCard(message)) interception.willTrigger3DRoll = false;
  };
  // Version 6 asks in the first hook, and older ones in the second.
  Hooks.on("diceSoNiceMessagePreProcess", claim);
  Hooks.on("diceSoNiceMessageProcessed", claim);
}

/**
 * The dice on a card that were not on its earlier revision, wherever their steps have moved to.
 * @param {Card | null | undefined} before
 * @param {Card} card
 */
export function newDice(before, card) {
  const old = rollsOf(before?.entries ?? []).map(({ key }) => key);
  const fresh = rollsOf(card.entries).filter(({ key }) => {
    const index = old.indexOf(key);
    if (index >= 0) old.splice(index, 1);
    return index < 0;
  });
  return fresh.flatMap(({ dice }) => dice);
}

/** @param {Entry[]} entries */
const rollsOf = (entries) =>
  entries.flatMap(({ text, rolls }) =>
    rolls.map(({ dice }) => ({ dice, key: JSON.stringify([text.key, dice]) })),
  );

/**
 * Throws the dice that a revision brings, on this screen alone.
 * @param {ChatMessage} message
 * @param {Card | undefined} before
 * @param {Card} card
 */
export function throwNewDice(message, before, card) {
  const { dice3d } = game;
  const dice = newDice(before, card);
  if (!dice3d || dice.length === 0 || !message.isContentVisible) return;

  const show = async () => dice3d.showForRoll(rollOf(dice), message.author ?? game.user, false);
  const shown = within(show(), LONGEST_THROW_MS, "They did not land in time.").catch((error) =>
    console.warn("Overbear | The 3D dice failed.", error),
  );
  const earlier = throws.value.get(card.exchange);
  const landed = Promise.all([earlier?.landed, shown]).then(() => {
    if (throws.value.get(card.exchange)?.landed !== landed) return;
    throws.set(new Map([...throws.value].filter(([exchange]) => exchange !== card.exchange)));
  });
  const seen = earlier ? earlier.seen : before;
  throws.set(new Map(throws.value).set(card.exchange, { seen, landed }));
}

/**
 * A card as it may be shown while its dice roll: only the steps that this user has already seen.
 * @param {Card} card
 * @param {Card | undefined} seen
 * @returns {import("./card.js").ShownCard}
 */
export function whileRolling(card, seen) {
  const firstNew = card.entries.findIndex(
    (entry, index) => JSON.stringify(entry) !== JSON.stringify(seen?.entries[index]),
  );
  const entries = firstNew < 0 ? card.entries : card.entries.slice(0, firstNew);
  const untold = { outcome: null, headline: null, uncounted: null, buttons: [] };
  return { ...card, ...untold, state: "rolling", tone: "plain", entries };
}
