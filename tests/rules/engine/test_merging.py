"""Odds under many attacks of opportunity, against arithmetic done apart from the engine.

A fighter hits AC 15 on a 9 or more, threatens on 19 and 20, and deals 1d8+2.
"""

from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from itertools import product

import pytest

from overbear_rules.api import Oddsmaker
from overbear_rules.combat.provoking import goes_on_after_provoking
from overbear_rules.engine import hit_points
from overbear_rules.engine.steps import Outcome
from overbear_rules.entries.maneuver import Maneuver
from overbear_rules.model.situation import Act
from tests.rules.table import brawler, fighter, go, odds, situation_of
from tests.support.rulebook import RULEBOOK


def blow(hits=12, flat=2):
    """The chance of each amount of damage, when so many faces of the d20 hit."""
    hit, critical = F(hits, 20), F(2, 20) * F(hits, 20)
    amounts = Counter({0: 1 - hit})
    for first, second in product(range(1, 9), repeat=2):
        amounts[first + flat] += (hit - critical) / 64
        amounts[first + second + 2 * flat] += critical / 64
    return amounts


def test_a_run_past_twelve_foes():
    """The runner stops when it falls, so no blow follows the one that takes it below 0."""
    left = Counter({60: F(1)})
    for _ in range(12):
        before, left = left, Counter({hp: chance for hp, chance in left.items() if hp < 0})
        for (hp, chance), (amount, its_chance) in product(before.items(), blow().items()):
            left[hp - amount] += chance * its_chance * (hp >= 0)
    cast = {f"foe{n}": fighter(n + 1, 1, side="them") for n in range(12)}
    cast["ann"] = fighter(hp=60, speed=150, side="us")
    found = odds(cast, go("ann", *((x, 0) for x in range(1, 15))))["ann"]
    assert found["dead"] == sum(chance for hp, chance in left.items() if hp <= -10)
    assert found["dying"] == sum(chance for hp, chance in left.items() if -10 < hp < 0)
    assert found["disabled"] == left[0]


RING = {"cat": (0, 1), "dan": (1, 1), "eve": (1, -1)}
"""No two of them, nor any of them and the defender at (1, 0), are on opposite sides of (0, 0)."""


def crowd():
    foes = {name: fighter(*at, side="them") for name, at in RING.items()}
    return {"ann": fighter(hp=18, side="us"), "bob": brawler(1, hp=4, side="them"), **foes}


@pytest.mark.parametrize("most_cases", [200, 1])
def test_blows_that_may_stray_leave_both_creatures_hit_points_exact(most_cases, monkeypatch):
    """The trial is only the AoOs of a bull rush. One blow in four goes to the defender, who is
    easier to hit once he is down."""
    monkeypatch.setattr(hit_points, "MOST_CASES", most_cases)

    def at(hp):
        """Helpless, AC is 4 lower, and Dexterity counts -5 where it gave +1."""
        return blow(12 if hp >= 0 else 19)

    both = Counter({(18, 4): F(1)})
    for _ in RING:
        before, both = both, Counter()
        for (own, other), chance in before.items():
            if own < 0:
                both[own, other] += chance
                continue
            for amount, its_chance in at(own).items():
                both[own - amount, other] += chance * its_chance * F(3, 4)
            for amount, its_chance in at(other).items():
                both[own, other - amount] += chance * its_chance * F(1, 4)

    def trial(attempt):
        goes_on = yield from goes_on_after_provoking(attempt, and_all_foes=True)
        return Outcome(None, goes_on and not attempt.target.can_attack)

    rulebook = RULEBOOK.plus(Maneuver("trial", trial))
    situation = replace(situation_of(crowd()), turn="ann")
    found = Oddsmaker(rulebook, situation, {}).odds(Act("trial", "ann", "bob"))
    assert found.success == sum(p for (own, other), p in both.items() if own >= 0 > other)


def test_a_count_of_wounds_that_was_merged_away_gives_no_odds_rather_than_wrong_ones():
    def trial(attempt):
        yield from goes_on_after_provoking(attempt)
        return Outcome(None, attempt.actor.times_hurt > 0)

    rulebook = RULEBOOK.plus(Maneuver("trial", trial))
    duel = situation_of({"ann": fighter(), "bob": fighter(1)})
    assert Oddsmaker(rulebook, duel, {}).odds(Act("trial", "ann", "bob")) is None
