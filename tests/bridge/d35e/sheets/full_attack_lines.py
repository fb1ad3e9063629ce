"""The Full Attack lines that the SRD prints, beside the full attacks that a sheet is read with."""

import re
from dataclasses import replace

from overbear_rules.combat.routines import routines_of
from overbear_rules.engine.fight import Fight
from overbear_rules.model.creature import Creature, Place, Position
from overbear_rules.model.modifiers import total
from overbear_rules.model.situation import Situation
from tests.bridge.d35e.sheets.srd import key, printed
from tests.bridge.d35e.sheets.test_rolled import PRINTED_AS
from tests.support.rulebook import RULEBOOK

NOT_ON_THE_SHEET = {
    "Anaxim", "Atropal", "Balor", "Bralani", "Chain Devil", "Chichimec", "Demilich", "Dream Larva",
    "Flesh Colossus", "Folugub", "Ghaele", "Ghoul", "Gloom", "Hoary Hunter", "Kraken", "Lamia",
    "Lavawight", "Leshay", "Medusa", "Mercane", "Neh-Thalggu", "Rust Monster", "Satyr", "Tarrasque",
    "Temporal Filcher", "Tendriculos", "Thorciasid", "Titan", "Titan, Elder", "Umbral Blot",
    "Uvuudaum", "Vermiurge", "Winterwight", "Xixecal",
}  # fmt: skip
"""The compendium leaves out one of the attacks in the line."""
MISPRINTED = {"Earth Elemental, Elder", "Horned Devil"}
OTHER_BONUS = {"Kobold Zombie", "Three-Headed Sirrush"}
"""Their attacks are all there, but one is read at a bonus that is not the printed one."""
EXPLAINED = NOT_ON_THE_SHEET | MISPRINTED | OTHER_BONUS

_NUMBERS = {"two": "2", "four": "4", "six": "6", "eight": "8"}


def printed_bonuses(name):
    """For each melee alternative of its line, the bonuses of all its attacks, highest first."""
    line = printed().get(key(PRINTED_AS.get(name, name)), {}).get("full attack", "").lower()
    line = re.sub(r"\([^)]*\)|\*", "", line)
    line = re.sub("|".join(_NUMBERS), lambda word: _NUMBERS[word[0]], line)
    found = []
    for alternative in re.split(r"\bor\b", line):
        bonuses = []
        for part in re.split(r"\band\b|[,;]", alternative):
            figures = re.findall(r"[+-]\d+(?:/ ?[+-]?\d+)*", part)
            if figures and "ranged" not in part:
                count = re.match(r"\s*(\d+) ", part)
                bonuses += [int(n) for n in figures[-1].split("/")] * int(count[1] if count else 1)
        if bonuses:
            found.append(sorted(bonuses, reverse=True))
    return found


def routines_read(reading):
    """With each of its weapons in hand in turn, and with none."""
    weapons = [item for item in reading.items if item.kind == "weapon"]
    for held in (*weapons, None):
        items = [replace(one, place=Place.HAND if one is held else Place.BELT) for one in weapons]
        creature = Creature("it", reading.stats, reading.health, Position((0, 0)), items=(*items,))
        yield from routines_of(Fight(RULEBOOK, Situation((creature,)))["it"])


def bonuses_of(routine):
    parts = (s.weapons[0].bonus + s.penalties + routine.all_round for s in routine.strikes)
    return sorted(map(total, parts), reverse=True)


def lines_missed(readings):
    """How many alternatives are printed, and the monsters that are not read with all of theirs."""
    count, missed = 0, set()
    for name, reading in readings.items():
        expected = printed_bonuses(name)
        read = [bonuses_of(routine) for routine in routines_read(reading)]
        count += len(expected)
        if any(bonuses not in read for bonuses in expected):
            missed.add(name)
    return count, missed
