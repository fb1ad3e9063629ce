"""House rules reach every seat in their own words, as text, with no change to the module."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at, press
from tests.browser.servers import Daemon
from tests.house_rules.trial import FOLDERS


@pytest.fixture
def daemon(tmp_path):
    flags = [flag for folder in FOLDERS for flag in ("--house-rules", str(folder))]
    daemon = Daemon(tmp_path, ("tests.support.loaded_dice", "serve", *flags))
    yield daemon
    daemon.kill()


def test_a_ruling_a_maneuver_and_a_question_are_played_and_then_taken_away(table, gm, monk, daemon):
    table.lay_out(at("monk", 5, 5), at("wolf1", 6, 5))
    expect(gm.panel("house rules have changed")).to_contain_text("low_sweep adds the feat")
    gm.press_setting("Edit rulings")
    expect(gm.dialog).to_contain_text("sand_in_the_eyes adds the maneuver “Throw sand”")
    expect(gm.dialog).to_contain_text("The Fortitude DC to keep one's eyes open.")
    gm.save_form(sand_dc=20)
    monk.open_creature("monk")
    expect(monk.dialog).to_contain_text("Butt <b>hard</b>")
    monk.save_form(aoo="sand")

    table.load_dice({"touch$": 19, "save$": 14, "check:.*monk": 20, "check:": 1})
    monk.target("wolf1")
    monk.open_hud("monk")
    expect(monk.offer("sand")).to_contain_text("Throw sand at")
    monk.offer("sand").click()
    gm.answer("may strike", "Pass")
    table.expect_outcome("for a round.")  # 14+5 would have made the usual DC.
    table.expect_statuses("wolf1", "blind")

    monk.act("monk", "grasp", "wolf1")
    table.expect_outcome("In the Grasp")
    monk.act("monk", "headbutt")
    expect(monk.prompt("put <i>everything</i> into it?")).to_be_visible()
    monk.answer("Butt <b>hard</b>", "With a will")
    table.expect_outcome("is dazed.")
    for seat in table.seats:
        assert "<img src=x onerror=crack()> Skulls meet." in seat.card.text_content()

    daemon.kill()
    daemon.command = daemon.command[:2]
    daemon.start()
    expect(gm.panel("house rules have changed")).to_contain_text("No longer loaded")
    table.expect_outcome("is dazed.")
    press(gm.card, "Undo")
    expect(monk.card).to_have_attribute("data-state", "undone")
