"""Both sets of grapple rules, and what they leave on D35E's sheets. `party.py` has the numbers."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import expect_roll, press

FIGHTER_WINS = {"touch$": 15, "(check|hold):.*fighter$": 18, "(check|hold):": 2, "damage$": 2}
OGRE_WINS = {"check:.*ogre$": 18, "check:": 2}


@pytest.fixture(autouse=True)
def fighter_and_ogre(party):
    """With Improved Grapple, his grapple modifier is 5 + 3 + 4."""
    party.fighter(weapons=(), feats=["Improved Unarmed Strike", "Improved Grapple"])
    party.foe("Ogre")


def expect_defenses(table, id, ac, reflex):
    table.expect_attribute(id, "ac.normal.total", ac)
    table.expect_attribute(id, "savingThrows.ref.total", reflex)


def expect_nothing_left(table):
    for id, ac, reflex in [("fighter", 12, 3), ("ogre", 16, 0)]:
        buffs = f"practice.token('{id}').actor.items.filter(({{ type }}) => type === 'buff')"
        table.expect_value(f"{buffs}.length", 0)
        table.expect_statuses(id)
        table.expect_attribute(id, "attack.general", 0)
        expect_defenses(table, id, ac, reflex)


def grasp_the_ogre(table, party):
    table.load_dice(FIGHTER_WINS)
    party.seat.act("fighter", "grasp", "ogre")
    table.gm.answer("Ogre may strike", "Pass")
    table.expect_outcome("Fighter has Ogre In the Grasp")
    table.expect_statuses("ogre", "overbear-grasped")
    expect_defenses(table, "ogre", ac=16 - 2, reflex=0 - 2)
    table.expect_attribute("ogre", "attack.general", -2)


def test_twilight_from_grasp_through_pin_to_the_status_removed_by_hand(table, gm, party):
    table.begin_combat("ogre", "fighter")
    table.next_turn()
    grasp_the_ogre(table, party)
    table.next_turn()
    table.next_turn()
    press(party.seat.panel("Fighter's turn"), "Pin Ogre")
    table.expect_outcome("Fighter pins Ogre")
    table.expect_attribute("ogre", "conditions.pinned", True)

    gm.toggle_status("ogre", "overbear-grasped")
    expect_nothing_left(table)


def test_srd_from_grab_through_pin_to_escape(table, gm, party):
    table.set_rulings(grapple_rules="srd")
    table.begin_combat("fighter", "ogre")
    table.load_dice(FIGHTER_WINS)
    party.seat.act("fighter", "grapple", "ogre")
    table.expect_outcome("Fighter and Ogre are grappling")
    expect_roll(gm.card, "Grapple check", "Fighter", 18 + 12)
    expect_roll(gm.card, "Grapple check", "Ogre", 2 + 12)
    table.expect_statuses("fighter", "overbear-grappled")
    table.expect_attribute("ogre", "hp.nonlethal", 2 + 3)
    expect_defenses(table, "fighter", ac=10, reflex=3)

    table.next_turn()
    table.next_turn()
    press(party.seat.panel("Fighter's turn"), "Pin Ogre")
    table.expect_statuses("ogre", "overbear-grappled", "pinned")

    table.load_dice(OGRE_WINS)
    table.next_turn()
    gm.act("ogre", "escape", pick="Grapple check")
    party.seat.answer("Does Fighter hold on?", "Hold on")
    table.expect_statuses("ogre", "overbear-grappled")
    table.next_turn()
    table.next_turn()
    gm.act("ogre", "escape", pick="Grapple check")
    party.seat.answer("Does Fighter hold on?", "Hold on")
    table.expect_outcome("Ogre escapes the grapple")
    expect_nothing_left(table)


def test_undo_takes_a_grasp_off_both_sheets(table, gm, party):
    grasp_the_ogre(table, party)
    press(gm.card, "Undo")
    expect_nothing_left(table)


def test_clean_up_leaves_nothing_of_overbears(table, gm, party):
    grasp_the_ogre(table, party)
    gm.press_setting("Clean up this world")
    press(gm.dialog, "Remove it all")
    expect(gm.notifications.filter(has_text="Cards removed: 1")).to_be_visible()
    table.settle()
    expect_nothing_left(table)
    stored = gm.run("return JSON.stringify([...game.actors, ...game.scenes, ...game.messages])")
    # Foundry keeps the empty scope of a flag that is unset.
    assert "overbear" not in stored.replace('"overbear":{}', "")
