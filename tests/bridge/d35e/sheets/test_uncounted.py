"""What is not played is named, and what has no bearing is not."""

import pytest

from overbear_bridge.d35e.sheets import read_sheet
from overbear_bridge.d35e.sheets.natural import LOST_CORRECTIONS
from overbear_bridge.d35e.sheets.uncounted import (
    AGAINST,
    BEARINGS,
    ON_A_HIT,
    ONLY_CRITICAL,
    ONLY_ENERGY,
    TABLE,
)
from overbear_bridge.wording.sheet import sheet_lines
from overbear_rules.model.stats import Uncounted
from tests.bridge.d35e.sheets.agreement import readings
from tests.bridge.d35e.sheets.census import SILENT, census
from tests.bridge.d35e.sheets.srd import bestiary
from tests.support.sheet_builder import (
    attack,
    buff,
    edited,
    feat,
    item,
    natural,
    sheet,
    trimmed,
    weapon,
)

EVERYTHING = ("attacks", "defense", "maneuvers")


def stats(*parts, **more):
    return read_sheet(trimmed(sheet(*parts, fields={"details.alignment": "N"}, **more))).stats


def worn(name, *abilities, **system):
    enhancements = {"items": [{"name": ability} for ability in abilities]}
    return item("equipment", name, **{"equipped": True, "enhancements": enhancements} | system)


def effects(found):
    return {attack.name: attack.effects for attack in found.attacks if attack.effects}


def test_every_heading_of_the_table_means_something():
    headings = {one for names in TABLE.values() for under in names.values() for one in under}
    for heading in headings - {*SILENT, ONLY_ENERGY, ONLY_CRITICAL}:
        rolls = heading.partition(AGAINST)[0].split(", ")
        assert heading.startswith(ON_A_HIT) or set(rolls) <= set(BEARINGS)


def test_an_ordinary_fighter_has_nothing_named():
    feats = ["Power Attack", "Combat Expertise", "Cleave", "Weapon Focus (Longsword)", "Toughness"]
    feats += ["Improved Trip", "Bonus Feat (Fighter)", "Armor Proficiency (Heavy)"]
    ours = buff("Grasped") | {"flags": {"overbear": {}}}
    spells = [buff("Bull's Strength"), buff("Shaken"), buff("Zap", active=False), ours]
    gear = [worn("Full Plate", "+1 Armor Enhancement", "Shadow"), worn("Cloak of Resistance +1")]
    gear += [worn("Ring of Blinking", equipped=False), worn("Cloak of Displacement, Minor")]
    gear += [worn("Mantle of Faith", damageReduction=[["5", "evil"]])]
    assert stats("Fighter", *map(feat, feats), *spells, *gear).uncounted == ()


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (feat("Whirling Doom (Su)"), Uncounted("Whirling Doom", EVERYTHING)),
        (buff("Zap"), Uncounted("Zap", EVERYTHING)),
        (buff("Smoke Form"), Uncounted("Smoke Form", EVERYTHING)),
        (buff("Protection from Evil"), Uncounted("Protection from Evil", ("defense",))),
        (feat("Spirited Charge"), Uncounted("Spirited Charge", ("charges",))),
        (feat("Extract brains"), Uncounted("Extract brains", ("grapples",))),
        (feat("Spellcasting Harrier"), Uncounted("Spellcasting Harrier", ("reactions",))),
        (attack("Doom", actionType="save"), Uncounted("Doom", EVERYTHING)),
        (feat("Unik") | {"originalName": "Dodge"}, Uncounted("Unik", ("narrow hits",))),
        (feat("Goblinslayer"), Uncounted("Goblinslayer", ("attacks",), ("orc", "goblinoid"))),
        (worn("Ring of Blinking"), Uncounted("Ring of Blinking", ("attacks", "defense"))),
        (worn("Mantle of Faith"), Uncounted("Mantle of Faith", ("damage",))),
        (worn("Amulet of Mighty Fists +2"), Uncounted("Amulet of Mighty Fists +2", ("attacks",))),
        (worn("Shield", "Bashing"), Uncounted("Bashing", ("attacks",))),
        (worn("Shield", "Zapping"), Uncounted("Zapping", ("defense",))),
        (
            worn("Full Plate", equipmentType="armor", material={"name": "Adamantine"}),
            Uncounted("Full Plate", ("damage",)),
        ),
        (
            worn("Cloak of Displacement, Minor", identified=False, unidentified={"name": "Rag"}),
            Uncounted("Rag", EVERYTHING),
        ),
        (feat("Poison"), Uncounted("Poison", ("attacks",))),
    ],
)
def test_what_is_not_played_is_named_with_what_it_bears_on(entry, expected):
    assert stats("Somebody", entry).uncounted == (expected,)


@pytest.mark.parametrize(
    ("name", "kind", "ability", "attacks", "carriers"),
    [
        ("Wight", "undead", "Energy drain", ["Slam"], ["Slam"]),
        ("Wyvern", "dragon", "Poison", ["Sting", "Bite", "Wing"], ["Sting"]),
        ("Ettercap", "aberration", "Poison", ["Bite", "Claw"], ["Bite"]),
        ("Quasit", "outsider", "Poison", ["Bite", "Claw"], ["Claw"]),
        ("Ghast", "undead", "Paralysis", ["Bite", "Claw"], ["Bite", "Claw"]),
    ],
)
def test_an_effect_of_a_hit_is_on_its_attacks(name, kind, ability, attacks, carriers):
    body = [natural(attack, "1d4") for attack in attacks]
    found = stats(name, feat(ability), feat(ability), weapon("Longsword"), *body, kind=kind)
    assert effects(found) == dict.fromkeys(carriers, (ability,))
    assert {one.name for one in found.uncounted} <= {LOST_CORRECTIONS}


def test_no_item_in_the_bestiary_is_passed_over():
    found = census()
    assert found["passed over"] == []
    assert sum(map(len, found.values())) == sum(len(one["items"]) for one in bestiary().values())


@pytest.mark.parametrize("name", ["Wolf", "Ogre", "Stone Golem", "Dire Boar"])
def test_a_plain_monster_has_nothing_named(name):
    found = readings()[name].stats
    assert (found.uncounted, effects(found)) == ((), {})


@pytest.mark.parametrize(
    ("name", "on_a_hit"),
    [
        ("Snake, Tiny Viper", {"Bite": ("Poison",)}),
        ("Bebilith", {"Bite": ("Poison",), "Claw": ("Rend armor",)}),
        ("Gray Render", {}),
        ("Tarrasque", {}),
        ("Medusa", {}),
        ("Pit Fiend", {"Bite": ("Poison", "Disease")}),
        ("Horned Devil", {"Spiked Chain": ("Stun",), "Tail": ("Infernal wound",)}),
        (
            "Bearded Devil",
            {"Glaive": ("Applies Infernal Wound (check monster description)",), "Claw": ("Beard",)},
        ),
    ],
)
def test_a_monsters_hits_name_what_the_srd_gives_them_and_no_more(name, on_a_hit):
    assert effects(readings()[name].stats) == on_a_hit


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Chuul", Uncounted("Paralytic tentacles", ("grapples",))),
        ("Troglodyte", Uncounted("Stench", ("defense",))),
        ("Treant", Uncounted("Double damage against objects", ("objects",))),
        ("Red Dragon, Adult", Uncounted("Frightful Presence", ("attacks", "defense"))),
        (
            "Iron Golem",
            Uncounted("What magical energy does to a golem", ("damage",), ("electricity", "fire")),
        ),
    ],
)
def test_a_monsters_other_abilities_are_named_where_they_bear(name, expected):
    assert expected in readings()[name].stats.uncounted


def test_an_edited_monster_names_what_is_no_longer_mended():
    def stronger(name):
        return read_sheet(edited(bestiary()[name], {"abilities.str.value": 50})).stats

    assert effects(stronger("Tarrasque")) == {"Bite": ("Augmented critical",)}
    assert Uncounted("Poison", ("attacks",)) in stronger("Medusa").uncounted


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"effectNotes": "Poison DC 14"}, ["Poison DC 14"]),
        ({"attackNotes": "Burns for [[/r 1d4 #Fire]].\r\n\nGlows"}, ["Burns for 1d4", "Glows"]),
        ({"attackNotes": "A free @Compendium[x.y]{Cleave}"}, ["A free Cleave"]),
        ({"effectNotes": "x" * 500}, ["x" * 90 + "\N{HORIZONTAL ELLIPSIS}"]),
        ({"specialActions": [{"name": "Hex"}, {"action": "Set"}]}, ["Hex", "A special action"]),
        ({"save": {"type": "willnegates"}}, ["A saving throw"]),
        ({"save": {"type": "willnegates"}, "effectNotes": "Fear"}, ["Fear"]),
        (
            {"damage": {"parts": [["1d8"]], "alternativeParts": [["2d6"]]}},
            ["Alternative damage 2d6"],
        ),
        ({"metamagicFeats": {"maximized": True, "empowered": False}}, ["Maximized"]),
        ({"rollTableDraw": {"id": "abc"}}, ["A draw from a table"]),
        (
            {"critConfirmBonus": "@abilities.int.mod"},
            ["@abilities.int.mod to confirm a critical hit"],
        ),
        ({"effectNotes": None, "specialActions": [], "save": {"dc": 0, "type": ""}}, []),
    ],
)
def test_what_else_is_on_an_attack_is_named_on_its_hits(fields, named):
    (sword,) = stats("Hero", weapon("Longsword"), attack("Longsword", "1d8", **fields)).attacks
    assert list(sword.effects) == named


def test_a_special_ability_is_not_named_again_by_its_note():
    wounding = {"name": "Wounding", "system": {"attackNotes": "It bleeds"}}
    sword = weapon("Longsword", enhancements={"items": [wounding]})
    found = stats("Hero", sword, attack("Longsword", "1d8", attackNotes="It bleeds\nIt sings"))
    assert effects(found) == {"Longsword": ("Wounding", "It sings")}


@pytest.mark.parametrize(("box", "kinds"), [("magic", ("magic",)), ("epic", ("magic", "epic"))])
def test_an_attacks_magic_and_epic_boxes_overcome_damage_reduction(box, kinds):
    assert stats("Beast", natural("Bite", "1d6", **{box: True})).attacks[0].counts_as == kinds


def test_a_bonus_to_confirm_is_read_from_the_attack_and_from_feats():
    row = ["attack", "", "", "featCritConfirmBonus", "2"]
    sure = feat("Toughness", combatChanges=[row])
    found = stats("Hero", attack("Longsword", "1d8", critConfirmBonus="4"), sure)
    assert (found.attacks[0].confirm_bonus, found.unarmed.confirm_bonus) == (6, 2)


def test_a_corrected_critical_is_shown_beside_the_sheets():
    bite = readings()["Tarrasque"].stats.attacks[0]
    used, rolled = bite.correction
    assert (used, rolled[-7:]) == ("+57 (4d8+17) 18-20/x3", ") 20/x2")


def test_a_player_is_not_told_what_is_left_out_or_corrected():
    sword = weapon("Longsword", enh=1, identified=False, properties={"spd": True})
    found = stats("Hero", sword, attack("Longsword", "1d8"), feat("Zap"), type="character")
    for_gm, for_player = (str(list(sheet_lines(found, gm))) for gm in (True, False))
    for secret in ("Speed", "Zap", "on_sheet"):
        assert (secret in for_gm, secret in for_player) == (True, False)
