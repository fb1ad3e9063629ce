"""Mixing what is known of hit points keeps the chance of every state."""

from collections import Counter
from fractions import Fraction as F
from itertools import product
from math import prod

import pytest

from overbear_rules.engine import hit_points
from overbear_rules.engine.hit_points import HitPoints, mixed

POOLS = ("ann", ""), ("bob", ""), ("cat", "")


def certain(states):
    known = HitPoints()
    for pool, state in zip(POOLS, states, strict=True):
        known = known.including(pool, state)
    return known


def chances_in(known):
    chances = Counter()
    for case, weight in known.cases.items():
        for each in product(*(spread.weights for spread in case)):
            states, weights = zip(*each, strict=True)
            chances[states] += F(weight * prod(weights), known.total)
    return chances


@pytest.mark.parametrize("most_cases", [200, 1])
@pytest.mark.parametrize("varying", range(3))
def test_whether_or_not_its_cases_are_added_up(most_cases, varying, monkeypatch):
    monkeypatch.setattr(hit_points, "MOST_CASES", most_cases)
    ways = {(1, 1, 1): F(1, 2), (2, 1, 1): F(1, 4), (3, 1, 1): F(1, 8), (3, 2, 2): F(1, 8)}
    ways = {states[-varying:] + states[:-varying]: chance for states, chance in ways.items()}
    known = mixed([(chance, certain(states)) for states, chance in ways.items()])
    assert (chances_in(known), len(known.cases)) == (ways, 2 if most_cases == 1 else 4)
