"""Maneuvers that move tokens and change items."""

from playwright.sync_api import expect

from tests.browser.pages import at, expect_roll, press
from tests.browser.plays import both_versions


@both_versions
def test_a_bull_rush_stops_at_a_wall(table, gm, fighter):
    """19 + 4 beats 2 + 1 + 4 by 16, for 20 feet. The wall leaves room for 10."""
    wall = {"from": [8, 3], "to": [8, 8]}
    table.lay_out(at("fighter", 4, 5), at("wolf", 5, 5), walls=[wall])
    table.load_dice({"check:.*fighter$": 19, "check:": 2})

    fighter.act("fighter", "bull-rush", "wolf")
    gm.answer("Wolf may strike", "Pass")
    fighter.answer("Follow through?", "Follow")
    table.expect_outcome("back 10 ft, and can push no further")
    table.expect_square("wolf", 7, 5)
    table.expect_square("fighter", 6, 5)
    table.expect_attribute("wolf", "hp.value", 13)

    press(gm.card, "Undo")
    table.expect_square("wolf", 5, 5)
    table.expect_square("fighter", 4, 5)


@both_versions
def test_a_failed_disarm_is_countered(table, gm, fighter):
    """Chain: +11, two-handed +4, made for it +2. Greatclub: +8, two-handed +4, larger +4."""
    table.lay_out(at("fighter", 4, 5), at("ogre", 5, 5))
    table.load_dice({"rolls:.*fighter$": 3, "rolls:": 15})

    fighter.act("fighter", "disarm", "ogre")
    gm.answer("Ogre may strike", "Pass")
    gm.answer("try to disarm it back?", "Counter-disarm")
    table.expect_outcome("falls to the ground")
    expect_roll(gm.card, "Opposed attack rolls", "Fighter", 3 + 17)
    expect_roll(gm.card, "Opposed attack rolls", "Ogre", 15 + 16)
    table.expect_weapon("fighter", "Spiked Chain", "system.equipped", False)
    table.expect_weapon("ogre", "Greatclub", "system.equipped", True)
    fighter.open_hud("fighter")
    expect(fighter.offer("pick-up")).to_contain_text("Spiked Chain")


def test_a_sundered_weapon_keeps_its_damage_and_is_never_deleted(table, gm):
    """The greatclub deals 2d8 + 7, and a club has hardness 5 and 5 hit points."""
    table.lay_out(at("harpy", 4, 5, disposition=1), at("ogre", 5, 5))
    table.load_dice({"rolls:.*ogre$": 15, "rolls:": 3, "damage$": 1})

    gm.act("ogre", "sunder", "harpy")
    gm.answer("Harpy may strike", "Pass")
    table.expect_outcome("is damaged")
    table.expect_weapon("harpy", "Club", "flags.overbear?.wear", {"damage": 4, "broken": False})
    table.expect_weapon("harpy", "Club", "system.equipped", True)

    gm.act("ogre", "sunder", "harpy")
    gm.answer("Harpy may strike", "Pass")
    table.expect_outcome("breaks")
    table.expect_weapon("harpy", "Club", "flags.overbear.wear.broken", True)
    table.expect_weapon("harpy", "Club", "system.equipped", False)
