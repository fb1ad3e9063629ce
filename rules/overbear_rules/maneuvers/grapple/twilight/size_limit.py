"""The Twilight rule that two who grapple must be within one size of each other."""

from ....engine.fight import Combatant
from ....entries.maneuver import Refusals
from ....model.size import steps_larger
from ....model.words import words


def too_far_apart_in_size(one: Combatant, other: Combatant) -> Refusals:
    if abs(steps_larger(one.size, other.size)) > 1:
        yield words("twilight.refused.size", who=one, target=other)


def size_limit_stops_ability(monster: Combatant, victim: Combatant) -> Refusals:
    """The refusal, if the limit stops one of a monster's own abilities, such as constriction.

    There is none under the SRD, or if the table has ruled that monsters ignore the limit.
    """
    rulings = monster.fight.rulings
    applies = rulings.grapple_rules == "twilight" and not rulings.monsters_ignore_size_limit
    if applies and any(too_far_apart_in_size(monster, victim)):
        ruling = words("setting.monsters_ignore_size_limit.name")
        yield words("twilight.refused.monster_size", who=monster, target=victim, ruling=ruling)
