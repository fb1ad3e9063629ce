"""A magic weapon's special abilities: those that the rules play, and the names of the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from .foes import foe_named
from .item_schema import Entry
from .values import words

_PLAYED = ("holy", "unholy", "axiomatic", "anarchic", "ghost touch", "speed")
_ONLY_DAMAGE = frozenset(
    {"flaming", "frost", "shock", "flaming burst", "icy burst", "shocking burst", "thundering"}
)
_SILENT = frozenset(
    {"weapon enhancement", "keen", "distance", "returning", "seeking", "throwing", "ki focus"}
)
"""They are counted elsewhere, or have no bearing on a melee blow."""
_BY_BOX = {"inc": "Ghost Touch", "spd": "Speed", "dnc": "Dancing", "def": "Defending"}
_STORIED = (
    "assassin s dagger", "dagger of venom", "dwarven thrower", "life drinker", "life stealing",
    "mace of smiting", "mace of terror", "nine lives stealer", "rapier of puncturing",
    "shatterspike", "shifter s sorrow", "sun blade", "sword of subtlety", "sword of the planes",
    "sylvan scimitar",
)  # fmt: skip
"""The SRD's specific weapons whose powers on a hit are only in their descriptions."""


@dataclass(slots=True)
class Powers:
    properties: list[str] = field(default_factory=list)
    bane: list[str] = field(default_factory=list)
    effects: list[str] = field(default_factory=list)


def _abilities(roll: Entry, item: Entry) -> Iterator[tuple[str, str]]:
    """Each one's name and English name, but for those that are no more than a damage part."""
    rolled = {part[0] for part in roll.damage}
    for one in item.enhancements:
        english = one.original_name or one.name
        counted = one.dice in rolled if roll.damage else bool(one.dice)
        if one.kind in ("weapon", "") and not (counted and english.casefold() in _ONLY_DAMAGE):
            yield one.name, english
    known = {one.name for one in item.enhancements}
    yield from ((one.name, one.name) for one in roll.conditionals if one.name not in known)
    boxes = item.properties | roll.weapon_properties | ({"inc"} if roll.ghost_touch else set())
    yield from ((name, name) for box, name in _BY_BOX.items() if box in boxes)


def read_powers(roll: Entry, item: Entry, levels: Mapping[str, int]) -> Powers:
    """An unidentified weapon's are all named, since to play one would give it away."""
    powers = Powers()
    if not (roll.identified and item.identified):
        named = ((name, " ".join(words(english))) for name, english in _abilities(roll, item))
        return Powers(effects=[name for name, title in named if title not in _SILENT - {"keen"}])
    for name, english in _abilities(roll, item):
        title = " ".join(words(english))
        if title.removesuffix(" weapon") in _PLAYED:
            powers.properties.append(title.removesuffix(" weapon"))
        elif "bane" in title.split() and (foe := foe_named(title)):
            powers.properties.append("bane")
            powers.bane.append(foe)
        elif title and title not in _SILENT:
            powers.effects.append(name)
    weapon = item if item.name else roll
    if "holy avenger" in weapon.title and levels.get("paladin"):
        powers.properties.append("holy")
    if any(name in weapon.title for name in _STORIED):
        powers.effects.append(weapon.name)
    return powers
