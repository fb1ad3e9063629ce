/** D35E's own count of attacks of opportunity, shown in its tracker. The spelling is D35E's. */

/** @param {Combatant} combatant */
export function readCounter(combatant) {
  return {
    aoo_max: wholeNumber(combatant.getFlag("D35E", "aaoCount")),
    aoo_used: wholeNumber(combatant.getFlag("D35E", "usedAaoCount")),
  };
}

/**
 * @param {TokenDocument} token
 * @param {[number, number]} counter How many there are, and how many are used.
 */
export async function writeCounter(token, [aaoCount, usedAaoCount]) {
  for (const combat of game.combats) {
    for (const combatant of combat.combatants.filter((each) => each.token === token)) {
      await combatant.update({ flags: { D35E: { aaoCount, usedAaoCount } } });
    }
  }
}

/** @param {unknown} value */
const wholeNumber = (value) => (Number.isInteger(value) ? Number(value) : null);
