"""Whether an attempt is legal, and why not. Buttons, prompts and refusals all ask here."""

from ..engine.fight import Combatant
from ..engine.steps import HouseRuleFault, Refused
from ..entries.maneuver import SEEN, Aim, Attempt, Cost, Firmly, Refusals
from ..model.conditions import CANNOT_ATTACK, TAKES_NO_ACTIONS, Condition
from ..model.words import words
from .holds import is_grappling
from .hooks import refused_by_abilities
from .passengers import refused_by_carrying
from .threat import STALLED
from .turns import cost_of, why_unaffordable

_PLAINEST_FIRST = sorted(CANNOT_ATTACK, key=lambda c: (c is not Condition.DEAD, c == "helpless", c))


def why_not(attempt: Attempt, *, already_paid: bool = False) -> Refused | None:
    first = None
    for refusal in _refusals(attempt):
        if isinstance(refusal, Firmly):
            return Refused(refusal.reason, firm=True)
        first = first or refusal
    if attempt.anyway or attempt.flag(SEEN):
        return None
    if not first and not (already_paid or attempt.reaction):
        first = why_unaffordable(attempt.actor, cost_of(attempt), attempt.replaces)
    return Refused(first) if first else None


def why_not_offered(attempt: Attempt) -> Refused | None:
    """For a button or an answer, which a faulty house rule must not take the others down with."""
    try:
        return why_not(attempt)
    except HouseRuleFault as fault:
        attempt.actor.names_as_uncounted([str(fault)])
        return Refused(fault.words)


def _refusals(attempt: Attempt) -> Refusals:
    """A firm one ends the search, so the later ones may count on there being a target."""
    if attempt.maneuver.needs and not attempt.actor.has(attempt.maneuver.needs):
        yield Firmly(words("refused.no_such_ability", who=attempt.actor))
    yield from _no_such_target(attempt)
    if attempt.maneuver.ruled_out and (reason := attempt.maneuver.ruled_out(attempt.actor)):
        yield reason
    yield from _unable(attempt)
    yield from refused_by_abilities(attempt.maneuver.verb, attempt.actor, attempt.aimed_at)
    yield from attempt.maneuver.refusals(attempt)


def can_go_on(attempt: Attempt) -> bool:
    """After an AoO, the act that provoked it continues if it is still possible."""
    waived = attempt.anyway and not attempt.actor.times_hurt
    able = waived or not attempt.actor.is_any(TAKES_NO_ACTIONS)
    return able and why_not(attempt, already_paid=True) is None


def not_the_dead(target: Combatant) -> Refusals:
    """For a maneuver that is a contest with its target, which a corpse cannot be a side of."""
    if target.is_(Condition.DEAD):
        yield words("refused.dead", target=target)


def _no_such_target(attempt: Attempt) -> Refusals:
    actor, target, aim = attempt.actor, attempt.aimed_at, attempt.maneuver.aim
    if aim is Aim.PARTNER and not actor.partners:
        yield Firmly(words("refused.no_grapple", who=actor))
    has_a_route = attempt.maneuver.path_for_target and attempt.path and target is None
    if aim is not Aim.SELF and (target is None or target is actor) and not has_a_route:
        yield Firmly(words("refused.no_target"))
    if aim is Aim.PARTNER and target not in actor.partners:
        yield Firmly(words("refused.not_grappling_it", who=actor, target=attempt.target))


def _unable(attempt: Attempt) -> Refusals:
    actor, maneuver = attempt.actor, attempt.maneuver
    is_action = maneuver.is_action
    if not (is_action if isinstance(is_action, bool) else is_action(attempt)):
        return
    if actor.is_any(CANNOT_ATTACK):
        only_moves = cost_of(attempt) in (Cost.MOVE, Cost.FREE) and maneuver.aim is Aim.SELF
        barring = TAKES_NO_ACTIONS if only_moves else CANNOT_ATTACK
        for condition in _PLAINEST_FIRST:
            if condition in barring and actor.is_(condition):
                yield words("refused.unable", who=actor, condition=words(f"condition.{condition}"))
    if actor.is_(Condition.SURPRISED) and not attempt.reaction:
        yield words("refused.unable", who=actor, condition=words("condition.surprised"))
    if actor.marks(STALLED):
        yield words("trip.refused.falling", target=actor)
    yield from refused_by_carrying(attempt)
    if actor.is_(Condition.PINNED) and not maneuver.while_pinned:
        yield words("refused.pinned", who=actor)
    if is_grappling(actor) and not maneuver.while_grappling:
        yield words("refused.grappling", who=actor)
