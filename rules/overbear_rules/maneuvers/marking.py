"""Conditions that the game system does not track, and that the GM marks instead."""

from collections.abc import Iterator
from dataclasses import replace

from ..combat.book import Attempt, Setting, Shown, Variant, enter
from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure
from ..model.conditions import CAUGHT_OFF_GUARD
from ..model.conditions import Condition as C
from ..model.words import words
from .upkeep import FACT

CONDITION = Setting(
    "condition", str, (C.TOTAL_DEFENSE, C.FLAT_FOOTED, C.DAZED, C.COWERING, C.NAUSEATED)
)


def _toggle(fighter: Fighter, condition: C) -> Procedure[Outcome]:
    yield fighter.is_no_longer(condition) if fighter.is_(condition) else fighter.becomes(condition)
    return Outcome(None)


def _conditions(attempt: Attempt) -> Iterator[Variant]:
    for condition in CONDITION.choices:
        key = "marking.off" if attempt.actor.is_(C(condition)) else "marking.on"
        yield Variant(
            words(key, condition=words(f"condition.{condition}")), {"condition": condition}
        )


def _before_its_first_turn(fighter: Fighter) -> Shown:
    in_time = not fighter.fight.situation.in_combat or fighter.is_any(CAUGHT_OFF_GUARD)
    return Shown.MORE if in_time else Shown.NEVER


enter(
    replace(
        FACT,
        verb="surprise",
        perform=lambda attempt: _toggle(attempt.actor, C.SURPRISED),
        shown=_before_its_first_turn,
        order=98,
    ),
    replace(
        FACT,
        verb="mark",
        perform=lambda attempt: _toggle(attempt.actor, C(attempt.text(CONDITION))),
        settings=(CONDITION,),
        variants=_conditions,
        shown=Shown.MORE,
        order=99,
    ),
)
