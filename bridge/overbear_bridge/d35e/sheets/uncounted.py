"""Naming whatever on a sheet bears on a blow or a maneuver, and is not played."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import get_args

from overbear_rules.model.stats import EVERY_ROLL, Attack, Bearing, Stats, Uncounted
from overbear_rules.model.weapons import Grip

from .item_schema import Entry
from .natures import Nature
from .plans import table_lines
from .schema import Sheet
from .values import words

BEARINGS: tuple[Bearing, ...] = get_args(Bearing)
ON_A_HIT = "a hit with "
AGAINST = " against "
ONLY_ENERGY, ONLY_CRITICAL = "energy", "critical"
_BUFFS, _WORN = "buffs", "worn"
_IN_A_HOLD = "grapple"
_ROLLED_TO_HIT = ("mwak", "msak", "rwak", "rsak")
_CAST = ("spellsave", "heal", "summon")
_UNKNOWN = (", ".join(EVERY_ROLL),)


def _key(name: str) -> str:
    """Ranges are left out, so that "Telepathy 100 ft." is telepathy."""
    said = (word for part in name.split() for word in (["*"] if part == "*" else words(part)))
    return " ".join(word for word in said if word != "ft")


def _table() -> dict[str, dict[str, list[str]]]:
    """The headings that each name stands under: for buffs, for worn items, and for the rest."""
    table: dict[str, dict[str, list[str]]] = {_BUFFS: {}, _WORN: {}, "": {}}
    for line in table_lines("abilities.txt"):
        if line.startswith("["):
            scope, _, heading = line.strip("[]").rpartition(": ")
            continue
        for name in line.split(", "):
            table[scope].setdefault(_key(name), []).append(heading)
    return table


TABLE = _table()


@lru_cache(maxsize=2048)
def _headings(title: str, scope: str) -> tuple[str, ...]:
    key = _key(title)
    for names in (TABLE[scope], TABLE[""]) if scope == _BUFFS else (TABLE[scope],):
        patterns = (name for name in names if "*" in name and fnmatchcase(key, name))
        if found := names.get(key) or names.get(next(patterns, "")):
            # A power that is silent until it is used is no longer so once its buff is active.
            return () if scope == _BUFFS and found == ["chosen"] else tuple(found)
    return ()


def headings_of(item: Entry, stats: Stats) -> tuple[str, ...]:
    """Where `abilities.txt` puts an ability or a buff. Empty if it is unknown."""
    in_rulebook = item.title in {_key(id) for id in stats.feats | stats.traits}
    if in_rulebook or item.ours or item.buff_type == "shapechange":
        return ("played",)
    if item.type == "attack" and item.action in _CAST:
        return ("chosen",)
    return _headings(item.title, _BUFFS if item.type in ("buff", "aura") else "")


def is_an_ability(item: Entry) -> bool:
    """D35E keeps whatever has a save or damage, such as poison or a rend, as an attack item."""
    if item.type == "attack":
        return item.action not in _ROLLED_TO_HIT and not item.melded
    return item.type in ("feat", "buff", "aura")


def _powers_of(item: Entry) -> Iterator[tuple[str, tuple[str, ...]]]:
    """A worn item's own power is named unless someone has entered it on the item."""
    if not (item.changes or item.wards or item.reduction):
        headings = _headings(item.title, _WORN)
        if item.equipment_type == "armor" and "adamantine" in words(item.material.name):
            headings += ("damage",)
        yield item.name, _UNKNOWN if "played" in headings and not item.identified else headings
    for one in item.enhancements:
        title = (one.original_name or one.name).partition("(")[0]
        if title and not (one.changes or one.wards or one.reduction):
            yield one.name, _headings(title, _WORN) or ("defense",)


def _named(
    sheet: Sheet, stats: Stats, nature: Nature
) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The name, the English title and the headings of each thing that it has in force."""
    abilities = [item for item in sheet.items if is_an_ability(item) and item.in_force]
    titles = {item.title for item in abilities}
    abilities += [Entry(type="feat", name=n) for n in nature.has if n.casefold() not in titles]
    spelled: dict[str, str] = {}  # One ability may be both a feat and an attack item.
    for item in abilities:
        if item.title not in (*nature.invisible, *nature.silent):
            name = item.name.partition("(")[0].strip() or item.name or "An unnamed ability"
            name = spelled.setdefault(name.casefold(), name)
            yield name, item.title, headings_of(item, stats) or _UNKNOWN
    for item in sheet.of_type("equipment"):
        if item.in_force:
            yield from ((name, item.title, headings) for name, headings in _powers_of(item))


def _fitting(attacks: tuple[Attack, ...], choice: str) -> set[str]:
    """The ids of the attacks of this kind or name. A tail slap is a tail."""

    def names(attack: Attack) -> tuple[str, ...]:
        kind = "natural" if attack.weapon.grip is Grip.NATURAL else "weapon"
        return kind, *words(attack.weapon.name), *words(attack.name)

    return {attack.id for attack in attacks if choice in names(attack)}


def _carriers(attacks: tuple[Attack, ...], heading: str) -> set[str]:
    """The ids of the attacks that fit the first of the heading's choices that any fits."""
    choices = heading.removeprefix(ON_A_HIT).split(", ")
    return next(filter(None, (_fitting(attacks, choice) for choice in choices)), set())


def _is_counted(headings: tuple[str, ...], attack: Attack) -> bool:
    """Whether the attack's figures already hold all that the ability does."""
    if ONLY_CRITICAL in headings:
        return attack.weapon.threat < 20 or attack.weapon.multiplier > 2
    return ONLY_ENERGY in headings and bool(attack.energy)


def _with_effect(attack: Attack, name: str) -> Attack:
    """A note on the attack may name it already."""
    known = any(name.casefold() in effect.casefold() for effect in attack.effects)
    return attack if known else replace(attack, effects=(*attack.effects, name))


def with_uncounted(
    stats: Stats, sheet: Sheet, nature: Nature, *others: Uncounted, unedited: bool
) -> Stats:
    """An effect of a hit that no attack is found to carry is named with every attack, unless
    it is known to belong to one that the sheet lacks."""
    attacks = stats.attacks
    left = {one.name: one for one in (*stats.uncounted, *others)}

    def leave(name: str, bearings: list[str], foes: str = "") -> None:
        earlier = left[name].bears_on if name in left else ()
        if bears_on := tuple(one for one in BEARINGS if one in bearings or one in earlier):
            against = tuple(foes.split(", ")) if foes else left[name].against if earlier else ()
            left[name] = Uncounted(name, bears_on, against)

    for name, title, headings in _named(sheet, stats, nature):
        for heading in headings:
            rolls, _, foes = heading.partition(AGAINST)
            leave(name, rolls.split(", "), foes)
        hits = [heading for heading in headings if heading.startswith(ON_A_HIT)]
        usual = nature.carriers_of(title) if hits else []
        carriers = {id for choice in usual for id in _fitting(attacks, choice)}
        if _IN_A_HOLD in usual:
            leave(name, ["grapples"])
        elif hits and not carriers and not (usual and unedited):
            carriers = {id for heading in hits for id in _carriers(attacks, heading)}
            if not carriers:
                leave(name, ["attacks"])
        attacks = tuple(
            _with_effect(one, name)
            if one.id in carriers and not _is_counted(headings, one)
            else one
            for one in attacks
        )
    return replace(stats, attacks=attacks, uncounted=tuple(left.values()))
