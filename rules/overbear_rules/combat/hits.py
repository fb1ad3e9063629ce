"""Counting a turn's hits on one foe, for the abilities that need several, such as both claws."""

from ..engine.fight import Combatant
from ..engine.steps import Procedure
from ..entries.maneuver import ActOption, Attempt
from ..model.creature import Until

HITS = ActOption("hits", int)
"""How many of the attacks have hit, where they were rolled from a sheet and so not counted."""


def count_a_hit(attacker: Combatant, target: Combatant, kind: str) -> Procedure[int]:
    """How many hits of this kind there have been, with this one. An AoO stands alone."""
    if attacker.fight.turn not in (None, attacker.id):
        return 1
    yield attacker.is_marked(kind, Until.TURN_ENDS, other=target)
    return len(attacker.marks(kind, target))


def hits_before(attempt: Attempt, kind: str) -> int:
    """For an act that follows a hit: as many as it says, or as were counted, and at least one."""
    return max(1, attempt.number(HITS), len(attempt.actor.marks(kind, attempt.target)))
