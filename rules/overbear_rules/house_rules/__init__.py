"""All that a house rule imports. These names are public, and docs/house-rules.md describes them.

The files of this package are not public, and neither is anything else in Overbear.
"""

from ..engine.steps import Outcome
from ..entries.maneuver import Cost
from ..entries.ruling import Ruling
from ..model.conditions import Condition
from ..rulebook import Wording
from .records import Ability, Maneuver, Question, SpecialMove
from .steps import (
    deal_damage,
    fortitude_save,
    inflict,
    knock_down,
    note,
    opposed_strength,
    reflex_save,
    touch_attack,
)
from .wording import modifiers, words

__all__ = [  # noqa: RUF022 - They are grouped by what they are for.
    # What may be listed in ENTRIES
    "Maneuver", "SpecialMove", "Ability", "Ruling", "Question", "Wording",
    # The steps of a procedure
    "touch_attack", "opposed_strength", "fortitude_save", "reflex_save",
    "deal_damage", "inflict", "knock_down", "note",
    # Values
    "Outcome", "words", "modifiers", "Condition", "Cost",
]  # fmt: skip
