"""A request that is refused changes nothing."""

import pytest

from tests.support import sheets


@pytest.fixture
def pinning(t):
    """The orc's pin lasts until its turn begins, and it shares the brute's initiative."""
    t.add("brute", sheets.orc(), (20, 20))
    t.add("archer", sheets.fighter(), (21, 20), owner="bob")
    t.connect().rule(grapple_rules="srd")
    t.correct("fighter", aoo="pass")
    t.begin_combat("brute", "orc", "fighter", "archer")
    t.combatant("orc")["initiative"] = t.combatant("brute")["initiative"]
    t.send(t.sync(combats=t.combats()))
    t.next_turn(5)
    t.dice = {"touch$": 15, ":orc": 20, ":fighter": 1}
    t.does("orc", "grapple", "fighter")
    t.does("orc", "pin", anyway=True)
    t.next_turn(3)
    assert (t.combat["turn"], t.conditions("fighter")) == ("brute", {"pinned"})
    return t


def test_a_refused_act_on_a_shared_count_does_not_begin_the_actors_turn(t, pinning):
    before = t.state(), dict(t.cards), list(t.journal.state("world"))

    assert "grappling" in t.act("orc", "trip", "archer")["refusal"]

    assert (t.state(), t.cards, list(t.journal.state("world"))) == before
    assert "pinned" in t.creature("fighter").conditions
    t.next_turn()
    assert t.conditions("fighter") == set()


def test_nor_does_one_that_is_refused_after_waiting_in_line(t, pinning):
    t.dice = {"touch$": 1}
    t.does("brute", "trip", "archer")
    t.does("orc", "trip", "archer")
    t.answer("Pass", by="bob")
    assert t.table.history.open == []
    assert t.conditions("fighter") == {"pinned"}
