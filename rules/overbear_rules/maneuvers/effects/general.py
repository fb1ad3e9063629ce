"""The GM's own effect, for a trap or a spell that no record describes.

With a target, the actor is its source. With none, it is a trap, and the actor is its victim.
"""

from typing import cast

from ...engine.steps import Outcome, Procedure
from ...entries.maneuver import (
    ITEM,
    ActOption,
    Aim,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
)
from ...grid.space import DIRECTIONS
from ...model.dice import Dice
from ...model.effects import Effect, EffectKind
from ...model.modifiers import Modifier
from ...model.size import Size
from ...model.words import words
from .kinds import cannot_act_on
from .lasting import ENDLESS, begin

AWAY = "away"
LONGEST_NAME = 60

KIND = ActOption("kind", str, ("trip", "push", "disarm", "hold"))
NAME = ActOption("name", str)
SIZE = ActOption("size", str, tuple(map(str, Size)), default=Size.MEDIUM)
BONUS = ActOption("bonus", int, signed=True)
DAMAGE = ActOption("damage", str)
ROUNDS = ActOption("rounds", int)
DIRECTION = ActOption("direction", str, (AWAY, *DIRECTIONS))


def _effect_of(attempt: Attempt) -> Effect:
    """Raises ValueError if its damage is not dice."""
    has_a_source = attempt.aimed_at not in (None, attempt.actor)
    damage, direction = attempt.text(DAMAGE).strip(), attempt.text(DIRECTION)
    return Effect(
        attempt.text(NAME).strip()[:LONGEST_NAME] or ("the effect" if has_a_source else "the trap"),
        cast(EffectKind, attempt.text(KIND)),
        Size(attempt.text(SIZE)),
        (Modifier("effect", attempt.number(BONUS)),),
        damage=str(Dice.parse(damage)) if damage not in ("", "0") else "",
        source=attempt.actor.id * has_a_source,
        direction="" if direction == AWAY else direction,
        at=() if has_a_source else attempt.actor.position.at,
        aimed_at=attempt.target.id if has_a_source else attempt.actor.id,
    )


def unleash(attempt: Attempt) -> Procedure[Outcome]:
    """With no number of rounds, a hold lasts until it is broken, and the rest happen once."""
    effect, rounds = _effect_of(attempt), attempt.number(ROUNDS)
    if effect.kind == "hold":
        rounds = rounds or ENDLESS
    elif rounds == 1:
        rounds = 0
    victim = attempt.aimed_at or attempt.actor
    return begin(effect, attempt.actor, victim, rounds, attempt.text(ITEM))


def _refusals(attempt: Attempt) -> Refusals:
    try:
        effect = _effect_of(attempt)
    except ValueError as error:
        yield Firmly(words("effect.refused.damage", error=str(error)))
    else:
        yield from cannot_act_on(effect, attempt.aimed_at or attempt.actor, attempt.text(ITEM))


ENTRIES = (
    Maneuver(
        "effect",
        unleash,
        _refusals,
        Cost.FREE,
        Aim.SELF,
        (KIND, NAME, SIZE, BONUS, DAMAGE, ROUNDS, DIRECTION, ITEM),
        shown=Shown.NEVER,
        form=(KIND, NAME, SIZE, BONUS, DAMAGE, ROUNDS, DIRECTION),
        decided_by="check",
        is_action=False,
        gm_only=True,
    ),
)
