"""A feat: +2 on trip checks, and a trip that cannot be countered."""

from overbear_rules.house_rules import Ability, Wording, modifiers

ENTRIES = (
    Ability("low sweep", bonuses={"trip": modifiers(low_sweep=2)}, denies=("counter_trip",)),
    Wording({"mod.low_sweep": "Low Sweep"}),
)
