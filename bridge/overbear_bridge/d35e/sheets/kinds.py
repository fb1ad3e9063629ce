"""Telling what kind of weapon an item is, whatever its owner calls it."""

from dataclasses import replace
from functools import lru_cache

from overbear_rules.model.weapons import HAFTED, Grip, Reach, Weapon, weapon_named

from .item_schema import Entry
from .values import words

_GRIPS = {"light": Grip.LIGHT, "1h": Grip.ONE_HANDED, "2h": Grip.TWO_HANDED, "ranged": Grip.RANGED}
_DAMAGE_KINDS = {
    "b": "bludgeoning", "bludg": "bludgeoning", "bludgeoning": "bludgeoning",
    "p": "piercing", "piercing": "piercing", "s": "slashing", "slashing": "slashing",
}  # fmt: skip


@lru_cache(maxsize=1024)
def _within(name: str) -> Weapon | None:
    """The longest weapon name inside another, as in "Heavy Mace of Disruption +3"."""
    said = words(name)
    runs = (" ".join(said[i : i + n]) for n in (3, 2, 1) for i in range(len(said) - n + 1))
    return weapon_named(name) or next(filter(None, map(weapon_named, runs)), None)


def recognised(entries: list[Entry], natural: bool) -> Weapon | None:
    """A sword called Wolf's Bite is no bite, but an item called just Bite is."""
    names = [entry.base_weapon for entry in entries]
    names += [name for entry in entries for name in (entry.english, entry.name)]
    for name in names:
        weapon = _within(name)
        if weapon and ((weapon.grip is Grip.NATURAL) == natural or weapon_named(name)):
            return weapon
    return None


def _improvised(entry: Entry, natural: bool) -> Weapon:
    labels = [entry.weapon_deals, *(cell for part in entry.damage[:1] for cell in part[1:])]
    kinds = [_DAMAGE_KINDS[word] for word in words(" ".join(labels)) if word in _DAMAGE_KINDS]
    deals = tuple(dict.fromkeys(kinds)) or ("bludgeoning",)
    if natural:
        return Weapon(entry.english, Grip.NATURAL, deals)
    ranged = entry.action == "rwak"
    grip = Grip.RANGED if ranged else _GRIPS.get(entry.weapon_subtype, Grip.ONE_HANDED)
    hardness, hit_points = HAFTED[grip]
    return Weapon(entry.english, grip, deals, hardness=hardness, hit_points=hit_points)


def kind_of(*entries: Entry, natural: bool = False) -> Weapon:
    """The weapon that a weapon item, an attack item or the two together describe."""
    weapon = recognised(list(entries), natural) or _improvised(entries[0], natural)
    ticked = frozenset().union(*(entry.properties | entry.weapon_properties for entry in entries))
    if not ticked and not any(entry.finesse or entry.nonlethal for entry in entries):
        return weapon
    pole = "rch" in ticked and weapon.reach is Reach.NATURAL
    return replace(
        weapon,
        reach=Reach.POLE if pole else weapon.reach,
        trips=weapon.trips or "trp" in ticked,
        disarms=weapon.disarms or 2 * ("dis" in ticked),
        finesse=weapon.finesse or "fin" in ticked or any(entry.finesse for entry in entries),
        nonlethal=weapon.nonlethal or "nnl" in ticked or any(entry.nonlethal for entry in entries),
    )
