"""A table that does not wait: late answers, held results, and what the GM confirms."""

from playwright.sync_api import expect

from tests.browser.pages import at, opened, press
from tests.browser.plays import TRIP_WINS, trip_the_wolf

FIGHTERS_CHECK = "trip/check:Scene.clearing.Token.fighter"


def line_up(table):
    """The wolf has the turn, and nobody is flat-footed."""
    table.lay_out(at("fighter", 4, 5), at("monk", 5, 3), at("wolf1", 1, 4))
    table.begin_combat("wolf1", "monk", "fighter")
    for _ in range(3):
        table.next_turn()
    table.load_dice({"attack$": 15, "damage$": 1})


def test_the_monks_answer_waits_for_the_fighter_while_the_monk_plays_on(table, gm, fighter, monk):
    line_up(table)
    gm.drag("wolf1", [8, 4])
    monk.prompts.get_by_role("button", name="Attack").first.click()
    expect(monk.prompts).to_contain_text(["Monk will strike at Wolf once Fighter has answered."])

    table.next_turn()
    monk.drag("monk", [5, 0])
    fighter.answer("Fighter may strike", "Pass")

    table.expect_outcome("Monk hits Wolf")
    table.expect_square("monk", 5, 0)
    table.expect_no_prompts()


def test_arrow_keys_raise_one_prompt_with_every_square(table, gm, fighter):
    line_up(table)
    gm.token("wolf1").click()
    for column in range(2, 9):
        gm.page.keyboard.press("ArrowRight")
        table.expect_square("wolf1", column, 4)
    expect(fighter.prompts.get_by_role("radio")).to_have_count(5)
    expect(fighter.prompts).to_have_count(1)
    expect(gm.prompts).to_have_count(2)


def test_a_modifier_typed_without_enter_undoes_nothing_unseen(table, gm, fighter):
    trip_the_wolf(table, fighter)
    fighter.attack("fighter", "wolf1")
    table.expect_attribute("wolf1", "hp.value", 13 - 9)
    press(opened(gm.cards.first), "Override")
    box = gm.dialog.locator(f'[data-step="{FIGHTERS_CHECK}"]').get_by_placeholder("Add a modifier")

    box.fill("mud")
    press(gm.dialog, "Apply")
    assert "Give a name and a number" in box.evaluate("(box) => box.validationMessage")
    box.fill("mud, -20")
    press(gm.dialog, "Apply")

    expect(gm.dialog).to_contain_text("Press again to go ahead")
    expect(gm.dialog.locator(".overbear-later")).to_contain_text("Attack: Fighter → Wolf")
    table.expect_attribute("wolf1", "hp.value", 13 - 9)

    fighter.attack("fighter", "wolf1")
    expect(gm.cards).to_have_count(3)
    press(gm.dialog, "Undo the later ones and apply")
    expect(gm.dialog).to_contain_text("nothing was done")
    expect(gm.dialog.locator(".overbear-later li")).to_have_count(2)

    press(gm.dialog, "Undo the later ones and apply")
    table.expect_attribute("wolf1", "hp.value", 13)
    table.expect_statuses("wolf1")


def test_an_undone_card_is_redone(table, gm, fighter):
    trip_the_wolf(table, fighter, free_attack="Attack")
    press(gm.card, "Undo")
    table.expect_attribute("wolf1", "hp.value", 13)
    press(gm.card, "Redo")
    table.expect_attribute("wolf1", "hp.value", 13 - 9)
    table.expect_statuses("wolf1", "prone")


def test_a_held_trip_of_opportunity_asks_its_player_nothing_until_it_is_applied(table, gm, fighter):
    gm.set_rulings(hold="players")
    line_up(table)
    table.load_dice(TRIP_WINS)
    gm.drag("wolf1", [3, 4])
    fighter.answer("Fighter may strike", "Trip")

    expect(gm.prompt("Held for the GM")).to_contain_text("Wolf is down")
    expect(fighter.card).to_have_attribute("data-state", "held")
    expect(fighter.page.locator("body")).not_to_contain_text("Wolf is down")
    table.expect_statuses("wolf1")

    gm.answer("Held for the GM", "Apply")
    table.expect_statuses("wolf1", "prone")
    table.expect_square("wolf1", 2, 4)
    fighter.answer("take the free attack?", "No free attack")
    table.expect_no_prompts()


def test_a_plea_outlasts_reloads_and_a_refusal_goes_with_its_cause(table, gm, fighter):
    line_up(table)
    fighter.act("fighter", "trip", "wolf1", pick="Wolf")
    expect(fighter.panel("Not allowed")).to_be_visible()
    gm.drag("wolf1", [1, 1])
    expect(fighter.panels).to_have_count(0)

    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1", pick="Wolf")
    press(fighter.panel("Not allowed"), "Ask the GM to allow it")
    expect(gm.panel("asks you to allow this")).to_be_visible()
    gm.reload()
    fighter.reload()
    expect(fighter.panels).to_contain_text(["The GM has been asked."])

    press(gm.panel("asks you to allow this"), "Refuse")
    expect(fighter.panels).to_contain_text(["The GM does not allow it."])
    expect(gm.panels).to_have_count(0)
