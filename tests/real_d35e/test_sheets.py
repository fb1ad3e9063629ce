"""Reading the sheets that the real D35E writes. Expected figures are the SRD's.

The fighter is a human of level 5, with Strength 16 and Dexterity 14. An ogre has 29 hit points.
"""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from overbear_bridge.d35e.sheets import read_sheet
from overbear_bridge.d35e.sheets.paths import ACTOR_PATHS, ITEM_PATHS, ITEM_TYPES, SPELL_PATHS
from overbear_rules.model.modifiers import total
from tests.real_d35e.rolling import rolled_by

HALFLING = "Halfling, Lightfoot"


def reading(gm, id):
    """What the daemon makes of the sheet that the module sends."""
    paths = {"actor_paths": ACTOR_PATHS, "item_paths": ITEM_PATHS, "item_types": ITEM_TYPES}
    paths["spell_paths"] = SPELL_PATHS
    sent = gm.run(
        """const { trimSheet } = await import("/scripts/d35e/sheet.js");
        return JSON.parse(JSON.stringify(trimSheet(token(given.id).actor, given.paths)));""",
        {"id": id, "paths": paths},
    )
    return read_sheet(sent)


def figures(gm, id):
    stats = reading(gm, id).stats
    blow = stats.attacks[0]
    assert stats.grapple_checks == 0
    return stats.size, stats.reach, stats.ac, total(blow.bonus), str(blow.damage)


def edit_item(table, id, item, changes):
    table.gm.run(
        "await token(given[0]).actor.items.get(given[1]).update(given[2])", [id, item, changes]
    )
    table.settle()


def walk_past_the_ogre(table, gm):
    """A new round begins, and the fighter walks to the other end of the ogre's reach."""
    gm.run("await game.combat.nextRound()")
    table.settle()
    row = gm.run("return token('fighter')._source.y / 100")
    gm.drag("fighter", [4, 7 if row == 4 else 4])
    table.settle()


@pytest.fixture
def ogre_at_hand(table, gm):
    table.character("fighter", 4, 4, weapons=["Longsword"])
    table.monster("ogre", "Ogre", 5, 4)
    table.begin_combat("fighter", "ogre")


def test_a_longsword_equipped_the_usual_way_takes_an_aoo_that_lands(table, gm, fighter):
    table.character("fighter", 4, 5, weapons=["Longsword"])
    table.monster("wolf", "Wolf", 5, 5)
    table.begin_combat("fighter", "wolf")
    table.next_turn()
    table.load_dice({"attack$": 12, "damage$": 5})

    gm.drag("wolf", [8, 5])
    fighter.prompt("Fighter may strike").get_by_role("button", name="Attack").first.click()
    table.expect_attribute("wolf", "hp.value", 13 - (5 + 3))


def test_a_halflings_longsword_deals_1d6_stowed_or_equipped(table, gm):
    table.character("hero", 4, 5, race=HALFLING)
    sword = table.give("hero", "weapons-and-ammo", "Longsword")
    assert figures(gm, "hero") == ("small", 5, 14, 8, "1d6+2")
    edit_item(table, "hero", sword, {"system.equipped": True})
    assert figures(gm, "hero") == ("small", 5, 14, 8, "1d6+2")


def test_an_ogres_greatclub_deals_2d8_after_the_gm_equips_it_again(table, gm):
    table.monster("ogre", "Ogre", 5, 4)
    club = reading(gm, "ogre").items[0].id
    for equipped in (False, True):
        edit_item(table, "ogre", club, {"system.equipped": equipped})
    assert figures(gm, "ogre")[3:] == (8, "2d8+7")


@pytest.mark.usefixtures("ogre_at_hand")
def test_a_looted_corpse_is_offered_no_aoo(table, gm):
    walk_past_the_ogre(table, gm)
    gm.answer("Ogre may strike", "Pass")
    gm.run(
        """const { actor } = token("ogre"), unused = (count) => Array(count).fill(null);
        const { ActorDamageHelper } = game.D35E;
        await ActorDamageHelper.applyDamage(...unused(7), 45, ...unused(4), false, true, actor);"""
    )
    table.expect_attribute("ogre", "conditions.dead", True)
    table.settle()
    gm.run("await token('ogre').actor.items.getName('Javelin').delete()")
    gm.run("await token('ogre').actor.refresh()")
    table.expect_attribute("ogre", "hp.value", -16)
    table.expect_attribute("ogre", "conditions.dead", False)

    walk_past_the_ogre(table, gm)
    table.expect_no_prompts()


@pytest.mark.usefixtures("ogre_at_hand")
@pytest.mark.parametrize("name", ["Dazed", "Nauseated"])
def test_a_condition_buff_takes_away_the_aoo_while_it_lasts(table, gm, name):
    buff = table.cast("ogre", name)
    walk_past_the_ogre(table, gm)
    table.expect_no_prompts()

    edit_item(table, "ogre", buff, {"system.active": False})
    walk_past_the_ogre(table, gm)
    gm.answer("Ogre may strike", "Pass")


def test_an_unidentified_weapon_keeps_its_secret_from_its_owner(table, gm, fighter):
    table.character("fighter", 4, 5)
    table.monster("wolf", "Wolf", 5, 5)
    sword = table.give("fighter", "weapons-and-ammo", "Longsword")
    secret = {"system.enh": -2, "system.identified": False}
    names = {"name": "Sword of Doom", "system.unidentified.name": "Rusty sword"}
    edit_item(table, "fighter", sword, secret | names)
    edit_item(table, "fighter", sword, {"system.equipped": True})
    table.load_dice({"attack$": 12, "damage$": 5})

    fighter.attack("fighter", "wolf")
    table.expect_attribute("wolf", "hp.value", 13 - (5 + 3 - 2))
    fighter.open_creature("fighter")
    expect(fighter.dialog).to_contain_text("Rusty sword")
    stored = fighter.run("return JSON.stringify(game.messages.contents.at(-1)._source)")
    for text in (stored, fighter.card.inner_html(), fighter.dialog.inner_html()):
        assert "Rusty sword" in text
        assert "doom" not in text.lower()
        assert "enhancement" not in text.lower()
    fighter.save_form()


@pytest.mark.parametrize(
    ("race", "name", "edits", "expected"),
    [
        ("Human", "Enlarge Person", {}, ("large", 10, 10, 8, "2d6+4")),
        ("Human", "Enlarge Person", {"sizeOverride": "lg"}, ("large", 10, 10, 8, "2d6+4")),
        ("Human", "Righteous Might (Positive)", {}, ("large", 10, 13, 9, "2d6+5")),
        ("Human", "Reduce Person", {}, ("small", 5, 14, 8, "1d6+2")),
        (HALFLING, "Enlarge Person", {}, ("medium", 5, 12, 8, "1d8+3")),
        (HALFLING, "Reduce Person", {}, ("tiny", 0, 16, 8, "1d4+1")),
    ],
)
def test_a_resizing_buff(table, gm, race, name, edits, expected):
    table.character("hero", 4, 5, race=race, weapons=["Longsword"])
    table.cast("hero", name, **edits)
    assert figures(gm, "hero") == expected


def test_condition_buffs_leave_the_normal_numbers_for_the_rules_to_lower(table, gm):
    table.character("hero", 4, 5, weapons=["Longsword"])
    normal = reading(gm, "hero").stats
    for name, condition in [
        ("Doom", "shaken"),
        ("Frightened (Scare)", "frightened"),
        ("Sickened (Eyebite)", "sickened"),
        ("Stunned", "stunned"),
        ("Paralyzed", "paralyzed"),
    ]:
        buff = table.cast("hero", name)
        now = reading(gm, "hero")
        assert now.conditions == {condition}
        # D35E gives the paralyzed fighter no speed.
        assert now.stats == replace(normal, speed=0 if name == "Paralyzed" else 30), name
        edit_item(table, "hero", buff, {"system.active": False})


def test_a_weapon_at_0_hit_points_is_broken(table, gm):
    table.character("hero", 4, 5)
    sword = table.give("hero", "weapons-and-ammo", "Longsword", equip=True)
    edit_item(table, "hero", sword, {"system.hp.value": 0})
    now = reading(gm, "hero")
    assert (now.items[0].place, now.stats.attacks) == ("broken", ())


def attacks_of(gm, id):
    return {attack.name: attack for attack in reading(gm, id).stats.attacks}


def test_an_imported_monster_has_the_printed_attacks_whatever_befalls_it(table, gm):
    table.monster("babau", "Babau", 5, 4)
    gm.run("await token('babau').actor.update({ name: 'Zgryz', 'system.attributes.hp.value': 9 })")
    gm.edit_sheet("babau", "attributes.conditions.shaken", True)
    table.give("babau", "weapons-and-ammo", "Dagger", equip=True)
    table.cast("babau", "Bull's Strength")
    bite = attacks_of(gm, "babau")["Bite"]
    assert (bite.figures, bite.on_sheet) == ("+9 (1d6+3)", "+14 (1d6+7)")


def test_a_dragon_that_is_given_snatch_keeps_its_printed_bite(table, gm):
    """The SRD has +31, and its Weapon Focus adds 1."""
    table.monster("dragon", "Red Dragon, Adult", 5, 4)
    table.give("dragon", "feats", "Snatch")
    stats = reading(gm, "dragon").stats
    bite = next(attack for attack in stats.attacks if attack.name == "Bite")
    assert (stats.has("snatch"), bite.figures) == (True, "+32 (2d8+11)")


@pytest.mark.parametrize(
    "name", ["Babau", "Centaur", "Cockatrice", "Werebear, Hybrid Form", "Wyvern"]
)
@pytest.mark.parametrize("edit", ["strength", "feat"])
def test_an_edited_monster_has_the_attacks_that_its_sheet_rolls(table, gm, name, edit):
    table.monster("foe", name, 5, 4)
    assert any(attack.on_sheet for attack in attacks_of(gm, "foe").values())
    if edit == "strength":
        gm.edit_sheet("foe", "abilities.str.value", 24)
    else:
        table.give("foe", "feats", "Weapon Finesse")
    table.settle()
    read = {name: attack.figures for name, attack in attacks_of(gm, "foe").items()}
    assert read == rolled_by(gm, "foe")
