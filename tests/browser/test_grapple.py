"""Grapples that last across turns, under both sets of rules.

The monk has Strength +3, 6 Hit Dice, AC 15 (13 without Dexterity), Reflex +7, grapple +11 and
Improved Grapple. The ogre is Large, with Strength +5, AC 16, touch AC 8, Fortitude +6, Reflex +0
and grapple +12.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, expect_roll, press
from tests.browser.plays import both_versions

MONK_WINS = {"touch$": 15, "(check|hold):.*monk$": 18, "(check|hold):": 2}
OGRE_WINS = {"check:.*ogre$": 18, "check:": 2}


@pytest.fixture(autouse=True)
def monk_and_ogre(table, gm):
    table.lay_out(at("monk", 4, 5), at("ogre", 5, 4))


def expect_defenses(table, id, ac, reflex):
    table.expect_attribute(id, "ac.normal.total", ac)
    table.expect_attribute(id, "savingThrows.ref.total", reflex)


def expect_nothing_left(table):
    for id, ac, reflex in [("monk", 15, 7), ("ogre", 16, 0)]:
        actor = f"practice.token('{id}').actor"
        table.expect_value(f"{actor}.items.filter(({{ type }}) => type === 'buff').length", 0)
        table.expect_value(f"{actor}.effects.filter(({{ img }}) => /overbear/.test(img)).length", 0)
        expect_defenses(table, id, ac, reflex)
    for seat in table.seats:
        expect(seat.badges).to_have_count(0)


def grasp_the_ogre(table, monk):
    table.load_dice(MONK_WINS)
    monk.act("monk", "grasp", "ogre")
    table.gm.answer("Ogre may strike", "Pass")
    table.expect_outcome("Monk has Ogre In the Grasp")
    table.expect_statuses("monk", "overbear-grasped")
    table.expect_statuses("ogre", "overbear-grasped")


@both_versions
def test_twilight_from_grasp_through_a_reversal_to_a_sleeper_and_waking(table, gm, monk):
    table.begin_combat("ogre", "monk")
    table.next_turn()
    grasp_the_ogre(table, monk)
    expect_roll(gm.card, "Touch attack", "Monk", 15 + 4 + 3 - 4)
    expect_defenses(table, "ogre", ac=14, reflex=-2)
    table.expect_attribute("ogre", "attack.general", -2)
    expect_defenses(table, "monk", ac=15, reflex=7)
    expect(monk.badges).to_have_text(["Monk holds Ogre"])

    table.load_dice(MONK_WINS | {"save$": 9})
    table.next_turn()
    press(gm.panel("Ogre's turn"), "Pin Monk")
    monk.answer("Try a move of its own?", "Sleeper")
    table.expect_outcome("Ogre will pass out")
    expect_roll(gm.card, "Strength check", "Ogre", 2 + 5 + 4)
    expect_roll(gm.card, "Fortitude save", "Ogre", 9 + 6)
    expect_roll(gm.card, "Fortitude save", "DC", 10 + 3 + 3)

    table.load_dice({"": [1, 2]})
    table.next_turn()
    table.expect_statuses("ogre", "overbear-grasped")
    table.next_turn()
    table.expect_outcome("passes out for 3 minutes")
    table.expect_statuses("ogre", "helpless", "prone", "unconscious")
    table.expect_statuses("monk")

    gm.page.get_by_role("button", name="End combat").click()
    for minute in (1, 2, 3):
        table.settle()
        table.expect_statuses("ogre", "helpless", "prone", "unconscious")
        gm.page.get_by_role("button", name="+1 minute").click()
        table.expect_value("game.time.worldTime", 60 * minute)
    table.expect_outcome("Ogre wakes")
    table.expect_statuses("ogre", "prone")
    table.expect_attribute("ogre", "hp.value", 29)
    expect_nothing_left(table)


@both_versions
def test_srd_from_grab_through_pin_to_escape(table, gm, monk):
    gm.set_rulings(grapple_rules="srd")
    table.begin_combat("monk", "ogre")
    table.load_dice(MONK_WINS | {"damage$": 4})
    monk.act("monk", "grapple", "ogre")
    table.expect_outcome("Monk and Ogre are grappling")
    expect_roll(gm.card, "Grapple check", "Monk", 18 + 11)
    expect_roll(gm.card, "Grapple check", "Ogre", 2 + 12)
    table.expect_statuses("monk", "overbear-grappled")
    table.expect_attribute("ogre", "hp.nonlethal", 4 + 3)
    expect_defenses(table, "monk", ac=13, reflex=7)
    expect_defenses(table, "ogre", ac=16, reflex=0)

    table.next_turn()
    table.next_turn()
    press(monk.panel("Monk's turn"), "Pin Ogre")
    table.expect_outcome("Monk pins Ogre")
    expect_roll(gm.card, "Grapple check", "Monk", 18 + 11)
    table.expect_statuses("ogre", "overbear-grappled", "pinned")
    expect(monk.badges).to_have_text(["Monk pins Ogre"])

    table.load_dice(OGRE_WINS)
    table.next_turn()
    gm.act("ogre", "escape", pick="Grapple check")
    monk.answer("Does Monk hold on?", "Hold on")
    table.expect_outcome("free of the pin, but still held")
    table.expect_statuses("ogre", "overbear-grappled")
    expect_defenses(table, "monk", ac=13, reflex=7)

    table.next_turn()
    table.next_turn()
    gm.act("ogre", "escape", pick="Grapple check")
    monk.answer("Does Monk hold on?", "Hold on")
    table.expect_outcome("Ogre escapes the grapple")
    table.expect_statuses("ogre")
    expect_nothing_left(table)


@both_versions
def test_removing_the_status_by_hand_ends_the_grasp(table, gm, monk):
    grasp_the_ogre(table, monk)
    gm.toggle_status("ogre", "overbear-grasped")
    table.expect_statuses("monk")
    expect_nothing_left(table)


def test_the_gm_decides_about_a_token_dragged_off(table, gm, monk):
    grasp_the_ogre(table, monk)
    held_at = gm.run("const { x, y } = token('monk')._source; return [x / 100, y / 100]")

    monk.drag("monk", [1, 1])
    gm.answer("moved out of its grapple", "Put it back")
    table.expect_square("monk", *held_at)
    table.expect_no_prompts()

    gm.drag("ogre", [8, 4])
    gm.answer("moved out of its grapple", "Bring both")
    table.expect_value("[8, 9].includes(Math.round(practice.token('monk')._source.x / 100))", True)
    table.expect_no_prompts()

    monk.drag("monk", [1, 1])
    gm.answer("moved out of its grapple", "End the grapple")
    expect_nothing_left(table)
    table.expect_square("monk", 1, 1)


def test_two_tokens_in_one_square_can_both_be_clicked(table, gm):
    table.lay_out(at("monk", 4, 5), at("wolf", 5, 5))
    table.load_dice(MONK_WINS)
    gm.act("monk", "grasp", "wolf")
    gm.answer("Wolf may strike", "Pass")
    table.expect_outcome("Monk has Wolf In the Grasp")

    for id, line in [("monk", "Holding Wolf"), ("wolf", "Held by Monk")]:
        gm.open_hud(id)
        expect(gm.hud).to_contain_text(line)


def test_a_sheet_reads_the_same_whatever_d35e_has_added_to_its_totals(table, gm, monk):
    grasp_the_ogre(table, monk)
    for condition in ("pinned", "helpless", "paralyzed"):
        gm.edit_sheet("ogre", f"attributes.conditions.{condition}", True)
        table.settle()
        gm.open_creature("ogre")
        expect(gm.dialog).to_contain_text("AC 16 (touch 8, flat-footed 16), Fort +6, Ref +0")
        expect(gm.dialog).to_contain_text("Str 21, Dex 8")
        expect(gm.dialog).to_contain_text("Greatclub +8")
        press(gm.dialog, "Cancel")
