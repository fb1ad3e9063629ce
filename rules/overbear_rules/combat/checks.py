"""The modifiers on ability checks, skill checks and saving throws.

Each begins with the modifier that it is named after, even if that is +0.
"""

from typing import Literal

from ..engine.contests import Check, Difficulty
from ..engine.fight import Combatant
from ..engine.opposed import Contender
from ..entries.ability import RollKind
from ..model.conditions import Condition
from ..model.modifiers import Modifier, Modifiers, ability_modifier, modifiers, total
from ..model.size import SIZES, steps_larger
from ..model.words import Named, Words, words
from .holds import grasp_penalty
from .hooks import bonus_on, stature

Skill = Literal[
    "ride", "climb", "escape_artist", "tumble", "bluff", "sense_motive", "concentration"
]


def low_spirits(combatant: Combatant) -> Modifiers:
    """Fear and sickness each cost 2 on every attack, save and check."""
    if not combatant.conditions:
        return ()
    frightened = combatant.is_(Condition.FRIGHTENED)
    return modifiers(
        frightened=-2 * frightened,
        shaken=-2 * (combatant.is_(Condition.SHAKEN) and not frightened),
        sickened=-2 * combatant.is_(Condition.SICKENED),
    )


def special_size(combatant: Combatant) -> Modifiers:
    own = SIZES[combatant.size].special
    return modifiers(size=own, build=SIZES[stature(combatant)].special - own)


def size_difference(combatant: Combatant, other: Combatant) -> Modifiers:
    """+4 for each size that it is larger, -4 for each that it is smaller."""
    return modifiers(size_difference=4 * steps_larger(stature(combatant), stature(other)))


def strength_check(combatant: Combatant, more: Modifiers = ()) -> Contender:
    """A creature that lacks an ability fails its checks."""
    own = (
        Modifier("strength", combatant.strength),
        *modifiers(other=combatant.stats.strength_checks),
    )
    lacks_it = combatant.stats.strength is None
    return Contender(combatant, own + more + low_spirits(combatant), False if lacks_it else None)


def dexterity_check(combatant: Combatant, more: Modifiers = ()) -> Contender:
    own = (
        Modifier("dexterity", combatant.dexterity),
        *modifiers(other=combatant.stats.dexterity_checks),
    )
    lacks_it = combatant.stats.dexterity is None
    return Contender(combatant, own + more + low_spirits(combatant), False if lacks_it else None)


def best_of(*sides: Contender) -> Contender:
    return max(sides, key=lambda side: (side.certain is not False, total(side.parts)))


def skill(combatant: Combatant, name: Skill) -> Modifiers:
    modifier: int | None = getattr(combatant.stats.skills, name)
    if modifier is None:
        by_dexterity = name in ("ride", "escape_artist", "tumble")
        modifier = combatant.dexterity if by_dexterity else combatant.strength * (name == "climb")
    grasp = modifiers(in_the_grasp=grasp_penalty(combatant))
    more = low_spirits(combatant) + bonus_on(RollKind.SKILL, combatant) + bonus_on(name, combatant)
    return (Modifier(name, modifier), *grasp, *more)


def dc(parts: int | Modifiers, owner: Named | None = None) -> Difficulty:
    return Difficulty(
        words("check.dc"), modifiers(dc=parts) if isinstance(parts, int) else parts, owner
    )


def skill_check(
    key: str,
    text: Words,
    combatant: Combatant,
    name: Skill,
    against: Difficulty,
    more: Modifiers = (),
) -> Check:
    return Check(key, text, combatant, skill(combatant, name) + more, against)


def _on_a_save(name: str, combatant: Combatant) -> Modifiers:
    return low_spirits(combatant) + bonus_on(RollKind.SAVE, combatant) + bonus_on(name, combatant)


def fortitude_save(combatant: Combatant, against: Difficulty) -> Check:
    parts = (Modifier("fortitude", combatant.stats.fortitude), *_on_a_save("fortitude", combatant))
    return Check("save", words("check.fortitude"), combatant, parts, against, naturals=True)


def reflex_save(combatant: Combatant, against: Difficulty) -> Check:
    helpless = combatant.dexterity - ability_modifier(combatant.stats.dexterity)
    parts = (
        Modifier("reflex", combatant.stats.reflex),
        *modifiers(helpless=helpless, in_the_grasp=grasp_penalty(combatant)),
        *_on_a_save("reflex", combatant),
    )
    return Check("save", words("check.reflex"), combatant, parts, against, naturals=True)
