"""A result that lands late, by approval, override or redo, meets the table as it now is."""

import pytest

from tests.support import sheets
from tests.support.gauntlet import run, set_out

HITS = {"attack$": 15, "damage$": 1, "touch$": 15}
"""The fighter deals 6."""


@pytest.fixture
def harpy(t):
    t.add("harpy", sheets.harpy(), (4, 5), elevation=10)
    t.connect().dice = HITS | {"fall": 1}
    return t


def held(t):
    t.rule(hold="all")
    exchange = t.does("fighter", "attack", "harpy")
    return lambda: t.about(exchange, "land")


def undone(t):
    exchange = t.does("fighter", "attack", "harpy")
    t.about(exchange, "undo")
    return lambda: t.about(exchange, "land", redo=True)


def missed(t):
    t.dice = t.dice | {"attack$": 1}
    exchange = t.does("fighter", "attack", "harpy")
    return lambda: t.about(exchange, "override", inputs={"attack/attack": {"force": True}})


@pytest.mark.parametrize("pending", [held, undone, missed])
def test_a_blow_adds_to_the_wounds_taken_meanwhile(harpy, pending):
    land = pending(harpy)
    harpy.set_hp("harpy", 3)
    assert land()["refusal"] is None
    assert {"dying", "prone"} <= harpy.conditions("harpy")
    assert harpy.tokens["harpy"]["elevation"] == 0


def test_a_held_blow_that_now_fells_a_runner_puts_it_back(bare):
    t = set_out(bare)
    t.rule(hold="all")
    t.correct("monk", aoo="pass")
    exchange = run(t)
    t.answer("Attack", by="alice")
    t.set_hp("wolf", 3)
    t.about(exchange, "land")
    assert (t.hp("wolf"), t.at("wolf")) == (3 - 6, (2, 4))


@pytest.mark.parametrize("attack", [1, 15], ids=["a miss", "a hit"])
def test_another_players_prompt_tells_nothing_of_a_held_blow(bare, attack):
    t = set_out(bare)
    t.rule(hold="players")
    t.set_hp("wolf", 3)
    t.dice = HITS | {"attack$": attack}
    run(t)
    t.answer("Attack", by="alice")
    assert t.prompts("bob") == []


def test_a_pin_that_lands_after_its_time_ends_at_once(t):
    t.rule(grapple_rules="srd")
    t.delete("wolf")
    t.correct("orc", aoo="pass")
    t.fight("fighter", "orc")
    t.dice = {"touch$": 15, ":fighter": 20, ":orc": 1}
    t.does("fighter", "grapple", "orc")
    t.next_turn(2)
    t.rule(hold="all")
    pin = t.does("fighter", "pin")
    t.next_turn(2)
    t.about(pin, "land")
    assert (t.conditions("orc"), len(t.creature("orc").holds)) == (set(), 1)


@pytest.fixture
def two_provokers(t):
    """The wolf has the turn, and the orc has the next. The fighter has one AoO for both."""
    t.fight("wolf", "orc", "fighter")
    t.dice = HITS
    return t


def strike_the_orc(t):
    t.next_turn()
    t.does("orc", "provoke")
    t.answer("Attack", by="alice")


def test_a_redo_lists_the_exchange_that_has_since_spent_its_aoo(two_provokers):
    t = two_provokers
    first = t.does("wolf", "provoke")
    t.answer("Attack", by="alice")
    t.about(first, "undo")
    strike_the_orc(t)
    lines = t.about(first, "land", redo=True)["panel"]["lines"]
    assert [line["text"] for line in lines] == ["Provoke: Orc"]


def test_so_does_an_override_of_a_pass(two_provokers):
    t = two_provokers
    first = t.does("wolf", "provoke")
    t.answer("Pass", by="alice")
    strike_the_orc(t)
    review = t.about(first, "review", inputs={"provoke/aoo:fighter": {"answer": "attack"}})
    assert review["review"]["later"] == ["Provoke: Orc"]


def test_and_a_free_move_cannot_be_made_real_at_the_cost_of_a_second(two_provokers):
    t = two_provokers
    t.move("wolf", (5, 0), free=True, by="bob")
    make_it_real = t.panels()["moved-freely:wolf"]["buttons"]
    strike_the_orc(t)
    assert t.press(make_it_real, "Make")["refusal"] == "Later acts built on this one."
