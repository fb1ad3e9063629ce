"""Conditions with a source and a duration. Ann, Bob and Cat take their turns in that order."""

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_rules.combat.conditions import inflict, inflict_until_cured
from overbear_rules.engine.steps import Outcome, RulesFault
from overbear_rules.entries.ability import Ability
from overbear_rules.entries.maneuver import Cost, Maneuver
from overbear_rules.entries.marks import Timer
from overbear_rules.model.conditions import Condition
from overbear_rules.model.words import Named
from tests.rules.cards import in_words
from tests.rules.table import ROUND, brawler, do, file_of
from tests.support.rulebook import RULEBOOK


def trial(verb, effect):
    def perform(attempt):
        yield from effect(attempt.target, attempt.actor)
        return Outcome(None, True)

    return Maneuver(verb, perform, cost=Cost.FREE)


TRIALS = RULEBOOK.plus(
    trial("sand", lambda victim, source: inflict(victim, Condition.BLINDED, source)),
    trial("smoke", lambda victim, source: inflict(victim, Condition.BLINDED, source, rounds=3)),
    trial("gouge", lambda victim, _: inflict_until_cured(victim, Condition.BLINDED)),
    trial("clap", lambda victim, source: inflict(victim, "deafened", source)),
    trial("idle", lambda *_: ()),
)
TURNS = [ROUND, do("ann idle cat"), do("bob idle cat")]


def run_of(steps):
    trio = {name: brawler(x) for x, name in enumerate(("ann", "bob", "cat"))}
    return running.play(scenario_from(file_of(trio, *steps), rulebook=TRIALS))


def is_blind(*steps):
    return Condition.BLINDED in run_of(steps).creatures[2].conditions


def told(*steps):
    outcomes = (exchange.result.outcome for exchange in run_of(steps).exchanges)
    return [in_words(outcome.words) for outcome in outcomes if outcome.words]


def test_three_rounds_end_just_before_the_count_on_which_they_began():
    smoke = do("bob smoke cat")
    assert is_blind(smoke, *(TURNS * 3)[:-1])
    assert not is_blind(smoke, *TURNS * 3)


def test_a_short_cause_does_not_cut_a_long_one_short():
    both = do("bob smoke cat"), do("bob sand cat")
    assert is_blind(*both, *TURNS * 2)
    assert not is_blind(*both, *TURNS * 3)


@pytest.mark.parametrize("order", [("sand", "gouge"), ("gouge", "sand")])
def test_a_timer_cures_nothing_that_lasts(order):
    assert is_blind(*(do(f"ann {verb} cat") for verb in order), *TURNS * 2)


def test_a_condition_that_does_not_exist_is_an_error():
    with pytest.raises(RulesFault, match="'deafened' is neither"):
        is_blind(do("ann clap cat"))
    with pytest.raises(ValueError, match="no such condition"):
        RULEBOOK.plus(Timer("ringing", None, ("deafened",)))


def test_an_id_that_no_sheet_could_give_is_an_error():
    with pytest.raises(ValueError, match="lower case"):
        RULEBOOK.plus(Ability("Low Sweep", "feat"))


def test_a_condition_that_lasts_outlasts_two_timers():
    lasting = do("ann gouge cat"), do("ann sand cat"), do("bob smoke cat")
    assert is_blind(*lasting, *TURNS * 4)


def test_a_timer_that_is_renewed_runs_out_once():
    assert told(*[do("bob sand cat")] * 2, *TURNS) == ["cat is no longer blinded."]
    assert told(do("bob sand cat"), do("bob smoke cat"), *TURNS) == []


def test_a_timer_that_runs_out_says_whether_its_condition_has_ended():
    both = do("ann sand cat"), do("bob sand cat")
    assert told(*both, *TURNS) == [
        "cat is still blinded, from another cause",
        "cat is no longer blinded.",
    ]


def test_a_round_is_counted_from_the_turn_in_which_it_began_and_not_the_sources():
    in_bobs_turn = do("bob idle cat"), do("ann sand cat", same_turn=True)
    assert is_blind(*in_bobs_turn, *TURNS[:2])
    assert not is_blind(*in_bobs_turn, *TURNS)


def test_a_timer_goes_on_running_beside_a_lasting_cause():
    both = do("ann sand cat"), do("ann gouge cat")
    assert told(*both, *TURNS) == ["cat is still blinded, from another cause"]


def test_outside_combat_the_gm_has_a_button_that_ends_it():
    button = RULEBOOK.timers["blinded"].button(Named("cat"))
    assert in_words(button) == "cat: the time for which it is blinded runs out"


def test_a_condition_until_cured_is_noted_once_on_a_timer_that_it_outlasts():
    gouge = do("ann gouge cat")
    (timer,) = run_of([do("ann sand cat"), gouge, gouge]).creatures[2].marks
    assert timer.had_before == (Condition.BLINDED,)
