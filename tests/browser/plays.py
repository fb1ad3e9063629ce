"""Dice and openings that several tests share, on the ready encounter.

The fighter attacks at +11 for 2d4+6 and trips at +8 (Strength +4, Improved Trip +4); he resists at
+4. A wolf has 13 hit points, AC 14 and touch AC 12. It resists at +6 (Dexterity +2, four legs +4)
and trips back at +1.
"""

import pytest

both_versions = pytest.mark.parametrize("version", [13, 14], ids=["v13", "v14"])

# 15 + 8 beats 5 + 6. The free attack hits, for 1 + 2 + 6.
TRIP_WINS = {"touch$": 10, "check:.*fighter$": 15, "check:": 5, "attack$": 10, "damage$": [1, 2]}
# 2 + 8 loses to 15 + 6, and the wolf's 15 + 1 then beats 2 + 4.
TRIP_BACKFIRES = {"touch$": 10, "check:.*fighter$": 2, "check:": 15}


def trip_the_wolf(table, fighter, free_attack="No free attack", dice=TRIP_WINS):
    table.load_dice(dice)
    fighter.act("fighter", "trip", "wolf1")
    fighter.answer("take the free attack?", free_attack)
    table.expect_outcome("falls prone")


def be_tripped_back(table, fighter):
    table.load_dice(TRIP_BACKFIRES)
    fighter.act("fighter", "trip", "wolf1")
    table.gm.answer("try to trip it back?", "Counter-trip")
    fighter.answer("Drop the weapon?", "Keep hold of the weapon")
    table.expect_outcome("Fighter falls prone")
