"""The GM has the last word: overrides, undo, held results, corrections and rulings."""

from playwright.sync_api import expect

from tests.browser.pages import expect_roll, fill_in, opened, press
from tests.browser.plays import TRIP_WINS, be_tripped_back, both_versions, trip_the_wolf


def step(gm, key):
    return gm.dialog.locator(f'[data-step="{key}"]')


FIGHTERS_CHECK = "trip/check:Scene.clearing.Token.fighter"


@both_versions
def test_a_failed_trip_is_overridden_into_a_success(table, gm, fighter):
    """With +12, the fighter's 10 beats the wolf's 21."""
    be_tripped_back(table, fighter)
    press(gm.card, "Override")
    box = step(gm, FIGHTERS_CHECK).get_by_placeholder("Add a modifier")
    box.fill("sheet ice, +12")
    box.press("Enter")
    expect(gm.dialog).to_contain_text("Fighter is no longer prone.")
    expect(gm.dialog).to_contain_text("Wolf becomes prone.")
    table.expect_statuses("fighter", "prone")

    press(gm.dialog, "Apply")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_outcome("Wolf falls prone")
    table.expect_statuses("fighter")
    table.expect_statuses("wolf1", "prone")
    expect_roll(fighter.card, "Opposed check", "Fighter", 2 + 8 + 12)
    expect(fighter.cards).to_have_count(1)
    expect(fighter.card).to_contain_text("Overridden")


@both_versions
def test_undo_keeps_the_healing_that_came_between(table, gm, fighter):
    gm.edit_sheet("wolf1", "attributes.hp.value", 10)
    trip_the_wolf(table, fighter, free_attack="Attack")
    table.expect_attribute("wolf1", "hp.value", 10 - 9)
    gm.edit_sheet("wolf1", "attributes.hp.value", 1 + 2)

    press(gm.card, "Undo")
    table.expect_attribute("wolf1", "hp.value", 10 + 2)
    table.expect_statuses("wolf1")
    expect(fighter.card).to_have_attribute("data-state", "undone")


@both_versions
def test_undo_brings_back_the_dead(table, gm, fighter):
    """A critical hit for twice 4 + 4 + 6 leaves the wolf at -15."""
    dice = TRIP_WINS | {"attack$": 20, "confirm$": 15, "damage$": 4}
    trip_the_wolf(table, fighter, free_attack="Attack", dice=dice)
    table.expect_attribute("wolf1", "hp.value", -15)
    table.expect_attribute("wolf1", "conditions.dead", True)

    press(gm.card, "Undo")
    table.expect_attribute("wolf1", "hp.value", 13)
    table.expect_statuses("wolf1")


def test_undo_names_what_was_built_on_it(table, gm, fighter):
    trip_the_wolf(table, fighter)
    fighter.attack("fighter", "wolf1")
    table.expect_attribute("wolf1", "hp.value", 13 - 9)

    press(opened(gm.cards.first), "Undo")
    expect(gm.panels).to_contain_text("Attack: Fighter → Wolf")
    press(gm.panels, "Undo them all, and this one")
    table.expect_attribute("wolf1", "hp.value", 13)
    table.expect_statuses("wolf1")


@both_versions
def test_a_held_result_lands_only_when_the_gm_applies_it(table, gm, fighter):
    gm.set_rulings(hold="players")
    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.card).to_have_attribute("data-state", "held")
    expect(fighter.card).not_to_contain_text("prone")
    table.expect_statuses("wolf1")
    gm.answer("Held for the GM", "Apply")
    fighter.answer("take the free attack?", "Attack")
    expect(fighter.card).to_have_attribute("data-state", "held")
    table.expect_attribute("wolf1", "hp.value", 13)

    gm.answer("Held for the GM", "Override")
    die = gm.dialog.locator("[data-step$=damage] input[type=number]").first
    die.fill("4")
    die.press("Enter")
    expect(gm.dialog).to_contain_text("12 hit points")
    press(gm.dialog, "Apply and let it land")
    table.expect_outcome("Wolf falls prone")
    table.expect_attribute("wolf1", "hp.value", 13 - (4 + 2 + 6))
    table.expect_no_prompts()


def test_a_player_asks_for_a_refused_act_and_the_gm_allows_it(table, gm, fighter):
    table.load_dice(TRIP_WINS)
    gm.open_creature("wolf1")
    gm.save_form(untrippable="yes")
    fighter.act("fighter", "trip", "wolf1")
    press(fighter.panel("Wolf cannot be tripped"), "Ask the GM to allow it")
    expect(fighter.panels).to_contain_text("The GM has been asked")
    expect(gm.cards).to_have_count(0)

    press(gm.panel("Fighter asks you to allow this"), "Allow anyway")
    fighter.answer("take the free attack?", "No free attack")
    table.expect_statuses("wolf1", "prone")
    expect(fighter.card).to_contain_text("Allowed by the GM")


def test_a_correction_lasts_and_counts(table, gm, fighter):
    gm.open_creature("wolf1")
    expect(gm.dialog.locator("[name=legs]")).to_have_value("4")
    fill_in(gm.dialog, legs="many")
    press(gm.dialog, "Save")
    expect(gm.dialog.get_by_role("alert")).to_contain_text("Legs: enter a whole number")
    gm.save_form(legs=2)

    gm.reload()
    gm.expect_role("holder")
    trip_the_wolf(table, fighter)
    expect_roll(gm.card, "Opposed check", "Wolf", 5 + 2)
    gm.open_creature("wolf1")
    expect(gm.dialog.locator(".overbear-field", has_text="Legs")).to_contain_text("corrected")


def test_a_ruling_changes_the_odds_and_the_roll(table, gm):
    """The touch hits 19 times in 20. +8 then beats +6 in 247 of 400 rolls, and +2 in 309."""
    gm.target("wolf1")
    gm.open_hud("fighter")
    expect(gm.offer("trip")).to_contain_text("59%")
    gm.close_hud()
    gm.set_rulings(stable_legs="more-than-four")
    gm.open_hud("fighter")
    expect(gm.offer("trip")).to_contain_text("73%")

    trip_the_wolf(table, gm)
    expect_roll(gm.card, "Opposed check", "Wolf", 5 + 2)
