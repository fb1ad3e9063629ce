import assert from "node:assert/strict";
import { test } from "node:test";

import { LESSONS, adviceOn } from "../../../foundry-module/practice/tour/lessons.js";

const lesson = (id) => LESSONS.find((each) => each.id === id);
const card = (turn, keys, state = "done") => ({ turn, keys: new Set(keys), state, fresh: true });
const creature = (...statuses) => ({ statuses: new Set(statuses), targeted: false, column: 0 });
const view = (cards, more) => ({ cards, creatures: {}, acting: null, turn: "1", ...more });
const learned = (...cards) =>
  LESSONS.filter(({ isLearned }) => isLearned(view(cards))).map(({ id }) => id);

test("a card that waits or is undone teaches nothing", () => {
  const trip = ["maneuver.trip"];
  assert.deepEqual(learned(card("1", trip, "waiting"), card("1", trip, "undone")), []);
  assert.deepEqual(learned(card("1", trip)), ["trip"]);
});

test("an attack of opportunity counts only against a runner", () => {
  assert.deepEqual(learned(card("1", ["maneuver.disarm", "aoo.takes"])), []);
  assert.deepEqual(learned(card("1", ["maneuver.move", "aoo.takes"])), ["runner"]);
});

test("a grapple must last into a second turn", () => {
  const [missed, held] = [card("1", ["maneuver.grasp"]), card("2", ["maneuver.grasp"])];
  assert.deepEqual(learned(missed, held, card("2", ["maneuver.pin"])), []);
  assert.deepEqual(learned(missed, held, card("3", ["maneuver.pin"])), ["grapple"]);
});

test("a failed swallow is tried again in the next round", () => {
  const cards = [card("1", ["maneuver.grasp"]), card("3", ["maneuver.swallow"])];
  const creatures = { remorhaz: creature(), ogre: creature("overbear-grasped") };
  const advice = (turn) =>
    adviceOn(lesson("swallow"), view(cards, { creatures, acting: "remorhaz", turn }));
  assert.deepEqual(learned(...cards), []);
  assert.match(advice("3"), /Next turn/);
  assert.match(advice("5"), /Choose \*Swallow/);
});

test("every lesson offers a way on when its creatures are dead or deleted", () => {
  const parts = ["fighter", "wolf1", "monk", "ogre", "remorhaz"];
  const dead = Object.fromEntries(parts.map((id) => [id, creature("dead")]));
  for (const each of LESSONS)
    for (const creatures of [{}, dead])
      assert.match(adviceOn(each, view([], { creatures })), /Set it up again/);
});
