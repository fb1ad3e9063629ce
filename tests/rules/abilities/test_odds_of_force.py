"""The exact odds of tramples, pounces and the specialists' feats, against seeded play."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_rules.api import Inputs, Oddsmaker, SeededDice, resolve
from tests.rules.abilities import test_brutes as brutes
from tests.rules.abilities import test_specialists as specialists
from tests.rules.abilities import test_trample as trample
from tests.rules.table import brawler, do, fighter, file_of
from tests.support.rulebook import RULEBOOK

PLAYS = 200
FRAIL = {"bob": brawler(1, hp=12, side="them")}
RUNNER = (
    specialists.guard(at=[0, 1])
    | {"cat": fighter(3, 1, side="us")}
    | {"bob": FRAIL["bob"] | {"hp": 4}}
)


@pytest.mark.parametrize(
    ("creatures", "step"),
    [
        ({"ann": trample.beast(), "bob": trample.victim(hp=20)}, do("ann trample bob")),
        ({"ann": brutes.lion(), **FRAIL}, brutes.POUNCES),
        ({"ann": brutes.rhino(), "bob": brawler(1, hp=36)}, do("ann powerful-charge bob")),
        ({"ann": brutes.giant(), "bob": brawler(1, hp=18), "cat": brawler(3)}, brutes.SMASHES),
        (brutes.dog("yes"), do("ann attack bob")),
        (RUNNER, specialists.RUNS),
        (specialists.FELLER, specialists.STRIKES),
        (specialists.line() | {"bob": fighter(1, hp=6, side="them")}, specialists.CHARGES_HOME),
        (specialists.gang() | FRAIL, specialists.STRIKES),
    ],
    ids=[
        "trample", "pounce", "powerful charge", "awesome blow", "riding dog", "stand still",
        "knock-down", "hold the line", "opportunist",
    ],
)  # fmt: skip
def test_the_odds_agree_with_seeded_play(creatures, step):
    scenario = scenario_from(file_of(creatures, step))
    situation = replace(scenario.situation, turn=step["actor"])
    act, standing = scenario.steps[0].act_in(situation), scenario.standing
    seen = Counter()
    for seed in range(PLAYS):
        inputs, dice = Inputs(unattended=True, standing=standing), SeededDice(seed.to_bytes(2))
        played = resolve(RULEBOOK, situation, act, inputs, dice)
        seen.update(success=bool(played.outcome.success))
        seen.update((one.id, condition) for one in played.creatures for condition in one.conditions)

    exact = {
        (id, c): chance for id, own in running.odds(scenario).items() for c, chance in own.items()
    }
    assert any(0 < chance < 1 for chance in exact.values())
    exact["success"] = Oddsmaker(RULEBOOK, situation, standing).odds(act).success
    for key in {*seen, *exact}:
        chance = exact.get(key, 0)
        assert abs(seen[key] - PLAYS * chance) <= 4 * sqrt(PLAYS * chance * (1 - chance)) + 1, key
