"""Attacks of opportunity. Every token is hostile, as D35E leaves them.

The fighter stands at (4, 5). His chain threatens two squares out, and Combat Reflexes gives him
three attacks. A wolf that runs down column 4 to (4, 4) leaves one threatened square, (4, 3).
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, press
from tests.browser.plays import TRIP_WINS, both_versions

COUNTER = "game.combat.combatants.find((each) => each.tokenId === 'fighter').flags.D35E"


@pytest.fixture(autouse=True)
def wolves_about_to_rush(table, gm):
    table.lay_out(at("fighter", 4, 5), at("wolf1", 4, 0), at("wolf2", 9, 5), at("wolf3", 4, 9))
    table.expect_value("canvas.scene.tokens.map((token) => token.disposition)", [-1] * 4)
    table.begin_combat("wolf1", "wolf2", "wolf3", "fighter")
    table.load_dice(TRIP_WINS)


def expect_counter(table, used):
    table.expect_value(f"[{COUNTER}?.aaoCount, {COUNTER}?.usedAaoCount]", [3, used])


@both_versions
def test_wolves_rush_the_chain_fighter_and_one_is_tripped_on_the_way(table, gm, fighter):
    gm.drag("wolf1", [4, 4])
    expect(fighter.prompts).to_contain_text("AoOs left: 3")
    expect(fighter.badges).to_have_text(["waiting"])
    fighter.answer("Fighter may strike", "Trip")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_statuses("wolf1", "prone")
    table.expect_square("wolf1", 4, 3)
    expect_counter(table, used=1)

    table.next_turn()
    gm.drag("wolf2", [5, 5])
    expect(fighter.prompts).to_contain_text("AoOs left: 2")
    fighter.prompts.get_by_role("button", name="Attack").first.click()
    table.expect_attribute("wolf2", "hp.value", 13 - 9)
    table.expect_square("wolf2", 5, 5)
    expect_counter(table, used=2)

    table.next_turn()
    gm.drag("wolf3", [4, 6])
    fighter.answer("Fighter may strike", "Pass")
    table.expect_no_prompts()
    table.expect_square("wolf3", 4, 6)
    expect_counter(table, used=2)

    table.next_turn()
    expect_counter(table, used=0)


def test_an_unanswered_prompt_passes(table, gm, fighter):
    gm.set_rulings(countdown=1)
    gm.drag("wolf1", [4, 4])
    # A slow machine might never catch the prompt on the screen.
    fighter.expect_value("JSON.stringify(practice.received).includes('aoo.ask')", True)
    table.expect_no_prompts()
    table.expect_square("wolf1", 4, 4)
    table.expect_attribute("wolf1", "hp.value", 13)


def test_the_gm_stops_the_clock_and_answers_for_a_player(table, gm, fighter):
    gm.set_rulings(countdown=600)
    gm.drag("wolf1", [4, 4])
    expect(fighter.prompts.get_by_role("timer")).to_be_visible()
    gm.prompts.get_by_text("asking Fighter's player").click()
    press(gm.prompts, "Stop the clock")
    expect(fighter.prompts.get_by_role("timer")).to_be_hidden()

    gm.prompts.get_by_role("button", name="Attack").first.click()
    table.expect_attribute("wolf1", "hp.value", 13 - 9)
    table.expect_no_prompts()


def test_nothing_gives_a_hidden_token_away(table, gm, fighter):
    lurker = at("wolf1", 4, 0, hidden=True, name="Lurker")
    table.lay_out(at("fighter", 4, 5), lurker, at("wolf2", 9, 9))
    table.begin_combat("wolf1", "fighter")
    fighter.run("practice.received.length = 0")

    gm.drag("wolf1", [4, 4])
    table.expect_no_prompts()
    table.next_turn()
    fighter.open_hud("fighter")
    fighter.offer("trip").click()
    expect(fighter.hud).to_contain_text("Nobody is in reach")
    fighter.close_hud()
    fighter.drag("fighter", [4, 8])
    table.expect_square("fighter", 4, 8)
    table.expect_no_prompts()

    table.next_turn()
    gm.drag("wolf1", [4, 7])
    table.load_dice({"attack$": 2})
    gm.attack("wolf1", "fighter")
    expect(gm.card).to_contain_text("Lurker")
    fighter.expect_value("game.messages.size", 1)
    expect(fighter.page.locator(".chat-message, .overbear-panel, .overbear-badge")).to_have_count(0)
    sent = fighter.run("return practice.received.filter(({ kind }) => kind === 'socket')")
    stored = fighter.run("return game.messages.map((message) => message.toObject())")
    assert sent
    for secret in ("Lurker", "wolf1"):
        assert secret not in json.dumps([sent, stored])


@both_versions
def test_d35es_notice_is_quiet_until_the_daemon_stops_and_tokens_move_freely(table, gm, fighter):
    """D35E takes only a token of another disposition for an enemy."""
    gm.run("await token('fighter').update({disposition: 1})")
    gm.drag("wolf1", [4, 4])
    fighter.answer("Fighter may strike", "Pass")
    table.expect_no_prompts()
    gm.drag("wolf1", [4, 0])
    table.settle()
    expect(gm.page.locator(".aoo-notification")).to_have_count(0)

    table.daemon.kill()
    for seat in table.seats:
        seat.expect_role("none")
    gm.drag("wolf1", [4, 4])
    fighter.drag("fighter", [8, 8])
    table.expect_square("wolf1", 4, 4)
    table.expect_square("fighter", 8, 8)
    expect(gm.page.locator(".aoo-notification")).to_have_count(1)
    for seat in table.seats:
        expect(seat.prompts.or_(seat.notifications)).to_have_count(0)


def test_why_explains_a_five_foot_step_and_grants_the_attack(table, gm, fighter):
    gm.run("await token('wolf1').move({x: 400, y: 300, action: 'displace'})")
    table.begin_combat("wolf1", "fighter")
    gm.drag("wolf1", [4, 4])
    table.expect_no_prompts()

    gm.page.locator("[data-tool=overbearWhy]").click()
    expect(gm.panels).to_contain_text("Fighter: A 5-foot step does not provoke.")
    press(gm.panels.locator(".overbear-line", has_text="Fighter:"), "Grant the AoO")
    fighter.prompts.get_by_role("button", name="Attack").first.click()
    table.expect_attribute("wolf1", "hp.value", 13 - 9)


def test_paused_prompts_the_free_move_key_and_a_move_out_of_turn(table, gm, fighter):
    pause = gm.page.locator("[data-tool=overbearPause]")
    pause.click()
    table.settle()
    gm.drag("wolf1", [4, 4])
    table.expect_no_prompts()
    pause.click()
    expect(pause).to_have_attribute("aria-pressed", "false")

    table.next_turn()
    gm.page.keyboard.down("g")
    gm.drag("wolf2", [5, 5])
    gm.page.keyboard.up("g")
    table.expect_no_prompts()

    gm.drag("wolf3", [4, 6])
    table.expect_no_prompts()
    press(gm.panel("moved out of its turn"), "Make it a real move")
    expect(fighter.prompts).to_contain_text("Fighter may strike")


@both_versions
def test_a_spell_cast_from_the_sheet_provokes(table, gm, fighter):
    """The bite deals 3 + 1, so Concentration is DC 10 + 4 + the spell's level."""
    table.lay_out(at("fighter", 4, 5), at("wolf1", 4, 4))
    table.begin_combat("wolf1", "fighter")
    table.next_turn()
    table.load_dice({"attack$": 18, "damage$": 3})
    spell = {"name": "Blur", "type": "spell", "system": {"level": 2}}
    fighter.run("await token('fighter').actor.createEmbeddedDocuments('Item', [given])", spell)

    fighter.token("fighter").dblclick()
    press(fighter.page.locator("li", has_text="Blur"), "Cast")
    press(fighter.page.locator(".application", has_text="Fighter uses Blur"), "Use")
    gm.prompt("casting a spell").get_by_role("button", name="Attack").first.click()
    gm.answer("Does it try to trip", "No trip")
    table.expect_attribute("fighter", "hp.value", 49 - 4)
    expect(fighter.card).to_contain_text("Concentration DC 16")
