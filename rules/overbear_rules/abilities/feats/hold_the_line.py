"""Hold the Line: an AoO at a foe that charges into one's reach, just before the charge's attack."""

from ...entries.ability import Ability, Rule

ENTRIES = (Ability("hold the line", "feat", exempt_from=(Rule.NO_AOO_AT_THE_END_OF_A_CHARGE,)),)
