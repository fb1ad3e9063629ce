"""Saying beforehand that a move will be a charge, a withdrawal or a tumble."""

from ...combat.turns import CHARGED, TRAVELLED
from ...engine.steps import Outcome, Procedure
from ...entries.maneuver import (
    ActOption,
    Aim,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ...model.words import words
from .modes import DECLARED, mode_refusals

DECLARING = ActOption("mode", str, DECLARED)
DECLARATIONS = tuple(Variant(words(f"move.mode.{mode}"), {"mode": mode}) for mode in DECLARED)


def declare(attempt: Attempt) -> Procedure[Outcome]:
    """Say beforehand what this turn's movement will be."""
    mover, mode = attempt.actor, attempt.text(DECLARING)
    for said in DECLARED:
        yield from mover.forgets(f"declared {said}")
    yield mover.is_marked(f"declared {mode}")
    if mode == "charge" and not mover.marks(CHARGED):
        yield mover.is_marked(CHARGED)
    return Outcome(words(f"move.declares.{mode}", who=mover))


def _declare_refusals(attempt: Attempt) -> Refusals:
    mover = attempt.actor
    if not mover.has_the_turn:
        yield Firmly(words("refused.not_its_turn", who=mover))
    if mover.holds:
        yield words("move.refused.held", who=mover)
    if attempt.text(DECLARING) == "withdraw" and mover.marks(TRAVELLED):
        yield words("move.refused.already_moved", who=mover)
    yield from mode_refusals(mover, attempt.text(DECLARING))


ENTRIES = (
    Maneuver(
        "declare",
        declare,
        _declare_refusals,
        Cost.FREE,
        Aim.SELF,
        (DECLARING,),
        shown=Shown.IF_LEGAL,
        order=70,
        variants=lambda _: DECLARATIONS,
        has_odds=False,
    ),
)
