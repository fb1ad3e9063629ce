"""Engulfing, attaching and landing need no grab, so only a limit on the grasp itself stops them."""

import pytest

from tests.rules.abilities.monsters.devourers import FREED, cube, dragon, stirge
from tests.rules.table import brawler, do, play

STRICT = {"size_limit_stops_grasp": True}
EACH = pytest.mark.parametrize(
    ("it", "ann", "verb", "dice"),
    [
        (cube(), brawler(2, size="small"), "engulf", [1, 1, 20]),
        (stirge(), brawler(), "free-grab", []),
        (dragon(), brawler(4), "crush", [1]),
    ],
)


@EACH
@pytest.mark.parametrize("rulings", [{}, STRICT | FREED])
def test_it_works_across_two_sizes(it, ann, verb, dice, rulings):
    end = play({"it": it, "ann": ann}, do(f"it {verb} ann"), dice=dice, rulings=rulings)
    assert end["ann"].conditions or end["it"].conditions


@EACH
def test_a_limit_on_the_grasp_stops_it(it, ann, verb, dice):
    refused = {0: "twilight.refused.monster_size"}
    play({"it": it, "ann": ann}, do(f"it {verb} ann"), rulings=STRICT, refused=refused)
