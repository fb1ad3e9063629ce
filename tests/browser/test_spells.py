"""A spell from a sheet, and a trap from the GM's dialog."""

from playwright.sync_api import expect

from tests.browser.pages import at, expect_roll, fill_in, press

LEARNS = """
    const { actor } = canvas.scene.tokens.get("monk");
    await actor.update({ "system.attributes.spells.spellbooks.primary": { cl: { total: 7 } } });
    await actor.createEmbeddedDocuments("Item", [{ name: "Black Tentacles", type: "spell" }]);
"""


def test_tentacles_hold_and_crush_until_their_victim_escapes(table, gm, monk):
    """They grapple at caster level 7 + 8, and crush for 1d6+4. The ogre has 29 hit points."""
    table.lay_out(at("monk", 2, 5), at("ogre", 10, 5))
    gm.run(LEARNS)
    table.begin_combat("monk", "ogre")
    table.load_dice({"check:effect$": 15, "check:": 2, "damage$": 3})

    monk.act("monk", "black-tentacles", "ogre")
    table.expect_outcome("is held by Black Tentacles")
    expect_roll(gm.card, "Grapple check", "Black Tentacles", 15 + 15)
    table.expect_statuses("ogre", "overbear-grappled")
    expect(monk.page.locator('[data-group="areas"]')).to_have_text("Black Tentacles")
    table.next_turn()
    table.next_turn()
    table.expect_attribute("ogre", "hp.value", 29 - 7)

    table.load_dice({"check:effect$": 2, "check:": 15})
    table.next_turn()
    press(gm.panel("Held by Black Tentacles"), "Escape: Grapple check")
    table.expect_statuses("ogre")


def test_the_gm_springs_a_trap(table, gm):
    table.lay_out(at("fighter", 4, 5))
    table.load_dice({"check:effect$": 15, "check:": 2})

    gm.open_hud("fighter")
    press(gm.hud, "Trap or spell…")
    fill_in(gm.dialog, name="the tripwire", bonus="6")
    press(gm.dialog, "Roll it")
    expect_roll(gm.card, "Opposed check", "the tripwire", 15 + 6)
    expect(gm.dialog).to_have_count(0)
    table.expect_statuses("fighter", "prone")
