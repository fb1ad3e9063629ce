"""How far the bestiary, as read, agrees with what the SRD prints.

`python -m tests.bridge.d35e.sheets.agreement` prints the rates and every disagreement.
"""

import re
from collections.abc import Callable
from functools import cache

from overbear_bridge.d35e.sheets import Reading, read_sheet
from overbear_rules.combat.grappling import grapple_check
from overbear_rules.combat.weapons import reach_of
from overbear_rules.engine.fight import Combatant, Fight
from overbear_rules.model.creature import Creature, Health, Position
from overbear_rules.model.modifiers import ability_modifier, total
from overbear_rules.model.situation import Situation
from overbear_rules.model.size import SIZES
from overbear_rules.model.stats import Attack, Stats
from tests.bridge.d35e.sheets.srd import Block, bestiary, key, printed
from tests.support.rulebook import RULEBOOK

Pair = tuple[object, object] | None
"""What is printed and what was read; None if nothing is printed."""


@cache
def readings() -> dict[str, Reading]:
    return {name: read_sheet(actor) for name, actor in bestiary().items()}


def reach(block: Block, stats: Stats) -> Pair:
    feet = re.search(r"ft\.?(?: \(\w+\))? ?/ ?(\d+)", block.get("space/reach", ""))
    return (int(feet[1]), stats.reach) if feet else None


def reach_of_an_attack(block: Block, stats: Stats) -> Pair:
    """Each reach that is printed in brackets, as in "(15 ft. with bite)"."""
    wanted = {int(feet) for feet in re.findall(r"(\d+) ft\. with", block.get("space/reach", ""))}
    it = _alone(stats)
    return (wanted, wanted & {reach_of(it, a)[1] for a in stats.attacks}) if wanted else None


def _alone(stats: Stats) -> Combatant:
    return Fight(RULEBOOK, Situation((Creature("it", stats, Health(1), Position((0, 0))),)))["it"]


def maneuverability(block: Block, stats: Stats) -> Pair:
    fly = re.search(
        r"fly[^,(]*\((clumsy|poor|average|good|perfect)", block.get("speed", "").lower()
    )
    return (fly[1], stats.flight and stats.flight.maneuverability) if fly else None


def _first_melee(block: Block, stats: Stats) -> tuple[int, str, Attack | None] | None:
    """The first melee attack printed, with the attack of that name or else the preferred one."""
    line = block.get("attack") or block.get("attacks") or ""
    if re.fullmatch(r"\+\d+", line):
        line = f"bite {line} melee"
    melee = re.search(r"([^()]*?)([+-]\d+)[-+/\d*]* melee[^(]*(?:\(([-+d\d]+))?", line)
    if melee is None:
        return None
    named = (attack for attack in stats.attacks if attack.weapon.name in melee[1].lower())
    return int(melee[2]), melee[3], next(named, stats.attacks[0] if stats.attacks else None)


def attack_bonus_verbatim(block: Block, stats: Stats) -> Pair:
    found = _first_melee(block, stats)
    return found and (found[0], found[2] and total(found[2].bonus))


def attack_bonus(block: Block, stats: Stats) -> Pair:
    """The dragons' tables by age come before any feat is chosen, so Weapon Focus is left out."""
    found = _first_melee(block, stats)
    if found and found[2] and "age" in block:
        return found[0], total(part for part in found[2].bonus if part.label != "weapon_focus")
    return attack_bonus_verbatim(block, stats)


def damage(block: Block, stats: Stats) -> Pair:
    found = _first_melee(block, stats)
    return (found[1], found[2] and str(found[2].damage)) if found and found[1] else None


def trip_modifier(block: Block, stats: Stats) -> Pair:
    modifier = re.search(r"\*\*Trip.*?\(\+(\d+) check", block.get("prose", ""))
    if modifier is None or "trip" not in block.get("special attacks", "").lower():
        return None
    check = ability_modifier(stats.strength) + SIZES[stats.size].special + stats.strength_checks
    return int(modifier[1]), check if any(attack.free_trip for attack in stats.attacks) else None


def grapple(block: Block, stats: Stats) -> Pair:
    bonus = re.search(r"/([+-]\d+)", block.get("base attack/grapple", ""))
    return (int(bonus[1]), total(grapple_check(_alone(stats)).parts)) if bonus else None


def improved_grab(block: Block, stats: Stats) -> Pair:
    has = bool(re.search("improved grab", block.get("special attacks", "").lower()))
    read = any(attack.grabs for attack in stats.attacks)
    return (has, read) if has or read else None


def damage_reduction(block: Block, stats: Stats) -> Pair:
    line = block.get("special qualities", "").lower()
    text = re.search(r"(?:damage reduction|dr) (\d+/[^,;]*)", line)
    read = {
        word
        for one in stats.damage_reduction
        for word in (" and " if one.needs_all else " or ").join(one.bypass).split()
    } | {str(one.amount) for one in stats.damage_reduction}
    return (sorted(set(re.findall(r"\w+", text[1]))), sorted(read)) if text else None


def compare(measure: Callable[[Block, Stats], Pair]) -> tuple[int, dict[str, Pair]]:
    """How many monsters can be compared, and those that disagree."""
    matched = {name: block for name in readings() if (block := printed().get(key(name)))}
    pairs = {name: measure(block, readings()[name].stats) for name, block in matched.items()}
    wrong: dict[str, Pair] = {n: pair for n, pair in pairs.items() if pair and pair[0] != pair[1]}
    return sum(pair is not None for pair in pairs.values()), wrong


if __name__ == "__main__":
    print(sum(key(name) in printed() for name in bestiary()), "monsters matched by name")
    measures = [reach, reach_of_an_attack, maneuverability, trip_modifier, grapple, improved_grab]
    for each in (*measures, damage_reduction, damage, attack_bonus, attack_bonus_verbatim):
        count, disagreeing = compare(each)
        agreeing = count - len(disagreeing)
        print(f"{each.__name__}: {agreeing} of {count} ({agreeing / count:.1%})")
        for monster, numbers in disagreeing.items():
            print(f"    {monster}: printed, read = {numbers}")
