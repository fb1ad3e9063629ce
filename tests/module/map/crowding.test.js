import assert from "node:assert/strict";
import { test } from "node:test";

import { clearOfEachOther, inPiles } from "../../../foundry-module/scripts/map/crowding.js";

const token = (x, y) => ({ box: { x, y, width: 100, height: 100 } });

test("tokens that lie on each other are one pile, even by way of a third", () => {
  const [left, right, between, beside] = [token(0, 0), token(120, 0), token(60, 0), token(0, 100)];
  assert.deepEqual(inPiles([left, right, beside, between], 10), [[beside], [left, right, between]]);
});

test("a label goes below those that it would cover, and the others stay", () => {
  const label = (x, y) => ({ x, y, width: 150, height: 20 });
  const placed = clearOfEachOther([label(0, 0), label(100, 0), label(50, 5), label(400, 0)]);
  assert.deepEqual(
    placed.map(({ y }) => y),
    [0, 20, 40, 0],
  );
});
