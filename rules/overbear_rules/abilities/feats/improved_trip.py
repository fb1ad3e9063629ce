"""Improved Trip: +4 on the check, no AoO, and an attack at once on the foe that falls."""

from dataclasses import replace

from ...combat.attack import melee_attack
from ...combat.friends import if_not_a_foe
from ...combat.threat import can_strike_back, out_of_reach
from ...combat.weapons import chosen_attack, every_attack
from ...engine.steps import Procedure, agrees
from ...entries.ability import Ability, RollKind
from ...entries.maneuver import Attempt, Cost
from ...entries.topic import Topic
from ...model.conditions import Condition
from ...model.modifiers import modifiers
from ...model.stats import Attack
from ...model.words import words


def _follow_up(attempt: Attempt) -> Procedure[None]:
    """The tripper gets back the attack that the trip replaced. A free trip replaced none."""
    attacker, fallen = attempt.actor, attempt.target
    if attempt.maneuver.verb != "trip" or attempt.maneuver.cost is Cost.FREE:
        return

    def weapons() -> list[Attack]:
        first = [chosen_attack(attempt.with_options({"unarmed": False})), *every_attack(attacker)]
        return [weapon for weapon in first if not any(out_of_reach(attacker, weapon, fallen))]

    def possible() -> bool:
        return can_strike_back(attacker) and not fallen.is_(Condition.DEAD) and bool(weapons())

    key = "trip.ask.follow_up" if fallen.is_(Condition.PRONE) else "trip.ask.follow_up_upright"
    question = words(key, who=attacker, target=fallen)
    caution = if_not_a_foe(attacker, fallen)
    if (yield from agrees(attacker, "follow_up", question, while_=possible, caution=caution)):
        with attacker.fight.part("follow-up"):
            yield from melee_attack(replace(attempt, target_dodges=()), weapons()[0])


ENTRIES = (
    Ability(
        "improved trip",
        "feat",
        bonuses={RollKind.TRIP: modifiers(improved_trip=4)},
        spares_aoo=lambda attempt: attempt.maneuver.verb == "trip",
        after_knockdown=_follow_up,
    ),
    Topic("follow_up", is_free=True),
)
