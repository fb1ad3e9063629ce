/**
 * Brings stored cards to life in the chat log. Everyone gets the public view with its buttons;
 * a GM with a link then gets the full view, which is fetched and never stored in Foundry.
 */

/** @import { Card } from "../../types/protocol.js" */

import { link } from "../link/daemon.js";
import { ask } from "../link/requests.js";
import { createQueue } from "../util/async.js";
import { storedCard } from "../writes/card.js";
import { followFocus, keepAsItWasLeft } from "./card-memory.js";
import { followCards, hear } from "./card-news.js";
import { drawCard } from "./card.js";
import { claimCardDice, throws, whileRolling } from "./dice.js";

const REMEMBERED_CARDS = 300;
/** How near its end, in pixels, the chat log counts as following the newest message. */
const NEAR_END = 40;

/** By exchange. @type {Map<string, Card>} */
const fullViews = new Map();
/** A whole log is rendered at once; its cards are fetched one by one. */
const oneByOne = createQueue();

export function enlivenCards() {
  claimCardDice();
  followCards();
  followFocus();
  Hooks.on("renderChatMessageHTML", (message, html) => {
    hear(message); // The log may draw a change before the change's own hook is called.
    const stored = storedCard(message);
    const element = html.querySelector(".overbear-card");
    if (stored && element) show(element, stored);
  });
  link.watch((now, before) => {
    if (!now.up || before.up) return;
    fullViews.clear();
    for (const element of [...document.querySelectorAll(".overbear-card")].reverse()) {
      const id = element.closest("[data-message-id]")?.getAttribute("data-message-id");
      const message = game.messages.get(id ?? "");
      const stored = message && storedCard(message);
      if (stored) show(element, stored);
    }
  });
}

/**
 * @param {Element} element
 * @param {Card} stored
 */
function show(element, stored) {
  const rolling = throws.value.get(stored.exchange);
  if (rolling) {
    const veiled = replace(element, whileRolling(stored, rolling.seen));
    rolling.landed.then(() => show(veiled, stored));
    return;
  }
  const known = knownFullView(stored);
  const drawn = replace(element, known ?? stored);
  if (!known && link.value.up) upgrade(drawn, stored);
}

/**
 * @param {Element} element
 * @param {Card} stored
 */
function upgrade(element, stored) {
  const { exchange } = stored;
  oneByOne(async () => {
    if (!link.value.up) return;
    const card = knownFullView(stored) ?? (await ask({ kind: "card", exchange }))?.card;
    if (!card) return;
    fullViews.set(exchange, card);
    if (fullViews.size > REMEMBERED_CARDS) fullViews.delete([...fullViews.keys()][0]);
    if (knownFullView(stored)) replace(element, card);
  });
}

/**
 * The daemon may be ahead of the stored card. With 3D dice, what it adds must wait for its throw.
 * @param {Card} stored
 */
function knownFullView({ exchange, revision }) {
  const card = fullViews.get(exchange);
  const fits = card && (game.dice3d ? card.revision === revision : card.revision >= revision);
  return fits ? card : undefined;
}

/**
 * @param {Element} element
 * @param {import("./card.js").ShownCard} card
 */
function replace(element, card) {
  const drawn = drawCard(card);
  keepAsItWasLeft(drawn, card.exchange);
  const log = scrollerOf(element);
  const following = log && log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END;
  element.replaceWith(drawn);
  if (following) log.scrollTop = log.scrollHeight;
  return drawn;
}

/**
 * @param {Element} element
 * @returns {Element | null}
 */
function scrollerOf({ parentElement: parent }) {
  if (!parent) return null;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}
