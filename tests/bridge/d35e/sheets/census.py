"""What becomes of each item in the bestiary, whatever its type: played, named, or silent.

And which of the monsters that have a maneuver, or something that follows one, are played in full.
`python -m tests.bridge.d35e.sheets.census` prints the counts, and all that is left out.
"""

from collections import defaultdict

from overbear_bridge.d35e.sheets import Reading
from overbear_bridge.d35e.sheets.item_schema import Entry
from overbear_bridge.d35e.sheets.natures import Nature, nature_of
from overbear_bridge.d35e.sheets.schema import parse
from overbear_bridge.d35e.sheets.shape import read_shape
from overbear_bridge.d35e.sheets.uncounted import ONLY_CRITICAL, ONLY_ENERGY, headings_of
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.bouts import faults_of
from tests.bridge.d35e.sheets.specials import COMMON, specials
from tests.bridge.d35e.sheets.srd import bestiary

SILENT = ("played", "in the totals", "chosen", "no bearing")
FATES = (*SILENT, "for an attack that the sheet lacks", "named on a hit", "named", "passed over")


def _of_gear(item: Entry, reading: Reading) -> str:
    """A weapon, a worn item or an attack roll is played only if the reading has it."""
    stats = reading.stats
    read = [*reading.items, *filter(None, (*stats.attacks, stats.rake))]
    if item.id in reading.attack_items.values() or item.name in {one.name for one in read}:
        return "played"
    if item.action in ("rwak", "rsak"):
        return "no bearing"
    if item.type == "attack" and item.base_weapon.casefold() in {a.name.casefold() for a in read}:
        return "played"  # A marilith has two attack items for its swords.
    return "in the totals" if item.equipment_type == "armor" else "passed over"


def _fate(item: Entry, reading: Reading, nature: Nature) -> str:
    if item.type == "class":
        return "in the totals"
    rolled = item.type == "attack" and item.action in ("mwak", "msak", "rwak", "rsak")
    if rolled or item.type in ("weapon", "equipment"):
        return _of_gear(item, reading)
    return _of_an_ability(item, reading, nature)


def _of_an_ability(item: Entry, reading: Reading, nature: Nature) -> str:
    """It counts as named only if the reading names it, whatever the table says."""
    stats, name = reading.stats, item.name.partition("(")[0].strip().casefold()
    headings = headings_of(item, stats)
    if not headings:
        return "passed over"
    if set(headings) <= set(SILENT):
        return headings[0]
    if any(name in effect.casefold() for attack in stats.attacks for effect in attack.effects):
        return "named on a hit"
    if any(name == one.name.casefold() for one in stats.uncounted):
        return "named"
    if item.title in nature.invisible or {ONLY_ENERGY, ONLY_CRITICAL} & set(headings):
        return "played"
    if nature.carriers_of(item.title):
        return "for an attack that the sheet lacks"
    return "no bearing" if item.title in nature.silent else "passed over"


def census() -> dict[str, list[str]]:
    """The name of each item on each monster, by what becomes of it."""
    found = defaultdict(list)
    for monster, actor in bestiary().items():
        sheet = parse(actor)
        nature = nature_of(sheet, read_shape(sheet, None))
        for item in map(Entry.model_validate, actor["items"]):
            found[_fate(item, readings()[monster], nature)].append(item.title)
    return {fate: found[fate] for fate in FATES}


def with_a_common_ability() -> list[str]:
    """The others have only an ability that is theirs alone, such as a roper's drag."""
    return [name for name, own in specials().items() if any(one.name in COMMON for one in own)]


def shortfalls() -> dict[str, dict[str, list[str]]]:
    """By monster and ability, how the rules fall short of the SRD. Those in full are left out."""
    found = {
        monster: {
            one.name: faults for one in own if (faults := faults_of(readings()[monster], one))
        }
        for monster, own in specials().items()
    }
    return {monster: faults for monster, faults in found.items() if faults}


def names_told(reading: Reading) -> list[str]:
    """All that the GM is told is not counted, in lower case."""
    stats = reading.stats
    effects = (effect for attack in stats.attacks for effect in attack.effects)
    return [name.casefold() for name in (*(one.name for one in stats.uncounted), *effects)]


if __name__ == "__main__":
    counted = census()
    for fate, names in counted.items():
        print(f"{fate}: {len(set(names))} names, {len(names)} times")
    for name in sorted(set(counted["passed over"])):
        print(f"    {name}")
    every = [reading.stats for reading in readings().values()]
    quiet = sum(not (s.uncounted or any(a.effects for a in s.attacks)) for s in every)
    print(f"{quiet} of {len(every)} monsters have nothing named")
    short, common = shortfalls(), with_a_common_ability()
    for title, monsters in (("a common ability", common), ("any such ability", [*specials()])):
        print(f"{len(set(monsters) - set(short))} of the {len(monsters)} with {title} are in full")
    for monster, abilities in short.items():
        for ability, faults in abilities.items():
            print(f"    {monster}, {ability}: {'; '.join(faults)}")
