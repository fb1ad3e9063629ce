/** Joining the legs of a drag, so that the daemon judges it as one move. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import {
  addLeg,
  endAllJourneys,
  endJourney,
  journeyEnded,
  startOfJourney,
} from "../../../foundry-module/scripts/mirror/journeys.js";
import { takeTheClock } from "../support.js";

/** Each journey that has ended, as its token and the x of each waypoint: "ann 0 1 2". */
let reported = [];
let pass;

journeyEnded.watch(({ token, path }) =>
  reported.push([token, ...path.map(({ x }) => x)].join(" ")),
);

beforeEach((t) => {
  endAllJourneys();
  [reported, pass] = [[], takeTheClock(t)];
});

/** A leg from one x to another. Unless it is the `last`, the next is due within a second. */
function leg(id, [from, to], { after = [], last = false, token = "ann", action = "walk" } = {}) {
  const move = { token, path: [{ x: from }, { x: to, action }] };
  addLeg({ id, chain: after, move, nextWithin: last ? null : 1000 });
}

test("a move of one leg is reported at once", () => {
  leg("a", [0, 1], { last: true });
  assert.deepEqual(reported, ["ann 0 1"]);
});

test("several legs are reported once, with no waypoint twice", async () => {
  leg("a", [0, 1]);
  leg("b", [1, 2], { after: ["a"] });
  assert.deepEqual([reported, startOfJourney("ann")], [[], { x: 0 }]);
  leg("c", [2, 3], { after: ["a", "b"], last: true });
  await pass(1000);
  assert.deepEqual([reported, startOfJourney("ann")], [["ann 0 1 2 3"], undefined]);
});

test("a journey ends when its latest leg has had no sequel in time", async () => {
  leg("a", [0, 1]);
  await pass(600);
  leg("b", [1, 2], { after: ["a"] });
  await pass(999);
  assert.deepEqual(reported, []);
  await pass(1);
  assert.deepEqual(reported, ["ann 0 1 2"]);
});

test("a new drag ends the one that had halted", () => {
  leg("a", [0, 1]);
  leg("b", [1, 2], { last: true });
  assert.deepEqual(reported, ["ann 0 1", "ann 1 2"]);
});

test("a move that goes on after it was ended is a new journey", () => {
  leg("a", [0, 1]);
  endJourney("ann");
  leg("b", [1, 2], { after: ["a"], last: true });
  assert.deepEqual(reported, ["ann 0 1", "ann 1 2"]);
});

for (const action of ["blink", "displace"]) {
  test(`a ${action} is parted from the walk on either side of it`, () => {
    leg("a", [0, 1]);
    leg("b", [1, 8], { after: ["a"], action });
    leg("c", [8, 9], { after: ["a", "b"], last: true });
    assert.deepEqual(reported, ["ann 0 1", "ann 1 8", "ann 8 9"]);
  });
}

test("tokens that are dragged together each make their own journey", () => {
  leg("a", [0, 1]);
  leg("b", [5, 6], { token: "bob" });
  leg("c", [1, 2], { after: ["a"] });
  endAllJourneys();
  assert.deepEqual(reported, ["ann 0 1 2", "bob 5 6"]);
});
