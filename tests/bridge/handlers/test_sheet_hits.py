"""What a melee hit from a sheet sets off, when it is no AoO of ours."""

import pytest

from tests.bridge.handlers.sheet_rolls.rolling import hit, report, roll, wound
from tests.support import sheets


@pytest.fixture
def t(bare):
    """Alice's fighter and Bob's rogue stand on either side of an orc with 40 hit points."""
    bare.add("fighter", sheets.fighter("Flail", "Knock-Down"), (5, 5), owner="alice")
    bare.add("orc", sheets.orc(hp=40), (6, 5))
    rogue = sheets.fighter("Longsword", "Opportunist", "Combat Reflexes")
    bare.add("rogue", rogue, (7, 5), owner="bob")
    bare.dice = {"attack$": 15, "damage$": 2, "touch$": 15, "check:.*orc": 2, "check:": 18}
    bare.connect().fight("fighter", "orc", "rogue")
    return bare


def test_ten_damage_offers_the_trip_and_then_the_opportunist_strikes(t):
    """The rogue's sword deals 2d4+3."""
    roll(t)
    hit(t, 10)
    t.answer("Trip", "alice")
    t.answer("Attack", "bob")
    assert (t.hp("orc"), t.conditions("orc"), t.questions()) == (23, {"prone"}, [])


def test_undo_takes_back_what_followed_and_leaves_the_sheets_damage(t):
    roll(t)
    hit(t, 9)
    t.answer("Attack", "bob")
    (exchange,) = t.cards
    t.about(exchange, "undo")
    assert t.hp("orc") == 31


def test_two_quick_hits_give_the_opportunist_one_attack(t):
    roll(t)
    hit(t, 3)
    hit(t, 3)
    assert len(t.questions("bob")) == 1
    t.answer("Attack", "bob")
    assert (t.hp("orc"), t.prompts()) == (27, [])


def test_the_opportunist_may_roll_from_its_own_sheet(t):
    roll(t)
    hit(t, 3)
    roll(t, "rogue", "weapon:Longsword", by="bob")
    hit(t, 6, "rogue")
    assert (t.hp("orc"), t.prompts()) == (31, [])
    roll(t)
    hit(t, 3)
    assert t.prompts() == []


def test_a_shot_a_miss_or_a_typed_wound_sets_nothing_off(t):
    wound(t, "orc", 10)
    roll(t)
    report(t, hit=False)
    roll(t, use="ranged")
    while t.questions():
        t.answer("Pass")
    hit(t, 10)
    assert t.prompts() == []


def test_the_question_outlasts_a_restart_and_goes_when_the_foe_dies(t):
    roll(t)
    hit(t, 3)
    assert t.connect().questions("bob")
    t.set_condition("orc", "dead")
    assert t.prompts() == []
