"""Knock-Down: 10 or more damage in melee gives a trip at the same foe, as a free action."""

from dataclasses import replace

from ...combat.friends import if_not_a_foe
from ...combat.legality import why_not
from ...engine.fight import Combatant
from ...engine.steps import Procedure, agrees, note
from ...entries.ability import Ability, AfterDamage
from ...entries.maneuver import Attempt, Cost
from ...entries.topic import Topic
from ...maneuvers.trip import TRIP
from ...model.words import words

ENOUGH_DAMAGE = 10
_FREE_TRIP = replace(TRIP, cost=Cost.FREE)


def _offer_trip(attacker: Combatant, victim: Combatant, is_enough: bool) -> Procedure[None]:
    """It is a whole trip, with its touch attack and its risks."""
    attempt = Attempt(_FREE_TRIP, attacker, victim, reaction=True)

    def possible() -> bool:
        return why_not(attempt) is None

    question = words("knock_down.ask", who=attacker, target=victim)
    caution = if_not_a_foe(attacker, victim)
    if is_enough and (
        yield from agrees(attacker, "knock_down", question, while_=possible, caution=caution)
    ):
        with attacker.fight.part("knock-down"):
            yield note("knock_down.tries", who=attacker, target=victim)
            if told := (yield from TRIP.perform(attempt)).words:
                yield note("text", text=told)


ENTRIES = (
    Ability(
        "knock-down",
        "feat",
        after_damage=AfterDamage(lambda amount: amount >= ENOUGH_DAMAGE, _offer_trip),
    ),
    Topic("knock_down", needs="knock-down"),
)
