"""Grabs and rends at the table: after a sheet's roll, at a distance, and as corrected."""

import pytest

from overbear_rules.api import overlap, space_of
from tests.support import sheets
from tests.support.sheet_builder import edited, natural, sheet

USED = {"kind": "used", "token": "it", "use": "melee", "targets": ["orc"]}


def meet(t, name, kind, size, attack, orc_at):
    body = sheet(name, natural(attack, "1d6"), kind=kind, size=size, strength=22, base_attack=6)
    health = {"value": 50, "max": 50, "temp": 0, "nonlethal": 0}
    t.add(
        "it",
        edited(body, {"attributes.hp": health, "attributes.conditions": {}}),
        (0, 0),
        owner="alice",
    )
    t.add("orc", sheets.orc(hp=40), orc_at)
    t.connect().fight("it", "orc")
    return t.ask(USED | {"item": f"attack:{attack}", "name": attack})["panel"]["buttons"]


def test_after_a_sheets_roll_the_button_says_how_many_hits_it_needs(bare):
    buttons = meet(bare, "Hezrou", "outsider", "lg", "Claw", (2, 0))
    assert [b["label"] for b in buttons] == ["Improved Grab on Orc: Claw hit 2 times"]
    bare.press(buttons, "Improved Grab")
    assert bare.creature("orc").partners == ["it"]


def test_a_rend_follows_a_sheets_roll_and_can_be_undone(bare):
    """2d6 and half as much again as Strength's +6."""
    buttons, bare.dice = meet(bare, "Troll", "giant", "lg", "Claw", (2, 0)), {"rend": 3}
    exchange = bare.press(buttons, "Rend")["exchange"]
    assert bare.hp("orc") == 40 - 15
    bare.about(exchange, "undo")
    assert bare.hp("orc") == 40


@pytest.fixture
def t(bare):
    """A kraken holds an orc far beyond the 15 ft that its body reaches."""
    buttons = meet(bare, "Kraken", "magicalBeast", "grg", "Tentacle", (12, 0))
    assert [b["label"] for b in buttons] == ["Improved Grab on Orc"]
    bare.press(buttons, "Improved Grab")
    return bare


def test_a_hold_at_a_distance_outlasts_a_restart_and_a_pull_can_be_undone(t):
    exchange = t.connect().does("it", "reel-in")
    assert overlap(space_of(t.creature("orc")), space_of(t.creature("it")))
    assert t.creature("orc").holds[0].reach == 0
    t.about(exchange, "undo")
    assert (t.at("orc"), t.creature("orc").holds[0].reach) == ((12, 0), 60)


def test_the_gm_may_shift_the_victim_but_it_cannot_walk_off(t):
    t.move("orc", (10, 0))
    assert (t.questions(), t.creature("orc").partners) == ([], ["it"])
    t.next_turn()
    t.move("orc", (13, 0))
    t.answer("Put")
    assert (t.at("orc"), t.creature("orc").partners) == ((10, 0), ["it"])


def test_the_gm_corrects_an_attacks_reach(t):
    t.correct("it", attack_reach="Tentacle 40 ft")
    assert [attack.reach for attack in t.creature("it").stats.attacks] == [40]
    assert "no attack called 'bite'" in t.correct("it", attack_reach="bite 10")["refusal"]
    assert "in fives" in t.correct("it", attack_reach="tentacle far")["refusal"]
    t.correct("it", grabs="none")
    assert not any(attack.grabs for attack in t.creature("it").stats.attacks)


def test_a_victim_that_is_dragged_beyond_the_limb_is_put_back(t):
    t.move("orc", (25, 0))
    t.answer("Put")
    assert (t.at("orc"), t.creature("orc").partners) == ((12, 0), ["it"])


@pytest.mark.parametrize("fate", ["dies", "is deleted"])
def test_the_hold_ends_with_its_holder(t, fate):
    t.set_hp("it", -20) if fate == "dies" else t.delete("it")
    assert (t.creature("orc").holds, t.at("orc")) == ((), (12, 0))
