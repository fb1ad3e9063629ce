"""Difficult terrain rules out a 5-foot step and a charge."""

import pytest

from tests.rules.table import ROUND, brawler, do, fighter, go, play

MISS = [1]
NO_CHARGE = "refused.charge_in_terrain"


def ring(low, high):
    return [[low, low - 2], [high, low - 2], [high, high - 2], [low, high - 2]]


@pytest.mark.parametrize("grid", ["square", "hex rows", "gridless"])
@pytest.mark.parametrize(
    ("patch", "provokes"),
    [
        ([2, 0], True),
        ([1, 0], False),  # It may step out.
        ({"squares": [[2, 0]], "hinders": "flying"}, False),
        ({"squares": [[2, 0]], "bottom": 5}, False),
        ({"squares": [[2, 0]], "bottom": 0, "top": 0}, True),
        ({"squares": [[2, 0]], "floors": "attic"}, False),
        ({"outlines": [ring(0, 5)]}, True),
        ({"outlines": [ring(0, 5), ring(2, 3)]}, False),  # A hole.
        ({"outlines": [ring(2.6, 5)]}, False),  # It misses the center.
    ],
)
def test_a_step_into_it_provokes(grid, patch, provokes):
    pair = {"a": fighter(), "b": fighter(1, 0)}
    play(pair, go("b", (2, 0)), dice=MISS * provokes, terrain=[patch], grid=grid)


def test_one_square_of_a_big_creature_is_enough():
    pair = {"a": fighter(), "b": fighter(1, 0, size="large")}
    play(pair, go("b", (2, 0)), dice=MISS, terrain=[[3, 1]])


@pytest.fixture
def pair():
    return {"a": fighter(), "b": brawler(4, 0)}


def test_a_charge_cannot_cross_it(pair):
    charge = go("a", (1, 0), (2, 0), (3, 0), mode="charge")
    play(pair, charge, refused={0: NO_CHARGE}, terrain=[[2, 0]])
    assert play(pair, charge, terrain=[[2, 1]])["a"].at == [3, 0]


def test_a_move_across_it_is_no_run_up_but_the_next_turn_is_free_of_it(pair):
    walk, blow = go("a", (1, 0), (2, 0), (3, 0), seen=True), do("a attack b", charging=True)
    play(pair, walk, blow | {"same_turn": True}, refused={1: NO_CHARGE}, terrain=[[2, 0]])
    play(pair, walk, ROUND, blow, dice=MISS, terrain=[[2, 0]])


@pytest.mark.parametrize(("terrain", "damage_dice"), [([], [1]), ([[2, 0]], [])])
def test_a_declared_charge_that_is_dragged_across_it_loses_its_bonus(pair, terrain, damage_dice):
    """A 7 at +6 hits AC 15 only with the charge's +2."""
    then = {"same_turn": True}
    run_up = go("a", (1, 0), (2, 0), (3, 0), seen=True, **then)
    steps = do("a declare", mode="charge"), run_up, do("a attack b", **then)
    play(pair, *steps, dice=[7, *damage_dice], terrain=terrain)
