"""Many small creatures as one: weapons do little to it, and it breaks up at 0 hit points."""

from dataclasses import replace
from fractions import Fraction

from ...engine.fight import Combatant
from ...entries.ability import Ability, Deed, Rule
from ...entries.maneuver import Refusals
from ...model.conditions import Condition
from ...model.creature import Health
from ...model.damage import DamagePart, Share
from ...model.size import Size, steps_larger
from ...model.words import words


def _is_many(swarm: Combatant, deed: Deed) -> Refusals:
    """A swarm neither grapples nor is grappled, and cannot be tripped or pushed."""
    is_pushed = swarm is deed.target and deed.verb in ("trip", "bull-rush", "awesome-blow")
    if deed.verb == "grapple" or is_pushed:
        yield words("refused.swarm", who=swarm)


def _shrugs_off_weapons(swarm: Combatant, part: DamagePart) -> DamagePart:
    """Its size is that of its members. A weapon that also bludgeons deals full damage to Tiny."""
    if {"bludgeoning", "piercing", "slashing"}.isdisjoint(part.types):
        return part
    if steps_larger(Size.TINY, swarm.size) > 0:
        return replace(part, share=Share("swarm", Fraction(0)))
    if "bludgeoning" in part.types:
        return part
    return replace(part, share=Share("swarm", Fraction(1, 2)))


def _breaks_up(health: Health, usual: frozenset[Condition]) -> frozenset[Condition]:
    return frozenset({Condition.DEAD}) if health.hp <= 0 else usual - {Condition.STAGGERED}


ENTRIES = (
    Ability(
        "swarm",
        "trait",
        correctable=True,
        refuses=_is_many,
        exempt_from=(Rule.TAKES_CRITICALS, Rule.CAN_BE_FLANKED, Rule.NEEDS_ITS_OWN_SQUARE),
        resists=_shrugs_off_weapons,
        when_wounded=_breaks_up,
    ),
)
