"""Prompts on the map, by pointer and by keyboard, and what lasts afterwards."""

import re

from playwright.sync_api import expect

from tests.browser.pages import at, press
from tests.browser.plays import TRIP_WINS


def line_up(table, *tokens):
    """The first has the turn, and nobody is flat-footed."""
    table.lay_out(*tokens)
    table.begin_combat(*(token["id"] for token in tokens))
    table.gm.run("for (let n = 0; n < given; n++) await practice.nextTurn()", len(tokens))
    table.settle()


def marks(seat, group="prompt"):
    return seat.page.locator(f'[data-group="{group}"]')


def test_a_player_picks_a_square_on_the_map_and_always_trips(table, gm, fighter):
    line_up(table, at("wolf1", 1, 4), at("wolf2", 1, 8), at("fighter", 4, 5))
    table.load_dice(TRIP_WINS)
    gm.drag("wolf1", [7, 4])
    expect(fighter.prompts).to_contain_text("Wolf 1 is moving")
    expect(marks(fighter).locator(".overbear-map-line")).to_have_count(1)
    expect(marks(fighter).locator(".overbear-map-label")).to_have_text([*"ABCDE"])
    expect(marks(gm)).to_have_count(0)

    # Out of this player's sight, the wolf has no path and no number.
    unseen = {"value": False, "configurable": True}
    fighter.run("Object.defineProperty(token('wolf1').object, 'visible', given)", unseen)
    expect(marks(fighter).locator(".overbear-map-line")).to_have_count(0)
    expect(fighter.page.locator(".overbear-number")).to_have_text(["2"])
    fighter.run("delete token('wolf1').object.visible")

    marks(fighter).get_by_role("button", name="D").click(position={"x": 10, "y": 10})
    fighter.prompts.get_by_label("Always do this").check()
    expect(fighter.prompts.get_by_role("button", name="Roll from my sheet")).to_be_disabled()
    press(fighter.prompts, "Trip")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_square("wolf1", 5, 4)
    expect(marks(fighter)).to_have_count(0)

    fighter.reload()
    expect(fighter.page.get_by_role("img", name="AoOs left: 2 of 3")).to_have_text("2")
    fighter.token("fighter").hover()
    expect(fighter.page.locator(".overbear-sign-details")).to_have_text("AoOs left: 2 of 3")
    fighter.page.get_by_text("Standing answers: 1").click()
    press(
        fighter.page.get_by_role("group", name="Fighter, Attack of opportunity: Trip"), "Ask again"
    )
    expect(fighter.page.locator(".overbear-standing")).to_have_count(0)


def test_pointing_at_a_line_of_why_rings_its_token(table, gm):
    table.lay_out(at("fighter", 4, 5), at("wolf1", 5, 5), at("wolf2", 4, 4))
    table.load_dice({"touch$": 1})
    gm.act("fighter", "trip", "wolf1")
    press(gm.card, "Why?")
    gm.panel("Why?").get_by_role("group", name="from its target alone").hover()
    ring = marks(gm, "pointed-at").locator(".overbear-map-mark")
    expect(ring).to_have_attribute("data-token", "Scene.clearing.Token.wolf2")


def test_the_gm_answers_for_a_pack_by_keyboard(table, gm):
    gm.page.set_viewport_size({"width": 1280, "height": 720})
    spots = [(3, 4), (3, 6), (4, 4), (4, 6), (5, 4), (5, 6)]
    line_up(table, at("fighter", 2, 5), *(at(f"wolf{n}", *to) for n, to in enumerate(spots, 1)))
    gm.set_rulings(countdown=600)
    table.load_dice({"attack$": 1})
    gm.drag("fighter", [7, 5])
    last = gm.prompts.get_by_role("group", name="Wolf 6 may strike.")
    last.hover()
    ring = marks(gm, "pointed-at").locator(".overbear-map-mark")
    expect(ring).to_have_attribute("data-token", "Scene.clearing.Token.wolf6")
    for part in (gm.prompts.get_by_role("timer"), gm.prompts.get_by_text("All attack")):
        expect(part).to_be_in_viewport(ratio=1)

    gm.page.mouse.move(0, 0)
    for key in ("o", "Tab", "Tab", "Tab", "ArrowRight"):
        gm.page.keyboard.press(key)
    expect(gm.prompts.get_by_role("radio", name="B: Fighter").first).to_be_focused()
    expect(ring).to_have_attribute("data-token", "Scene.clearing.Token.wolf1")
    for key in ("Tab", "Enter"):
        gm.page.keyboard.press(key)
    expect(gm.prompts.get_by_role("group", name="Wolf 2 may strike.")).to_be_focused()

    for key in ("Shift+Tab", "Shift+Tab", "Enter"):
        gm.page.keyboard.press(key)
    table.expect_no_prompts()
    expect(gm.page.get_by_role("img", name="AoOs left: 0 of 1")).to_have_count(6)


def test_a_dropped_weapon_shows_only_where_a_player_can_see(table, gm, fighter):
    table.lay_out(at("fighter", 4, 5), at("goblin", 5, 5))
    table.load_dice({"rolls:.*fighter$": 20, "rolls:": 1})
    fighter.act("fighter", "disarm", "goblin")
    gm.answer("Goblin may strike", "Pass")
    expect(marks(fighter, "lying")).to_have_text("Morningstar")
    fighter.run(
        """Object.assign(canvas.visibility, { tokenVision: true, testVisibility: () => false });
        Hooks.callAll("sightRefresh");"""
    )
    expect(marks(fighter, "lying")).to_have_count(0)
    expect(marks(gm, "lying")).to_have_text("Morningstar")


def test_many_prompts_keep_their_clocks_in_view_and_the_first_ones_squares_clear(table, gm):
    gm.page.set_viewport_size({"width": 1280, "height": 720})
    rows = (1, 4, 7, 10)
    runners = [at(f"goblin{n}", 11, row, disposition=1) for n, row in enumerate(rows)]
    line_up(table, *runners, *(at(f"wolf{n}", 12, row - 1) for n, row in enumerate(rows)))
    gm.set_rulings(countdown=600)
    for n, row in enumerate(rows):
        gm.drag(f"goblin{n}", [14, row])
        expect(gm.prompts).to_have_count(n + 1)
        gm.run("await practice.nextTurn()")
    for clock in gm.prompts.get_by_role("timer").all():
        expect(clock).to_be_in_viewport(ratio=1)
    marks(gm).get_by_text("B", exact=True).click()
    expect(gm.prompts.first.get_by_role("radio", name="B: ")).to_be_checked()

    passing = gm.prompts.last.get_by_role("button", name="Pass")
    expect(passing).to_be_hidden()
    gm.prompts.last.click()
    passing.click()
    expect(gm.prompts).to_have_count(len(rows) - 1)


def test_one_tick_answers_for_a_whole_kind_and_one_press_takes_it_back(table, gm):
    table.lay_out(at("fighter", 5, 5), at("wolf1", 5, 4), at("wolf2", 9, 9))
    table.begin_combat("wolf1", "fighter")
    table.next_turn()
    gm.drag("fighter", [5, 8])
    gm.prompts.get_by_label("for all of its kind").press("Space")
    expect(gm.prompts.get_by_label("Always do this")).to_be_checked()
    gm.answer("may strike", "Pass")

    standing = gm.page.locator(".overbear-standing")
    standing.locator("summary").press("Enter")
    expect(standing.get_by_role("group")).to_have_text([re.compile("and its kind.*Pass")])
    standing.get_by_role("button", name="Ask again").press("Enter")
    expect(standing).to_have_count(0)
