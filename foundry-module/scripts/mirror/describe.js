/** Foundry's documents in the protocol's terms. Nothing here looks at the canvas. */

/** @import { CombatData, SceneData, TokenData, UserData, Welcome } from "../../types/protocol.js" */

import { readCounter } from "../d35e/counter.js";
import { isCreature, trimSheet } from "../d35e/sheet.js";
import { readStatuses } from "../d35e/statuses.js";
import { fittedCombatant } from "../link/limits.js";
import { placeOf } from "../tokens.js";
import { reasonOf } from "../words.js";
import { storedCard } from "../writes/card.js";
import { describeGround } from "./ground.js";
import { describeLayout } from "./layout.js";

const MAX_TEXT = 200;
/** The daemon remembers no more than these. */
const MOST_CARDS = 500;

/**
 * @param {TokenDocument | null | undefined} token
 * @returns {token is TokenDocument & {actor: Actor}}
 */
export const standsForCreature = (token) => isCreature(token?.actor);

/**
 * @param {TokenDocument & {actor: Actor}} token
 * @param {Welcome} welcome
 * @returns {TokenData}
 */
export function describeToken(token, welcome) {
  const { actor, parent: scene, _source: source } = token;
  const mountId = token.getFlag("overbear", "mount");
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return {
    uuid: token.uuid,
    scene: scene?.id ?? "",
    actor: source.actorId ?? "",
    linked: source.actorLink,
    name: clip(source.name || actor.name),
    ...placeOf(token),
    width: source.width,
    height: source.height,
    sort: source.sort,
    hidden: source.hidden,
    disposition: source.disposition ?? undefined,
    display_name: source.displayName ?? undefined,
    movement_action: source.movementAction || null,
    owners: owners.map((user) => user.id),
    mount: (mountId && scene?.tokens.get(mountId)?.uuid) || null,
    ...describeActor(actor, welcome),
  };
}

/**
 * An actor that cannot be read is reported as such, so that it does not stop the others.
 * @param {Actor} actor
 * @param {Welcome} welcome
 * @returns {Pick<TokenData, "statuses" | "remnants" | "sheet" | "error">}
 */
function describeActor(actor, welcome) {
  try {
    return { ...readStatuses(actor), sheet: trimSheet(actor, welcome) };
  } catch (error) {
    console.warn("Overbear | A sheet could not be read.", actor.uuid, error);
    return { sheet: {}, error: clip(reasonOf(error)) };
  }
}

/**
 * @param {Scene.Stored} scene
 * @returns {SceneData}
 */
export function describeScene(scene) {
  const { isSquare, size, distance, units } = scene.grid;
  return {
    id: scene.id,
    square: isSquare,
    size,
    distance,
    units,
    ...describeLayout(scene),
    ...describeGround(scene),
    roster: scene.tokens.contents.filter(standsForCreature).map((token) => token.uuid),
  };
}

export const sceneIds = () => game.scenes.map(({ id }) => id);

/** @returns {CombatData[]} */
export function describeCombats() {
  return game.combats.filter((combat) => combat.started).map(describeCombat);
}

/**
 * @param {Combat.Stored} combat
 * @returns {CombatData}
 */
function describeCombat({ id, round, combatant, turns }) {
  const acting = combatant?.token;
  return {
    id,
    round,
    turn: standsForCreature(acting) ? acting.uuid : null,
    combatants: turns.flatMap((each) => {
      const { token, initiative, hidden } = each;
      return standsForCreature(token)
        ? fittedCombatant({ token: token.uuid, initiative, hidden, ...readCounter(each) })
        : [];
    }),
  };
}

/** @returns {UserData[]} */
export function describeUsers() {
  return game.users.map(({ id, name, isGM, active }) => ({
    id,
    name: clip(name),
    gm: isGM,
    active,
  }));
}

/** @param {string} text Cut between characters, never inside one. */
export const clip = (text) => [...text].slice(0, MAX_TEXT).join("");

/** By message id, the revision of each of the latest cards in the chat, oldest first. */
export function describeCards() {
  const cards = game.messages.contents.flatMap((message) => storedCard(message) ?? []);
  return Object.fromEntries(cards.slice(-MOST_CARDS).map((card) => [card.message, card.revision]));
}
