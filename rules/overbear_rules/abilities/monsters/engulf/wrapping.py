"""A cloaker wraps itself around a creature, which then takes half of the blows meant for it."""

from ....combat.attack import touch_attack
from ....combat.carrying import take_up
from ....combat.grappling import grapple_check, resisting_a_hold
from ....combat.hooks import is_exempt
from ....combat.passengers import passengers_of
from ....combat.placing import enter_space
from ....combat.threat import out_of_reach
from ....engine.opposed import Opposed
from ....engine.steps import Outcome, Procedure, story_of
from ....entries.ability import Rule
from ....entries.hold import ON_ONES_OWN, HoldKind
from ....entries.maneuver import Attempt, Cost, Maneuver, Refusals, Shown
from ....maneuvers.grapple.either import cannot_be_caught, is_srd
from ....model.words import words
from .common import ENGULF, bite, engulfs_by, too_large

WRAPPED = "wrapped"


def wrap(attempt: Attempt) -> Procedure[Outcome]:
    """It starts a grapple that provokes nothing. Under the Twilight rules the touch is enough."""
    cloaker, victim = attempt.actor, attempt.target
    if not (yield from touch_attack(attempt, cloaker.stats.unarmed)):
        return Outcome(words("grapple.misses", who=cloaker, target=victim), False)
    if is_exempt(victim, Rule.CAN_BE_HELD):
        return Outcome(words("grapple.slips_free", target=victim), False)
    resisting = (resisting_a_hold(grapple_check(victim), victim),)
    check = Opposed("hold", words("grapple.check"), grapple_check(cloaker), resisting)
    if is_srd(cloaker) and not (yield from check):
        return Outcome(words("grapple.no_hold", who=cloaker, target=victim), False)

    yield from enter_space(cloaker, victim)
    yield from take_up(cloaker, victim, WRAPPED)
    engulfs = Outcome(words("engulf.engulfs", who=cloaker, target=victim))
    with attempt.fight.part("bite"):
        return Outcome(story_of([engulfs, (yield from bite(attempt))]), True)


def _refusals(attempt: Attempt) -> Refusals:
    cloaker, victim = attempt.actor, attempt.target
    yield from too_large(cloaker, victim)
    yield from cannot_be_caught(cloaker, victim)
    if passengers_of(cloaker, WRAPPED):
        yield words("engulf.refused.only_one", who=cloaker)
    yield from out_of_reach(cloaker, cloaker.stats.unarmed, victim)


ENTRIES = (
    HoldKind(WRAPPED, ("attack", "break", *ON_ONES_OWN), holder_may=("attack",), shares_blows=True),
    Maneuver(
        "engulf",
        wrap,
        _refusals,
        Cost.STANDARD,
        name="wrap",
        needs=ENGULF,
        applies=engulfs_by("wrapping"),
        shown=Shown.LEAD,
        order=5,
    ),
)
