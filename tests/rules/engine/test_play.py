"""What the driver notes as it plays, and what it makes of edits during a wait."""

import re
from dataclasses import replace

import pytest

from overbear_rules.api import Inputs, ScriptedDice, StepInput, aoo_reports, resolve
from overbear_rules.engine.fight import Fight
from overbear_rules.model.changes import Restate, SetCondition, Wound
from overbear_rules.model.conditions import Condition
from overbear_rules.model.damage import Harm
from overbear_rules.model.situation import Act
from tests.rules.cards import Card, in_words
from tests.rules.table import armed, brawler, do, fighter, play, situation_of
from tests.support.rulebook import RULEBOOK

PROVOKE, AOO = Act("provoke", "ann"), "provoke/aoo:bob"
PAIR = {"ann": brawler(), "bob": fighter(1)}


def result_of(creatures, act, *dice, **inputs):
    return resolve(RULEBOOK, situation_of(creatures), act, Inputs(**inputs), ScriptedDice(dice))


def after_a_sheets_blow(*edits):
    given = {AOO: StepInput(answer="attack", sheet_hit=True)}
    return result_of(PAIR, PROVOKE, given=given, edits={AOO: edits})


def test_an_aoo_stands_one_step_further_in_than_the_act():
    entries = Card(PAIR, do("ann trip bob"), dice=[1, 1]).result.entries
    assert [entry.depth for entry in entries if entry.rolls] == [1, 0]


@pytest.mark.parametrize(("hp", "harm"), [(-3, Harm(3, 4)), (0, Harm(0, 4))])
def test_a_sheets_wound_is_told_apart_into_its_kinds(hp, harm):
    (wound,) = after_a_sheets_blow(Wound("ann", hp, nonlethal=4), Wound("bob", nonlethal=2)).wounds
    assert wound.harm == harm


def test_a_condition_that_comes_with_a_sheets_blow_and_not_from_its_wound_counts_at_once():
    ann, _ = after_a_sheets_blow(
        Wound("ann", -1), SetCondition("ann", Condition.STUNNED, True)
    ).creatures
    assert Condition.STUNNED in ann.conditions


def test_one_who_can_strike_only_after_an_edit_during_the_wait_is_asked_too():
    trio = PAIR | {"cat": fighter(-1, conditions=["dazed"])}
    recovers = {result_of(trio, PROVOKE).waiting_at: (SetCondition("cat", Condition.DAZED, False),)}
    assert list(result_of(trio, PROVOKE, edits=recovers).questions) == [AOO, "provoke/aoo:cat"]


def test_an_ability_that_is_gained_during_a_wait_counts_for_the_next_blow():
    trio = PAIR | {"cat": fighter(-1), "dan": fighter(0, 1, side="x", conditions=["dazed"])}
    dan = situation_of(trio).creatures[3]
    given = {AOO: StepInput(answer="attack")}
    pause = result_of(trio, PROVOKE, 9, 1, given=given)
    cunning = replace(dan.stats, traits=frozenset({"opportunist"}))
    edits = SetCondition("dan", Condition.DAZED, False), Restate("dan", cunning, "x", False)
    given["provoke/aoo:cat"] = StepInput(answer="attack")
    result = result_of(trio, PROVOKE, 9, 1, 9, 1, given=given, edits={pause.waiting_at: edits})
    assert [question.who.id for question in result.questions.values()] == ["dan"]


def test_an_answer_that_is_given_wins_over_a_standing_one():
    given, standing = {AOO: StepInput(answer="grapple")}, {"bob": {"aoo": "attack"}}
    (reaction,) = result_of(PAIR, PROVOKE, 1, given=given, standing=standing).reactions
    assert reaction.verb == "grapple"


def test_the_gm_is_told_who_is_being_asked():
    (report,) = aoo_reports(PROVOKE, result_of(PAIR, PROVOKE))
    assert in_words(report.reason) == "It is being asked."


def test_in_play_a_rusher_that_is_down_is_still_struck_by_the_next_foe():
    trio = {"ann": brawler(hp=1), "bob": fighter(1), "cat": fighter(-1)}
    assert len(Card(trio, do("ann bull-rush bob"), dice=[9, 1, 1, 99]).result.reactions) == 2


def test_what_bears_on_a_victims_check_against_a_trap_is_named():
    bob = {"bob": brawler(uncounted=["Luck"])}
    assert Card(bob, do("bob effect", kind="trip"), dice=[1, 20]).uncounted == ["Luck"]


def test_the_paralyzed_have_a_strength_and_a_dexterity_of_0():
    bob = Fight(RULEBOOK, situation_of({"bob": brawler(conditions=["paralyzed"])}))["bob"]
    assert (bob.strength, bob.dexterity) == (-5, -5)


def test_the_gm_is_told_of_the_corrected_attack_that_was_made():
    claw, bite = (armed(name, on_sheet="+9 (1d8)") for name in ("claw", "bite"))
    pair = {"ann": fighter(attack=claw, other_attacks=[bite]), "bob": brawler(1)}
    ((_, attack),) = Card(pair, do("ann attack bob", weapon="bite"), dice=[1]).result.corrected
    assert attack.id == "bite"


@pytest.mark.parametrize(
    ("weapon", "bob", "verdict"),
    [
        ("sap", {}, "3 nonlethal"),
        ("sap", {"damage_reduction": {"amount": 5}}, "0 nonlethal"),
        ("sap", {"type": "undead"}, "No effect"),
        ("club", {"type": "undead"}, "3 damage"),
    ],
)
def test_what_the_card_says_of_damage(weapon, bob, verdict):
    pair = {"ann": fighter(weapon=weapon), "bob": brawler(1, **bob)}
    entries = Card(pair, do("ann attack bob"), dice=[15, 1]).result.entries
    assert in_words(entries[-1].verdict) == verdict


def test_a_casters_dc_counts_each_blow_by_itself():
    trio = PAIR | {"cat": fighter(-1)}
    card = Card(trio, do("ann cast", level=1), dice=[9, 1, 9, 5])
    assert re.findall(r"DC (\d+)", card.outcome) == [str(10 + 3 + 1), str(10 + 7 + 1)]


def test_without_a_grid_one_who_stands_across_two_squares_is_in_the_way_in_both():
    pair = {"ann": brawler(), "bob": brawler(3, off_grid=[-0.6, 0])}
    walk = do("ann move", path=[[1, 0], [2, 0]])
    play(pair, walk, grid="gridless", refused={0: "move.refused.occupied"})
