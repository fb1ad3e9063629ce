"""The feats that lessen the penalties for fighting with two weapons, and add off-hand attacks."""

from ...entries.ability import Ability, Rule

_TRAINED = (Rule.FULL_TWO_WEAPON_PENALTY,)

ENTRIES = (
    Ability("two-weapon fighting", "feat", exempt_from=_TRAINED),
    Ability("multiweapon fighting", "feat", exempt_from=_TRAINED),
    Ability("improved two-weapon fighting", "feat", off_hand_attacks=1),
    Ability("greater two-weapon fighting", "feat", off_hand_attacks=2),
)
