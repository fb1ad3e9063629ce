/** Updating a card's message, which the GM may delete at any moment. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { updateUnlessDeleted } from "../../../foundry-module/scripts/writes/card.js";
import { provide } from "../support.js";

const messages = new Map();
provide({ game: { messages } });

/** Updates a message, which Foundry refuses for this reason. */
function refusedUpdate(reason, meanwhile = () => {}) {
  const update = async () => {
    meanwhile();
    throw new Error(reason);
  };
  messages.set("card", { id: "card", update });
  return updateUnlessDeleted(messages.get("card"), {});
}

test("a card that is deleted during its update is no error, in whatever words", () =>
  assert.doesNotReject(refusedUpdate("Introuvable.", () => messages.clear())));

test("nor is one whose deletion this tab has yet to hear of", () =>
  assert.doesNotReject(refusedUpdate('ChatMessage "card" does not exist!')));

test("any other refusal is an error", () =>
  assert.rejects(refusedUpdate("The database is full."), /full/));
