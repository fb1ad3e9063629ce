"""Moves and reach on maps that are not of 5-foot squares."""

from tests.bridge.handlers.moves.dice import TRIPS


def test_a_metric_grid_is_the_same_squares(t):
    t.grid = {"distance": 1.5, "units": "m"}
    t.connect().dice = TRIPS
    t.move("wolf", (6, 5))
    t.answer("Trip", by="alice")
    assert t.at("wolf") == (7, 5)


def test_hexes_of_10_feet_are_measured_as_open_ground_and_the_gm_is_told_once(t):
    t.grid = {"square": False, "hexes": {"columns": False, "center": [0, 58]}, "distance": 10}
    t.connect().move("wolf", (9, 5))
    del t.notices["grid"]
    t.move("wolf", (8, 5))
    assert "grid" not in t.notices


def test_without_a_grid_reach_goes_by_distance(t):
    t.grid = {"square": False}
    t.connect()
    t.tokens["wolf"] |= {"x": 670, "y": 600}  # 1.97 grid spaces from the fighter's center.
    t.edited("wolf")
    assert t.offers("fighter", "wolf")["trip"]["refusal"] is None
