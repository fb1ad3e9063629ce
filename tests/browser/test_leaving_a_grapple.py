"""What is left when a grapple's tokens are deleted, woken or moved. The monk's token is linked."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, press

MONK = "game.actors.get('monk')"


def expect_on_the_monks_sheet(table, *statuses):
    table.expect_value(f"[...{MONK}.statuses].sort()", sorted(statuses))


def grasp(table, holder, held):
    table.load_dice({"touch$": 19, f"check:.*{holder}$": 20, "minutes$": 1, "": 1})
    make_no_aoos(table.gm, held)
    table.gm.act(holder, "grasp", held)
    table.expect_outcome("In the Grasp")


def make_no_aoos(gm, id):
    token = gm.run("return token(given).uuid", id)
    gm.ask({"kind": "save", "form": "creature", "token": token, "values": {"aoo": "pass"}})


def put_the_monk_to_sleep(table, gm):
    """Another monk does it, and it lasts two minutes."""
    table.lay_out(at("monk", 4, 5), at("monk2", 5, 5, actorLink=False, name="Rival"))
    grasp(table, "monk2", "monk")
    gm.act("monk2", "sleeper")
    press(gm.card, "Monk: the next round begins")
    expect_on_the_monks_sheet(table, "helpless", "prone", "unconscious")


def add_a_minute(table, gm):
    gm.page.get_by_role("button", name="+1 minute").click()
    table.settle()


@pytest.mark.parametrize("deleted", ["token('monk')", "canvas.scene"], ids=["token", "scene"])
def test_deleting_a_pinned_characters_token_clears_its_sheet(table, gm, deleted):
    table.lay_out(at("ogre", 5, 4), at("monk", 4, 5))
    grasp(table, "ogre", "monk")
    gm.act("ogre", "pin")
    expect_on_the_monks_sheet(table, "overbear-grasped", "pinned")

    gm.run(f"await {deleted}.delete()")
    expect_on_the_monks_sheet(table)
    table.expect_outcome("The grapple ends")
    expect(gm.panels).to_have_count(0)


def test_a_sleeper_whose_token_is_deleted_wakes_on_time(table, gm):
    put_the_monk_to_sleep(table, gm)
    gm.run("await token('monk').delete()")
    add_a_minute(table, gm)
    expect_on_the_monks_sheet(table, "helpless", "prone", "unconscious")
    add_a_minute(table, gm)
    table.expect_outcome("Monk wakes")
    expect_on_the_monks_sheet(table, "prone")


def test_a_sleeper_that_is_woken_by_hand_is_no_longer_helpless(table, gm):
    put_the_monk_to_sleep(table, gm)
    gm.edit_sheet("monk", "attributes.conditions.unconscious", False)
    expect_on_the_monks_sheet(table, "prone")


def test_each_of_a_grapple_of_four_can_be_clicked_after_it_has_moved(table, gm, monk):
    wolves = ["wolf1", "wolf2", "wolf3"]
    table.lay_out(at("monk", 4, 3), *(at(wolf, 3 + n, 2) for n, wolf in enumerate(wolves)))
    gm.set_rulings(grapple_rules="srd")
    make_no_aoos(gm, "monk")
    table.load_dice({"touch$": 19, "hold:.*wolf.$": 20, "check:.*monk$": 20, "": 1})
    for count, wolf in enumerate(wolves, 1):
        gm.act(wolf, "grapple", "monk")
        expect(gm.cards).to_have_count(count)
        table.expect_outcome("are grappling")

    monk.act("monk", "drag", pick="Southeast")
    monk.prompt("How far").get_by_role("button", name="15 ft").click()
    table.expect_outcome("Monk moves the grapple")
    table.expect_value("Math.round(practice.token('monk')._source.x / 100)", 6)
    for id in ("monk", *wolves):
        gm.open_hud(id)
        expect(gm.hud).to_contain_text("Held by" if id == "monk" else "Holding Monk")
