import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";

import { provide } from "../support.js";

provide({ location: { search: "" } });
const party = await import("../../../foundry-module/practice/party/export.js");
const { CREATURES } = await import("../../../foundry-module/practice/encounter/creatures.js");

const readExport = (text) => party.readExport(Buffer.from(text));

/** The fighter, with Strength 18 and AC 16, as a file. */
function exported(edit = () => {}) {
  const sheet = globalThis.structuredClone(CREATURES[0]);
  edit(sheet);
  return JSON.stringify(sheet);
}

test("an export keeps its numbers, even under a buff that moves a score by an odd amount", () => {
  const changes = [["3", "ability", "str", "enh"]];
  const { sheet, differences } = readExport(
    exported(({ system, items }) => {
      system.abilities.str = { value: 18, total: 21, mod: 5 };
      items.push({ name: "Might", type: "buff", system: { active: true, changes } });
    }),
  );
  assert.deepEqual(differences, []);
  assert.equal(sheet.system.attributes.ac.normal.total, 16);
});

test("a number that the table will not keep is told", () => {
  const { differences } = readExport(exported(({ system }) => (system.attributes.maxAoO = 9)));
  assert.match(differences.join(), /attacks of opportunity is 9 in the file, and will be 3 here/);
});

test("a skill that the file lacks is untrained, and that is told", () => {
  const { sheet, differences } = readExport(exported(({ system }) => delete system.skills.clm));
  assert.equal(sheet.system.skills.clm.mod, 4);
  assert.match(differences.join(), /untrained: clm/);
});

test("a compendium's source file keeps its items", () => {
  const { sheet } = readExport(
    exported((data) => Object.assign(data, { _embedded: { items: data.items }, items: ["id"] })),
  );
  assert.ok(sheet.items.some(({ name }) => name === "Improved Trip"));
});

const BAD_FILES = [
  ["", /is empty/],
  [
    Buffer.from(
      exported((data) => (data.name = "Zoë")),
      "latin1",
    ),
    /not JSON in UTF-8/,
  ],
  [exported().slice(0, 500), /cut short/],
  ["null", /does not hold one actor/],
  [`[${exported()}]`, /does not hold one actor/],
  ['{"name": "Dagger", "type": "weapon"}', /not a character or an NPC/],
  ['{"name": "Old", "type": "npc", "data": {}}', /v9 or earlier/],
  ['{"name": "Other", "type": "npc", "system": {}}', /not a D35E sheet/],
  [exported(({ system }) => (system.attributes.ac.touch.total = "12")), /no number for touch AC/],
  [exported(({ system }) => (system.attributes.hp.max = 0)), /has no hit points/],
  [exported(({ system }) => (system.traits.actualSize = "vast")), /no size/],
  [exported((data) => (data.items = ["id"])), /items .* missing or damaged/],
];
for (const [text, message] of BAD_FILES)
  test(`a bad file is refused with ${message}`, () =>
    assert.throws(() => readExport(text), message));
