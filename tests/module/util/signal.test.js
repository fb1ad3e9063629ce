/** A value and its watchers. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Signal } from "../../../foundry-module/scripts/util/signal.js";

test("a watcher hears of each setting, with the value before, until it stops", () => {
  const [signal, heard] = [new Signal(1), []];
  const stop = signal.watch((now, before) => heard.push(`${before} to ${now}`));
  signal.set(2);
  signal.set(2);
  stop();
  signal.set(3);
  assert.deepEqual([heard, signal.value], [["1 to 2", "2 to 2"], 3]);
});

test("a watcher that fails is logged, and keeps the news from no other", (t) => {
  const logged = t.mock.method(console, "error", () => {}).mock;
  const [signal, heard] = [new Signal(1), []];
  signal.watch(() => JSON.parse("{"));
  signal.watch(() => heard.push(signal.value));
  signal.set(2);
  assert.deepEqual([heard, logged.callCount()], [[2], 1]);
});

test("a watcher that is added during a setting hears only the next", () => {
  const [signal, heard] = [new Signal(1), []];
  const stop = signal.watch(() => {
    stop();
    signal.watch((now) => heard.push(now));
  });
  signal.set(2);
  signal.set(3);
  assert.deepEqual(heard, [3]);
});
