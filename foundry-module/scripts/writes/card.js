/**
 * Stores a card as a chat message. Foundry sends every message to every browser, whispered or
 * not, so what is stored is the public view.
 */

/** @import { Card, Die } from "../../types/protocol.js" */

import { drawCard } from "../ui/card.js";
import { isScratch } from "../upkeep/mark.js";
import { reasonOf, words } from "../words.js";

/** @param {Card} card Created, or updated if this revision is newer. */
export async function writeCard(card) {
  const message = game.messages.get(card.message);
  if (message && (storedCard(message)?.revision ?? -1) >= card.revision) return;

  const isPrivate = card.gm_only || isScratch(card.title);
  const data = {
    // The stored markup is what remains readable once the module is gone; buttons would be dead.
    content: drawCard({ ...card, buttons: [] }).outerHTML,
    // A whisper that carries rolls would still show the players that something was rolled.
    rolls: isPrivate ? [] : storedRolls(card),
    whisper: isPrivate ? game.users.filter((user) => user.isGM).map((user) => user.id) : [],
    flags: { overbear: { card: JSON.stringify(card) } },
  };
  if (message) return updateUnlessDeleted(message, data);

  const speaker = { alias: words("name") };
  const created = await ChatMessage.create(
    { ...data, _id: card.message, speaker },
    { keepId: true, ...(isPrivate ? {} : publicly()) },
  );
  if (!created) throw new Error(words("write.vetoed"));
}

/**
 * The GM may delete a card, or clear the chat, while its update is on the way. That is no error.
 * Foundry's refusal may come before the news of the deletion, and then only its text tells.
 * @param {ChatMessage} message
 * @param {Parameters<ChatMessage["update"]>[0]} data
 */
export async function updateUnlessDeleted(message, data) {
  try {
    await message.update(data);
  } catch (error) {
    const isGone = !game.messages.get(message.id ?? "") || /does not exist/.test(reasonOf(error));
    if (!isGone) throw error;
  }
}

/**
 * Or a message with rolls would follow whatever roll mode the GM has chosen for their own.
 * @returns {{messageMode: "public"} | {rollMode: "publicroll"}}
 */
const publicly = () =>
  game.release.generation >= 14 ? { messageMode: "public" } : { rollMode: "publicroll" };

/**
 * The public card in a message. Only a GM's message is believed, since any player can post one
 * with these flags, and with buttons of their choosing.
 * @param {ChatMessage} message
 * @returns {Card | null}
 */
export function storedCard(message) {
  const json = message.getFlag("overbear", "card");
  return json && message.author?.isGM ? JSON.parse(json) : null;
}

/** @param {Card} card */
export const storedRolls = ({ entries }) =>
  entries
    .flatMap(({ rolls }) => rolls)
    .filter(({ dice }) => dice.length > 0)
    .map(({ dice }) => JSON.stringify(rollOf(dice)));

/**
 * A real Foundry roll with the faces that the daemon rolled, for dice animations to show.
 * @param {Die[]} dice
 */
export function rollOf(dice) {
  const { Die, OperatorTerm } = foundry.dice.terms;
  const terms = dice.flatMap(({ faces, result }, index) => {
    const die = new Die({ number: 1, faces, results: [{ result, active: true }] });
    return index === 0 ? [die] : [new OperatorTerm({ operator: "+" }), die];
  });
  return Roll.fromTerms(terms);
}
