"""A gibbering mouther pulls down a creature that three of its mouths hold, and flows over it."""

from dataclasses import replace

from ....combat.carrying import take_up
from ....combat.checks import dc, reflex_save
from ....engine.steps import Outcome, Procedure
from ....entries.hold import ON_ONES_OWN, HoldKind
from ....entries.maneuver import Attempt, Cost, Refusals
from ....maneuvers.grapple.either import FIRST
from ....maneuvers.grapple.srd.struggle import OPTION
from ....model.conditions import Condition
from ....model.words import words
from ..blood_drain import MOUTH
from .common import ENGULF, SAVE_DC, engulfs_by, too_large

SMOTHERED = "smothered"
MOUTHS_NEEDED = 3


def flow_over(attempt: Attempt) -> Procedure[Outcome]:
    """The mouths that were attached come free."""
    mouther, victim = attempt.actor, attempt.target
    if (yield from reflex_save(victim, dc(SAVE_DC.of(mouther.stats), mouther))):
        return Outcome(words("engulf.keeps_its_feet", target=victim), False)
    yield from take_up(mouther, victim, SMOTHERED)
    yield victim.becomes(Condition.PRONE)
    return Outcome(words("engulf.pulls_down", who=mouther, target=victim), True)


def _refusals(attempt: Attempt) -> Refusals:
    mouther, victim = attempt.actor, attempt.target
    yield from too_large(mouther, victim)
    if len(victim.marks(MOUTH, mouther)) < MOUTHS_NEEDED:
        yield words("engulf.refused.mouths", who=mouther, target=victim)


ENTRIES = (
    HoldKind(SMOTHERED, ("break", *ON_ONES_OWN), inside=True, holder_may=("attack",)),
    replace(
        OPTION,
        verb="engulf",
        perform=flow_over,
        refusals=_refusals,
        cost=Cost.STANDARD,
        options=(),
        name="flow-over",
        needs=ENGULF,
        applies=engulfs_by("mouths"),
        order=FIRST,
    ),
)
