"""An act that waits its turn is played where the exchanges before it have left its actor."""

import json

import pytest

from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.running import play
from tests.support import sheets


@pytest.fixture
def t(bare):
    """The orc starts beside Alice's and Bob's swordsmen. Bob's has a second AoO."""
    bare.add("orc", sheets.orc(hp=60), (5, 5))
    bare.add("fighter", sheets.fighter("Flail", "Improved Grapple"), (4, 5), owner="alice")
    bare.add("friend", sheets.fighter("Longsword", "Combat Reflexes"), (4, 4), owner="bob")
    bare.dice = {"touch$": 15, "check:.*orc": 1, "check:": 20, "attack$": 15, "damage$": 2}
    bare.connect().fight("orc", "fighter", "friend")
    return bare


def runs_off_and_shoots(t, to=(11, 5)):
    """Its shot is reported from the end of its run, before anyone has answered the run."""
    t.move("orc", to)
    t.ask({"kind": "used", "token": "orc", "use": "ranged", "item": "bow"})
    (shot,) = (exchange for exchange in t.table.history.open if exchange.state == "queued")
    return shot.id


def test_a_shot_provokes_where_the_shooter_was_stopped(t):
    runs_off_and_shoots(t)
    t.answer("Trip", "alice")
    t.answer("Pass", "bob")
    assert t.at("orc") == (5, 5)
    assert [question["token"] for question in t.questions()] == ["friend"]


def test_one_that_has_seized_the_shooter_meanwhile_is_in_the_copy_of_its_shot(t):
    shot = runs_off_and_shoots(t)
    t.answer("Gra", "alice")
    while t.questions():
        t.ask(t.questions()[0]["groups"][0]["buttons"][-1]["request"])
    copy = play(scenario_from(json.loads(t.about(shot, "scenario")["clipboard"])))
    orc = next(creature for creature in copy.creatures if creature.id == "orc")
    assert list(orc.partners) == ["fighter"]


def test_a_foe_by_the_place_that_the_shooter_never_reached_is_not_asked(t):
    t.add("guard", sheets.fighter("Longsword"), (12, 5), owner="bob")
    t.edited("guard")
    runs_off_and_shoots(t)
    t.answer("Trip", "alice")
    t.answer("Pass", "bob")
    assert [question["token"] for question in t.questions()] == ["friend"]


def is_tripped_late(t):
    t.answer("Trip", "alice")
    t.answer("Pass", "bob")
    t.answer("Put it back")
    return [question["token"] for question in t.questions()]


def test_an_aoo_that_has_come_back_since_is_not_spent_on_the_shot(t):
    runs_off_and_shoots(t)
    t.next_turn()
    assert is_tripped_late(t) == ["friend"]


def test_one_that_has_come_since_does_not_strike_at_the_shot(t):
    t.add("late", sheets.fighter("Longsword"), (0, 12), owner="bob")
    t.edited("late")
    runs_off_and_shoots(t)
    t.next_turn()
    t.move("late", (5, 6), free=True)
    assert is_tripped_late(t) == ["friend"]


def test_one_that_has_left_since_still_strikes_at_the_shot(t):
    runs_off_and_shoots(t)
    t.next_turn(2)
    t.move("friend", (0, 0))
    assert is_tripped_late(t) == ["friend"]


def test_those_by_the_place_where_it_was_stopped_strike_in_the_order_of_initiative(t):
    t.add("slow", sheets.fighter("Longsword", "Combat Reflexes"), (6, 4), owner="bob")
    t.end_combat()
    t.connect().fight("orc", "fighter", "friend", "slow")
    runs_off_and_shoots(t, to=(7, 5))
    t.answer("Trip", "alice")
    while t.table.history.open[0].act.verb == "move":
        t.answer("Pass")
    assert [question["token"] for question in t.questions()] == ["friend", "slow"]


@pytest.mark.parametrize(("in_between", "is_told"), [("Attack", True), ("Pass", False)])
def test_the_gm_is_told_of_a_late_aoo_whose_striker_has_spent_it_since(bare, in_between, is_told):
    """The orc is pushed up to the guard, who by then has had a chance at a second archer."""
    t, shot = bare, {"kind": "used", "use": "ranged", "item": "bow"}
    t.add("fighter", sheets.fighter("Longsword"), (4, 5), owner="alice")
    t.add("orc", sheets.orc(hp=60), (5, 5))
    t.add("archer", sheets.orc(hp=60), (8, 7))
    t.add("guard", sheets.fighter("Longsword"), (7, 6), owner="bob")
    t.dice = {"check:.*orc": 1, "check:": 20, "attack$": 15, "damage$": 2}
    t.connect().fight(*t.tokens)
    t.does("fighter", "bull-rush", "orc")
    for shooter in ("orc", "archer"):
        t.next_turn()
        t.ask(shot | {"token": shooter})
    t.answer(in_between, "bob")
    t.answer("Pass")
    t.answer("Push 5", "alice")
    t.answer("Pass", "alice")
    t.answer("Attack", "bob")
    assert t.hp("orc") < 60
    assert any(news.startswith("Guard has now made more") for news in t.told()) == is_told
