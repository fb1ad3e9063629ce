/** Waiting, giving up, and taking turns. The clock is the test's own. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { createQueue, until, within } from "../../../foundry-module/scripts/util/async.js";
import { pending, settled, takeTheClock } from "../support.js";

test("work that ends in time keeps its own result or error", async () => {
  assert.equal(await within(Promise.resolve(7), 1000, "Too slow."), 7);
  await assert.rejects(within(Promise.reject(new Error("No.")), 1000, "Too slow."), /No\./);
});

test("work that takes too long fails with the excuse", async (t) => {
  const pass = takeTheClock(t);
  const failure = assert.rejects(within(pending().promise, 1000, "Too slow."), /Too slow\./);
  await pass(1000);
  await failure;
});

test("a wait ends soon after its test comes true", async (t) => {
  const pass = takeTheClock(t);
  let arrived = false;
  const waiting = until(() => arrived, 8000);
  await pass(100);
  arrived = true;
  await pass(100);
  assert.equal(await waiting, true);
});

test("a wait for what never comes is given up", async (t) => {
  const pass = takeTheClock(t);
  const waiting = until(() => false, 8000);
  await pass(8000);
  assert.equal(await waiting, false);
});

test("a task begins only when the one before it has ended", async () => {
  const [inTurn, first, done] = [createQueue(), pending(), []];
  inTurn(() => first.promise.then(() => done.push("first")));
  const second = inTurn(() => done.push("second"));
  await settled();
  assert.deepEqual(done, []);
  first.resolve();
  await second;
  assert.deepEqual(done, ["first", "second"]);
});

test("a task that fails is logged, and the queue goes on", async (t) => {
  const logged = t.mock.method(console, "error", () => {}).mock;
  const [inTurn, fault] = [createQueue(), new Error("No.")];
  inTurn(() => Promise.reject(fault));
  assert.equal(await inTurn(() => "next"), "next");
  assert.equal(logged.calls[0].arguments.at(-1), fault);
});
