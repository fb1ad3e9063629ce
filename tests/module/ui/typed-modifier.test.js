/** What the GM may type as a modifier. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { parseModifier } from "../../../foundry-module/scripts/ui/typed-modifier.js";

const READABLE = {
  "mud, -2": { label: "mud", value: -2 },
  "mud −2": { label: "mud", value: -2 },
  "+2 high ground": { label: "high ground", value: 2 },
  "2 dwarves": { label: "dwarves", value: 2 },
  "-2": { label: "", value: -2 },
  "sneak attack, 5d6": { label: "sneak attack", dice: "5d6" },
  "5D6 sneak attack": { label: "sneak attack", dice: "5D6" },
  "holy +2d6 + 1": { label: "holy", dice: "+2d6+1" },
  "smite: 3+1d8": { label: "smite", dice: "3+1d8" },
  "1d6+1d8-1": { label: "", dice: "1d6+1d8-1" },
  "acid d4": { label: "acid", dice: "d4" },
};

for (const [typed, modifier] of Object.entries(READABLE)) {
  test(`"${typed}" is read`, () => assert.deepEqual(parseModifier(typed), modifier));
}

for (const typed of ["mud", "sneak, 5d", "sneak 5d 6", "5d6 fire +2", "2d6 x 2", "mud, 1.5"]) {
  test(`"${typed}" is not guessed at`, () => assert.equal(parseModifier(typed), null));
}
