"""What is drawn under the pointer takes no click that was meant for what was there before."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, press
from tests.browser.plays import trip_the_wolf

# The page's own record of the clicks that reach a button. It does not depend on the daemon's pace.
NOTE_CLICKS = """window.clicked = [];
document.addEventListener("click", ({ target }) => {
  if (target.closest("button")) clicked.push(target.closest("button").textContent);
});"""


def middle_of(element):
    element.hover()
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_button_at(seat, point, label):
    there = f"document.elementFromPoint{point}.closest('button')?.textContent"
    seat.expect_value(f"{there}?.startsWith('{label}')", True)


def click_again(seat):
    """The second click of a double click, as the browser counts them."""
    seat.page.mouse.down(click_count=2)
    seat.page.mouse.up(click_count=2)


@pytest.fixture
def wolves(table, gm):
    """The questions of three wolves, each of which may strike the fighter as he leaves them."""
    table.lay_out(at("fighter", 4, 5), at("wolf1", 3, 4), at("wolf2", 4, 4), at("wolf3", 5, 4))
    gm.run("await token('fighter').update({disposition: 1})")
    table.begin_combat("wolf1", "wolf2", "wolf3", "fighter")
    for _ in range(3):
        table.next_turn()
    table.load_dice({"attack$": 2})
    gm.drag("fighter", [4, 8])
    questions = gm.prompts.locator(".overbear-question")
    expect(questions).to_have_count(3)
    return questions


def test_a_double_click_on_attack_answers_for_one_wolf(table, gm, wolves):
    point = middle_of(wolves.first.get_by_role("button", name="Attack").first)
    gm.page.mouse.click(*point)
    expect(wolves).to_have_count(2)
    expect_button_at(gm, point, "Attack")
    click_again(gm)
    table.settle()
    expect(wolves).to_have_count(2)


def test_single_clicks_and_the_keyboard_answer_for_one_wolf_after_another(gm, wolves):
    for left in (2, 1):
        wolves.first.get_by_role("button", name="Attack").first.click()
        expect(wolves).to_have_count(left)
    wolves.first.get_by_role("button", name="Attack").first.press("Enter")
    expect(wolves).to_have_count(0)


@pytest.mark.own_profile
def test_two_taps_that_the_browser_does_not_count_are_a_double_click_too(table, gm, wolves):
    point = middle_of(wolves.first.get_by_role("button", name="Attack").first)
    gm.page.clock.set_fixed_time(gm.run("return Date.now() / 1000"))
    gm.page.mouse.click(*point)
    expect(wolves).to_have_count(2)
    gm.page.mouse.click(*point)
    table.settle()
    expect(wolves).to_have_count(2)

    wolves.last.get_by_role("button", name="Attack").first.click()  # The pointer has moved.
    expect(wolves).to_have_count(1)


def test_a_button_that_stays_takes_both_clicks(gm):
    gm.open_hud("fighter")
    more = gm.hud.get_by_role("button", name="More")
    gm.run(NOTE_CLICKS)
    more.dblclick()
    assert gm.run("return clicked") == ["More", "More"]


def test_the_button_that_a_card_draws_in_its_place_is_not_pressed(table, gm, fighter):
    trip_the_wolf(table, fighter)
    table.settle()
    gm.run(NOTE_CLICKS)
    press(gm.card, "Undo")
    expect(gm.card).to_have_attribute("data-state", "undone")
    middle_of(gm.card.get_by_role("button").first)
    click_again(gm)
    assert gm.run("return clicked") == ["Undo"]


def test_a_picked_square_stays_picked_when_its_prompt_changes(table, gm):
    """Each wolf may strike at any of several squares."""
    table.lay_out(at("fighter", 2, 5), at("wolf1", 4, 4), at("wolf2", 4, 6))
    gm.run("await token('fighter').update({disposition: 1})")
    table.begin_combat("wolf1", "wolf2", "fighter")
    for _ in range(2):
        table.next_turn()
    gm.drag("fighter", [7, 5])
    rows = gm.prompts.locator(".overbear-question")
    expect(rows).to_have_count(2)
    later = rows.last.get_by_role("radio").last
    later.check()
    gm.prompts.get_by_role("button", name="Pass", exact=True).first.dispatch_event("click")
    expect(rows).to_have_count(1)
    expect(later).to_be_checked()
    expect(later).to_be_focused()


def test_an_open_list_in_the_hud_stays_open_when_the_hud_changes(table, gm, fighter):
    fighter.target("wolf1")
    fighter.open_hud("fighter")
    fighter.hud.locator("select").first.click()
    is_open = "!!document.querySelector('.overbear-hud select:open')"
    fighter.expect_value(is_open, True)
    fighter.run("token('wolf1').object.setTarget(false)")
    expect(fighter.offer("trip")).not_to_contain_text("Wolf")
    assert fighter.page.evaluate(is_open)


def test_closing_a_hud_that_awaits_its_odds_says_so(table, gm):
    gm.run("""
        const send = WebSocket.prototype.send;
        window.asked = [];
        WebSocket.prototype.send = function (text) {
            const kind = JSON.parse(text).ask?.kind;
            if (kind) asked.push(kind);
            if (kind !== "odds") send.call(this, text);
        };
    """)
    gm.open_hud("fighter")
    gm.expect_value("asked.at(-1)", "odds")
    gm.close_hud()
    gm.expect_value("asked.at(-1)", "drop-odds")
