"""The exact odds of tramples, pounces, feats, spells and traps, against seeded play."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_rules.api import Inputs, Oddsmaker, SeededDice, conditions_shown, resolve
from tests.rules.abilities import test_maneuver_spells as spells
from tests.rules.abilities.feats import test_specialists as specialists
from tests.rules.abilities.monsters import test_brutes as brutes
from tests.rules.abilities.monsters import test_trample as trample
from tests.rules.table import brawler, do, fighter, file_of, go
from tests.support.rulebook import RULEBOOK

PLAYS = 200
FRAIL = {"bob": brawler(1, hp=12, side="them")}
CRUSHED = spells.against_bob("crushing hand", 17, 5, hp=19, base_attack=34)
RUNNER = (
    specialists.guard(at=[0, 1])
    | {"cat": fighter(3, 1, side="us")}
    | {"bob": FRAIL["bob"] | {"hp": 4}}
)
RIDER = {
    "ann": brawler(feats=["Trample"], footing={"mount": "horse"}, side="us"),
    "horse": fighter(size="large", weapon="hoof", side="us"),
    "bob": brawler(2, hp=5),
}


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
        (spells.MIND, spells.by_mind("trip")),
        (CRUSHED, do("ann crushing-hand bob")),
        (FRAIL, do("bob effect", kind="trip", bonus=3, damage="4d6")),
        ({"ann": brutes.hydra(), "bob": brawler(1, hp=5)}, go("bob", (2, 0), (3, 0))),
        ({"ann": specialists.giant(weapon="flail"), **FRAIL}, do("ann trip bob")),
        (RIDER, do("ann overrun bob")),
    ],
    ids=[
        "trample", "pounce", "powerful charge", "awesome blow", "riding dog", "stand still",
        "knock-down", "hold the line", "opportunist", "telekinesis", "crushing hand", "trap",
        "hydra", "powerful build", "trample feat",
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
        for one in played.creatures:
            seen.update((one.id, c) for c in conditions_shown(RULEBOOK, one, situation.rulings))

    exact = {
        (id, c): chance for id, own in running.odds(scenario).items() for c, chance in own.items()
    }
    assert any(0 < chance < 1 for chance in exact.values())
    exact["success"] = Oddsmaker(RULEBOOK, situation, standing).odds(act).success
    for key in {*seen, *exact}:
        chance = exact.get(key, 0)
        assert abs(seen[key] - PLAYS * chance) <= 4 * sqrt(PLAYS * chance * (1 - chance)) + 1, key


@pytest.mark.parametrize(
    ("creatures", "step"),
    [
        (spells.TENTACLES, spells.SPROUT),
        (spells.TENTACLES | {"cat": brawler(12, base_attack=20)}, spells.SPROUT | {"among": "cat"}),
        (spells.against_bob("forceful hand", 11, strength=30), do("ann forceful-hand bob")),
        (spells.against_bob("grasping hand", 13, 4, base_attack=30), do("ann grasping-hand bob")),
        *((spells.MIND, spells.by_mind(kind)) for kind in ("push", "disarm", "hold")),
        ({"ann": brutes.elemental(), "bob": fighter(1)}, do("ann bull-rush bob")),
    ],
)
def test_the_odds_of_success_agree_with_seeded_play(creatures, step):
    scenario = scenario_from(file_of(creatures, step))
    situation = replace(scenario.situation, turn=step["actor"])
    act, inputs = scenario.steps[0].act_in(situation), Inputs(unattended=True)
    plays = (
        resolve(RULEBOOK, situation, act, inputs, SeededDice(n.to_bytes(2))) for n in range(PLAYS)
    )
    won = sum(bool(played.outcome.success) for played in plays)

    chance = Oddsmaker(RULEBOOK, situation, {}).odds(act).success
    assert 0 < chance < 1
    assert abs(won - PLAYS * chance) <= 4 * sqrt(PLAYS * chance * (1 - chance)) + 1
