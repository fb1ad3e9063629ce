"""Evasion: a Reflex save for half damage leaves none. Once improved, a failed one leaves half."""

from ..entries.ability import Ability, Rule

ENTRIES = (
    Ability("evasion", "trait", correctable=True, exempt_from=(Rule.HALF_DAMAGE_ON_A_SAVE,)),
    Ability(
        "improved evasion",
        "trait",
        exempt_from=(Rule.HALF_DAMAGE_ON_A_SAVE, Rule.FULL_DAMAGE_ON_A_FAILED_SAVE),
    ),
)
