/** Which of a card's dice are thrown in 3D, and what is kept back until they land. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import {
  newDice,
  throwNewDice,
  throws,
  whileRolling,
} from "../../../foundry-module/scripts/ui/dice.js";
import {
  cardOf,
  d20,
  messageWith,
  pending,
  provide,
  settled,
  step,
  takeTheClock,
} from "../support.js";

const TOUCH = step("touch", 12);
const CHECK = step("check", 15, 5);
const trip = (...steps) => cardOf("trip", ...steps);

/** Each throw that Dice So Nice was asked for: its faces, and a way to end it. */
let thrown;

beforeEach(() => {
  thrown = [];
  throws.set(new Map());
  const showForRoll = (terms) => {
    const faces = terms.flatMap(({ results = [] }) => results.map(({ result }) => result));
    thrown.push({ faces, ...pending() });
    return thrown.at(-1).promise;
  };
  provide({
    game: { dice3d: { showForRoll } },
    foundry: { dice: { terms: { Die: Object, OperatorTerm: Object } } },
    Roll: { fromTerms: (terms) => terms },
  });
});

const revise = (before, card) => throwNewDice(messageWith(card), before, card);

test("every die of a first card is new", () => {
  assert.deepEqual(newDice(null, trip(TOUCH, CHECK)), [d20(12), d20(15), d20(5)]);
});

test("a card that grows brings only the dice of its new steps", () => {
  assert.deepEqual(newDice(trip(TOUCH), trip(TOUCH, CHECK)), [d20(15), d20(5)]);
});

test("dice that have only moved down the card are not new", () => {
  assert.deepEqual(newDice(trip(TOUCH), trip(step("aoo", 3), TOUCH)), [d20(3)]);
});

test("a reroll is new, and the opposing roll that stands is not", () => {
  assert.deepEqual(newDice(trip(CHECK), trip(step("check", 15, 18))), [d20(18)]);
});

test("a face that comes up again is new, in the same kind of step or another", () => {
  assert.deepEqual(newDice(trip(TOUCH), trip(TOUCH, TOUCH)), [d20(12)]);
  assert.deepEqual(newDice(trip(TOUCH), trip(step("aoo", 12))), [d20(12)]);
});

test("a rolling card shows no new step, outcome or button", () => {
  const news = { outcome: "prone", headline: "trips", uncounted: "poison", tone: "good" };
  const card = { ...trip(TOUCH, CHECK), ...news, buttons: ["undo"] };
  const untold = { outcome: null, headline: null, uncounted: null, tone: "plain" };
  const blank = { state: "rolling", ...untold, buttons: [] };
  assert.deepEqual(whileRolling(card, trip(TOUCH)), { ...trip(TOUCH), ...blank });
  assert.deepEqual(whileRolling(card, undefined).entries, []);
  assert.deepEqual(whileRolling(card, card).entries, [TOUCH, CHECK]);
});

test("a rolling card shows nothing that comes after a reroll", () => {
  assert.deepEqual(whileRolling(trip(step("touch", 19), CHECK), trip(TOUCH, CHECK)).entries, []);
});

test("a card keeps its first look until the dice of all its revisions have landed", async () => {
  revise(trip(), trip(TOUCH));
  revise(trip(TOUCH), trip(TOUCH, CHECK));
  assert.deepEqual(
    thrown.map(({ faces }) => faces),
    [[12], [15, 5]],
  );

  thrown[0].resolve();
  await settled();
  assert.deepEqual(throws.value.get("trip").seen, trip());
  thrown[1].resolve();
  await settled();
  assert.equal(throws.value.size, 0);
});

test("dice that never land hold a card back for 15 seconds", async (t) => {
  const pass = takeTheClock(t);
  t.mock.method(console, "warn", () => {});
  revise(undefined, trip(TOUCH));
  await pass(14_999);
  assert.ok(throws.value.has("trip"));
  await pass(1);
  assert.ok(!throws.value.has("trip"));
});

test("nothing is thrown for a card with no new dice, or one that this user may not see", () => {
  revise(trip(TOUCH), trip(TOUCH));
  throwNewDice({ isContentVisible: false }, undefined, trip(TOUCH));
  assert.deepEqual([thrown.length, throws.value.size], [0, 0]);
});
