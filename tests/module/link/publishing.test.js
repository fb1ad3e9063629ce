/** A prompt must not tell how the dice fell before they have been seen to roll. */

import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";

import { EMPTY_BOARD, board } from "../../../foundry-module/scripts/link/board.js";
import { link } from "../../../foundry-module/scripts/link/daemon.js";
import { publishBoards, startPublishing } from "../../../foundry-module/scripts/link/publishing.js";
import { inTurn } from "../../../foundry-module/scripts/link/turns.js";
import { cardOf, messageWith, pending, provide, settled, step } from "../support.js";

const TRIP = cardOf("trip", step("touch", 12));

let diceSoNice, messages, relayed, writing;

startPublishing();

beforeEach(() => {
  [diceSoNice, messages, relayed, writing] = [{ active: true }, new Map(), EMPTY_BOARD, pending()];
  const socket = { connected: true, emit: (_, message) => (relayed = message.board) };
  provide({ game: { messages, socket, modules: new Map([["dice-so-nice", diceSoNice]]) } });
  link.set({ up: true, lease: {} });
  inTurn(() => writing.promise);
});

afterEach(finishWriting);

async function finishWriting() {
  writing.resolve();
  await settled();
}

const boardWith = (ids) => ({ ...EMPTY_BOARD, prompts: ids.map((id) => ({ id })) });
const idsOn = ({ prompts }) => prompts.map(({ id }) => id);

/** A frame arrives with these cards and prompts, while its batch waits to be written. */
function arrive(cards, forGm, forPlayers = forGm) {
  const boards = { board: boardWith(forGm), public_board: boardWith(forPlayers) };
  publishBoards({ batches: [{ cards }], ...boards });
}

test("a prompt waits for its own card's new dice, and no other prompt does", async () => {
  arrive([TRIP], ["trip:follow-up", "move:aoo"], ["trip:follow-up"]);
  assert.deepEqual([idsOn(board.value), idsOn(relayed)], [["move:aoo"], []]);
  await finishWriting();
  assert.deepEqual(idsOn(board.value), ["trip:follow-up", "move:aoo"]);
  assert.deepEqual(idsOn(relayed), ["trip:follow-up"]);
});

test("with no 3D dice at the table, nothing waits", () => {
  diceSoNice.active = false;
  arrive([TRIP], ["trip:follow-up"]);
  assert.deepEqual(idsOn(board.value), ["trip:follow-up"]);
});

test("nothing waits for dice that are in the chat already", () => {
  messages.set(TRIP.message, messageWith(TRIP));
  arrive([TRIP], ["trip:follow-up"]);
  assert.deepEqual(idsOn(board.value), ["trip:follow-up"]);
});

test("a card that a player posted is not taken for ours", () => {
  messages.set(TRIP.message, messageWith(TRIP, { isGM: false }));
  arrive([TRIP], ["trip:follow-up"]);
  assert.deepEqual(idsOn(board.value), []);
});

test("a prompt that was closed in the meantime does not come back", async () => {
  arrive([TRIP], ["trip:follow-up"]);
  arrive([], ["move:aoo"]);
  await finishWriting();
  assert.deepEqual(idsOn(board.value), ["move:aoo"]);
});

test("a frame with no board leaves the waiting prompt to be shown", async () => {
  arrive([TRIP], ["trip:follow-up"]);
  publishBoards({ batches: [], board: null, public_board: null });
  await finishWriting();
  assert.deepEqual([idsOn(board.value), idsOn(relayed)], [["trip:follow-up"], ["trip:follow-up"]]);
});

test("a waiting prompt is dropped with the link", async () => {
  arrive([TRIP], ["trip:follow-up"]);
  link.set({ up: false, lease: null });
  await finishWriting();
  assert.deepEqual(idsOn(board.value), []);
});
