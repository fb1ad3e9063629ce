/** Applying the daemon's batches: in order, once, and only while this tab holds the lease. */

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";

import { link, openLink } from "../../../foundry-module/scripts/link/daemon.js";
import { applyBatch } from "../../../foundry-module/scripts/writes/batches.js";
import { i18n, pending, provide, settled, takeTheClock } from "../support.js";

const SETTINGS = { address: "ws://daemon.example", code: "AAAA-BBBB" };

/** The names of the tokens that were updated, and the messages that went to the daemon. */
let updated, sent;
/** By a token's name, Foundry's answer to its update, where that is not a prompt yes. */
let answers;
let batches = 0;
/** The tab's socket, and whether the daemon at its other end answers pings. */
let socket;
let daemonAnswers;

class RecordingSocket {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    socket = this;
  }
  hear = (message) => this.onmessage({ data: JSON.stringify(message) });
  send(json) {
    const message = JSON.parse(json);
    if (message.type !== "ping") sent.push(message);
    else if (daemonAnswers) queueMicrotask(() => this.hear({ type: "pong" }));
  }
}

/** It stands for no creature, so a confirmation needs no sheet of it. */
function tokenNamed(name) {
  const update = async () => {
    updated.push(name);
    await answers[name]?.promise;
  };
  return [name, { actor: { type: "object" }, _source: {}, getFlag() {}, update }];
}

const tokens = new Map(["ann", "bob"].map(tokenNamed));
provide({
  WebSocket: RecordingSocket,
  game: {
    i18n,
    scenes: new Map([["field", { tokens }]]),
    settings: { get: (_, key) => SETTINGS[key] },
    socket: { on() {} },
  },
});
mock.method(globalThis, "setInterval", () => {});
mock.method(console, "warn", () => {});
openLink(() => {});

const gainTheLease = () => link.set({ up: true, lease: { welcome: {} } });
const loseTheLease = () => link.set({ up: true, lease: null });

beforeEach(() => {
  [updated, sent, answers, daemonAnswers] = [[], [], {}, true];
  gainTheLease();
});

/** A batch that raises each of these tokens above the others. Each write has its token's name. */
function batchFor(...names) {
  const writes = names.map((name) => ({
    ...{ id: name, token: `Scene.field.Token.${name}`, sort: 1 },
    ...{ hp: 0, temporary: 0, nonlethal: 0, conditions: {}, statuses: [], items: [] },
    ...{ place: null, movement_action: null, mount: null, aoo_counter: null },
  }));
  return { id: `batch-${++batches}`, writes, cards: [] };
}

async function apply(...given) {
  given.forEach(applyBatch);
  await settled();
}

/** For each confirmation, what came of each write. */
const confirmed = () => sent.map(({ written }) => written.map(({ error }) => error ?? "done"));

test("writes are made one at a time, and each batch is confirmed when it is whole", async () => {
  const [first, second] = [batchFor("ann", "bob"), batchFor("bob")];
  answers.ann = pending();
  await apply(first, second);
  assert.deepEqual([updated, sent], [["ann"], []]);

  answers.ann.resolve();
  await settled();
  assert.deepEqual(updated, ["ann", "bob", "bob"]);
  assert.deepEqual(
    sent.map(({ batch }) => batch),
    [first.id, second.id],
  );
});

test("a batch that is sent again is only confirmed again", async () => {
  const batch = batchFor("ann");
  await apply(batch, batch);
  assert.deepEqual([updated, confirmed()], [["ann"], [["done"], ["done"]]]);
});

test("a write that fails is reported with its reason, and the others are made", async () => {
  answers.ann = pending();
  await apply(batchFor("ann", "gone", "bob"));
  answers.ann.reject(new Error("The scene is locked."));
  await settled();
  const gone = "The token or its actor no longer exists.";
  assert.deepEqual(confirmed(), [["The scene is locked.", gone, "done"]]);
});

test("a write that Foundry never answers jams the queue for only 20 seconds", async (t) => {
  const pass = takeTheClock(t);
  answers.ann = pending();
  await apply(batchFor("ann", "bob"));
  await pass(19_999);
  assert.deepEqual(sent, []);
  await pass(1);
  assert.deepEqual(confirmed(), [["Foundry did not answer in time.", "done"]]);
});

test("a tab without the lease writes nothing", async () => {
  loseTheLease();
  await apply(batchFor("ann"));
  assert.deepEqual([updated, sent], [[], []]);
});

test("writing stops when the lease is lost, even if it is soon regained", async () => {
  answers.ann = pending();
  await apply(batchFor("ann", "bob"), batchFor("bob"));
  loseTheLease();
  gainTheLease();
  answers.ann.resolve();
  await settled();
  assert.deepEqual([updated, sent], [["ann"], []]);
});

for (const [title, ending, updates] of [
  ["a last write that is made as the lease ends is not made again", "resolve", ["ann"]],
  ["a last write that fails as the lease ends is tried again", "reject", ["ann", "ann"]],
]) {
  test(title, async () => {
    const batch = batchFor("ann");
    answers.ann = pending();
    await apply(batch);
    loseTheLease();
    answers.ann[ending]();
    await settled();
    assert.deepEqual(sent, []);

    answers = {};
    gainTheLease();
    await apply(batch);
    assert.deepEqual([updated, confirmed()], [updates, [["done"]]]);
  });
}

let now = Date.now();

/** Returns a function that lets a minute go by in which no script runs. */
function freeze(t) {
  now += 60_000; // No answer from an earlier test is fresh.
  t.mock.method(Date, "now", () => now);
  return () => (now += 60_000);
}

/** What the daemon said meanwhile reaches the tab before the answer to its ping. */
async function hearThatTheLeaseHasGone() {
  socket.hear({ type: "lease", held: false });
  socket.hear({ type: "pong" });
  await settled();
}

test("a tab that thaws writes nothing until it has heard from the daemon", async (t) => {
  freeze(t)();
  daemonAnswers = false;
  await apply(batchFor("ann"));
  await hearThatTheLeaseHasGone();
  assert.deepEqual([updated, sent], [[], []]);
});

test("an answer that lay unread through a freeze is not believed", async (t) => {
  const passAMinute = freeze(t);
  passAMinute();
  daemonAnswers = false;
  await apply(batchFor("ann"));
  passAMinute();
  socket.hear({ type: "pong" });
  await settled();
  await hearThatTheLeaseHasGone();
  assert.deepEqual([updated, sent], [[], []]);
});

test("a tab that is frozen inside a batch makes no more of it", async (t) => {
  const passAMinute = freeze(t);
  answers.ann = pending();
  await apply(batchFor("ann", "bob"));
  passAMinute();
  daemonAnswers = false;
  answers.ann.resolve();
  await settled();
  await hearThatTheLeaseHasGone();
  assert.deepEqual([updated, sent], [["ann"], []]);
});

test("a tab that is frozen inside a write takes no hit points", async (t) => {
  const passAMinute = freeze(t);
  const actor = {
    system: { attributes: { hp: { value: 9, max: 9 }, conditions: {} } },
    items: [],
    update: async () => updated.push("hit points"),
    getFlag() {
      passAMinute(); // It has looked for the write's id, and another tab now makes the write.
      daemonAnswers = false;
    },
  };
  tokens.set("cy", { actor });
  const batch = batchFor("cy");
  batch.writes[0].hp = -5;
  await apply(batch);
  await hearThatTheLeaseHasGone();
  assert.deepEqual([updated, sent], [[], []]);
});
