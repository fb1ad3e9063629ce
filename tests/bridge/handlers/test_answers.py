"""Who may answer a prompt, and with what."""

import pytest

from overbear_bridge.handlers.answers import next_deadline
from overbear_bridge.handlers.inputs import begin_snapshot
from tests.support import sheets

GM_ONLY = "Only the GM can do that."
ANSWERED = "That has already been answered."
LOSES = {"touch$": 15, "check:fighter": 1, "check:": 20}


def provoked(t):
    """The orc walks away from the fighter, and Alice has 30 seconds to answer."""
    t.fight("orc", "fighter")
    return t.move("orc", (10, 5))


def first_button(t, by="gm"):
    return t.questions(by)[0]["groups"][0]["buttons"][0]["request"]


def test_a_player_cannot_answer_the_gms_question_about_their_own_creature(t):
    t.tokens["fighter"]["movement_action"] = "climb"
    t.edited("fighter")
    t.dice = {"check:wolf": 20, "check:": 1}
    t.does("wolf", "free-trip", "fighter")
    (climb_dc,) = t.questions()
    assert t.questions("alice") == []

    easy = climb_dc["number"]["request"] | {"answer": "0"}
    assert t.ask(easy, by="alice")["refusal"] == GM_ONLY
    assert t.questions() == [climb_dc]


def test_a_second_press_does_not_settle_the_next_question(t):
    t.dice = LOSES
    t.does("fighter", "trip", "wolf")
    counter_trip = first_button(t)
    t.ask(counter_trip)
    whether_to_drop = t.questions()

    assert t.ask(counter_trip)["refusal"] == ANSWERED
    assert t.questions() == whether_to_drop != []


@pytest.mark.parametrize("said", ["fireball", "auto", "7", ""])
def test_an_answer_must_be_one_of_the_choices(t, said):
    provoked(t)
    reply = t.ask(first_button(t, "alice") | {"answer": said}, by="alice")
    assert (reply["refusal"], len(t.questions())) == ("That is not one of the choices.", 1)


@pytest.mark.parametrize(
    ("said", "bounds"),
    [
        ("0", "1 to 20"),
        ("21", "1 to 20"),
        ("7=lots", "-9999 to 9999"),
        ("7=10000", "-9999 to 9999"),
    ],
)
def test_a_die_or_a_total_that_cannot_be_is_refused_with_its_bounds(t, said, bounds):
    t.correct("fighter", by="alice", own_dice="yes")
    t.does("fighter", "trip", "wolf", by="alice")
    (touch,) = t.questions("alice")
    reply = t.ask(touch["number"]["request"] | {"answer": said}, by="alice")
    assert (reply["refusal"], t.questions()) == (f"Enter a whole number from {bounds}.", [touch])


def test_a_player_with_their_own_dice_may_have_one_rolled_for_them(t):
    t.correct("fighter", by="alice", own_dice="yes")
    t.dice = {"touch$": 2}
    exchange = t.does("fighter", "trip", "wolf", by="alice")
    t.press(t.questions("alice")[0]["groups"][0]["buttons"], "Roll", by="alice")
    touch = t.cards[exchange]["entries"][0]["rolls"][0]
    assert (touch["total"], touch["entered"]) == (2 + 7, False)


@pytest.mark.parametrize("kind", ["extend", "stop-clock"])
def test_only_the_gm_changes_a_countdown_and_only_while_it_runs(t, kind):
    move = provoked(t)
    assert t.about(move, kind, by="alice")["refusal"] == GM_ONLY
    assert t.prompts("alice")[0]["seconds_left"] == 30

    t.about(move, "stop-clock")
    assert t.about(move, kind)["refusal"] == ANSWERED
    t.answer("Pass", by="alice")
    assert t.about(move, kind)["refusal"] == ANSWERED


def test_no_countdown_is_due_while_the_world_is_being_read(t):
    provoked(t)
    assert next_deadline(t.table) == t.seconds + 30
    begin_snapshot(t.table)
    assert next_deadline(t.table) is None


def test_a_player_does_not_rule_on_their_own_token_being_dragged_from_a_grasp(t):
    t.correct("orc", aoo="pass")
    t.dice = {"touch$": 15}
    t.does("fighter", "grapple", "orc")
    t.move("fighter", (9, 9))
    assert t.ask(first_button(t), by="alice")["refusal"] == GM_ONLY


def test_a_player_does_not_rule_on_their_own_token_being_put_back(t):
    t.correct("orc", aoo="pass")
    t.fight("fighter", "wolf")
    t.dice = {"attack$": 19, "damage$": 1, "check:wolf": 20, "check:": 1}
    t.move("fighter", (5, 9))
    t.next_turn()
    t.answer("Attack")
    t.answer("Trip")
    assert t.ask(first_button(t), by="alice")["refusal"] == GM_ONLY
    t.answer("Put it back")
    assert t.at("fighter") == (5, 5)


def test_one_countdown_runs_out_while_another_has_been_stopped(bare):
    for id, x in {"ann": 0, "bob": 1, "cat": 20, "dan": 21}.items():
        bare.add(id, sheets.fighter("Longsword"), (x, 0), owner="alice" if x % 2 else None)
    t = bare.connect()
    t.about(t.does("ann", "grapple", "bob"), "stop-clock")
    t.does("cat", "grapple", "dan")
    assert next_deadline(t.table) is not None
    t.dice = {"touch$": 1}
    t.wait(600)
    assert [question["text"] for question in t.questions()] == ["Bob may strike."]
