"""The compendium's monsters that swallow, engulf, attach, drain, snatch and crush.

Each expected value is the one that the monster's SRD entry prints.
"""

import pytest

from tests.bridge.d35e.sheets.agreement import readings
from tests.support.rulebook import RULEBOOK

GIZZARD = "largest damage energy_damage energy ac hit_points"


@pytest.mark.parametrize(
    ("monster", "ability", "names", "printed"),
    [
        ("Behir", "swallow whole", GIZZARD, "medium 2d8+8 8 acid 15 25"),
        ("Dire Shark", "swallow whole", GIZZARD, "large 2d6+6 1d8+4 acid 13 25"),
        ("Gibbering Orb", "swallow whole", GIZZARD, "large 4d8 3d10 acid 16 20"),
        ("Neothelid", "swallow whole", GIZZARD, "huge 2d8+15 2d6 acid 22 25"),
        ("Nightcrawler", "swallow whole", GIZZARD, "huge 2d8+12 12 acid 21 35"),
        ("Purple Worm", "swallow whole", GIZZARD, "huge 2d8+12 8 acid 17 25"),
        ("Remorhaz", "swallow whole", GIZZARD, "large 2d8+12 8d6 fire 15 25"),
        ("Tarrasque", "swallow whole", GIZZARD, "huge 2d8+8 2d8+6 acid 25 50"),
        ("Tendriculos", "swallow whole", f"{GIZZARD} paralysis_dc", "large none 2d6 acid 14 25 20"),
        ("Tyrannosaurus", "swallow whole", GIZZARD, "medium 2d8+8 8 acid 12 25"),
        ("Phaethon", "swallow whole", "damage energy_damage way_out", "10d6 20d6 swimming"),
        ("Gelatinous Cube", "engulf", "by largest dc acid paralysis_dc", "moving large 13 1d6 20"),
        ("Gibbering Mouther", "engulf", "by largest dc", "mouths medium 14"),
        ("Cloaker", "engulf", "by largest", "wrapping medium"),
        ("Worm that Walks", "engulf", "by largest damage", "embracing large 100"),
        ("Stirge", "attach", "attacks smallest bites", "touch small no"),
        ("Weasel", "attach", "attacks bites", "bite yes"),
        ("Dire Weasel", "attach", "attacks bites", "bite no"),
        ("Stirge", "blood drain", "needs constitution sated_at", "hold 1d4 4"),
        ("Dire Weasel", "blood drain", "needs constitution sated_at", "hold 1d4 none"),
        ("Rast", "blood drain", "needs constitution", "hold 1"),
        (
            "Vampire Spawn",
            "blood drain",
            "needs constitution permanent temporary_hp",
            "pin 1d4 yes 5",
        ),
        ("Red Dragon, Adult", "crush", "damage dc largest", "2d8+16 26 small"),
        ("Force Dragon, Adult", "crush", "damage dc", "4d6+30 45"),
        ("Prismatic Dragon, Old", "crush", "damage dc", "4d8+34 58"),
        ("Force Dragon, Wyrm", "crush", "damage", "8d6+45"),
        ("Roc", "snatch", "largest largest_squeezed", "huge medium"),
    ],
)
def test_its_own_numbers(monster, ability, names, printed):
    stats = readings()[monster].stats
    assert stats.has(ability)
    read = [RULEBOOK.particulars[f"{ability}.{name}"].text_for(stats) for name in names.split()]
    assert read == printed.split()


def test_a_mimics_crush_is_constriction_and_a_weasel_drains_no_blood():
    mimic = readings()["Mimic"].stats
    assert (mimic.has("crush"), str(mimic.attacks[0].constrict)) == (False, "1d8+4")
    assert not readings()["Weasel"].stats.has("blood drain")
