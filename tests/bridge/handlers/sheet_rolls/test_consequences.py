"""What follows from the blow of a sheet's AoO."""

import json

import pytest

from tests.bridge.handlers.sheet_rolls.rolling import (
    BITE,
    OPEN,
    hit,
    report,
    roll,
    run,
    story,
)
from tests.support import sheets


@pytest.mark.parametrize(("group", "square"), [(0, (6, 5)), (1, (7, 5))])
def test_a_felled_runner_is_put_back_on_the_square_that_was_chosen(t, group, square):
    run(t)
    t.answer(OPEN, "alice", group=group)
    roll(t)
    hit(t, 23)
    assert (t.hp("orc"), t.at("orc"), t.prompts()) == (-3, square, [])
    assert t.conditions("orc") == {"dying", "unconscious", "helpless", "prone"}


def test_nonlethal_damage_fells_a_runner_although_d35e_does_not_notice(t):
    """D35E compares nonlethal damage with the maximum, and the rules with what is left."""
    t.attributes("orc")["hp"]["value"] = 5
    run(t)
    roll(t)
    t.attributes("orc")["hp"]["nonlethal"] = 6
    t.edited("orc")
    assert t.at("orc") == (6, 5)
    assert t.creature("orc").conditions >= {"unconscious", "prone"}


def test_a_felled_flyer_falls_once_and_where_it_was_struck(t):
    """From 10 feet, for 1d6."""
    t.add("harpy", sheets.harpy(), (5, 4), elevation=10, movement_action="fly")
    del t.tokens["orc"]
    t.connect().fight("harpy", "fighter")
    t.dice = {"": 2}
    t.move("harpy", (5, 0), action="fly")
    roll(t, at=("harpy",))
    hit(t, 32, target="harpy")
    assert (t.hp("harpy"), t.at("harpy"), t.tokens["harpy"]["elevation"]) == (-3, (5, 4), 0)
    assert t.prompts() == []


def test_a_felled_mount_throws_its_rider_once_and_where_it_was_struck(t):
    """The rider fails the Ride check for a soft fall, and takes 1d6."""
    t.add("horse", sheets.horse(), (6, 5))
    t.connect().does("orc", "mount", "horse")
    t.fight("orc", "fighter")
    t.dice = {"": 2}
    t.move("horse", (11, 5))
    roll(t, at=("horse",))
    hit(t, 22, target="horse")
    assert (t.hp("horse"), t.at("horse"), t.hp("orc"), t.prompts()) == (-3, (6, 5), 18, [])
    assert t.at("orc")[0] < 9


def test_the_sheets_roll_uses_up_an_aid(t):
    t.add("friend", sheets.fighter("Longsword"), (6, 6), owner="bob")
    t.connect().fight("friend", "orc", "fighter")
    t.does("friend", "aid", "orc", by="bob", ally="fighter")
    t.next_turn()
    t.move("orc", (10, 5))
    t.answer("Pass", "bob")
    roll(t)
    hit(t, 7)
    assert [mark.kind for mark in t.creature("fighter").marks] == ["aoo"]


@pytest.mark.parametrize(
    ("rules", "result", "is_spoiled"),
    [("srd", 4, True), ("srd", 0, False), ("twilight", 0, True), ("twilight", None, False)],
)
def test_damage_spoils_an_srd_grapple_and_any_hit_a_twilight_grasp(t, rules, result, is_spoiled):
    t.connect().rule(grapple_rules=rules)
    t.dice = {"check:orc": 18, "touch$": 18, "check:": 1}
    exchange = t.does("orc", "grapple", "fighter")
    roll(t)
    if result is None:
        report(t, hit=False)
    else:
        hit(t, result)
    assert bool(t.creature("orc").holds) is not is_spoiled, story(t, exchange)
    assert t.hp("orc") == 20 - (result or 0)


def test_concentration_is_against_the_damage_that_was_applied(t):
    t.connect().fight("orc", "fighter")
    t.ask({"kind": "used", "token": "orc", "use": "cast", "item": "spell", "level": 2})
    exchange = t.table.history.open[0].id
    roll(t)
    hit(t, 7)
    assert f"Concentration DC {10 + 7 + 2}" in story(t, exchange)


def test_a_wolf_that_hits_from_its_sheet_is_offered_its_trip_once(t):
    t.add("wolf", sheets.wolf(), (5, 4))
    del t.tokens["orc"]
    t.connect().fight("fighter", "wolf")
    t.dice = {"check:.*fighter": 2, "check:": 18}
    t.move("fighter", (5, 9))
    assert roll(t, "wolf", BITE, ("fighter",), "gm")["panel"] is None
    hit(t, 4, "wolf", "fighter")
    t.answer("Trip")
    assert (t.hp("fighter"), t.at("fighter"), t.conditions("fighter")) == (36, (5, 5), {"prone"})


def test_a_sheets_aoo_names_what_bears_on_it_and_gives_an_opportunist_its_opening(t):
    t.add("fighter", sheets.fighter("Spiked Chain", "Spellcasting Harrier"), (5, 5), owner="alice")
    t.add("rogue", sheets.fighter("Longsword", "Opportunist"), (6, 6), owner="bob")
    exchange = run(t, "rogue")
    t.answer("Pass", "bob")
    roll(t)
    hit(t, 7)
    assert t.prompts("bob")[0]["title"].startswith("Opportunist")
    t.answer("Pass", "bob")
    assert "Spellcasting Harrier" in json.dumps(t.gm_card(exchange))
