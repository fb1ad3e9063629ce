"""Cards with the chat tab hidden, and with 3D dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import press
from tests.browser.plays import TRIP_WINS, both_versions, trip_the_wolf

# A pop-up or a prompt may come and go between two looks, so the page keeps a record.
RECORD = """
window.shown = { popUps: [], throws: [], prompts: [] };
const record = (selector, list, read) => new MutationObserver((changes) => {
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  list.push(...added.filter(({ hidden }) => !hidden).map(read));
}).observe(document.querySelector(selector) ?? new Text(), { childList: true });
record("#chat-notifications", shown.popUps, (n) => n.querySelector(".overbear-card").dataset.state);
record("#dice-box", shown.throws, (n) => [...n.children].map((die) => Number(die.textContent)));
record(".overbear-shelf", shown.prompts, (n) => n.textContent);
"""


def sit_with_dice(table, user, dice):
    seat = table.sit(user, dice=dice)
    expect(seat.indicator).to_have_attribute("data-state", "connected")
    if user == "gm":
        seat.ask({"kind": "save", "form": "rulings", "values": {"free_attacks": "asked"}})
    seat.run(RECORD)
    return seat


def let_land(*seats):
    for seat in seats:
        seat.page.locator(".thrown-dice").dispatch_event("click")


def test_with_the_chat_hidden_the_outcome_pops_up(table, gm, fighter):
    for seat in (gm, fighter):
        seat.run(RECORD)
    press(fighter.page.locator("#toolbar"), "Hide chat")
    trip_the_wolf(table, fighter)
    fighter.expect_value("shown.popUps", ["waiting", "done"])
    assert fighter.page.locator("#chat-notifications > *").count() <= 1

    press(gm.card, "Undo")
    fighter.expect_value("shown.popUps", ["waiting", "done", "undone"])
    gm.expect_value("shown.popUps", [])


@both_versions
def test_no_verdict_shows_before_its_dice_land_and_each_die_is_thrown_once(table):
    seats = gm, fighter = [sit_with_dice(table, user, "held") for user in ("gm", "fighter")]
    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1")
    table.expect_value("shown.throws", [[10, 15, 5]])
    table.expect_statuses("wolf1", "prone")  # Writes do not wait.
    for seat in seats:
        expect(seat.prompt("free attack")).to_be_attached()
        expect(seat.card).to_be_visible()
        expect(seat.card.locator(".overbear-outcome")).to_have_text("Rolling…")
        expect(seat.card.locator(".overbear-entry")).to_have_count(0)
    table.expect_value("shown.prompts", [])

    let_land(*seats)
    fighter.prompt("take the free attack?").get_by_role("button").first.click()
    table.expect_value("shown.throws", [[10, 15, 5], [10, 1, 2]])
    for seat in seats:
        expect(seat.card).to_have_attribute("data-state", "rolling")
        expect(seat.card.locator(".overbear-die")).to_have_text(["10", "15", "5"])
    let_land(*seats)
    table.expect_outcome("falls prone")

    exchange = gm.card.get_attribute("data-exchange")
    touch = gm.ask({"kind": "review", "exchange": exchange})["review"]["steps"][0]["key"]
    gm.ask({"kind": "override", "exchange": exchange, "inputs": {touch: {"faces": [1]}}})
    table.expect_value("shown.throws", [[10, 15, 5], [10, 1, 2], [1]])
    expect(fighter.card).to_have_attribute("data-state", "rolling")
    let_land(*seats)
    table.expect_outcome("gets no purchase")
    press(gm.card, "Undo")
    expect(fighter.card).to_have_attribute("data-state", "undone")
    table.expect_value("shown.throws.length", 3)


@pytest.mark.own_profile
def test_dice_that_throw_an_error_or_never_land_hide_nothing_for_good(table):
    table.context.clock.install()
    gm, fighter = sit_with_dice(table, "gm", "broken"), sit_with_dice(table, "fighter", "held")
    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1")
    expect(gm.card).to_have_attribute("data-state", "waiting")
    expect(fighter.card).to_have_attribute("data-state", "rolling")
    table.context.clock.fast_forward(15_000)
    fighter.answer("take the free attack?", "No free attack")
    table.expect_outcome("falls prone")
    expect(fighter.page.locator(".thrown-dice")).to_have_count(1)
