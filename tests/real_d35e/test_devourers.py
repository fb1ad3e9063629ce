"""A purple worm and a stirge from the bestiary. `party.py` has the fighter's numbers."""

import re

from playwright.sync_api import expect

from tests.browser.pages import press


def test_a_swallow_and_an_escape(table, gm, party):
    """The worm bites for 2d8+12. Its gizzard deals 2d8+12 and 8 acid, and takes 25 at AC 17.

    With Strength 50, the fighter's dagger deals 1d4+20.
    """
    party.fighter(weapons=["Dagger"], levels=10, scores={"str": 50})
    table.monster("worm", "Purple Worm", 5, 4, linked=party.by_gm)
    table.set_rulings(grapple_rules="srd")
    table.begin_combat("worm", "fighter")
    table.load_dice({"(hold|check):.*worm$": 20, "(hold|check):": 1, "attack$": 10, "damage$": 1})
    gm.act("worm", "free-grab", "fighter", pick=re.compile("Grab(?! with)"))
    table.expect_statuses("fighter", "overbear-grappled")

    table.next_turn()
    table.next_turn()
    press(gm.panel("'s turn"), "Swallow Fighter")
    table.expect_outcome("swallows Fighter whole")
    table.expect_statuses("fighter", "overbear-grappled", "overbear-swallowed")
    table.expect_statuses("worm")
    table.expect_attribute("fighter", "hp.value", 80 - 14)

    table.next_turn()
    press(party.seat.panel("Fighter's turn"), "Cut a way out of Purple Worm")
    table.expect_outcome("is not through yet")
    table.next_turn()
    table.expect_attribute("fighter", "hp.value", 80 - 14 - 14 - 8)
    table.next_turn()
    press(party.seat.panel("Fighter's turn"), "Cut a way out of Purple Worm")
    table.expect_outcome("Fighter cuts its way out")
    table.expect_statuses("fighter")
    table.expect_attribute("fighter", "ac.normal.total", 12)
    table.expect_attribute("worm", "hp.value", 200)


def test_a_stirge_attaches_drains_and_is_sated(table, gm, party):
    """Attached, it has AC 12 in place of 16."""
    party.fighter()
    party.foe("Stirge")
    table.begin_combat("stirge", "fighter")
    gm.target("fighter")
    gm.drag("stirge", (4, 5))
    table.settle()
    gm.act("stirge", "attach")
    table.expect_statuses("stirge", "overbear-grappled")
    table.expect_statuses("fighter")
    table.expect_attribute("stirge", "ac.normal.total", 12)

    table.next_turn()
    expect(party.seat.panel("Fighter's turn")).to_contain_text("Pull off")
    party.seat.drag("fighter", (7, 5))
    table.expect_square("stirge", 7.3, 4.7)  # Set off in his square, so that both can be clicked.

    table.load_dice({"constitution$": 4})
    table.next_turn()
    table.expect_outcome("Fighter takes 4 Constitution damage. Overbear has not applied it")
    table.expect_statuses("stirge")
    table.expect_attribute("stirge", "ac.normal.total", 16)
    table.expect_value("practice.token('fighter').actor.system.abilities.con.total", 14)


def test_constitution_damage_fells_a_creature_without_marking_it(table, gm):
    """This is why a drain is not written. At 5th level, 4 points cost 10 hit points."""
    table.character("fighter", 4, 5)
    gm.edit_sheet("fighter", "attributes.hp.value", 3)
    gm.edit_sheet("fighter", "abilities.con.damage", 4)
    table.expect_attribute("fighter", "hp.value", -7)
    gm.edit_sheet("fighter", "abilities.con.damage", 14)
    table.expect_value("practice.token('fighter').actor.system.abilities.con.total", 0)
    table.expect_attribute("fighter", "conditions.dying", False)
    table.expect_attribute("fighter", "conditions.dead", False)
