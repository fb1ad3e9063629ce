"""Mounting and dismounting. A rider shares its mount's space, height and flight."""

from ..combat.faculties import lacks_hands
from ..combat.legality import can_go_on
from ..combat.placing import carry, leave_the_saddle
from ..combat.provoking import cut_short
from ..combat.threat import has_total_cover
from ..combat.turns import spend
from ..engine.steps import Outcome, Procedure, agrees
from ..entries.maneuver import Aim, Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ..entries.topic import Topic
from ..grid.space import feet_between
from ..model.conditions import HELPLESS, Condition
from ..model.creature import Footing
from ..model.situation import FEET
from ..model.size import steps_larger
from ..model.words import words


def mount(attempt: Attempt) -> Procedure[Outcome]:
    """Any creature but an ally is asked first, and its refusal costs the rider nothing."""
    rider, steed = attempt.actor, attempt.target
    if not steed.is_ally_of(rider):
        question = words("riding.ask.bear", who=steed, target=rider)
        if not (yield from agrees(steed, "bear", question, while_=lambda: True)):
            return Outcome(words("riding.unwilling", who=rider, target=steed), False)
        if not can_go_on(attempt):
            return cut_short(attempt)
    yield from spend(rider, Cost.MOVE)
    yield rider.goes_to(footing=Footing("riding", mount=steed.id))
    yield from carry(steed, steed.position)
    return Outcome(words("riding.mounts", who=rider, target=steed))


def _mount_refusals(attempt: Attempt) -> Refusals:
    rider, steed = attempt.actor, attempt.target
    if "riding" in (rider.footing.kind, steed.footing.kind) or rider.riders:
        yield Firmly(words("riding.refused.already", who=rider, target=steed))
    if steps_larger(steed.size, rider.size) < 1:
        yield words("riding.refused.too_small", who=rider, target=steed)
    if (feet := feet_between(rider.space, steed.space)) > FEET:
        yield words("refused.too_far", who=rider, target=steed, feet=feet)
    elif has_total_cover(steed, rider):
        yield words("refused.total_cover", target=steed)
    if any(f.is_any(HELPLESS | {Condition.PRONE}) or f.holds for f in (rider, steed)):
        yield words("riding.refused.not_now")


def dismount(attempt: Attempt) -> Procedure[Outcome]:
    yield from leave_the_saddle(attempt.actor)
    return Outcome(words("riding.dismounts", who=attempt.actor))


def _dismount_refusals(attempt: Attempt) -> Refusals:
    rider = attempt.actor
    if rider.footing.kind != "riding":
        yield Firmly(words("riding.refused.not_riding", who=rider))
    if rider.footing.mount_flying:
        yield words("riding.refused.in_the_air", who=rider)
    if rider.holds:
        yield words("move.refused.held", who=rider)


ENTRIES = (
    Topic("bear"),
    Maneuver(
        "mount",
        mount,
        _mount_refusals,
        Cost.MOVE,
        ruled_out=lacks_hands,
        shown=Shown.IF_LEGAL,
        order=85,
        pays_late=True,
        has_odds=False,
    ),
    Maneuver(
        "dismount",
        dismount,
        _dismount_refusals,
        Cost.MOVE,
        Aim.SELF,
        shown=Shown.LEAD_IF_LEGAL,
        order=85,
        has_odds=False,
    ),
)
