"""Pulling in a foe that is held at a distance. Like a grab's own pull, it is free and provokes
nothing."""

from ...combat.grappling import out_of_grip
from ...combat.holds import hold_between, is_holding, shorten_hold
from ...combat.placing import enter_space
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure
from ...entries.maneuver import Aim, Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ...model.words import words


def reel_in(attempt: Attempt) -> Procedure[Outcome]:
    holder, held = attempt.actor, attempt.target
    yield from shorten_hold(holder, held)
    yield from enter_space(held, holder)
    return Outcome(words("grapple.reels_in", who=holder, target=held), True)


def _refusals(attempt: Attempt) -> Refusals:
    holder, held = attempt.actor, attempt.target
    hold = hold_between(holder, held)
    if not (hold and hold.reach and is_holding(holder, held)):
        yield Firmly(words("grapple.refused.not_at_a_distance", who=holder, target=held))
    yield from out_of_grip(holder, held)


def _shown(holder: Combatant) -> Shown:
    holds_so = any(hold.reach and hold.holder == holder.id for hold in holder.holds)
    return Shown.LEAD_IF_LEGAL if holds_so else Shown.NEVER


ENTRIES = (
    Maneuver(
        "reel-in",
        reel_in,
        _refusals,
        Cost.FREE,
        Aim.PARTNER,
        shown=_shown,
        order=3,
        while_grappling=True,
        has_odds=False,
    ),
)
