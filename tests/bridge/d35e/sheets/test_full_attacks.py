"""The full attacks that a sheet is read with."""

import pytest

from overbear_bridge.d35e.sheets import read_sheet
from overbear_bridge.d35e.sheets.full_attacks import PRINTED
from overbear_bridge.d35e.sheets.mending import UNEDITED
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.full_attack_lines import (
    EXPLAINED,
    bonuses_of,
    lines_missed,
    routines_read,
)
from tests.support.sheet_builder import attack, feat, item, natural, sheet, trimmed, weapon


def read(*items, **fields):
    """By id, the bonuses of each routine that it has with its first weapon in hand."""
    found = {}
    for routine in routines_read(read_sheet(trimmed(sheet("Somebody", *items, **fields)))):
        found.setdefault(routine.id, bonuses_of(routine))
    return found


def full_attack(*slots):
    rows = [{"id": f"attack:{name}", "count": n, "attackMode": mode} for name, n, mode in slots]
    return item("full-attack", "Full", attacks={f"attack{n}": row for n, row in enumerate(rows, 1)})


BITE, CLAW = natural("Bite", "1d6"), natural("Claw", "1d4", primaryAttack=False)


def test_the_bestiary_has_the_full_attacks_that_the_srd_prints():
    count, missed = lines_missed(readings())
    assert count > 500
    assert missed <= EXPLAINED


def test_each_line_of_the_table_is_for_a_monster_of_the_compendium():
    assert PRINTED.keys() <= set(UNEDITED.values())


@pytest.mark.parametrize(
    ("items", "bonuses"),
    [
        ([BITE, CLAW], [6, 1, 1]),
        ([BITE, CLAW, full_attack(("Bite", 1, "primary"), ("Claw", 4, ""))], [6, 1, 1, 1, 1]),
        ([natural("3 Slams", "1d6")], [6, 6, 6]),
        ([natural("Slam 1", "1d6"), natural("Slam 2", "1d6")], [6, 6]),
        ([natural("Slam", "1d6", attackParts=[["0", "Second"], ["-5", "Third"]])], [6, 6, 1]),
        ([BITE, full_attack(("Lost", 2, ""), ("Bite", 2, ""))], [6]),
    ],
)
def test_how_many_natural_attacks(items, bonuses):
    assert read(*items, base_attack=6)["listed:1"] == bonuses


def test_a_guessed_pair_of_claws_is_said_to_be_a_guess():
    assert "full attack" in read_sheet(sheet("Somebody", BITE, CLAW)).guessed
    assert "full attack" not in read_sheet(sheet("Somebody", BITE)).guessed


def test_a_characters_bite_is_secondary_beside_its_sword():
    found = read(weapon("Longsword"), BITE, type="character", base_attack=6)
    assert found["listed:2"] == [6, 1, 1]


def test_a_characters_stale_further_attacks_yield_to_its_base_attack():
    items = weapon("Longsword"), attack("Longsword", "1d8", attackParts=[["-5", "Attack 2"]])
    assert read(*items, type="character", base_attack=11) == {"iterative": [11, 6, 1]}
    assert read(*items, base_attack=11)["listed:1"] == [11, 6]


def test_a_listed_off_hand_takes_the_penalties_for_two_weapons():
    items = [weapon("Longsword"), weapon("Dagger", "1d4"), feat("Two-Weapon Fighting")]
    items += [attack("Longsword", "1d8"), attack("Dagger", "1d4")]
    items.append(full_attack(("Dagger", 1, "offhand-light"), ("Longsword", 1, "primary")))
    found = read(*items, type="character", base_attack=6)
    assert (found["iterative"], found["two-weapons:#1"]) == ([6, 1], [4, 4, -1])


def test_a_monk_has_a_flurry_while_unarmored():
    monk = item("class", "Monk", levels=5)
    armor = item("equipment", "Leather", equipped=True, equipmentType="armor", armor={"value": 2})
    assert read(monk, type="character", base_attack=3)["flurry"] == [2, 2]
    assert "flurry" not in read(monk, armor, feat("Flurry of Blows"), type="character")


def test_a_weapon_of_speed_is_played_and_not_named():
    fast = weapon("Longsword", properties={"spd": True})
    assert read(fast, type="character", base_attack=1) == {"iterative": [1, 1]}
    assert read_sheet(sheet("Somebody", fast)).stats.attacks[0].effects == ()
