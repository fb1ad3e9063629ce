/** A tab joins a table that another holds only if the two are in one running world. */

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";

import { host } from "../../../foundry-module/scripts/link/board.js";
import { keepCopiesApart } from "../../../foundry-module/scripts/link/copies.js";
import { link, openLink, reconnect } from "../../../foundry-module/scripts/link/daemon.js";
import { provide, takeTheClock } from "../support.js";

const SETTINGS = { address: "ws://daemon.example", code: "AAAA-BBBB" };
const HOST = { tab: "first", user: "gm" };
const board = (ready) => ({ type: "frame", board: { ready } });

let socket, dialled, delivered;
const listeners = { connect: [], disconnect: [] };
const foundry = { connected: true, emit() {}, on: (name, heard) => listeners[name].push(heard) };

class FakeSocket {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    socket = this;
    dialled++;
  }
  hear = (message) => this.onmessage({ data: JSON.stringify(message) });
  send() {}
  close = () => (this.readyState = 3);
}

provide({
  WebSocket: FakeSocket,
  game: { settings: { get: (_, key) => SETTINGS[key] }, socket: foundry },
});
mock.method(globalThis, "setInterval", () => {});
keepCopiesApart();
openLink((message) => delivered.push(message));

function joinWithoutTheLease() {
  [{ type: "welcome" }, { type: "lease", held: false }, board(true)].forEach(socket.hear);
}

function setConnected(connected) {
  foundry.connected = connected;
  listeners[connected ? "connect" : "disconnect"].forEach((heard) => heard());
}

const state = () => link.value.failure?.cause ?? (link.value.lease ? "holder" : "standby");

/** Joins, and gives a way to let so many seconds go by. */
function joining(t) {
  const pass = takeTheClock(t);
  joinWithoutTheLease();
  return async (seconds) => {
    for (let second = 0; second < seconds; second++) await pass(1000);
  };
}

beforeEach(() => {
  host.set(null);
  reconnect();
  [dialled, delivered] = [0, []];
});

test("a second tab of one world goes on standby once it hears the host", async (t) => {
  const wait = joining(t);
  await wait(14);
  assert.deepEqual([state(), delivered], ["connecting", []]);
  host.set(HOST);
  await wait(30);
  assert.deepEqual([state(), delivered], ["standby", [board(true)]]);
});

test("a copy sees nothing of the table, is turned away, and does not come back", async (t) => {
  const wait = joining(t);
  await wait(10);
  socket.hear(board(true));
  await wait(5);
  assert.deepEqual([state(), delivered, socket.readyState], ["otherCopy", [], 3]);
  await wait(60);
  assert.equal(dialled, 0);
});

test("a tab that was turned away tries again if it hears a host after all", async (t) => {
  await joining(t)(15);
  host.set(HOST);
  joinWithoutTheLease();
  assert.deepEqual([dialled, state()], [1, "standby"]);
});

test("a holder that is frozen is not taken for a copy", async (t) => {
  const wait = joining(t);
  await wait(10);
  socket.hear({ type: "lease", held: true });
  await wait(30);
  assert.deepEqual([state(), delivered], ["holder", []]);
});

test("silence proves nothing while no tab holds the lease, or Foundry is away", async (t) => {
  const wait = joining(t);
  socket.hear(board(false));
  await wait(30);
  socket.hear(board(true));
  setConnected(false);
  await wait(30);
  assert.equal(state(), "connecting");
  setConnected(true);
  await wait(15);
  assert.equal(state(), "otherCopy");
});

test("a holder that comes back to Foundry does not join a copy that has taken over", async (t) => {
  const wait = joining(t);
  socket.hear({ type: "lease", held: true });
  setConnected(false);
  setConnected(true);
  joinWithoutTheLease();
  await wait(15);
  assert.equal(state(), "otherCopy");
});
