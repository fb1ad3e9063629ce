"""The exact odds of each devouring monster's act, against seeded play."""

from collections import Counter
from dataclasses import replace
from math import sqrt

import pytest

from overbear_rules.api import Oddsmaker, conditions_shown, resolve
from overbear_rules.engine.inputs import Inputs, SeededDice
from overbear_rules.model.situation import Act
from tests.rules.abilities.monsters.devourers import (
    FREED,
    cloaker,
    cube,
    dragon,
    holding,
    stirge,
    vampire,
    worm,
)
from tests.rules.table import SRD, brawler, do, fighter, odds, situation_of
from tests.support.rulebook import RULEBOOK

PLAYS = 200
HELD, INSIDE = holding("it", "ann", grab="bite"), holding("it", "ann", "swallowed")


@pytest.mark.parametrize(
    ("step", "it", "ann", "fight"),
    [
        ("it swallow ann", worm(), brawler(strength=40, hp=4), {"state": HELD, "rulings": SRD}),
        ("it swallow ann", worm(), brawler(strength=40), {"state": HELD, "rulings": FREED}),
        ("ann attack it", worm(own={"hit_points": 6}), fighter(weapon="kukri"), {"state": INSIDE}),
        ("ann break it", worm(), brawler(strength=20), {"state": INSIDE}),
        ("ann pin it", stirge(), brawler(), {"state": holding("it", "ann", "attached")}),
        ("it drain ann", vampire(), brawler(), {"state": holding("it", "ann")}),
        ("it engulf ann", cube(), brawler(2, hp=3), {}),
        ("it engulf ann", cloaker(), brawler(2, hp=4), {"rulings": SRD}),
        ("it crush ann", dragon(), brawler(4, reflex=12), {}),
        ("it fling ann", dragon(), brawler(3, hp=12), {"state": HELD, "rulings": SRD}),
    ],
)
def test_the_odds_agree_with_seeded_play(step, it, ann, fight):
    actor, verb, target = step.split()
    creatures = {"it": it, "ann": ann}
    situation, act = replace(situation_of(creatures, **fight), turn=actor), Act(verb, actor, target)
    seen = Counter()
    for seed in range(PLAYS):
        played = resolve(
            RULEBOOK, situation, act, Inputs(unattended=True), SeededDice(bytes([seed]))
        )
        seen.update(success=played.outcome.success)
        for one in played.creatures:
            seen.update((one.id, c) for c in conditions_shown(RULEBOOK, one, situation.rulings))

    exact = {"success": Oddsmaker(RULEBOOK, situation, {}).odds(act).success}
    for name, own in odds(creatures, do(step, same_turn=True), **fight).items():
        exact |= {(name, condition): chance for condition, chance in own.items()}
    assert any(0 < chance < 1 for chance in exact.values())
    for key in {*seen, *exact}:
        chance = exact.get(key, 0)
        assert abs(seen[key] - PLAYS * chance) <= 4 * sqrt(PLAYS * chance * (1 - chance)), key
