/** Filling a sentence's slots. Whatever a user has typed stays text. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { inform, reasonOf, say, signed, warn, words } from "../../foundry-module/scripts/words.js";
import { i18n, provide } from "./support.js";

const SENTENCES = {
  "OVERBEAR.pushes": "{who} pushes {target} {feet} ft.",
  "OVERBEAR.unseen": "something unseen",
  "OVERBEAR.ui.built": "{who} by {constructor}",
};

provide({ game: { i18n: { localize: (key) => SENTENCES[key] ?? i18n.localize(key) } } });

const pushes = (who, target, feet) => say({ key: "pushes", values: { who, target, feet } });

test("a slot takes a name, a number or another phrase", () => {
  const unseen = { key: "unseen", values: {} };
  assert.equal(pushes("Ann", unseen, 0), "Ann pushes something unseen 0 ft.");
});

test("what stands for a name has a capital only where a sentence or a label begins", () => {
  const of = (key, values = {}) => ({ key, values });
  const [masked, unseen, gone] = ["masked", "unseen", "gone"].map((kind) => of(`name.${kind}`));
  const first = of("attack.hits", { who: masked, target: of("text", { text: unseen }) });
  const second = of("attack.misses", { who: gone, target: masked });
  assert.equal(
    say(of("and", { first, second })),
    "A creature hits something unseen. A departed creature misses a creature.",
  );
  assert.equal(say(of("hud.with", { what: "Trip", variant: masked })), "Trip: A creature");
  assert.equal(pushes("Ann", "A creature", 5), "Ann pushes A creature 5 ft.");
});

test("a name that looks like a slot or a pattern stays as it is", () => {
  assert.equal(pushes("{target}", "$& $1", 5), "{target} pushes $& $1 5 ft.");
});

test("a slot with no value is left in sight, whatever it is called", () => {
  assert.equal(words("built"), "{who} by {constructor}");
});

test("a modifier has its sign, and a true minus", () => {
  assert.deepEqual([2, 0, -4].map(signed), ["+2", "+0", "−4"]);
});

test("whatever is thrown has a reason", () => {
  assert.deepEqual([new Error("No."), "Never.", null].map(reasonOf), ["No.", "Never.", "null"]);
});

test("a notification is escaped, since Foundry reads it as HTML", () => {
  const shown = {};
  const notifications = {
    warn: (html) => (shown.warn = html),
    info: (html) => (shown.info = html),
  };
  const escapeHTML = (text) => text.replaceAll("<", "&lt;");
  provide({ ui: { notifications }, foundry: { utils: { escapeHTML } } });
  warn("<Ann");
  inform("<Bob");
  assert.deepEqual(shown, { warn: "&lt;Ann", info: "&lt;Bob" });
});
