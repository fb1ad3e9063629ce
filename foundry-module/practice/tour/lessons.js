/**
 * The tour's lessons. Each says what to do next from how the table stands, and so none depends on
 * the dice or on the order in which things were done. In their text, *stars* mark a button's name,
 * and [brackets] a key.
 */

/** @import { Data } from "../foundry/utils.js" */

/**
 * @typedef {object} SeenCard
 * @property {Set<string>} keys Of every phrase on it.
 * @property {string} state
 * @property {boolean} hasDice
 * @property {string} turn Names the turn in which it appeared.
 * @property {boolean} fresh Whether it is about the creatures that are on the map now.
 */

/** @typedef {{statuses: Set<string>, targeted: boolean, column: number}} SeenCreature */

/**
 * @typedef {object} View How the table stands.
 * @property {SeenCard[]} cards Those since the tour began, oldest first.
 * @property {Record<string, SeenCreature | undefined>} creatures
 * @property {string | null} acting The creature whose turn it is.
 * @property {string} turn
 */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {Data[] | null} tokens Who stands where, or null for the whole ambush.
 * @property {string[]} [order] Of a combat among them.
 * @property {[number, number]} [goal] A square to mark.
 * @property {(view: View) => boolean} [needsNoSetting] Whether the table will do as it is.
 * @property {(view: View) => boolean} isLearned
 * @property {(view: View) => string} advice
 * @property {string} moral
 */

const HOLDS = ["grasp", "grapple", "free-grab"];
const GRAPPLE_MOVES = ["break", "escape", "pin", "damage", "sleeper", "drag", "turn-weapon"];
const AGAIN = "Press *Set it up again*.";
const UPSET = `The table is not as this step needs it. ${AGAIN}`;

/** @type {(view: View, ...keys: string[]) => SeenCard[]} Those that have any of the keys. */
const finished = ({ cards }, ...keys) =>
  cards.filter((card) => card.state === "done" && keys.some((key) => card.keys.has(key)));

/** @type {(view: View, ...verbs: string[]) => SeenCard[]} */
const played = (view, ...verbs) => finished(view, ...verbs.map((verb) => `maneuver.${verb}`));

/** @param {SeenCard} card */
const isFresh = (card) => card.fresh;

/** @type {(view: View, id: string, ...statuses: string[]) => boolean} */
const has = ({ creatures }, id, ...statuses) =>
  statuses.some((status) => creatures[id]?.statuses.has(status));

/** @type {(view: View, ...ids: string[]) => boolean} */
const areFit = (view, ...ids) =>
  ids.every((id) => view.creatures[id] && !has(view, id, "dead", "unconscious", "prone"));

/** @type {(view: View, id: string) => boolean} */
const isHeld = (view, id) => has(view, id, "overbear-grasped", "overbear-grappled");

/** @param {View} view */
const canBeOverridden = ({ cards }) =>
  cards.some((card) => card.fresh && card.hasDice && card.state !== "undone");

/** @param {View} view */
function howToTrip(view) {
  if (!areFit(view, "fighter", "wolf1")) return UPSET;
  return view.creatures.wolf1?.targeted
    ? "Now right-click the fighter (or [Tab] to it and press [Enter]), and choose *Trip*."
    : "Target the wolf beside the fighter: point at it (or [Tab] to it) and press [T].";
}

/** @type {(view: View, holder: string) => string} */
function howToGrab(view, holder) {
  if (played(view, ...HOLDS).some(isFresh))
    return `The ogre is free: the dice went its way. ${AGAIN}`;
  return view.creatures.ogre?.targeted
    ? `Right-click the ${holder}, and choose *Grasp* (*Grapple*, if you chose the SRD's rules).`
    : `The ${holder} will seize the ogre. Target the ogre: point at it and press [T].`;
}

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "trip",
    title: "Trip",
    tokens: null,
    isLearned: (view) => played(view, "trip").length > 0,
    advice: (view) =>
      areFit(view, "fighter", "wolf1") && !view.creatures.wolf1?.targeted
        ? `If you are asked about grapple rules, any answer will do. ${howToTrip(view)}`
        : howToTrip(view),
    moral:
      "Win or lose, that is a whole maneuver: rolled, and applied to the sheets. " +
      "Click its card in the chat to see every roll, and the reason for every modifier.",
  },
  {
    id: "runner",
    title: "Runner",
    tokens: [
      { id: "fighter", at: [4, 5] },
      { id: "wolf1", actor: "wolf", at: [1, 4] },
    ],
    order: ["wolf1", "fighter"],
    goal: [8, 4],
    isLearned: (view) => finished(view, "aoo.takes").some((card) => card.keys.has("maneuver.move")),
    advice(view) {
      if (!areFit(view, "fighter", "wolf1") || view.acting !== "wolf1") return UPSET;
      return (view.creatures.wolf1?.column ?? 0) > 2
        ? "When the fighter is asked, at the top right, choose *Attack* or *Trip*. " +
            "The letters say where it strikes. If that chance has gone, press *Set it up again*."
        : "It is the wolf's turn. Drag it past the fighter to the marked square " +
            "(or select it with [Space], and use the arrow keys).";
    },
    moral:
      "That was an attack of opportunity. A move is never held up: it is judged afterwards, " +
      "and a runner who is tripped or felled is put back where that happened.",
  },
  {
    id: "grapple",
    title: "Grapple",
    tokens: [
      { id: "monk", at: [4, 6] },
      { id: "ogre", at: [5, 5] },
    ],
    order: ["monk", "ogre"],
    isLearned: (view) =>
      played(view, ...GRAPPLE_MOVES).some((move) => {
        const before = { ...view, cards: view.cards.slice(0, view.cards.indexOf(move)) };
        const hold = played(before, ...HOLDS).at(-1);
        return hold !== undefined && hold.turn !== move.turn;
      }),
    advice(view) {
      if (!areFit(view, "monk", "ogre") || !view.acting) return UPSET;
      if (!isHeld(view, "ogre")) return howToGrab(view, "monk");
      if (played(view, ...HOLDS).at(-1)?.turn === view.turn)
        return "The monk has hold, and the penalties are on the sheets. Press *Next turn*.";
      return view.acting === "ogre"
        ? "A reminder lists the ogre's moves. Choose *Break free* (*Escape*, by the SRD's rules), " +
            "and answer for the monk if it is asked."
        : "A reminder lists the monk's moves. Choose *Pin*.";
    },
    moral:
      "Overbear remembers who holds whom from turn to turn, and offers each only the moves " +
      "that are legal.",
  },
  {
    id: "override",
    title: "Override",
    tokens: null,
    needsNoSetting: canBeOverridden,
    isLearned: (view) => finished(view, "card.tag.overridden").length > 0,
    advice: (view) =>
      canBeOverridden(view)
        ? "The GM has the last word. On the newest card in the chat, press *Override*. Give the " +
          "winning roll a modifier, such as “mud, -10”, press [Enter], and then *Apply*."
        : `First you need a roll to overrule. ${howToTrip(view)}`,
    moral:
      "The other dice stayed as they fell, and the sheets followed the new result. " +
      "*Undo* takes a whole card back.",
  },
  {
    id: "swallow",
    title: "Swallow",
    tokens: [
      { id: "remorhaz", at: [2, 4] },
      { id: "ogre", at: [5, 5], temporaryHitPoints: 100 },
    ],
    order: ["remorhaz", "ogre"],
    isLearned: (view) => finished(view, "swallow.swallows").length > 0,
    advice(view) {
      if (!areFit(view, "remorhaz", "ogre") || !view.acting) return UPSET;
      if (!isHeld(view, "ogre")) return howToGrab(view, "remorhaz");
      if (view.acting !== "remorhaz") return "The ogre may struggle, or not. Press *Next turn*.";
      if (played(view, "swallow").at(-1)?.turn === view.turn)
        return "The ogre would not go down. Press *Next turn*, to try again next round.";
      return played(view, ...HOLDS).at(-1)?.turn === view.turn
        ? "To swallow, a monster must begin its turn holding its prey. Press *Next turn*."
        : "A reminder lists the moves of the remorhaz. Choose *Swallow*.";
    },
    moral:
      "The ogre is inside, and burns each round by the remorhaz's own numbers. " +
      "We gave it 100 temporary hit points, so that it would last this long.",
  },
];

/**
 * What to tell someone who is on this lesson and has not finished it.
 * @type {(lesson: Lesson, view: View) => string}
 */
export function adviceOn(lesson, view) {
  const open = view.cards.findLast(({ fresh, state }) => fresh && /waiting|held/.test(state));
  if (!open) return lesson.advice(view);
  if (open.state === "held") return "Your rulings hold results back. Apply this one, on its card.";
  return "Overbear is asking someone a question, at the top right. As the GM, you can answer it.";
}
