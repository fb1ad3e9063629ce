"""Reloads, kills and second tabs: nothing is lost, and nothing lands twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import expect_roll, press
from tests.browser.plays import TRIP_WINS, both_versions


@pytest.fixture
def inside_a_prompt(table, gm, fighter):
    """The wolf is down, and the fighter is being asked about his free attack."""
    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.prompts).to_contain_text("take the free attack?")
    table.expect_statuses("wolf1", "prone")
    table.load_dice({"": 1})


def expect_it_landed_once(table):
    table.expect_outcome("Wolf falls prone")
    table.expect_no_prompts()
    table.expect_attribute("wolf1", "hp.value", 13 - 9)
    table.expect_value("game.messages.size", 1)


@both_versions
@pytest.mark.usefixtures("inside_a_prompt")
def test_both_pages_are_reloaded_inside_a_prompt(table, gm, fighter):
    fighter.reload()
    expect(fighter.prompts).to_contain_text("take the free attack?")
    gm.reload()
    expect(gm.prompts).to_have_count(1)
    fighter.answer("take the free attack?", "Attack")
    expect_it_landed_once(table)
    expect_roll(gm.card, "Opposed check", "Wolf", 5 + 6)


@pytest.mark.usefixtures("inside_a_prompt")
def test_the_daemon_is_killed_inside_a_prompt(table, gm, fighter):
    table.daemon.kill()
    expect(fighter.prompts).to_have_count(0)
    table.daemon.start()
    fighter.answer("take the free attack?", "Attack")
    expect_it_landed_once(table)

    table.daemon.kill()
    gm.expect_role("none")
    table.daemon.start()
    gm.expect_role("holder")
    table.settle()
    press(gm.card, "Undo")
    table.expect_attribute("wolf1", "hp.value", 13)
    table.expect_statuses("wolf1")


@both_versions
@pytest.mark.usefixtures("inside_a_prompt")
def test_a_second_gm_tab_writes_nothing_until_it_takes_over(table, gm, fighter):
    second = table.sit("gm")
    second.expect_role("standby")
    fighter.answer("take the free attack?", "Attack")
    expect_it_landed_once(table)

    table.leave(gm)
    table.gm = second
    second.expect_role("holder")
    table.settle()
    press(second.card, "Undo")
    table.expect_attribute("wolf1", "hp.value", 13)


@pytest.mark.usefixtures("inside_a_prompt")
def test_another_gm_takes_over_inside_a_prompt_from_one_who_loses_foundry(table, gm, fighter):
    table.gm = table.sit("gm2")
    table.gm.expect_role("standby")
    gm.run("practice.setConnected(false)")
    table.gm.expect_role("holder")
    fighter.answer("take the free attack?", "Attack")
    fighter.expect_value("practice.token('wolf1').actor.system.attributes.hp.value", 13 - 9)

    table.leave(gm)
    expect_it_landed_once(table)


def test_with_no_gm_online_a_player_gets_one_clear_notice(table):
    fighter = table.sit("fighter")
    fighter.open_hud("fighter")
    expect(fighter.hud).to_have_text("Overbear needs a GM to be online.")
    fighter.run(
        "await Promise.all([1, 2, 3].map(() => api.act('stand', {actor: token('fighter')})))"
    )
    expect(fighter.notifications).to_have_text(["Overbear needs a GM to be online."])

    table.seat_gm()
    expect(fighter.offer("trip")).to_be_visible()


def test_a_rejected_write_is_reported_and_jams_nothing(table, gm, fighter):
    table.load_dice(TRIP_WINS)
    gm.run("practice.rejectNextWrite()")
    fighter.act("fighter", "trip", "wolf1")
    expect(gm.panel("Foundry rejected a change")).to_be_visible()
    fighter.answer("take the free attack?", "Attack")
    table.expect_attribute("wolf1", "hp.value", 13 - 9)
