/**
 * The documents that the self-test tries things on. Each is flagged, so that none is left behind.
 */

/** @import { Write } from "../../types/protocol.js" */

import { words } from "../words.js";
import { applyWrite } from "../writes/batches.js";
import { storedCard } from "../writes/card.js";

export const SCRATCH_EXCHANGE = "self-test";
export const SQUARE = 100;

export const scratchFlags = () => ({ overbear: { scratch: true } });

/**
 * @typedef {object} Scratch
 * @property {Scene.Stored} scene
 * @property {Actor} base The world actor that the token is an unlinked copy of.
 * @property {TokenDocument} token
 * @property {Actor} actor The token's own.
 * @property {(parts: Partial<Write>) => Promise<Write>} write Goes the way of the daemon's writes.
 */

/** @returns {Promise<Scratch>} */
export async function createScratch() {
  const name = words("selfTest.scratchName");
  const base = await Actor.create({ name, type: "npc", flags: scratchFlags() });
  const scene = await Scene.create({
    name,
    active: false,
    navigation: false,
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE },
    flags: scratchFlags(),
  });
  if (!base || !scene) throw new Error(words("write.vetoed"));

  const placed = { name, actorId: base.id, actorLink: false, x: 10 * SQUARE, y: 10 * SQUARE };
  await scene.createEmbeddedDocuments("Token", [placed]);
  const [token] = scene.tokens;
  if (!token?.actor) throw new Error(words("write.tokenGone"));

  /** @type {Scratch["write"]} */
  const write = async (parts) => {
    const whole = { ...NO_CHANGE, id: foundry.utils.randomID(), token: token.uuid, ...parts };
    const { error } = await applyWrite(whole);
    if (error) throw new Error(error);
    return whole;
  };
  return { scene, base, token, actor: token.actor, write };
}

/** @returns {Promise<boolean>} Whether there was anything to remove. */
export async function removeScratch() {
  const leftovers = [
    ...game.messages.filter((message) => storedCard(message)?.exchange === SCRATCH_EXCHANGE),
    ...game.combats.filter((combat) => !!combat.getFlag("overbear", "scratch")),
    ...game.scenes.filter((scene) => !!scene.getFlag("overbear", "scratch")),
    ...game.actors.filter((actor) => !!actor.getFlag("overbear", "scratch")),
  ];
  for (const leftover of leftovers) await leftover.delete();
  return leftovers.length > 0;
}

/** @type {Omit<Write, "id" | "token">} */
const NO_CHANGE = {
  hp: 0,
  temporary: 0,
  nonlethal: 0,
  conditions: {},
  statuses: [],
  items: [],
  place: null,
  sort: null,
  movement_action: null,
  mount: null,
  aoo_counter: null,
};
