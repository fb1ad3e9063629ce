"""A worm that walks engulfs with a touch. Its victim gets out with a full-round action."""

from ....combat.attack import touch_attack
from ....combat.carrying import take_up
from ....combat.holds import let_go
from ....combat.hooks import is_exempt
from ....combat.passengers import carried_as, carrier_of
from ....combat.threat import out_of_reach
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure
from ....entries.ability import Rule
from ....entries.hold import ON_ONES_OWN, HoldKind
from ....entries.maneuver import Aim, Attempt, Cost, Maneuver, Refusals, Shown
from ....maneuvers.grapple.either import FIRST, cannot_be_caught
from ....model.stats import CreatureType
from ....model.words import words
from .common import ENGULF, caustic, engulfs_by, too_large

EMBRACED = "embraced"


def embrace(attempt: Attempt) -> Procedure[Outcome]:
    worm, victim = attempt.actor, attempt.target
    if not (yield from touch_attack(attempt, worm.stats.unarmed)):
        return Outcome(words("grapple.misses", who=worm, target=victim), False)
    if is_exempt(victim, Rule.CAN_BE_HELD):
        return Outcome(words("grapple.slips_free", target=victim), False)
    yield from take_up(worm, victim, EMBRACED)
    yield from caustic(worm, victim)
    return Outcome(words("engulf.engulfs", who=worm, target=victim), True)


def _refusals(attempt: Attempt) -> Refusals:
    worm, victim = attempt.actor, attempt.target
    yield from too_large(worm, victim)
    yield from cannot_be_caught(worm, victim, even_if_down=True)
    if victim.stats.type is CreatureType.CONSTRUCT:
        yield words("engulf.refused.construct", target=victim)
    yield from out_of_reach(worm, worm.stats.unarmed, victim)


def break_free(attempt: Attempt) -> Procedure[Outcome]:
    victim = attempt.actor
    worm = carrier_of(victim)
    assert worm
    yield from let_go(victim, worm)
    return Outcome(words("engulf.breaks_out", who=victim, feet=victim.stats.speed // 10 * 5), True)


def _is_embraced(victim: Combatant, _: Combatant | None = None) -> bool:
    return carried_as(victim).name == EMBRACED


ENTRIES = (
    HoldKind(EMBRACED, ("attack", "break", *ON_ONES_OWN), inside=True, each_round=caustic),
    Maneuver(
        "engulf",
        embrace,
        _refusals,
        Cost.STANDARD,
        name="embrace",
        needs=ENGULF,
        applies=engulfs_by("embracing"),
        shown=Shown.LEAD,
        order=5,
    ),
    Maneuver(
        "break",
        break_free,
        cost=Cost.FULL_ROUND,
        aim=Aim.SELF,
        name="leave-embrace",
        applies=_is_embraced,
        shown=lambda victim: Shown.LEAD_IF_LEGAL if _is_embraced(victim) else Shown.NEVER,
        order=FIRST,
        while_grappling=True,
        has_odds=False,
    ),
)
