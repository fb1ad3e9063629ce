"""What the GM confirms is what the GM saw: later exchanges, held results and dialogs."""

import pytest

from tests.support import sheets
from tests.support.gauntlet import TRIPS, labels, run, set_out

TRIP = {"touch$": 15, "check:fighter": 10, "check:": 5, "attack$": 15, "damage$": 1}
"""The fighter's 10 + 3 beats the wolf's 5 + 6. His chain then deals 6."""
MUD = {"trip/check:fighter": {"add": [{"label": "mud", "value": -9}]}}


def review(t, exchange, **more):
    return t.about(exchange, "review", **more)["review"]


def states(t):
    return [card["state"] for card in t.cards.values()]


def test_a_dialog_that_was_left_open_undoes_nothing_that_it_did_not_list(t):
    t.dice = TRIP
    trip = t.does("fighter", "trip", "wolf")
    t.does("fighter", "attack", "wolf")
    seen = review(t, trip, inputs=MUD)
    t.does("fighter", "attack", "wolf")

    reply = t.about(trip, "override", inputs=MUD, with_later=True, seen=seen["version"])

    assert (len(seen["later"]), len(reply["review"]["later"])) == (1, 2)
    assert "nothing was done" in reply["refusal"]
    assert states(t) == ["done"] * 3
    t.about(trip, "override", inputs=MUD, with_later=True, seen=reply["review"]["version"])
    assert (t.hp("wolf"), t.conditions("wolf")) == (13, set())


def test_nor_does_a_panel(t):
    t.dice = TRIP
    trip = t.does("fighter", "trip", "wolf")
    t.does("fighter", "attack", "wolf")
    stale = t.about(trip, "undo")["panel"]
    t.does("fighter", "attack", "wolf")

    fresh = t.press(stale["buttons"], "Undo them all")["panel"]

    assert (len(fresh["lines"]), states(t)) == (2, ["done"] * 3)
    t.press(fresh["buttons"], "Undo them all")
    assert states(t) == ["undone"] * 3


def test_an_old_miss_that_becomes_a_hit_lists_what_was_built_on_the_miss(t):
    t.dice = {"attack$": 2}
    miss = t.does("fighter", "attack", "wolf")
    t.dice = TRIP
    t.does("fighter", "trip", "wolf")
    hit = {"attack/attack": {"force": True}}
    assert review(t, miss, inputs=hit)["later"] == ["Trip: Fighter → Wolf"]
    assert t.about(miss, "override", inputs=hit)["refusal"] == "Later acts built on this one."


def test_of_two_modifiers_with_one_label_only_the_one_that_is_struck_goes(t):
    t.dice = TRIP
    trip = t.does("fighter", "trip", "wolf")
    added = {"add": [{"label": "mud", "value": -1}, {"label": "mud", "value": -2}]}

    def check(**more):
        steps = review(t, trip, inputs={"trip/check:fighter": added | more})["steps"]
        return next(step["roll"] for step in steps if step["key"] == "trip/check:fighter")

    roll = check(strike=[check()["parts"][-1]["id"]])
    assert [part["struck"] for part in roll["parts"][-2:]] == [False, True]
    assert roll["total"] == 10 + 3 - 1


def test_an_undone_card_can_be_redone_with_the_same_dice(t):
    t.dice = TRIP
    trip = t.does("fighter", "trip", "wolf")
    blow = t.does("fighter", "attack", "wolf")
    after, cards = t.state(), [t.cards[trip]["entries"], t.cards[blow]["entries"]]
    t.about(trip, "undo", with_later=True)

    redo = t.gm_card(trip)["buttons"]
    assert t.press(redo, "Redo", by="alice")["refusal"] == "Only the GM can do that."
    t.press(redo, "Redo")
    t.press(t.gm_card(blow)["buttons"], "Redo")

    assert (t.state(), [card["entries"] for card in t.cards.values()]) == (after, cards)
    assert (states(t), t.cards[trip]["tags"]) == (["done", "done"], [])
    assert t.press(redo, "Redo")["refusal"] == "That has not been undone."


def test_a_redo_first_says_what_is_no_longer_as_it_was(t):
    t.dice = TRIP
    trip = t.does("fighter", "trip", "wolf")
    blow = t.does("fighter", "attack", "wolf")
    t.about(trip, "undo", with_later=True)

    panel = t.press(t.gm_card(blow)["buttons"], "Redo")["panel"]

    assert ([line["text"] for line in panel["lines"]], t.hp("wolf")) == (
        ["Wolf is no longer prone."],
        13,
    )
    t.press(panel["buttons"], "Redo it anyway")
    assert t.hp("wolf") == 13 - 6


def test_no_player_is_asked_what_would_tell_of_a_held_result(bare):
    t = bare
    t.add("fighter", sheets.fighter("Spiked Chain", "Improved Trip"), (5, 5), owner="alice")
    t.add("wolf", sheets.wolf(), (5, 4))
    t.connect().rule(hold="players")
    t.dice = TRIP
    trip = t.does("fighter", "trip", "wolf", by="alice")
    first = t.prompts()[0]["buttons"]
    assert "Wolf is down" in t.questions()[0]["text"]
    assert "down" not in str(t.for_players)

    t.press(first, "Apply")
    assert t.conditions("wolf") == {"prone"}
    approved = t.cards[trip]["entries"]
    t.answer("Attack", by="alice")

    assert (t.hp("wolf"), t.conditions("wolf"), t.cards[trip]["entries"]) == (
        13,
        {"prone"},
        approved,
    )
    assert t.press(first, "Apply")["refusal"], "another GM's stale button applies no new dice"
    t.press(t.prompts()[0]["buttons"], "Apply")
    assert (t.hp("wolf"), t.prompts()) == (13 - 6, [])


def test_a_players_trip_is_held_although_it_is_an_attack_of_opportunity(bare):
    t = set_out(bare)
    t.rule(hold="players")
    t.dice = TRIPS
    exchange = run(t)
    t.answer("Trip", by="alice")
    assert (t.at("wolf"), t.conditions("wolf"), t.cards[exchange]["entries"]) == ((8, 4), set(), [])
    assert (t.told("bob"), labels(t.prompts()[0])[0]) == ([], "Apply")
    t.about(exchange, "land")
    assert (t.at("wolf"), t.conditions("wolf")) == ((2, 4), {"prone"})
    assert len(t.told("bob")) == 1


def test_dice_that_have_been_shown_are_not_held_when_holding_begins(bare):
    t = set_out(bare)
    run(t)
    t.answer("Attack", by="alice")
    t.rule(hold="all")
    t.answer("Pass", by="bob")
    assert (t.hp("wolf"), t.prompts()) == (13 - 6, [])


def opened(t, **which):
    return t.ask({"kind": "form", **which})["form"]


def save(t, form, **changes):
    fields = {f["name"]: f["value"] for section in form["sections"] for f in section["fields"]}
    return t.ask(form["request"] | {"values": fields | changes})


def test_a_stale_rulings_form_keeps_the_other_gms_change(t):
    mine, theirs = opened(t, form="rulings"), opened(t, form="rulings")
    save(t, theirs, countdown="45")
    assert save(t, mine, secrets="open")["refusal"] is None
    assert (t.table.world.settings.countdown, t.table.world.settings.secrets) == (45, "open")


def test_a_field_that_both_have_changed_is_shown_afresh(t):
    mine, theirs = opened(t, form="rulings"), opened(t, form="rulings")
    save(t, theirs, countdown="45")
    fresh = save(t, mine, countdown="10")["form"]
    assert t.table.world.settings.countdown == 45
    save(t, fresh, countdown="10")
    assert t.table.world.settings.countdown == 10


def test_the_two_fields_of_the_sleepers_dc_are_saved_together(t):
    save(t, opened(t, form="rulings"), sleeper_dc="fixed")
    assert t.table.world.settings.rulings.sleeper_dc == 15
    save(t, opened(t, form="rulings"), fixed_dc="18")
    assert t.table.world.settings.rulings.sleeper_dc == 18


@pytest.fixture
def pack(t):
    t.add("wolf2", sheets.wolf(), (9, 9))
    t.connect().correct("wolf", side="party")
    return t


def test_saving_one_field_for_every_token_copies_no_other(pack):
    save(pack, opened(pack, form="creature", token="wolf"), scope="actor", legs="6")
    wolves = [pack.creature(name) for name in ("wolf", "wolf2")]
    assert [(wolf.stats.legs, wolf.side) for wolf in wolves] == [(6, "party"), (6, "foes")]


def test_changing_only_whom_it_is_for_saves_nothing_and_says_so(pack):
    reply = save(pack, opened(pack, form="creature", token="wolf"), scope="actor")
    assert ("none has been changed" in reply["refusal"], pack.creature("wolf2").side) == (
        True,
        "foes",
    )
