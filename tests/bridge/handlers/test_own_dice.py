"""Rolls that people make themselves, with real dice or on a sheet."""

import json

import pytest

from overbear_bridge.exchanges.exchange import Exchange
from overbear_bridge.exchanges.replay import replay
from overbear_bridge.journal import exchange_records
from overbear_bridge.journal.codec import Codec
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.results import results
from overbear_bridge.scenario.running import play
from tests.support import sheets


@pytest.fixture
def t(bare):
    """Alice's fighter has Strength +3, rolls her own dice, and flanks a wolf."""
    bare.add("fighter", sheets.fighter("Spiked Chain", "Improved Trip"), (5, 5), owner="alice")
    bare.add("wolf", sheets.wolf(), (5, 4))
    bare.add("friend", sheets.fighter(), (5, 3), owner="bob")
    bare.connect().correct("fighter", own_dice="yes")
    return bare


def enter(t, *answers, by="alice"):
    for typed in answers:
        reply = t.ask(t.questions(by)[0]["number"]["request"] | {"answer": typed}, by)
    return reply


def asked(t, by="alice"):
    (question,) = t.questions(by)
    return f"{question['text']} {question['detail']}"


def rolls(t, exchange, step):
    return next(e["rolls"] for e in t.gm_card(exchange)["entries"] if e["text"].startswith(step))


def parts(roll):
    return {part["label"]: part["value"] for part in roll["parts"]}


def at_the_check(t, wolf=10):
    """The wolf adds 6."""
    t.dice = {"check:wolf": wolf}
    exchange = t.does("fighter", "trip", "wolf", by="alice")
    enter(t, "15")
    return exchange


def copied(t, exchange):
    file = json.loads(t.about(exchange, "scenario")["clipboard"])
    return results(play(scenario_from(file)))["creatures"]


def test_a_sheets_strength_check_still_gets_improved_trip(t):
    exchange = at_the_check(t)
    assert asked(t) == (
        "Opposed check: roll 1d20 for Fighter. On the sheet, that is the Strength check."
        " It should show +3. Overbear adds Improved Trip +4."
    )
    enter(t, "10=13")
    own = rolls(t, exchange, "Opposed")[0]
    assert (own["total"], parts(own)) == (17, {"Strength": 3, "Improved Trip": 4})
    assert t.conditions("wolf") == {"prone"}


def test_a_bonus_that_only_the_sheet_knows_counts_and_is_named_and_copied(t):
    exchange = at_the_check(t, wolf=12)
    enter(t, "10=15")
    t.answer("No free attack", by="alice")
    own = rolls(t, exchange, "Opposed")[0]
    assert (own["total"], parts(own)["difference on the sheet"]) == (19, 2)
    assert copied(t, exchange)["wolf"]["conditions"] == ["prone"]


SHAKEN_ROLLS = {
    "trip": ("attack (Spiked Chain)", "+5. Overbear adds flanking +2."),
    "disarm": ("the weapon in use", "+5. Overbear adds flanking +2, two-handed weapon +4"),
    "feint": ("the Bluff check", "-2. Overbear adds"),
    "bull-rush": ("the Strength check", "+1. Overbear adds nothing."),
}


@pytest.mark.parametrize("verb", SHAKEN_ROLLS)
def test_a_sheet_applies_its_own_conditions(t, verb):
    t.add("wolf", sheets.orc(), (5, 4))
    t.edited("wolf")
    t.correct("wolf", aoo="pass")
    t.tokens["fighter"]["sheet"]["system"]["skills"] = {"blf": {"mod": -2}}
    t.tokens["fighter"]["sheet"]["system"]["abilities"]["str"]["checkMod"] = -2
    t.attributes("fighter")["attack"] = {"general": -2}
    t.set_condition("fighter", "shaken")
    t.does("fighter", verb, "wolf", by="alice")
    roll, shown = SHAKEN_ROLLS[verb]
    assert roll in asked(t)
    assert f"It should show {shown}" in asked(t)


def test_size_is_in_a_sheets_grapple_check_but_not_in_its_strength_check(t):
    t.add("horse", sheets.horse(), (6, 5))
    t.edited("horse")
    t.rule(grapple_rules="srd")
    t.correct("horse", own_dice="yes", aoo="pass")
    exchange = t.does("fighter", "trip", "horse")
    enter(t, "15", "10")
    assert "Strength check. It should show +3. Overbear adds size +4, many legs +4." in asked(
        t, "gm"
    )
    t.about(exchange, "undo")

    t.does("fighter", "grapple", "horse")
    enter(t, "15", "10")
    assert "the Grapple check. It should show +9. Overbear adds nothing." in asked(t, "gm")


def test_the_grasp_is_in_a_sheets_attack(t):
    t.rule(grapple_rules="twilight")
    t.correct("wolf", aoo="pass", own_dice="yes")
    t.does("fighter", "grapple", "wolf")
    enter(t, "15")
    t.does("wolf", "attack", "fighter")
    assert "It should show +0. Overbear adds nothing." in asked(t, "gm")


def test_a_typed_total_survives_the_gm_making_the_hit_critical(t):
    """The chain deals 2d4+4, and twice that on a critical hit."""
    t.dice = {"damage$": 1}
    exchange = t.does("fighter", "attack", "wolf")
    enter(t, "15=22")
    assert "It should show 2d4+4." in asked(t)
    enter(t, "4=9")
    assert t.hp("wolf") == 13 - 9
    natural = {"faces": [20]}
    t.about(
        exchange, "override", inputs={"attack/attack": natural, "attack/attack/confirm": natural}
    )
    assert t.hp("wolf") == 13 - (9 + 1 + 1 + 4)


def test_a_far_total_is_queried_even_across_a_restart_and_can_be_corrected(t):
    exchange = at_the_check(t)
    enter(t, "1=999")
    t.connect()
    assert "should give 4, not 999" in asked(t)
    assert t.conditions("wolf") == set()
    enter(t, "10=13")
    assert t.gm_card(exchange)["tags"] == ["Own dice"]


def test_a_total_that_is_insisted_on_is_shown_to_the_gm(t):
    exchange = at_the_check(t)
    enter(t, "1=999")
    t.answer("Keep 999", by="alice")
    assert rolls(t, exchange, "Opposed")[0]["total"] == 1003
    assert "Fighter entered 999, where the sheet should give 4" in t.gm_card(exchange)["tags"]


def test_a_total_that_seems_to_hold_the_flanking_is_queried(t):
    t.does("fighter", "trip", "wolf")
    enter(t, "10=19")
    assert "should give 17. Does 19 already hold what Overbear adds?" in asked(t)


@pytest.mark.parametrize("typed", ["10!", "10=!", "10=x", "10=13!!", "0=3", "=13"])
def test_a_garbled_answer_never_becomes_a_total(t, typed):
    at_the_check(t)
    assert enter(t, typed)["refusal"].startswith("Enter a whole number")


def test_the_gm_rolls_for_a_monster_whose_numbers_stay_secret(t):
    t.correct("wolf", own_dice="yes")
    exchange = at_the_check(t)
    enter(t, "10")
    assert "the Dexterity check. It should show +2. Overbear adds many legs +4." in asked(t, "gm")
    enter(t, "1=777", by="gm")
    t.answer("Keep 777")
    assert "Wolf entered 777, where the sheet should give 3" in t.gm_card(exchange)["tags"]
    assert "entered 777" not in str(t.for_players)
    assert "many legs" not in str(t.for_players)


def tied(t):
    """Both sides have +7, and roll 10."""
    t.correct("wolf", own_dice="yes")
    t.tokens["wolf"]["sheet"]["system"]["abilities"]["dex"]["checkMod"] = 1
    t.edited("wolf")
    exchange = at_the_check(t, wolf=[10, 20])
    first = t.questions("alice")[0]["number"]["request"]
    enter(t, "10=13")
    t.answer("Roll for me")
    return exchange, first


def test_a_tie_asks_both_sides_again(t):
    exchange, first = tied(t)
    assert "it is a tie. Roll 1d20 again for Fighter" in asked(t)
    assert t.ask(first | {"answer": "20"}, "alice")["refusal"] == "That has already been answered."
    enter(t, "5=10")
    assert "again for Wolf" in asked(t, "gm")
    enter(t, "6", by="gm")
    t.answer("No free attack", by="alice")
    assert [roll["total"] for roll in rolls(t, exchange, "Reroll")] == [14, 13]
    assert copied(t, exchange)["wolf"]["conditions"] == ["prone"]


def test_an_exchange_of_the_first_release_keeps_its_whole_total_and_its_rolled_tie(t):
    exchange, _ = tied(t)
    codec, waiting = Codec(exchange_records.Exchange, Exchange), t.table.history.open_one(exchange)
    stored = json.loads(codec.encode(waiting))
    del stored["inputs"]["asks_after_ties"]
    for said in stored["inputs"]["given"].values():
        del said["add_dice"], said["sheet_excess"], said["query"]
    stored["inputs"]["given"]["trip/check:fighter"]["total"] = 17

    result = replay(t.rulebook, waiting, codec.decode(json.dumps(stored).encode()).value.inputs)

    opening, again = (entry.rolls for entry in result.entries[1:3])
    assert [(part.label, part.value) for part in opening[0].parts] == [("as_entered", 7)]
    assert again[1].total == 27
