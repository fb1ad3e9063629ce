/** Creatures that are not in the ambush, for the tour and the GM to bring on. */

import { feat, item, naturalAttack, race, sheet, trait, weapon } from "./sheet-builder.js";

/** @type {(name: string, level: number, time?: string) => import("../foundry/utils.js").Data} */
export const spell = (name, level, time = "standard") =>
  item(name, "spell", { level, actionType: "other", activation: { cost: 1, type: time } });

export const EXTRAS = [
  sheet({
    name: "Wizard",
    creatureType: "humanoid",
    levels: ["Wizard", 6],
    scores: [8, 14, 14, 18, 12, 10],
    hp: 28,
    bab: 3,
    ac: [12, 12, 10],
    saves: [4, 4, 6],
    speeds: { land: 30 },
    skills: { coc: [9, 11] },
    items: [
      race("Human"),
      weapon("Dagger", "1d4", "P", { grip: "light", has: ["fin"], critRange: 19 }),
      spell("Magic Missile", 1),
      spell("Feather Fall", 1, "immediate"),
      spell("Fireball", 3),
    ],
  }),
  sheet({
    name: "Remorhaz",
    creatureType: "magicalBeast",
    size: "huge",
    levels: ["Magical Beast*", 7],
    scores: [26, 13, 21, 5, 12, 10],
    hp: 73,
    bab: 7,
    ac: [20, 9, 19],
    saves: [10, 6, 3],
    speeds: { land: 30, burrow: 20 },
    items: [
      naturalAttack("Bite", "2d8", "P", 1.5),
      feat("Awesome Blow"),
      feat("Improved Bull Rush"),
      feat("Power Attack"),
      trait("Improved Grab"),
      trait("Swallow Whole"),
      trait("Heat"),
    ],
  }),
];
