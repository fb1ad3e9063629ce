"""A monster's own moves in a hold, under whichever grapple rules the table uses."""

from collections.abc import Callable
from dataclasses import replace

from ...combat.grappling import cannot_be_seized, under
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure
from ...entries.maneuver import Attempt, Maneuver, Refusals
from ...model.conditions import Condition
from ...model.words import Words
from .srd.struggle import OPTION, failed, opposed
from .twilight.size_limit import size_limit_stops_ability
from .twilight.special_moves import special_move

Applies = Callable[[Combatant, Combatant | None], bool]

FIRST = 0
"""The order of the buttons that come before the ordinary options in a grapple."""


def is_srd(combatant: Combatant) -> bool:
    return combatant.fight.rulings.grapple_rules == "srd"


def both(first: Applies, second: Applies) -> Applies:
    return lambda actor, target: first(actor, target) and second(actor, target)


def on_a_won_check(
    verb: str,
    effect: Callable[[Attempt], Procedure[Words]],
    refusals: Callable[[Attempt], Refusals],
    *,
    needs: str,
    name: str = "",
    applies: Applies = lambda *_: True,
) -> tuple[Maneuver, Maneuver]:
    """Under the SRD a grapple check in place of an attack, and under Twilight a special move."""

    def perform(attempt: Attempt) -> Procedure[Outcome]:
        if not (yield from opposed(attempt, [attempt.target])):
            return failed(attempt)
        return Outcome((yield from effect(attempt)), True)

    def for_the_rules(rules: str, maneuver: Maneuver) -> Maneuver:
        in_force = both(under(rules), applies)
        return replace(
            maneuver, name=name, needs=needs, applies=in_force, order=FIRST, decided_by="check"
        )

    special = special_move(
        verb, lambda attempt, _: effect(attempt), refusals, size_limit=size_limit_stops_ability
    )
    return (
        for_the_rules("srd", replace(OPTION, verb=verb, perform=perform, refusals=refusals)),
        for_the_rules("twilight", replace(special, answers=(), while_grappling=True)),
    )


def cannot_be_caught(monster: Combatant, victim: Combatant, even_if_down: bool = False) -> Refusals:
    """Why one of a monster's own abilities cannot make a hold on a creature."""
    yield from cannot_be_seized(monster, victim, even_if_down and not victim.is_(Condition.DEAD))
    if monster.fight.rulings.size_limit_stops_grasp:
        yield from size_limit_stops_ability(monster, victim)
