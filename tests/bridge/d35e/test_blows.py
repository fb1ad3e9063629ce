"""A fighter's blow against defenders that are read from their sheets."""

import json

import pytest

from tests.bridge.d35e.sheets.srd import bestiary
from tests.support import sheets
from tests.support.sheet_builder import attack, edited, feat, item, sheet, weapon

BLOW = 4 + 4 + 4
"""The spiked chain's two dice, and Strength."""


def struck(bare, foe):
    bare.add("fighter", sheets.fighter(), (5, 5))
    hp = {"value": 8, "max": 30, "temp": 0, "nonlethal": 0}
    bare.add("foe", edited(foe, {"attributes.hp": hp, "attributes.conditions": {}}), (6, 5))
    t = bare.connect()
    t.dice = {"attack$": 15, "damage$": 4}
    t.does("fighter", "attack", "foe")
    return t


def test_a_weapon_only_knocks_a_troll_out(bare):
    t = struck(bare, sheet("Troll", kind="giant", fields={"traits.regen": 5}))
    assert (t.hp("foe"), t.attributes("foe")["hp"]["nonlethal"]) == (8, BLOW)
    assert "unconscious" in t.conditions("foe")


@pytest.mark.parametrize(
    "foe",
    [
        sheet("Shadow", kind="undead", fields={"traits.incorporeal": True}),
        sheet("Spider Swarm", kind="vermin", size="dim", fields={"details.type": "Swarm"}),
    ],
)
def test_a_plain_weapon_harms_neither_a_shadow_nor_a_spider_swarm(bare, foe):
    assert struck(bare, foe).hp("foe") == 8


@pytest.mark.parametrize(("name", "boxes"), [("Ferocity", set()), ("Diehard", {"disabled"})])
def test_one_that_fights_on_is_written_as_not_dying(bare, name, boxes):
    t = struck(bare, sheet("Boar", feat(name), kind="animal"))
    assert (t.hp("foe"), t.conditions("foe")) == (8 - BLOW, boxes)
    assert t.attributes("foe")["conditions"]["dying"] is False


def swung(bare, *items):
    """The GM's card for a character's hit on an orc."""
    hero = sheet("Hero", *items, type="character")
    bare.add("fighter", hero, (5, 5))
    bare.add("orc", sheets.orc(), (6, 5))
    t = bare.connect()
    t.dice = {"attack$": 18, "damage$": 4}
    return t, t.gm_card(t.does("fighter", "attack", "orc"))


def test_the_gm_alone_is_told_where_the_srd_was_followed(bare):
    t, card = swung(bare, attack("Greatsword", "2d6"), item("class", "Wizard", levels=1))
    told = "By the SRD: Greatsword (Fighter) is -4 (2d6) where the sheet has +0 (2d6)"
    assert card["uncounted"] == told
    assert "SRD" not in json.dumps(t.for_players)


def test_an_unidentified_weapon_strikes_true_and_only_the_gm_learns_why(bare):
    flaming = {"name": "Flaming", "system": {"weaponData": {"damageRoll": "1d6"}}}
    secrets = {"enh": 2, "enhancements": {"items": [flaming]}, "identified": False}
    sword = weapon("Longsword of Doom", unidentified={"name": "Old sword"}, **secrets) | {
        "_id": "sword"
    }
    t, card = swung(bare, sword, attack("Old sword", "1d8", originalWeaponId=sword["_id"]))
    assert t.hp("orc") == 20 - (4 + 2)
    assert card["uncounted"] == (
        "Not counted: Flaming (Fighter). "
        "By the SRD: Old sword (Fighter) is +2 (1d8+2) where the sheet has +0 (1d8)"
    )
    public = json.dumps(t.for_players).lower()
    assert "longsword" in public
    assert not any(secret in public for secret in ("of doom", "flaming", "enhancement"))


def test_the_gm_is_told_of_a_threat_range_that_is_not_the_sheets(bare):
    sword = attack("Longsword", "1d8", ability={"critRange": 19, "critMult": 2})
    _, card = swung(bare, sword, feat("Improved Critical (Longsword)"))
    assert card["uncounted"] == (
        "By the SRD: Longsword (Fighter) is +0 (1d8) 17-20/x2 where the sheet has +0 (1d8) 19-20/x2"
    )


def test_a_secondary_attack_is_told_with_its_penalty(bare):
    """The SRD's lion bites at +2 for 1d8+2."""
    bare.add("lion", edited(bestiary()["Lion"], {"attributes.conditions": {}}), (4, 5))
    bare.add("orc", sheets.orc(), (6, 5))
    t = bare.connect()
    t.dice = {"attack$": 2}
    card = t.gm_card(t.does("lion", "attack", "orc", weapon="Bite"))
    assert "Bite (Lion) is +2 (1d8+2) where the sheet has +7 (1d8+5)" in card["uncounted"]
