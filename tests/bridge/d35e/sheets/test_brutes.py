"""The compendium's tramplers, pouncers and chargers, against what the SRD prints for them."""

import pytest

from overbear_bridge.d35e.sheets import read_sheet
from overbear_rules.abilities.monsters import many_heads, powerful_charge, riding_dog, trample
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.srd import bestiary
from tests.support.sheet_builder import feat, item, sheet


def having(ability):
    return {name: one.stats for name, one in readings().items() if one.stats.has(ability)}


def test_each_trample_has_its_printed_damage_dc_and_largest_victim():
    found = {
        name: (str(trample.DAMAGE.of(stats)), trample.DC.of(stats), trample.LARGEST.of(stats))
        for name, stats in having("trample attack").items()
    }
    assert found == {
        "Adamantine Golem": ("8d10+30", 57, "large"),
        "Animated Object, Colossal": ("4d6+13", 35, "huge"),
        "Animated Object, Gargantuan": ("2d8+10", 25, "large"),
        "Animated Object, Huge": ("2d6+7", 19, "medium"),
        "Animated Object, Large": ("1d8+4", 15, "small"),
        "Devastation Beetle": ("30d10+24", 90, "gargantuan"),
        "Elephant": ("2d8+15", 25, "large"),
        "Giant Stag Beetle": ("2d8+3", 19, "medium"),
        "Gorgon": ("1d8+7", 19, "medium"),
        "Treant": ("2d6+13", 22, "large"),
        "Treant, Elder": ("8d20+40", 54, "gargantuan"),
        "Triceratops": ("2d12+15", 28, "large"),
    }
    assert list(having("trample")) == ["Hoary Hunter"]


def test_each_powerful_charge_has_its_printed_damage():
    found = {n: str(powerful_charge.DAMAGE.of(s)) for n, s in having("powerful charge").items()}
    assert found == {"Minotaur": "4d6+6", "Rhinoceros": "4d6+24", "Triceratops": "4d8+20"}


def test_who_pounces_pushes_and_deals_awesome_blows():
    assert {"Griffon", "Lion", "Deinonychus", "Weretiger, Tiger Form"} < having("pounce").keys()
    assert [len(having(id)) for id in ("pounce", "push", "awesome blow")] == [22, 7, 11]


def test_each_hydra_has_the_heads_of_its_name():
    numbers = ("Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven", "Twelve")
    found = {name: many_heads.HEADS.of(stats) for name, stats in having("many heads").items()}
    assert found == {f"{word}-Headed Hydra": n for n, word in enumerate(numbers, 5)}


def test_a_riding_dog_is_taken_for_untrained_unless_its_name_says_otherwise():
    dog = bestiary()["Dog, Riding"]
    assert list(having("riding dog")) == ["Dog, Riding"]
    assert not riding_dog.TRAINED.of(read_sheet(dog).stats)
    assert riding_dog.TRAINED.of(read_sheet(dog | {"name": "War-trained riding dog"}).stats)


def test_a_half_giants_own_change_to_grapple_checks_is_not_counted_twice():
    race = item("race", "Half-Giant", changes=[["4", "misc", "cmb", "racial"]])
    stats = read_sheet(sheet("Tor", race, fields={"attributes.cmb.total": 4})).stats
    assert (stats.has("powerful build"), stats.grapple_checks) == (True, 0)


@pytest.mark.parametrize(("armor", "evades"), [("lightArmor", True), ("mediumArmor", False)])
def test_evasion_needs_light_armor(armor, evades):
    worn = item("equipment", "Armor", equipped=True, equipmentType="armor", equipmentSubtype=armor)
    assert read_sheet(sheet("Sly", feat("Evasion"), worn)).stats.has("evasion") is evades
