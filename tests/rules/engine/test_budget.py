"""The limits on a search for odds, from both sides."""

import pytest

from overbear_bridge.errors import BadInput
from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_rules.api import NotFound, Oddsmaker, Patience
from overbear_rules.engine.budget import Budget, OverBudget
from overbear_rules.model.situation import Act
from tests.rules.table import do, fighter, file_of, go, situation_of
from tests.support.rulebook import RULEBOOK


def test_work_may_be_spent_to_the_last_unit_and_what_is_refused_is_not_charged():
    budget = Budget(most_work=10)
    with pytest.raises(OverBudget):
        budget.spend(11)
    budget.spend(10)
    with pytest.raises(OverBudget):
        budget.spend(1)


def test_the_watcher_hears_of_every_run_and_the_last_is_the_total():
    duel, heard = {"ann": fighter(weapon="flail"), "bob": fighter(1)}, []
    running.odds(scenario_from(file_of(duel, do("ann trip bob"))), lambda *of: heard.append(of))
    assert [done for done, _ in heard] == list(range(1, len(heard) + 1))
    assert heard[-1] == (len(heard), len(heard))


def test_a_search_is_given_up_once_it_is_bound_to_be_too_long(monkeypatch):
    """Each foe's Tumble check is remembered for the round, so no two ways past them are alike."""
    monkeypatch.setattr(running, "MOST_RUNS", 300)
    cast = {f"foe{n}": fighter(n + 1, 1, side="them") for n in range(12)}
    tumble = go("ann", *((x, 0) for x in range(1, 14)), mode="tumble") | {"anyway": True}
    cast["ann"] = fighter(hp=60, speed=150, skills={"tumble": 20})
    scenario, runs = scenario_from(file_of(cast, tumble)), []
    with pytest.raises(BadInput, match="too many ways"):
        running.odds(scenario, lambda done, _: runs.append(done))
    assert 0 < len(runs) < 300


def test_as_many_runs_as_the_limit_may_be_foreseen():
    budget = Budget(most_runs=3)
    budget.foresee(3)
    with pytest.raises(OverBudget):
        budget.foresee(1)


@pytest.mark.parametrize("patience", [Patience(with_one_act=1), Patience(in_all=0)])
def test_odds_that_there_is_no_patience_for_are_put_off_each_time(patience):
    oddsmaker = Oddsmaker(RULEBOOK, situation_of({"ann": fighter(), "bob": fighter(1)}), {})
    for _ in range(2):
        assert list(oddsmaker.search(Act("trip", "ann", "bob"), patience))[-1] is NotFound.PUT_OFF
