/** The self-test's checks of what the module assumes about Foundry itself. */

/** @import { Notifier } from "../../types/chat.js" */
/** @import { MoveMarks } from "../../types/foundry.js" */
/** @import { Card, Waypoint } from "../../types/protocol.js" */
/** @import { Check } from "./expect.js" */

import { describeScene } from "../mirror/describe.js";
import { pathOf } from "../mirror/moves.js";
import { placeOf, tokenAt } from "../tokens.js";
import { tokenHud } from "../ui/hud.js";
import { tableHasDice } from "../ui/dice.js";
import { until } from "../util/async.js";
import { phrase, words } from "../words.js";
import { storedCard, storedRolls, writeCard } from "../writes/card.js";
import { NotRun, expect } from "./expect.js";
import { SCRATCH_MARK } from "./mark.js";
import { SCRATCH_EXCHANGE, SQUARE, unjudged } from "./scratch.js";

const HOOK_MS = 1500;

/** @type {Record<string, Check>} */
export const FOUNDRY_CHECKS = {
  page() {
    const missing = ["hud", "sidebar"].filter((id) => !document.getElementById(id));
    if (canvas.ready && !tokenHud()?.bind) missing.push("a way to open the token HUD");
    expect({ missing, socket: game.socket.connected }, { missing: [], socket: true });
  },

  tokens({ token, actor, base }) {
    const found = tokenAt(token.uuid) === token;
    const ownActor = actor !== base && actor.token === token;
    expect({ found, ownActor }, { found: true, ownActor: true });
  },

  async moves({ token }) {
    /** @type {{path?: Waypoint[], marks?: MoveMarks["overbear"]}} */
    const heard = {};
    const before = Hooks.on("preMoveToken", (mover, _movement, operation) => {
      if (mover === token) operation.overbear = { ...operation.overbear, free: true };
    });
    const after = Hooks.on("moveToken", (mover, movement, { overbear: marks }) => {
      if (mover === token) Object.assign(heard, { path: pathOf(token, movement), marks });
    });
    const { x, y } = placeOf(token);
    try {
      await token.move({ x: x + 3 * SQUARE, y }, unjudged());
      expect({ moveToken: await until(() => "path" in heard, HOOK_MS) }, { moveToken: true });
    } finally {
      Hooks.off("preMoveToken", before);
      Hooks.off("moveToken", after);
    }
    const squares = heard.path?.map((step) => (step.x - x) / SQUARE);
    expect({ squares, ...heard.marks }, { squares: [0, 1, 2, 3], placed: true, free: true });
  },

  async placement({ token, write }) {
    const start = placeOf(token);
    const place = { ...start, y: start.y + 2 * SQUARE, elevation: 10 };
    const first = await write({ place, sort: 7, movement_action: "fly" });
    const { sort, movementAction } = token._source;
    expect(
      { ...placeOf(token), sort, movementAction },
      { ...place, sort: 7, movementAction: "fly" },
    );

    const movedOn = { ...place, x: place.x + SQUARE, elevation: 0 };
    await write({ place: movedOn, movement_action: "" });
    await write(first);
    expect({ ...placeOf(token) }, movedOn);
  },

  /** Only a token in view can be targeted. */
  targeting() {
    const before = [...game.user.targets];
    const token = canvas.tokens?.placeables.find(({ visible }) => visible);
    if (!token) throw new NotRun(words("selfTest.noCreatures"));
    token.setTarget(true, { releaseOthers: true });
    const targets = [...game.user.targets].map(({ id }) => id);
    token.setTarget(false, { releaseOthers: false });
    for (const each of before) each.setTarget(true, { releaseOthers: false });
    expect({ targets }, { targets: [token.id] });
  },

  async walls({ scene }) {
    const door = CONST.WALL_DOOR_TYPES.DOOR;
    await scene.createEmbeddedDocuments("Wall", [
      { c: [0, 0, SQUARE, 0] },
      { c: [0, 0, 0, SQUARE], door, ds: CONST.WALL_DOOR_STATES.OPEN },
    ]);
    const { walls = [], square, size } = describeScene(scene);
    expect(
      { besideTheFourEdges: walls.slice(4), square, size },
      { besideTheFourEdges: [[0, 0, SQUARE, 0]], square: true, size: SQUARE },
    );
  },

  async cards() {
    const card = scratchCard();
    await writeCard(card);
    await writeCard({ ...card, revision: 2, gm_only: true });
    await writeCard(card);
    const message = game.messages.get(card.message);
    expect({ keptId: !!message }, { keptId: true });
    const revision = message && storedCard(message)?.revision;
    const markup = message?.content.includes("<details");
    expect({ revision, markup }, { revision: 2, markup: true });
  },

  /** The stylesheet goes by these names. The scratch card is a whisper, which keeps its header. */
  async header() {
    const card = scratchCard();
    await writeCard(card);
    const message = `[data-message-id="${card.message}"].chat-message.whisper:has(.overbear-card)`;
    const isDrawn = () => document.querySelector(`${message} > .message-header`) !== null;
    expect({ header: await until(isDrawn, HOOK_MS) }, { header: true });
  },

  keys() {
    const [ours, core] = ["overbear.", "core."].map(keysOf);
    expect({ ours: ours.length > 0, core: core.length > 0 }, { ours: true, core: true });
    expect({ shared: ours.filter((keys) => core.includes(keys)) }, { shared: [] });
  },

  /** No message is made of them, since players see a trace of any message that has rolls. */
  dice() {
    const rolls = storedRolls(scratchCard()).map((json) => Roll.fromData(JSON.parse(json)));
    expect({ totals: rolls.map((roll) => roll.total) }, { totals: [7] });
  },

  chat() {
    const chat = /** @type {Notifier | undefined} */ (ui.chat);
    const popUps = !!document.getElementById("chat-notifications");
    expect({ notify: typeof chat?.notify, popUps }, { notify: "function", popUps: true });
    if (tableHasDice() && game.dice3d) {
      expect({ showForRoll: typeof game.dice3d.showForRoll }, { showForRoll: "function" });
    }
  },
};

/**
 * What is pressed for each action of a package, as in "Shift+KeyP".
 * @param {string} prefix
 */
function keysOf(prefix) {
  return [...(game.keybindings.bindings ?? [])]
    .filter(([action]) => action.startsWith(prefix))
    .flatMap(([, bindings]) => bindings)
    .map(({ key, modifiers = [] }) => [...modifiers.toSorted(), key].join("+"));
}

/** @returns {Card} */
function scratchCard() {
  const label = phrase("selfTest.scratchName");
  const parts = [{ id: "test", label, value: 1, struck: false }];
  const dice = [
    { faces: 6, result: 5 },
    { faces: 4, result: 2 },
  ];
  const roll = { label, dice, parts, total: 8, entered: false, overridden: false, token: null };
  return {
    exchange: SCRATCH_EXCHANGE,
    message: foundry.utils.randomID(),
    revision: 1,
    gm_only: false,
    title: { key: "text", values: { text: SCRATCH_MARK } },
    outcome: null,
    headline: null,
    tone: "plain",
    state: "done",
    tags: [],
    entries: [{ text: label, depth: 0, rolls: [roll], verdict: null, tone: "plain" }],
    uncounted: null,
    buttons: [],
  };
}
