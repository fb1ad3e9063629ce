"""Redoing a card that later play stands in the way of."""

from tests.bridge.journal.test_unknown_ids import rewrite

TRIP = {"touch$": 15, "check:fighter": 20, "check:": 1}


def test_a_redo_undoes_what_has_taken_its_place(t):
    t.dice = TRIP
    first = t.does("fighter", "trip", "wolf")
    t.about(first, "undo")
    second = t.does("fighter", "trip", "wolf")

    panel = t.press(t.gm_card(first)["buttons"], "Redo")["panel"]
    t.ask(panel["buttons"][0]["request"])

    assert [t.table.history.get(id).state for id in (first, second)] == ["done", "undone"]
    assert t.conditions("wolf") == {"prone"}


def test_a_card_that_the_rules_would_now_play_differently_is_not_redone(t):
    t.dice = TRIP
    trip = t.does("fighter", "trip", "wolf")
    t.about(trip, "undo")
    rewrite(t, t.table.history.get(trip).digest, "an older release's")
    reply = t.connect().about(trip, "land", redo=True)
    assert "would now play that differently" in reply["refusal"]
    assert t.conditions("wolf") == set()
