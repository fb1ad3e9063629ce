"""What a creature's body does to each part of the damage that it is dealt."""

from collections.abc import Collection
from fractions import Fraction

from ..engine.fight import Combatant
from ..entries.ability import Rule
from ..model.conditions import HELPLESS
from ..model.copies import replace
from ..model.damage import DamagePart, Share
from ..model.stats import DamageReduction
from .hooks import is_exempt

IMMUNE, VULNERABLE = Share("immune", Fraction(0)), Share("vulnerable", Fraction(3, 2))


def left_by_a_reflex_save(victim: Combatant, saved: bool) -> Share | None:
    """How much it takes of damage that the save halves, if not all. The helpless evade nothing."""
    rule = Rule.HALF_DAMAGE_ON_A_SAVE if saved else Rule.FULL_DAMAGE_ON_A_FAILED_SAVE
    if is_exempt(victim, rule) and not victim.is_any(HELPLESS):
        return Share("evasion", Fraction(0) if saved else Fraction(1, 2))
    return Share("saved", Fraction(1, 2)) if saved else None


def damage_reduction(victim: Combatant, types: Collection[str]) -> int:
    """The best damage reduction that these types of damage do not overcome."""
    every = victim.stats.damage_reduction
    return max([dr.amount for dr in every if not _is_overcome(dr, types)], default=0)


def _is_overcome(dr: DamageReduction, types: Collection[str]) -> bool:
    return bool(dr.bypass) and (all if dr.needs_all else any)(t in types for t in dr.bypass)


def as_taken_by(victim: Combatant, part: DamagePart) -> DamagePart:
    defenses = victim.stats.defenses
    if energy := part.energy:
        part = replace(part, reduction=dict(defenses.resistances).get(energy, 0))
        if energy in defenses.immunities:
            part = replace(part, share=IMMUNE, reduction=0)
        elif energy in defenses.vulnerabilities:
            part = replace(part, share=VULNERABLE)
    for ability in victim.abilities:
        if ability.resists:
            part = ability.resists(victim, part)
    if defenses.regeneration is not None and not part.nonlethal:
        ways = (way.split(" and ") for way in defenses.regeneration)
        if not any(set(way) <= set(part.types) for way in ways):
            part = replace(part, nonlethal=True, regenerated=True)
    return part
