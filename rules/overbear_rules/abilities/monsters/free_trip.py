"""A wolf's trip: it follows a bite, with no touch attack, no AoO and no counter-trip."""

from ...combat.friends import if_not_a_foe
from ...combat.threat import can_strike_back, out_of_reach
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, agrees
from ...entries.ability import Ability
from ...entries.maneuver import Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ...entries.topic import Topic
from ...maneuvers.trip import cannot_trip, pull_down
from ...model.stats import Attack
from ...model.words import words


def offer_trip(monster: Combatant, target: Combatant, bite: Attack) -> Procedure[Outcome | None]:
    def possible() -> bool:
        return can_strike_back(monster) and not any(cannot_trip(monster, target))

    if not bite.free_trip:
        return None
    question = words("trip.ask.free", who=monster, target=target)
    caution = if_not_a_foe(monster, target)
    if not (yield from agrees(monster, "free_trip", question, while_=possible, caution=caution)):
        return None
    with monster.fight.part("free-trip"):
        return (yield from pull_down(monster, target))


def _tripping_attack(monster: Combatant) -> Attack | None:
    return next((attack for attack in monster.stats.attacks if attack.free_trip), None)


def cannot_trip_with(bite: Attack | None, attempt: Attempt) -> Refusals:
    if bite:
        yield from cannot_trip(attempt.actor, attempt.target)
        yield from out_of_reach(attempt.actor, bite, attempt.target)
    else:
        yield Firmly(words("refused.no_such_ability", who=attempt.actor))


FREE_TRIP = Maneuver(
    "free-trip",
    lambda attempt: pull_down(attempt.actor, attempt.target),
    lambda attempt: cannot_trip_with(_tripping_attack(attempt.actor), attempt),
    Cost.FREE,
    shown=lambda monster: Shown.LEAD if _tripping_attack(monster) else Shown.NEVER,
    order=5,
    follows_hit_with=lambda attack: attack.free_trip,
    decided_by="check",
)
ENTRIES = (
    Ability("free trip", "attack", after_hit=offer_trip),
    Topic("free_trip", is_free=True),
    FREE_TRIP,
)
