"""A trip, from the click to the card."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, expect_roll, opened, press
from tests.browser.plays import (
    TRIP_BACKFIRES,
    TRIP_WINS,
    be_tripped_back,
    both_versions,
    trip_the_wolf,
)
from tests.browser.servers import ROOT

EXPORTS = ROOT.parent / "shared" / "d35e" / "actors"


def exported(name, **more):
    return json.loads((EXPORTS / f"{name}.json").read_text(encoding="utf-8")) | more


@both_versions
def test_a_click_on_trip_floors_the_wolf(table, gm, fighter):
    trip_the_wolf(table, fighter, free_attack="Attack")

    table.expect_statuses("wolf1", "prone")
    table.expect_attribute("wolf1", "hp.value", 13 - 9)
    table.expect_statuses("wolf2")
    expect_roll(gm.card, "Opposed check", "Wolf", 5 + 6)
    expect_roll(fighter.card, "Opposed check", "Fighter", 15 + 8)
    expect_roll(fighter.card, "Opposed check", "Wolf", "?")
    check = opened(fighter.card).locator(".overbear-entry", has_text="Opposed check")
    check.locator("summary").click()
    expect(fighter.card.locator(".overbear-part", has_text="Improved Trip")).to_be_visible()
    table.expect_value(
        "game.messages.map(({ rolls }) => rolls.map(({ total }) => total))", [[10, 15, 5, 10, 3]]
    )


@pytest.mark.skipif(not EXPORTS.is_dir(), reason=f"D35E's own sheets are not in {EXPORTS}")
@both_versions
def test_a_trip_between_sheets_exported_from_d35e(table, gm, fighter):
    gruk = exported("gruk-the-barbarian", id="gruk", owner="fighter")
    table.lay_out(at("gruk", 4, 5), at("wolf", 5, 5), actors=[gruk, exported("wolf", id="wolf")])
    table.load_dice({"touch$": 10, "check:.*gruk$": 15, "check:": 5})

    fighter.act("gruk", "trip", "wolf")
    gm.answer("Wolf may strike", "Pass")

    table.expect_outcome("falls prone")
    table.expect_statuses("wolf", "prone")
    expect_roll(gm.card, "Touch attack", "Gruk", 10 + 1 + 3)
    expect_roll(gm.card, "Opposed check", "Gruk", 15 + 3)
    expect_roll(gm.card, "Opposed check", "Wolf", 5 + 2 + 4)


@both_versions
def test_a_failed_trip_is_countered_and_the_fighter_stands_up(table, gm, fighter):
    be_tripped_back(table, fighter)
    table.expect_statuses("fighter", "prone")
    table.expect_statuses("wolf1")

    fighter.act("fighter", "stand")
    table.expect_outcome("Fighter stands up")
    table.expect_statuses("fighter")


def test_the_chain_is_dropped_to_stay_upright_and_picked_up_again(table, gm, fighter):
    table.load_dice(TRIP_BACKFIRES)
    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.card.locator(".overbear-card-head")).to_contain_text("Wolf wins")
    gm.answer("try to trip it back?", "Counter-trip")
    fighter.answer("Drop the weapon?", "Drop it")
    table.expect_outcome("to stay upright")
    table.expect_statuses("fighter")
    table.expect_weapon("fighter", "Spiked Chain", "system.equipped", False)

    fighter.act("fighter", "pick-up")
    table.expect_outcome("picks up")
    table.expect_weapon("fighter", "Spiked Chain", "system.equipped", True)


@both_versions
def test_a_rider_is_unhorsed_and_a_harpy_brought_down(table, gm, fighter):
    """The goblin fails its DC 15 Ride check, at +4. Each fall deals 1d6."""
    mounted = {"sort": 1, "flags": {"overbear": {"mount": "worg"}}}
    aloft = {"elevation": 10, "movementAction": "fly"}
    table.lay_out(
        at("fighter", 4, 5),
        at("worg", 3, 5),
        at("goblin", 3, 5, **mounted),
        at("harpy", 5, 5, **aloft),
    )
    table.load_dice({"touch$": 15, "check:.*fighter$": 18, "": 2})

    fighter.act("fighter", "trip", "goblin")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_outcome("falls from the saddle")
    table.expect_statuses("goblin", "prone")
    table.expect_attribute("goblin", "hp.value", 5 - 2)
    table.expect_value("practice.token('goblin').getFlag('overbear', 'mount') ?? null", None)
    table.expect_statuses("worg")

    fighter.act("fighter", "trip", "harpy")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_outcome("falls 10 ft")
    table.expect_statuses("harpy", "prone")
    table.expect_attribute("harpy", "hp.value", 31 - 2)
    table.expect_value("practice.token('harpy')._source.elevation", 0)


def test_a_name_full_of_markup_stays_text(table, gm, fighter):
    name = "<img src=x onerror=throw(1)><b>{who}</b> {target} $& &amp;"
    table.lay_out(at("fighter", 4, 5), at("wolf1", 4, 4, name=name))
    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.prompts).to_contain_text(f"{name} is down.")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_outcome(f"{name} falls prone.")

    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.panels).to_contain_text(f"{name} is already prone.")
    press(gm.card, "Override")
    expect(gm.dialog).to_contain_text(f"Fighter → {name}")
    for seat in table.seats:
        expect(seat.page.locator("img[src=x], b:text-is('{who}')")).to_have_count(0)


def test_a_macro_trips_through_the_api(table, gm, fighter):
    table.load_dice(TRIP_WINS)
    assert "trip" in fighter.run("return (await api.acts(token('fighter'))).map((act) => act.verb)")
    trip = (
        "return api.act('trip', {actor: token('fighter'), target: token(given), charging: false})"
    )
    assert "out of the reach" in fighter.run(trip, "wolf3")["refusal"]

    assert fighter.run(trip, "wolf1")["refusal"] is None
    fighter.answer("take the free attack?", "No free attack")
    table.expect_statuses("wolf1", "prone")


def test_a_player_enters_their_own_dice_and_the_gm_adds_some(table, gm, fighter):
    fighter.open_creature("fighter")
    fighter.save_form(own_dice="yes")
    table.load_dice({"add-1": 2, "check:": 5})

    def enter(step, *keys):
        expect(fighter.prompt(step).get_by_label("Number")).to_be_focused()
        for key in (*keys, "Enter"):
            fighter.page.keyboard.press(key)

    fighter.act("fighter", "trip", "wolf1")
    enter("Touch attack", "7")
    expect(fighter.prompts).to_contain_text("It should show +4. Overbear adds Improved Trip +4.")
    enter("Opposed check", "9", "Tab", "9", "9")
    expect(fighter.prompts).to_contain_text("should give 13, not 99")
    fighter.answer("Opposed check", "Keep 99")
    fighter.answer("take the free attack?", "No free attack")

    table.expect_outcome("falls prone")
    expect_roll(gm.card, "Touch attack", "Fighter", 7 + 11)
    expect_roll(gm.card, "Opposed check", "Fighter", 99 + 4)
    expect(gm.card).to_contain_text("Fighter entered 99, where the sheet should give 13")

    press(gm.card, "Override")
    box = gm.dialog.get_by_placeholder("Add a modifier").first
    for typed, shown in [("luck, 2d600", "1 to 100 faces"), ("luck, 2d6", "luck +4")]:
        box.fill(typed)
        box.press("Enter")
        expect(gm.dialog).to_contain_text(shown)
    press(gm.dialog, "Apply")
    expect_roll(gm.card, "Touch attack", "Fighter", 7 + 11 + 4)

    fighter.page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    gm.attack("fighter", "wolf1")
    expect(fighter.prompt("roll 1d20")).to_be_visible()
    expect(fighter.page.locator("body > textarea")).to_be_focused()


@pytest.mark.own_profile
def test_the_demo_opens_paired_and_its_hint_works(demo):
    gm = demo.open(demo.daemon.link)
    press(gm.panel("Which grapple rules"), "Twilight")
    gm.act("fighter", "trip", "wolf1")
    expect_roll(gm.card, "Touch attack", "Touch AC", 12)
    assert demo.errors() == []
