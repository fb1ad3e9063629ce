"""A trample and the specialists' feats, from the compendia's own sheets.

See `party.py` for the fighter. An elephant has 104 hit points and AC 15, and tramples for 2d8+15,
with a Reflex save at DC 25 for half.
"""

from playwright.sync_api import expect

from tests.browser.pages import press
from tests.browser.sheet_rolling import apply_to, roll_in_the_dialog


def an_elephant_runs(table, gm, party, hit_points=None):
    party.fighter()
    party.foe("Elephant", 0, 4)
    if hit_points:
        gm.edit_sheet("elephant", "attributes.hp.value", hit_points)
    table.begin_combat("fighter", "elephant")
    table.next_turn()
    table.load_dice({"save$": 20, "attack$": 11, "damage$": 4})
    gm.drag("elephant", [6, 4])
    gm.answer("Is it trampling?", "Trample")


def test_a_dragged_elephant_tramples_and_the_save_halves_it(table, gm, party):
    an_elephant_runs(table, gm, party)
    party.seat.answer("about to run over", "Reflex save for half")
    table.expect_attribute("fighter", "hp.value", 40 - (4 + 4 + 15) // 2)
    table.expect_square("elephant", 6, 4)
    table.expect_no_prompts()
    press(gm.card, "Undo")
    table.expect_attribute("fighter", "hp.value", 40)


def test_an_elephant_that_is_felled_by_the_aoo_is_put_back(table, gm, party):
    """An 11 + 8 - 4 just hits."""
    an_elephant_runs(table, gm, party, hit_points=5)
    party.seat.prompt("about to run over").get_by_role("button", name="Attack").first.click()
    table.expect_attribute("elephant", "hp.value", 5 - (4 + 3))
    table.expect_square("elephant", 1, 4)
    table.expect_attribute("fighter", "hp.value", 40)


def test_a_half_giant_with_stand_still_halts_a_wolf_and_pushes_it_at_plus_four(table, gm):
    """With Strength 18, the sword's 4 sets DC 18, and the wolf's save is 12 + 5."""
    feats = ["Stand Still", "Hold the Line", "Improved Bull Rush"]
    table.character("fighter", 4, 5, race="Half-Giant", weapons=["Longsword"], feats=feats)
    table.monster("wolf", "Wolf", 5, 5)
    table.begin_combat("fighter", "wolf")
    table.next_turn()
    table.load_dice({"attack$": 11, "damage$": 4, "save$": 12, "check:.*fighter$": 4, "check:": 10})
    gm.drag("wolf", [9, 5])
    gm.answer("Fighter may strike", "Stand Still")
    table.expect_square("wolf", 5, 5)
    table.expect_attribute("wolf", "hp.value", 13)

    table.next_turn()
    gm.act("fighter", "bull-rush", "wolf")  # 4 + 4 + 4 + 4 beats 10 + 1 + 4.
    table.expect_square("wolf", 6, 5)


def test_a_hit_from_the_sheet_leads_to_knock_down_and_to_an_opportunists_aoo(table, gm):
    """At 0.8 the d20 shows 17 and the d8 shows 7, for 10 damage."""
    table.character("fighter", 4, 5, weapons=["Longsword"], feats=["Improved Trip", "Knock-Down"])
    table.character("rogue", 5, 4, weapons=["Longsword"])
    table.give("rogue", "class-abilities", "Opportunist")
    table.monster("ogre", "Ogre", 5, 5)
    table.begin_combat("rogue", "fighter", "ogre")
    table.next_turn()
    table.load_dice(
        {"touch$": 10, "check:.*fighter$": 18, "check:": 2, "attack$": 10, "damage$": 1}
    )
    gm.run("token('ogre').object.setTarget()")
    gm.run("void token('fighter').actor.items.find(({ type }) => type === 'attack').use({})")
    roll_in_the_dialog(gm, 0.8)
    apply_to(gm, "ogre")
    gm.answer("Does it try to trip", "Trip")
    table.expect_statuses("ogre", "prone")
    expect(gm.prompts).to_contain_text("Opportunist")
    gm.prompt("Rogue may strike").get_by_role("button", name="Attack").first.click()
    table.expect_attribute("ogre", "hp.value", 29 - 10 - 4)
