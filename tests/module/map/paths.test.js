import assert from "node:assert/strict";
import { test } from "node:test";

import { shortened } from "../../../foundry-module/scripts/map/paths.js";

test("a path is shortened along its last leg", () => {
  assert.deepEqual(shortened([0, 0, 60, 80], 50), [0, 0, 30, 40]);
});

test("a long stretch is taken round a corner", () => {
  assert.deepEqual(shortened([0, 0, 100, 0, 100, 100], 150), [0, 0, 50, 0]);
});

test("nothing is left of a path that is no longer than the stretch", () => {
  assert.deepEqual([shortened([0, 0, 100, 0], 100), shortened([], 50)], [[], []]);
});
