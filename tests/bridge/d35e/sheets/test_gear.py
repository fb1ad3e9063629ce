"""Items, and the traits that come from gear and class."""

import pytest

from overbear_bridge.d35e.sheets import read_sheet
from overbear_rules.model.creature import Place
from overbear_rules.model.stats import DamageReduction
from overbear_rules.model.weapons import Grip, Reach
from tests.support.sheet_builder import attack, buff, feat, item, sheet, weapon


def read(*items, **how):
    return read_sheet(sheet("Somebody", *items, **how))


def test_the_best_equipped_melee_weapon_is_in_hand():
    reading = read(
        weapon("Longbow"),
        weapon("Dagger", "1d4"),
        weapon("Greataxe", "1d12"),
        weapon("Greatsword", "2d6", equipped=False),
        weapon("Unarmed Strike"),
        weapon("Scythe", melded=True),
        attack("Scythe", "2d4"),
        weapon("Lance", carried=False),
    )
    assert {one.name: one.place for one in reading.items} == {
        "Greataxe": Place.HAND,
        "Longbow": Place.BELT,
        "Dagger": Place.BELT,
        "Greatsword": Place.PACK,
    }
    assert [one.name for one in reading.stats.attacks] == ["Greataxe", "Dagger", "Greatsword"]


def test_a_bow_is_in_hand_when_nothing_else_is_equipped():
    assert read(weapon("Longbow"), weapon("Club", equipped=False)).items[0].place is Place.HAND
    assert read(weapon("Club", equipped=False)).items[0].place is Place.PACK


def test_an_attack_without_a_weapon_stands_for_one():
    reading = read(attack("Dagger (Thrown)", "1d4", actionType="rwak"), attack("Dagger", "1d4"))
    assert [one.id for one in (*reading.items, *reading.stats.attacks)] == ["attack:Dagger"] * 2


def test_an_attack_belongs_to_the_weapon_that_it_was_made_from():
    roll = attack("Smite", "3d6", originalWeaponId="weapon:Flail")
    (flail,) = read(weapon("Flail"), roll).stats.attacks
    assert (flail.id, str(flail.damage)) == ("weapon:Flail", "3d6")


@pytest.mark.parametrize(
    ("entry", "kind"),
    [
        (weapon("Wolf's Bite", baseWeaponType="Guisarme"), "guisarme"),
        (weapon("Bicz") | {"originalName": "Whip"}, "whip"),
        (weapon("Bicz") | {"flags": {"babele": {"originalName": "Whip"}}}, "whip"),
        (weapon("+1 Flaming Heavy Flail of Doom"), "heavy flail"),
        (weapon("Flail, Heavy"), "heavy flail"),
        (weapon("Spiked Chain", properties={"rch": False}), "spiked chain"),
    ],
)
def test_a_weapon_is_known_under_any_name(entry, kind):
    found = read(entry).items[0].weapon
    assert (found.name, found.trips) == (kind, True)


def test_an_unknown_weapon_is_its_properties():
    ticked = {"trp": True, "rch": True, "dis": True, "fin": False}
    found = read(weapon("Wolf's Bite", weaponSubtype="2h", properties=ticked)).items[0].weapon
    assert (found.grip, found.reach) == (Grip.TWO_HANDED, Reach.POLE)
    assert (found.trips, found.disarms, found.finesse) == (True, 2, False)


def test_shields_and_worn_items():
    def worn(name, type="misc", **system):
        return item("equipment", name, **{"equipped": True, "equipmentType": type} | system)

    reading = read(
        worn("Heavy Wooden Shield", "shield", armor={"value": 2, "enh": 1}),
        worn("Chainmail", "armor", armor={"value": 5}),
        worn("Cloak of Resistance"),
        worn("Nenya", slot="ring"),
        worn("Hat", equipped=False),
    )
    shield, cloak, ring = reading.items
    assert (shield.kind, shield.hardness, shield.hit_points) == ("shield", 7, 25)
    assert (cloak.kind, cloak.secured, ring.secured) == ("worn", False, True)
    assert reading.stats.armor == 5


@pytest.mark.parametrize(
    ("entry", "traits"),
    [
        (feat("Uncanny Dodge (Ex)"), {"uncanny dodge"}),
        (item("class", "Rogue", levels=1), set()),
        (item("class", "Rogue", levels=3), {"evasion"}),
        (item("class", "Rogue", levels=4), {"evasion", "uncanny dodge"}),
        (item("class", "Barbarian", levels=5), {"uncanny dodge", "improved uncanny dodge"}),
        (buff("Freedom of Movement"), {"freedom of movement"}),
        (buff("Freedom of Movement", active=False), set()),
        (buff("Grease"), {"greased"}),
        (weapon("Armor Spikes"), {"armor spikes"}),
        (weapon("Spiked Chain"), set()),
        (item("equipment", "Gauntlet, Locked", equipped=True), {"locked gauntlet"}),
        (item("loot", "Saddle, Military"), {"military saddle"}),
    ],
)
def test_traits(entry, traits):
    assert read(entry, fields={"skills.tmb.rank": 1}).stats.traits == traits


def test_tumble_needs_ranks():
    assert read().stats.traits == {"cannot tumble"}


def test_a_monsters_trample_is_not_the_feat():
    assert read(feat("Trample", featType="trait")).stats.feats == set()
    assert read(feat("Trample", featType="feat")).stats.feats == {"trample"}


def test_damage_reduction():
    both = item("class", "Outsider", damageReduction=[["15", "coldiron"], ["15", "good"], ["", ""]])
    assert read(both, feat("Toughened", damageReduction=[["2", "any"]])).stats.damage_reduction == (
        DamageReduction(15, ("cold iron", "good"), needs_all=True),
        DamageReduction(2),
    )
    either = [{"uid": uid, "value": 5, "or": True} for uid in ("silver", "good")]
    assert read(fields={"combinedDR.types": either}).stats.damage_reduction == (
        DamageReduction(5, ("silver", "good")),
    )
