/** The turn tracker and the world's clock. As under D35E, rounds do not advance the clock. */

import { beginCombat } from "../actions.js";
import { activeCombat } from "../foundry/documents/combat.js";
import { currentUser } from "../foundry/documents/user.js";
import { time } from "../foundry/settings.js";
import { watch } from "../foundry/store.js";
import { button, byId, fill, h } from "./dom.js";
import { picture } from "./pictures.js";

/** @import { Combat, Combatant } from "../foundry/documents/combat.js" */

const STEPS = { "+1 round": 6, "+1 minute": 60, "+10 minutes": 600 };

/** @param {Combatant} combatant */
function portrait(combatant) {
  const { id, name, token, initiative, combat } = combatant;
  return h(
    "li.combatant",
    { "data-combatant-id": id, class: combatant === combat.combatant && "active", title: name },
    picture(token?.texture.src, name),
    h("span", {}, initiative === null ? "–" : Math.round(initiative)),
  );
}

/** @param {Combat | undefined} combat */
function controls(combat) {
  const nextTurn = () => activeCombat()?.nextTurn();
  if (!currentUser().isGM) return combat?.combatant?.isOwner ? [button("End turn", nextTurn)] : [];
  if (!combat) return [button("Begin combat", () => beginCombat(), { class: "primary" })];
  return [
    button("‹", () => activeCombat()?.previousTurn(), { "aria-label": "Previous turn" }),
    button("Next turn", nextTurn, { class: "primary" }),
    button("End", () => activeCombat()?.delete(), { "aria-label": "End combat" }),
  ];
}

function drawCombat() {
  const combat = activeCombat();
  /** @param {Combatant} combatant */
  const seen = (combatant) => currentUser().isGM || !combatant.hidden;
  const acting = combat?.combatant && seen(combat.combatant) ? combat.combatant.name : "";
  fill(
    byId("combat"),
    h(
      "header",
      {},
      h("h2", {}, combat ? `Round ${combat.round}` : "No combat", h("small", {}, acting)),
      ...controls(combat),
    ),
    combat && h("ol", {}, ...combat.turns.filter(seen).map(portrait)),
  );
}

function drawClock() {
  const steps = Object.entries(STEPS).map(([label, seconds]) =>
    button(label, () => time.advance(seconds)),
  );
  const clock = new Date(time.worldTime * 1000).toISOString().slice(11, 19);
  fill(
    byId("clock"),
    h("time", { title: "World time" }, clock),
    ...(currentUser().isGM ? steps : []),
  );
}

export function showTracker() {
  watch(drawCombat);
  watch(drawClock);
}
