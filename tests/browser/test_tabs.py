"""A GM's tab that is on standby, cut off, or open through a restart or a restored backup."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Table, press
from tests.browser.plays import TRIP_WINS, trip_the_wolf
from tests.browser.servers import new_profile


@pytest.fixture
def in_a_grasp(table, gm):
    table.load_dice({"touch$": 15})
    gm.act("monk", "grasp", "ogre")
    gm.answer("Ogre may strike", "Pass")
    table.expect_outcome("In the Grasp")
    table.settle()


@pytest.mark.usefixtures("in_a_grasp")
def test_a_standby_tab_cleans_up(table, gm):
    second = table.gm = table.sit("gm2")
    second.expect_role("standby")
    second.press_setting("Clean up this world")
    expect(second.dialog).to_contain_text(re.compile("rulings.*corrections"))
    press(second.dialog, "Remove it all")
    expect(second.dialog).to_have_count(0)
    table.settle()
    expect(second.notifications).to_have_text([re.compile("Cards removed: 1")])
    expect(gm.notifications).to_have_count(0)
    for seat in (gm, second):
        expect(seat.panel("Foundry rejected")).to_have_count(0)
    table.expect_attribute("ogre", "ac.normal.total", 16)
    stored = gm.run(
        "return JSON.stringify([...game.actors, ...game.scenes].map((each) => each.toObject()))"
    )
    assert "overbear" not in stored.replace('"overbear":{}', "")


def test_an_unpaired_tab_leaves_cleaning_up_to_the_one_that_acts(table, gm):
    second = table.sit("gm2", {"code": ""})
    second.expect_role("relayed")
    second.press_setting("Clean up this world")
    expect(second.dialog).to_contain_text("Clean up from that browser")
    expect(second.dialog.get_by_role("button", name="Remove it all")).to_be_disabled()


def test_a_tab_that_is_cut_off_from_foundry_says_so(gm, fighter):
    for seat in (fighter, gm):
        seat.run("practice.setConnected(false)")
        expect(seat.indicator).to_have_attribute("data-state", "cutOff")
        seat.indicator.click()
        expect(seat.panels).to_contain_text("This tab has lost Foundry's server")
    for seat in (gm, fighter):
        seat.run("practice.setConnected(true)")
        expect(seat.indicator).to_have_attribute("data-state", "connected")
        expect(seat.panels).to_have_count(0)
    gm.expect_role("holder")


def test_a_copy_of_the_world_is_turned_away_until_the_original_has_gone(browser, table, gm):
    with new_profile(browser) as profile:  # It has a Foundry server of its own.
        copy = Table(profile, table.address, table.daemon, table.version)
        storage = "(await import('./server/storage.js'))"
        saved = gm.run(f"return {storage}.loadWorld(given)", table.world)
        setup = copy.sit("fighter", world="another")
        setup.run(f"await {storage}.saveWorld(...given)", [copy.world, saved])
        copy.leave(setup)
        stranger = copy.sit("gm")
        expect(stranger.panel("Another copy of this world")).to_be_visible(timeout=60_000)
        stranger.expect_role("none")
        gm.expect_role("holder")

        table.leave(gm)
        stranger.reload()
        stranger.expect_role("holder")
        form = stranger.ask({"kind": "form", "form": "rulings"})["form"]
        fields = {f["name"]: f["value"] for part in form["sections"] for f in part["fields"]}
        assert (fields["countdown"], copy.close()) == ("0", [])


@pytest.mark.own_profile
def test_the_demos_tabs_find_it_again_when_it_restarts(demo):
    gm = demo.open(demo.daemon.link)
    gm.expect_role("holder")
    demo.daemon.kill()
    expect(gm.indicator).to_have_attribute("data-state", "offline")
    gm.indicator.click()
    expect(gm.panel("does not seem to be running")).to_contain_text("overbear demo")
    expect(gm.panel("overbear serve")).to_have_count(0)
    demo.daemon.start()
    gm.expect_role("holder")

    gm.run("await game.settings.set('overbear', 'code', 'AAAA-BBBB')")
    expect(gm.indicator).to_have_attribute("data-state", "offline")
    gm.indicator.click()
    expect(gm.panel("code is wrong")).to_contain_text("the link that “overbear demo” prints")
    gm.page.goto(demo.daemon.link)  # Only the fragment differs.
    gm.expect_role("holder")
    assert demo.errors() == []


def test_a_blow_that_was_never_confirmed_waits_for_the_gm_on_a_restored_world(table, gm, fighter):
    trip_the_wolf(table, fighter)
    table.settle()
    table.load_dice(TRIP_WINS)
    gm.run("token('wolf1').actor.update = () => new Promise(() => (window.stalled = true))")
    fighter.attack("fighter", "wolf1")
    gm.expect_value("window.stalled", True)
    gm.run("await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))")
    for _ in range(2):
        gm.reload()
        expect(gm.panel("gone back")).to_contain_text("Wolf: 9 damage")
    table.settle()
    table.expect_attribute("wolf1", "hp.value", 13)
    expect(fighter.panels).to_have_count(0)

    press(gm.panel("gone back"), "Apply them")
    table.expect_attribute("wolf1", "hp.value", 13 - 9)
    table.expect_value("game.messages.size", 1)
    expect(gm.panel("gone back")).to_have_count(0)
