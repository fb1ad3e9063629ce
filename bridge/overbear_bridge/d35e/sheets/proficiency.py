"""The weapons that a creature is trained with, by its classes, race, feats and ticked boxes."""

import re

from overbear_rules.model.arms import is_trained_with
from overbear_rules.model.weapons import WEAPONS, Weapon, weapon_named

from .item_schema import Entry
from .plans import table_lines
from .schema import Sheet
from .values import words

_GROUPS = {"sim": "simple", "mar": "martial"}
_FAMILIAR = {
    "dwarf": ("dwarven waraxe", "dwarven urgrosh"),
    "gnome": ("gnome hooked hammer",),
}
"""The exotic weapons that are martial to a race."""
_MARTIAL_IN_TWO_HANDS = ("bastard sword", "dwarven waraxe")
_TAUGHT_BY = {
    name: [weapon.strip() for weapon in weapons.split(",") if weapon]
    for names, weapons in (line.split(":") for line in table_lines("proficiencies.txt"))
    for name in names.split(", ")
}


def _name_of(source: Entry) -> str:
    """A subrace comes after a comma, as in "Elf, High", and a discipline in brackets."""
    return " ".join(words(re.split(r"[,(]", source.english)[0]))


def _from_feat(feat: Entry) -> list[str] | None:
    """None if it does not say for which weapon it was taken. Weapon Focus shows proficiency too."""
    if feat.title == "simple weapon proficiency":
        return ["simple"]
    if feat.english == "martial weapon proficiency (all)":
        return ["martial"]
    teaches = feat.title.endswith("weapon proficiency")
    if not teaches and feat.title != "weapon focus":
        return []
    said = [feat.english.partition("(")[2].rstrip(")"), *(one.value for one in feat.custom)]
    named = [weapon.name for name in said if (weapon := weapon_named(name))]
    return None if teaches and not named else named


def read_proficiencies(sheet: Sheet) -> tuple[str, ...] | None:
    """None if they cannot all be known, as with a homebrew class and no box ticked."""
    found = [_GROUPS[box] for box in sheet.weapon_groups if box in _GROUPS]
    typed = re.findall(r"[^;,]+", sheet.other_weapons)
    origins = [_name_of(source) for source in sheet.of_type("class", "race")]
    taught = [*map(_TAUGHT_BY.get, origins), *map(_from_feat, sheet.of_type("feat"))]
    if not (found or typed) and (None in taught or not sheet.of_type("class")):
        return None
    found += [name for names in taught for name in names or ()]
    found += [weapon.name for name in typed if (weapon := weapon_named(name.strip()))]
    if "martial" in found:
        found += [name for origin in origins for name in _FAMILIAR.get(origin, ())]
    return tuple(dict.fromkeys(found))


def is_surely_untrained(known: tuple[str, ...] | None, weapon: Weapon) -> bool:
    """A weapon that the SRD lacks, or that may be held in two hands, has the benefit of doubt."""
    if known is None or not weapon.manufactured or weapon.name not in WEAPONS:
        return False
    in_two_hands = weapon.name in _MARTIAL_IN_TWO_HANDS and "martial" in known
    return not (in_two_hands or is_trained_with(known, weapon))
