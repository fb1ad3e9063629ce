"""The modifiers on ability checks, skill checks and saving throws."""

from typing import Literal

from ..engine.contests import Check, Side, Target
from ..engine.fight import Fighter
from ..model.conditions import Condition
from ..model.modifiers import Modifier, Modifiers, ability_modifier, modifiers, total
from ..model.size import SIZES, steps_larger
from ..model.words import Named, Words, words
from .holds import grasp_penalty

Skill = Literal[
    "ride", "climb", "escape_artist", "tumble", "bluff", "sense_motive", "concentration"
]


def low_spirits(fighter: Fighter) -> Modifiers:
    """Fear and sickness each cost 2 on every attack, save and check."""
    if not fighter.now.conditions:
        return ()
    frightened = fighter.is_(Condition.FRIGHTENED)
    return modifiers(
        frightened=-2 * frightened,
        shaken=-2 * (fighter.is_(Condition.SHAKEN) and not frightened),
        sickened=-2 * fighter.is_(Condition.SICKENED),
    )


def special_size(fighter: Fighter) -> Modifiers:
    return modifiers(size=SIZES[fighter.size].special)


def size_difference(fighter: Fighter, other: Fighter) -> Modifiers:
    """+4 for each size that it is larger, -4 for each that it is smaller."""
    return modifiers(size_difference=4 * steps_larger(fighter.size, other.size))


def strength_check(fighter: Fighter, more: Modifiers = ()) -> Side:
    """A creature that lacks an ability fails its checks."""
    own = modifiers(strength=fighter.strength, other=fighter.stats.strength_checks)
    lacks_it = fighter.stats.strength is None
    return Side(fighter, own + more + low_spirits(fighter), False if lacks_it else None)


def dexterity_check(fighter: Fighter, more: Modifiers = ()) -> Side:
    own = modifiers(dexterity=fighter.dexterity, other=fighter.stats.dexterity_checks)
    lacks_it = fighter.stats.dexterity is None
    return Side(fighter, own + more + low_spirits(fighter), False if lacks_it else None)


def best_of(*sides: Side) -> Side:
    return max(sides, key=lambda side: (side.certain is not False, total(side.parts)))


def skill(fighter: Fighter, name: Skill) -> Modifiers:
    modifier: int | None = getattr(fighter.stats.skills, name)
    if modifier is None:
        by_dexterity = name in ("ride", "escape_artist", "tumble")
        modifier = fighter.dexterity if by_dexterity else fighter.strength * (name == "climb")
    grasp = modifiers(in_the_grasp=grasp_penalty(fighter))
    return (Modifier(name, modifier), *grasp, *low_spirits(fighter))


def dc(parts: int | Modifiers, owner: Named | None = None) -> Target:
    return Target(
        words("check.dc"), modifiers(dc=parts) if isinstance(parts, int) else parts, owner
    )


def skill_check(key: str, text: Words, fighter: Fighter, name: Skill, against: Target) -> Check:
    return Check(key, text, fighter, skill(fighter, name), against)


def fortitude_save(fighter: Fighter, against: Target) -> Check:
    parts = (Modifier("fortitude", fighter.stats.fortitude), *low_spirits(fighter))
    return Check("save", words("check.fortitude"), fighter, parts, against, naturals=True)


def reflex_save(fighter: Fighter, against: Target) -> Check:
    helpless = fighter.dexterity - ability_modifier(fighter.stats.dexterity)
    parts = (
        Modifier("reflex", fighter.stats.reflex),
        *modifiers(helpless=helpless, in_the_grasp=grasp_penalty(fighter)),
        *low_spirits(fighter),
    )
    return Check("save", words("check.reflex"), fighter, parts, against, naturals=True)
