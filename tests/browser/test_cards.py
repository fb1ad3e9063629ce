"""Cards, closed and opened, by pointer and by keyboard."""

from playwright.sync_api import expect

from tests.browser.pages import expect_roll, opened, press
from tests.browser.plays import trip_the_wolf

LINE = 17
"""The height of a line of a headline, in pixels."""


def lines_of(card):
    return card.bounding_box()["height"] // LINE


def test_a_card_is_its_result_until_it_is_opened_and_then_stays_open(table, gm, fighter):
    trip_the_wolf(table, fighter, "Attack")
    expect(fighter.card).to_have_text("Fighter trips Wolf, and deals 9.", use_inner_text=True)
    assert lines_of(fighter.card) == 1
    expect(gm.card.get_by_role("button")).to_have_count(4)
    assert len({each.bounding_box()["y"] for each in gm.card.get_by_role("button").all()}) == 1

    expect(opened(fighter.card).locator(".overbear-die-kind")).to_have_text(["d20"] * 4 + ["2d4"])
    expect(fighter.card.get_by_role("img", name="d20: 15")).to_be_visible()
    press(gm.card, "Undo")
    expect(fighter.card.locator(".overbear-card-head")).to_contain_text("Undone")
    expect(fighter.card.get_by_role("img", name="d20: 15")).to_be_visible()

    press(gm.card, "Redo")
    table.expect_statuses("wolf1", "prone")
    fighter.edit_sheet("fighter", "attributes.conditions.prone", True)
    table.settle()
    gm.run("await token('wolf1').delete(); await token('worg').delete()")
    fighter.act("fighter", "stand")
    table.expect_outcome("Fighter stands up.")
    expect(gm.card.locator("button").first).to_be_attached()
    assert [lines_of(card) for card in gm.cards.all()] == [1, 1]


def test_a_card_and_its_override_work_by_keyboard(table, gm, fighter):
    trip_the_wolf(table, fighter)
    keys, override = gm.page.keyboard, gm.card.get_by_role("button", name="Override")
    head = gm.card.locator(".overbear-card-head")
    expect(override).to_be_visible()
    override.focus()
    keys.press("Shift+Tab")
    keys.press("Space")
    expect(gm.card.get_by_text("Opposed check")).to_be_visible()
    keys.press("Enter")
    keys.press("Tab")
    keys.press("Enter")
    die = gm.dialog.get_by_role("group", name="Touch attack (Spiked Chain): Fighter").get_by_label(
        "d20"
    )
    expect(die).to_be_visible()
    keys.press("Tab")
    expect(die).to_be_focused()
    keys.type("1")
    keys.press("Enter")
    expect(gm.dialog.get_by_role("status")).to_contain_text("no purchase")
    gm.dialog.get_by_role("button", name="Reset").press("Enter")
    expect(gm.dialog.get_by_role("status")).to_contain_text("falls prone")
    expect(die).to_be_focused()
    die.fill("1")
    gm.dialog.get_by_role("button", name="Apply").press("Enter")
    expect(head).to_contain_text("Overridden Fighter's trip misses")
    expect(override).to_be_focused()

    keys.press("Tab")
    keys.press("Enter")
    expect(gm.card).to_have_attribute("data-state", "undone")
    expect(head).to_be_focused()


def test_a_card_of_an_earlier_release_draws_and_a_warning_shows_while_it_is_closed(table, gm):
    def text(said):
        return {"key": "text", "values": {"text": said}}

    card = {"exchange": "e" * 16, "message": "e" * 16, "revision": 1, "gm_only": False}
    card |= {"title": text("Trip"), "outcome": text("Down it goes."), "state": "done"}
    card |= {"tone": "good", "tags": [], "entries": [], "buttons": []}
    roll = {"label": text("Orc"), "dice": [{"faces": 20, "result": 7}], "parts": [], "total": 7}
    roll |= {"entered": False, "overridden": False}
    entry = {"text": text("Check"), "depth": 0, "rolls": [roll], "verdict": None, "tone": "plain"}
    write = "await (await import('../scripts/writes/card.js')).writeCard(given)"
    gm.run(write, card | {"entries": [entry]})
    expect(gm.card).to_have_text("Down it goes.", use_inner_text=True)
    expect_roll(gm.card, "Check", "Orc", 7)

    gm.run(write, card | {"revision": 2, "uncounted": text("Not counted: Barbs")})
    expect(gm.card).to_have_text("Down it goes. Not counted: Barbs", use_inner_text=True)
