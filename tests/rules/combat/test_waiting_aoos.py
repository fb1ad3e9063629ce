"""What stands open while an exchange waits for an answer, and what is called off."""

from dataclasses import replace

import pytest

from overbear_rules.api import Inputs, ScriptedDice, StepInput, resolve, upshot_of
from overbear_rules.engine.steps import agrees
from overbear_rules.model.changes import SetCondition
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import Act
from overbear_rules.model.words import words
from tests.rules.abilities.monsters.devourers import cube
from tests.rules.abilities.monsters.test_trample import beast
from tests.rules.cards import Card, first_pause
from tests.rules.combat.test_aoo_offers import PROVOKE, RUSH, WALK, why_no_aoo
from tests.rules.table import armed, brawler, do, fighter, go, situation_of
from tests.support.rulebook import RULEBOOK

STRIKES = {"answers": {"aoo": "attack"}}
GHOST = brawler(traits=["incorporeal"])


def options_of(creatures, step, **fields):
    (question,) = first_pause(creatures, step, **fields).questions.values()
    return [option.id for option in question.options]


def test_a_foe_is_in_line_only_until_it_has_struck():
    ready, asked = fighter(1, **STRIKES), fighter(-1)
    before = first_pause({"ann": brawler(), "cat": asked, "bob": ready}, PROVOKE)
    after = first_pause({"ann": brawler(), "bob": ready, "cat": asked}, PROVOKE, dice=[1])
    assert (before.in_line, after.in_line) == ({"bob": "ann"}, {})


def test_an_answer_that_has_become_legal_during_the_wait_is_carried_out():
    """Cat cannot trip Ann until the GM has stood her up."""
    trio = {
        "ann": brawler(conditions=["prone"]),
        "bob": fighter(-1),
        "cat": fighter(1, weapon="flail", feats=["combat reflexes"]),
    }
    situation, act = situation_of(trio), Act("provoke", "ann")
    given = {"provoke/aoo:bob": StepInput(answer="attack")}
    pause = resolve(RULEBOOK, situation, act, Inputs(given), ScriptedDice([1]))
    stands = {pause.waiting_at: (SetCondition("ann", Condition.PRONE, False),)}
    inputs = Inputs(given | {"provoke/aoo:cat": StepInput(answer="trip")}, edits=stands)
    result = resolve(RULEBOOK, situation, act, inputs, ScriptedDice([1, 15, 1, 20]))
    assert [reaction.verb for reaction in result.reactions] == ["attack", "trip"]
    assert [question.topic for question in result.questions.values()] == ["counter_trip"]


def test_a_foe_with_one_way_to_strike_is_offered_it_at_each_square():
    offered = options_of({"ann": GHOST, "bob": fighter(1, 1)}, WALK)
    assert offered == ["attack", "attack@1:ann", "attack@2:ann", "pass"]


def test_a_foe_with_no_way_to_strike_is_not_said_to_be_out_of_reach():
    engulfed = {"marks": {"bob": [{"kind": "has engulfed", "until": "turn starts"}]}}
    pair = {"ann": GHOST, "bob": cube(1)}
    assert why_no_aoo(pair, PROVOKE, state=engulfed) == {"bob": "no_legal_way"}


def test_push_is_given_as_the_reason_why_a_rush_does_not_provoke():
    pair = {"ann": brawler(traits=["push"]), "bob": fighter(1)}
    assert why_no_aoo(pair, RUSH, dice=[1, 20]) == {"bob": "push"}


@pytest.mark.parametrize(
    ("ann", "x", "step", "is_offered"),
    [
        (brawler(), 3, WALK, True),
        (brawler(conditions=["prone"]), 2, go("ann", (1, 0), mode="crawl"), False),
    ],
    ids=["leaving the last square but one", "crawling into reach"],
)
def test_stand_still_needs_a_square_that_is_being_left(ann, x, step, is_offered):
    pair = {"ann": ann, "bob": fighter(x, 1, feats=["stand still"])}
    assert ("stand-still" in options_of(pair, step)) == is_offered


@pytest.mark.parametrize(("save", "halts"), [(8, True), (9, False)])
def test_stand_still_with_a_harmless_touch_has_a_dc_of_10(save, halts):
    guard = {"feats": ["stand still"], "answers": {"aoo": "stand-still"}}
    pair = {"ann": brawler(), "bob": fighter(-1, attack=armed("touch", damage="0"), **guard)}
    (reaction,) = Card(pair, WALK, dice=[15, save]).result.reactions
    assert reaction.outcome.success is halts


def test_a_tumbler_waits_on_the_square_where_its_check_failed():
    pair, tumble = {"ann": brawler(), "bob": fighter(3, 1)}, WALK | {"mode": "tumble"}
    assert first_pause(pair, tumble, dice=[1]).creatures[0].position.at == (2, 0)


def test_an_aoo_kept_for_a_square_beyond_a_failed_tumble_is_called_off():
    trio = {"ann": brawler(speed=60), "bob": fighter(2, 1, reach=10), "cat": brawler(2)}
    waits = {"move/aoo@0:bob": {"answer": "attack@3:ann"}}
    tumble = go("ann", (1, 0), (2, 0), (3, 0), (4, 0), mode="tumble", inputs=waits)
    assert Card(trio, tumble, dice=[1, 1]).result.called_off["bob"].key == "no_aoo.stopped"


def test_a_mover_that_has_been_seized_goes_back_while_others_are_still_asked():
    grabs = {
        "answers": {"aoo": "attack", "free_grab": True},
        "attack": armed("bite", grabs="medium"),
    }
    trio = {"ann": brawler(), "bob": fighter(-1, **grabs), "cat": fighter(0, 1)}
    pause = first_pause(trio, WALK | {"seen": True}, dice=[15, 1])
    assert pause.waiting
    assert upshot_of(pause).put_back


def test_hold_the_line_gives_nothing_against_an_attack_that_is_no_charge():
    pair = {"ann": fighter(), "bob": fighter(1, feats=["hold the line"])}
    assert Card(pair, do("ann attack bob"), dice=[1]).result.reactions == []


def test_a_rusher_that_follows_waits_in_the_square_that_its_foe_has_left():
    ann = brawler(side="us", feats=["improved bull rush"], answers={"follow_through": True})
    trio = {"ann": ann, "bob": brawler(1, side="them"), "cat": fighter(3, 1, side="them")}
    assert first_pause(trio, RUSH, dice=[20, 1]).creatures[0].position.at == (1, 0)


def pause_after(verb, creatures, dice, standing):
    """Of an act eastwards that is followed, in the same exchange, by a question to its actor."""
    usual = next(maneuver for maneuver in RULEBOOK.maneuvers if maneuver.verb == verb)

    def perform(attempt):
        outcome = yield from usual.perform(attempt)
        yield from agrees(attempt.actor, "bear", words("text", text="?"), while_=lambda: True)
        return outcome

    rulebook = RULEBOOK.plus(replace(usual, verb="trial", perform=perform))
    act = Act("trial", "ann", path=tuple(Position((x, 0)) for x in range(1, 8)))
    inputs = Inputs(standing={id: {"aoo": answer} for id, answer in standing.items()})
    return resolve(rulebook, situation_of(creatures), act, inputs, ScriptedDice(dice))


@pytest.mark.parametrize(
    ("verb", "ann", "cat"),
    [("move", brawler(), fighter(5, 1)), ("trample", beast(), fighter(6, 1))],
)
def test_nobody_is_still_asked_or_in_line_once_the_mover_is_halted(verb, ann, cat):
    crowd = {
        "ann": ann,
        "bob": fighter(-1, feats=["stand still"]),
        "cat": cat,
        "dan": fighter(5, -1),
    }
    pause = pause_after(verb, crowd, [15, 1, 1], {"bob": "stand-still", "dan": "attack"})
    assert ([question.topic for question in pause.questions.values()], pause.in_line) == (
        ["bear"],
        {},
    )
