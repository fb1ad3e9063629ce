/** The world as it starts: four seats, and an ambush by a ruined watch house. */

import { completeSheet } from "../d35e/new-sheet.js";
import { CONST } from "../foundry/constants.js";
import { randomID } from "../foundry/utils.js";
import { withDefaults } from "../server/defaults.js";
import { CREATURES } from "./creatures.js";
import { layOut } from "./layout.js";

const { GAMEMASTER, ASSISTANT, PLAYER } = CONST.USER_ROLES;

const USERS = [
  { _id: "gm", name: "GM", role: GAMEMASTER, color: "#e0653a" },
  { _id: "gm2", name: "Second GM", role: ASSISTANT, color: "#b07ad8" },
  { _id: "fighter", name: "Fighter's player", role: PLAYER, color: "#4f9be0" },
  { _id: "monk", name: "Monk's player", role: PLAYER, color: "#e3ac2e" },
];

export const TOKENS = [
  { id: "fighter", at: [4, 5] },
  { id: "monk", at: [7, 8] },
  { id: "wolf1", actor: "wolf", at: [4, 4] },
  { id: "wolf2", actor: "wolf", at: [2, 1] },
  { id: "wolf3", actor: "wolf", at: [7, 1] },
  { id: "ogre", at: [8, 7] },
  { id: "worg", at: [2, 6] },
  { id: "goblin", at: [2, 6], sort: 1, flags: { overbear: { mount: "worg" } } },
  { id: "harpy", at: [8, 4], elevation: 10, movementAction: "fly" },
];

const WALLS = [
  { from: [10, 1], to: [14, 1] },
  { from: [14, 1], to: [14, 5] },
  { from: [14, 5], to: [12, 5] },
  { id: "door", from: [12, 5], to: [11, 5], door: CONST.WALL_DOOR_TYPES.DOOR },
  { from: [11, 5], to: [10, 5] },
  { from: [10, 5], to: [10, 1] },
];

const REGIONS = [{ id: "brambles", from: [11, 7], to: [14, 10] }];

/**
 * @param {string} name
 * @returns {import("../server/world.js").World}
 */
export function newWorld(name, { empty = false } = {}) {
  const { actors, tokens, walls, regions, ground } = layOut(
    empty
      ? { actors: [], tokens: [] }
      : { actors: CREATURES, tokens: TOKENS, walls: WALLS, regions: REGIONS },
  );
  const scene = {
    _id: "clearing",
    name: "The Clearing",
    active: true,
    ...ground,
    tokens,
    walls,
    regions,
    background: { src: "art/clearing.svg" },
  };
  return {
    id: `${name}-${randomID(8)}`,
    settings: {},
    users: USERS.map((user) => withDefaults("User", user)),
    actors: actors.map((actor) => withDefaults("Actor", completeSheet(actor))),
    scenes: [withDefaults("Scene", scene)],
    combats: [],
    messages: [],
  };
}
