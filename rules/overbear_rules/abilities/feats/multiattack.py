"""Multiattack: a secondary natural attack is at -2 and not -5, or at no penalty once improved."""

from ...entries.ability import Ability, RollKind
from ...model.modifiers import modifiers

ENTRIES = (
    Ability("multiattack", "feat", bonuses={RollKind.SECONDARY_ATTACK: modifiers(other=3)}),
    Ability(
        "improved multiattack", "feat", bonuses={RollKind.SECONDARY_ATTACK: modifiers(other=5)}
    ),
)
