"""The self-test: it passes where Overbear works, fails where it does not, and disturbs nobody."""

import pytest
from playwright.sync_api import expect

from tests.browser.plays import TRIP_WINS
from tests.browser.self_testing import (
    PLAYS,
    WORLD,
    not_passed,
    put_back_the_actors_original_name,
)

RULINGS = {"kind": "form", "form": "rulings"}
WATCH = """
window.disturbances = [];
Hooks.on("createChatMessage", (message) => message.visible && disturbances.push(message.content));
Hooks.on("updateChatMessage", (message) => message.visible && disturbances.push(message.content));
for (const list of document.querySelectorAll(".overbear-shelf, #notifications"))
  new MutationObserver(() => disturbances.push(list.textContent)).observe(list, {childList: true});
"""


@pytest.mark.parametrize(
    ("version", "rulings", "d20"),
    [
        (13, {"grapple_rules": "twilight", "countdown": "1"}, 1),
        (14, {"grapple_rules": "srd", "hold": "all", "secrets": "open"}, 20),
    ],
    ids=["v13-twilight-countdown", "v14-srd-held"],
)
def test_it_passes_in_mid_fight_and_leaves_no_trace(table, gm, fighter, rulings, d20):
    table.begin_combat("wolf1", "fighter")
    table.next_turn()
    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.prompt("take the free attack?")).to_be_visible()
    gm.ask({"kind": "save", "form": "rulings", "values": rulings})
    table.load_dice({"(touch|attack)$": d20})
    table.settle()
    world, settings = gm.page.evaluate(WORLD), gm.ask(RULINGS)["form"]
    fighter.run(WATCH)

    gm.press_setting("Run self-test")
    expect(gm.dialog.locator(".overbear-outcome")).to_be_visible(timeout=120_000)
    expect(gm.dialog).to_contain_text("checks passed")
    table.settle()
    table.expect_value(WORLD, world)
    assert gm.ask(RULINGS)["form"] == settings
    assert fighter.page.evaluate("disturbances") == []
    expect(gm.prompts).to_have_count(1)
    gm.ask({"kind": "why-last"})
    fighter.answer("take the free attack?", "No free attack")
    table.expect_outcome("falls prone")


@pytest.mark.own_profile
def test_it_fails_and_names_the_creatures_if_sheets_cannot_be_read(table):
    put_back_the_actors_original_name(table.context)
    gm = table.sit("gm")
    expect(gm.indicator).to_have_attribute("data-state", "unreadable")
    world = gm.page.evaluate(WORLD)
    failures = not_passed(gm)
    assert failures.keys() == {"creatures", *PLAYS}
    assert all(f"{name}: " in failures["creatures"] for name in ("Fighter", "Wolf", "Harpy"))
    assert gm.page.evaluate(WORLD) == world


def test_what_cannot_be_run_has_not_passed(table, gm):
    gm.ask({"kind": "pause"})
    [(check, why)] = not_passed(gm).items()
    assert (check, "Not run, because prompts are paused" in why) == ("opportunity", True)

    gm.ask({"kind": "resume"})
    gm.page.get_by_role("button", name="Pause game").click()
    halted = not_passed(gm)
    assert halted.keys() == {"legs", "journey", "stopping", "pausing", "opportunity"}
    assert all("the game is paused" in why for why in halted.values())
    gm.page.get_by_role("button", name="Resume game").click()

    second = table.sit("gm2")
    second.expect_role("standby")
    on_standby = not_passed(second)
    assert on_standby.keys() == {"journey", *PLAYS}
    assert all("another GM tab" in why for why in on_standby.values())


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        ("buffs-ignored", "buffs"),
        ("conditions-ignored", "conditions"),
        ("no-move-hook", "moves"),
        ("no-keep-id", "keptIds"),
        ("own-ruler", "ruler"),
    ],
)
def test_it_reports_a_planted_fault_and_a_missing_daemon(table, fault, check):
    gm = table.sit("gm", {"code": ""}, fault=fault)
    world = gm.page.evaluate(WORLD)
    gm.press_setting("Run self-test")
    expect(gm.dialog.locator(f"[data-check={check}]")).to_contain_text("FAILED")
    expect(gm.dialog.locator("[data-check=walls] .overbear-verdict")).to_have_text("ok")
    expect(gm.dialog.locator("[data-check=daemon]")).to_contain_text("not connected")
    expect(gm.dialog.locator("[data-check=daemon] .overbear-verdict")).to_have_text("FAILED")
    expect(gm.dialog.locator("[data-check=trip] .overbear-verdict")).to_have_text("NOT RUN")
    table.expect_value(WORLD, world)


def test_it_reports_a_key_that_foundry_uses_and_a_header_that_is_named_otherwise(table):
    gm = table.sit("gm", {"code": ""})
    gm.run("""
        game.keybindings.bindings.set("core.other", [{ key: "KeyY", modifiers: ["Shift"] }]);
        Hooks.on("renderChatMessageHTML", (_, html) => (html.firstChild.className = "top"));
    """)
    failures = not_passed(gm)
    assert failures["keys"] == 'Expected shared to be [], but it was ["Shift+KeyY"].'
    assert failures["header"] == "Expected header to be true, but it was false."


def test_a_play_fails_if_what_the_daemon_writes_does_not_land(table):
    gm = table.sit("gm", fault="conditions-ignored")
    gm.expect_role("holder")
    world = gm.page.evaluate(WORLD)
    failures = not_passed(gm)
    for play in ("trip", "opportunity"):
        assert failures[play] == 'Expected conditions to be ["prone"], but it was [].'
    assert gm.page.evaluate(WORLD) == world
