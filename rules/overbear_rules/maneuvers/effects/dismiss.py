"""Ending an effect before its time: its source dismisses it, or the GM ends it."""

from collections.abc import Iterator
from dataclasses import replace

from ...combat.effects import lasting_in
from ...combat.grips import grips_on
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure
from ...entries.maneuver import (
    WHICH,
    Aim,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ...model.creature import LASTING
from ...model.effects import Effect
from ...model.words import words
from .lasting import end


def _endable(attempt: Attempt) -> Iterator[tuple[Combatant, Effect]]:
    """A source may dismiss its own. The GM may end any that the creature has a part in."""
    actor, held_by = attempt.actor, {effect.id for effect in grips_on(attempt.actor)}
    for bearer, mark, effect in lasting_in(attempt.fight):
        concerns_it = actor.id in (bearer.id, mark.other) or effect.id in held_by
        is_own = effect.source == actor.id
        if concerns_it and not is_own if attempt.maneuver.gm_only else is_own:
            yield bearer, effect


def _named(attempt: Attempt) -> tuple[Combatant, Effect] | None:
    said = attempt.text(WHICH).casefold()
    found = _endable(attempt)
    return next((f for f in found if said in ("", f[1].id.casefold(), f[1].name.casefold())), None)


def dismiss(attempt: Attempt) -> Procedure[Outcome]:
    named = _named(attempt)
    assert named
    return end(*named)


def _dismissal_refusals(attempt: Attempt) -> Refusals:
    if _named(attempt) is None:
        yield Firmly(words("effect.refused.none", who=attempt.actor))


def _cost_to_dismiss(attempt: Attempt) -> Cost:
    named = _named(attempt)
    return Cost.FREE if named and named[1].concentration else Cost.STANDARD


DISMISS = Maneuver(
    "dismiss",
    dismiss,
    _dismissal_refusals,
    _cost_to_dismiss,
    Aim.SELF,
    (WHICH,),
    shown=lambda one: Shown.LEAD_IF_LEGAL if one.marks(LASTING) else Shown.NEVER,
    order=41,
    variants=lambda attempt: [
        Variant(words("text", text=effect.name), {WHICH.name: effect.id})
        for _, effect in _endable(attempt)
    ],
    while_grappling=True,
    has_odds=False,
)

ENTRIES = (
    DISMISS,
    replace(
        DISMISS,
        verb="end-effect",
        cost=Cost.FREE,
        shown=lambda one: Shown.IF_LEGAL if any(m.effect for m in one.all_marks) else Shown.NEVER,
        is_action=False,
        gm_only=True,
    ),
)
