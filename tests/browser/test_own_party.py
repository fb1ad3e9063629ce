"""Adding an exported actor to the practice table, casting, and deleting a token."""

import json

from playwright.sync_api import expect

from tests.browser.pages import at, expect_roll, press


def file(name, text):
    return {"name": name, "mimeType": "application/json", "buffer": text.encode()}


def test_an_export_is_added_and_plays_with_its_own_numbers(table, gm):
    """It is the fighter, who trips at +4 and his Strength, but with a score of 24."""
    sheet = gm.run("return (await import('./encounter/creatures.js')).CREATURES[0]")
    sheet["name"] = "<b>Édith</b>"
    sheet["system"]["abilities"]["str"] = {"value": 24, "total": 24, "mod": 7}
    table.lay_out(at("wolf", 2, 9))

    gm.page.get_by_role("button", name="Add creature").click()
    window = gm.page.locator("#add-creature")
    files = [file("notes.json", "{"), file("hers.json", "\ufeff" + json.dumps(sheet))]
    window.get_by_label("Your own").set_input_files(files)
    expect(window).to_contain_text("notes.json was not added. It is not JSON")
    expect(window).to_contain_text("<b>Édith</b> is on the map: 49 of 49 hit points, AC 16")
    press(window, "Close")

    table.load_dice({"touch$": 10, "check:": 10})
    gm.act(gm.run("return canvas.scene.tokens.contents.at(-1).id"), "trip", "wolf")
    expect_roll(gm.card, "Opposed check", "Édith", 10 + 7 + 4)


def test_casting_provokes_and_a_deleted_foe_is_asked_no_more(table, gm):
    table.lay_out(at("monk", 4, 5), at("wolf", 5, 5))
    table.begin_combat("wolf", "monk")
    table.next_turn()
    gm.open_hud("monk")
    gm.page.get_by_role("button", name="Cast a spell").click()
    press(gm.page.locator("dialog"), "Cast")
    expect(gm.prompt("Wolf may strike")).to_be_visible()

    gm.open_hud("wolf")
    gm.page.get_by_role("button", name="Delete token").click()
    table.expect_value("game.combat.combatants.map(({ tokenId }) => tokenId)", ["monk"])
    table.expect_no_prompts()

    gm.token("monk").click()
    gm.page.keyboard.press("Delete")
    expect(gm.token("monk")).to_have_count(0)
