/** What the module sends is within the daemon's limits. */

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mock, test } from "node:test";

import { link, openLink, send } from "../../../foundry-module/scripts/link/daemon.js";
import {
  fittedCombatant,
  fittedTerrain,
  inMessages,
} from "../../../foundry-module/scripts/link/limits.js";
import { inParts } from "../../../foundry-module/scripts/mirror/journeys.js";
import { sendSnapshot } from "../../../foundry-module/scripts/mirror/mirror.js";
import { targetUuids } from "../../../foundry-module/scripts/tokens.js";
import { applyBatch } from "../../../foundry-module/scripts/writes/batches.js";
import { i18n, provide, settled } from "../support.js";

const MIB = 1024 * 1024;
const SETTINGS = { address: "ws://daemon.example", code: "AAAA-BBBB" };
const WELCOME = { actor_paths: ["system"], item_paths: [], item_types: [] };
const [sent, heard] = [[], []];

class RecordingSocket {
  static OPEN = 1;
  readyState = 1;
  send(json) {
    if (json !== '{"type":"ping"}') sent.push(json);
    else queueMicrotask(() => this.onmessage({ data: '{"type":"pong"}' }));
  }
}

/** Foundry's collections are maps with the methods of a list. */
function collection(contents) {
  const get = (id) => contents.find((each) => each.id === id);
  return Object.assign([...contents], { contents, get });
}

/** A scene of creatures, each with a sheet of 220 kB. */
function sceneOf(id, count) {
  const scene = { id, grid: {}, walls: [], regions: collection([]) };
  const actor = { items: [], effects: collection([]), system: { notes: "é".repeat(110_000) } };
  const tokens = Array.from({ length: count }, (_, number) => ({
    ...{ id: `t${number}`, uuid: `Scene.${id}.Token.t${number}`, parent: scene, actor },
    ...{ _source: { name: "Orc", x: 0, y: 0, width: 1, height: 1 }, getFlag() {} },
  }));
  return Object.assign(scene, { tokens: collection(tokens) });
}

const [field, cave] = [sceneOf("field", 20), sceneOf("cave", 1)];
provide({
  WebSocket: RecordingSocket,
  CONFIG: { statusEffects: [] },
  foundry: {
    utils: {
      getProperty: (whole, key) => whole[key],
      setProperty: (whole, key, value) => (whole[key] = value),
      deepClone: (value) => value,
    },
  },
  game: {
    i18n,
    combats: [],
    messages: collection([]),
    release: {},
    time: {},
    users: [{ id: "gm", name: "GM", isGM: true, active: true, viewedScene: "cave" }],
    scenes: Object.assign(collection([field, cave]), { active: field }),
    settings: { get: (_, key) => SETTINGS[key] },
    socket: { on() {} },
  },
});
mock.method(globalThis, "setInterval", () => {});
openLink((message) => heard.push(message));
link.set({ up: true, lease: { welcome: WELCOME } });

/** The messages that `action` sends, having checked the size of each. */
async function messagesOf(action) {
  sent.length = 0;
  action();
  await settled();
  for (const json of sent) assert.ok(Buffer.byteLength(json) <= 4 * MIB);
  return sent.map((json) => JSON.parse(json));
}

const readable = (messages) =>
  messages.flatMap(({ tokens = [] }) => tokens).filter(({ sheet }) => sheet.system);

const token = (fields) => ({ uuid: "orc", x: 0, y: 0, sheet: { hp: 5 }, ...fields });
const errorsOf = (...tokens) => inMessages(tokens).flatMap((some) => some.map((t) => t.error));

test("a snapshot of twenty large sheets arrives whole, with its scenes apart", async () => {
  const messages = await messagesOf(sendSnapshot);
  assert.equal(readable(messages).length, 21);
  for (const { tokens = [] } of messages) assert.ok(new Set(tokens.map((t) => t.scene)).size <= 1);
});

test("their confirmation comes in parts, and the last gives the account", async () => {
  const writes = field.tokens.map(({ id, uuid }) => ({
    ...{ id, token: uuid, hp: 0, temporary: 0, nonlethal: 0, conditions: {}, statuses: [] },
    ...{ items: [], sort: null, place: null, movement_action: null, mount: null },
  }));
  const messages = await messagesOf(() => applyBatch({ id: "batch", writes, cards: [] }));
  assert.equal(readable(messages).length, 20);
  assert.deepEqual(
    messages.map(({ more, written }) => [more, written?.length]),
    [
      [true, undefined],
      [undefined, 20],
    ],
  );
});

test("a message of 4 MiB is sent, and a larger one is refused on the spot", async () => {
  const envelope = JSON.stringify({ type: "request", id: "r", ask: "" }).length;
  const ofSize = (bytes) => ({ type: "request", id: "r", ask: "é".padEnd(bytes - envelope - 1) });
  assert.equal((await messagesOf(() => send(ofSize(4 * MIB)))).length, 1);
  assert.deepEqual(heard, []);
  assert.deepEqual(await messagesOf(() => send(ofSize(4 * MIB + 1))), []);
  assert.equal(heard[0].request, "r");
  assert.match(heard[0].error, /larger than 4 MiB/);
});

/** What is sent of a cave with 30,000 walls of each kind, which come to more than 4 MiB. */
async function vastCave(welcome) {
  globalThis.CONST = {
    WALL_DIRECTIONS: { BOTH: 0, LEFT: 1, RIGHT: 2 },
    WALL_DOOR_TYPES: { NONE: 0 },
    WALL_MOVEMENT_TYPES: { NONE: 0 },
  };
  cave.walls = Array.from({ length: 60_000 }, (_, number) => ({
    ...{ c: [number, 1000 / 3, 2000 / 3, 4000 / 3], dir: number % 2 },
    ...{ move: 20, door: 0, _source: {} },
  }));
  link.set({ up: true, lease: { welcome } });
  heard.length = 0;
  const messages = await messagesOf(sendSnapshot);
  link.set({ up: true, lease: { welcome: WELCOME } });
  cave.walls = [];
  return messages.filter(({ type, scenes }) => type === "walls" || scenes?.[0].id === "cave");
}

test("the walls of a scene that no message can hold go ahead of it", async () => {
  const ahead = await vastCave({ ...WELCOME, takes_walls: true });
  const [scene] = ahead.pop().scenes;
  assert.deepEqual([heard, scene.parts_ahead, scene.roster.length], [[], ahead.length, 1]);
  assert.deepEqual(
    ahead.map(({ scene, number }) => [scene, number]),
    ahead.map((_, number) => ["cave", number]),
  );
  const lines = ahead.flatMap(({ walls = [] }) => walls);
  const oneWay = ahead.flatMap(({ limited_walls = [] }) => limited_walls).map(({ line }) => line);
  for (const each of [lines, oneWay]) assert.equal(new Set(each.map(([x]) => x)).size, 30_000);
});

test("an older daemon is sent no parts, and the GM is told", async () => {
  assert.deepEqual(await vastCave(WELCOME), []);
  assert.match(heard.pop().error, /larger than 4 MiB/);
});

test("a message holds twenty tokens", () => {
  const sizes = (count) => inMessages(Array(count).fill(token())).map((some) => some.length);
  assert.deepEqual([sizes(0), sizes(20), sizes(21)], [[], [20], [20, 1]]);
});

test("a sheet that no message can hold is unreadable, and spoils no other", () => {
  const withSheet = (bytes) => token({ sheet: "x".repeat(bytes) });
  const errors = errorsOf(withSheet(3 * MIB - 1000), withSheet(3 * MIB), token());
  assert.deepEqual(errors, [undefined, "its sheet is larger than 3 MiB", undefined]);
});

test("so is a token that is out of bounds", () => {
  for (const [field, most] of Object.entries({ x: 1e7, y: -1e7, elevation: 1e7, width: 200 })) {
    const [[within, beyond]] = inMessages([token({ [field]: most }), token({ [field]: most * 2 })]);
    assert.deepEqual([within[field], within.error], [most, undefined]);
    assert.deepEqual([beyond[field], beyond.sheet], [most, {}]);
    assert.match(beyond.error, /its token is over/);
  }
});

test("a journey of 500 spaces is one move, and one of 501 is two", () => {
  const ends = (spaces) =>
    inParts({ path: [...Array(spaces + 1).keys()] }, 500).map(
      ({ path }) => `${path[0]}-${path.at(-1)}`,
    );
  assert.deepEqual([ends(500), ends(501)], [["0-500"], ["0-500", "500-501"]]);
});

test("initiatives, counters, owners and targets stop at their limits", () => {
  const combatant = { token: "orc", initiative: 99_999_999, aoo_max: 1e6, aoo_used: null };
  assert.deepEqual(fittedCombatant(combatant), { ...combatant, initiative: 1e7, aoo_max: 1e5 });
  assert.equal(inMessages([token({ owners: Array(201).fill("u") })])[0][0].owners.length, 200);
  globalThis.game.user = { targets: Array(201).fill({ document: { uuid: "orc" } }) };
  assert.equal(targetUuids().length, 200);
});

test("a snapshot names the last 500 cards in the chat, and none that a player forged", async () => {
  const posted = (message, isGM) => ({
    author: { isGM },
    getFlag: () => JSON.stringify({ message, revision: 2 }),
  });
  const ids = Array.from({ length: 501 }, (_, number) => `card${number}`);
  globalThis.game.messages = collection([
    ...ids.map((id) => posted(id, true)),
    posted("forged", false),
  ]);
  const { cards } = (await messagesOf(sendSnapshot)).at(-1);
  assert.deepEqual(
    Object.entries(cards),
    ids.slice(1).map((id) => [id, 2]),
  );
});

test("a region that is too intricate or too far off is left out, and the others are kept", () => {
  const region = (numbers) => ({ outlines: [numbers], actions: ["walk"] });
  const [small, intricate] = [region([0, 0, 9, 0, 9, 9]), region(Array(39_996).fill(1))];
  assert.deepEqual(fittedTerrain([intricate]), [intricate]);
  assert.deepEqual(fittedTerrain([small, intricate, region([0, 1e8]), small]), [small, small]);
});
