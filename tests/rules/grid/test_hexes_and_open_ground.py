"""Hexes and gridless maps: geometry worked by hand, and the maneuvers that move creatures.

In hex rows, east is (1, 0), southeast (0, 1), southwest (-1, 1) and northeast (1, -1).
"""

from itertools import pairwise, product
from math import dist
from random import Random

import pytest

from overbear_bridge.errors import BadInput
from overbear_rules.combat.threat import cover_of, flanks, threatens
from overbear_rules.engine.fight import Fight
from overbear_rules.grid.cover import Cover
from overbear_rules.grid.space import (
    Space,
    directions_from,
    feet_between,
    grid_of,
    heading,
    moved,
    squares_around,
    squares_within,
)
from tests.rules.table import SRD, brawler, do, fighter, go, play, situation_of
from tests.support.rulebook import RULEBOOK

ROWS, COLUMNS, OPEN = ({"grid": name} for name in ("hex rows", "hex columns", "gridless"))
NEIGHBORS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
MISS = [1]


def hexes(x=0, y=0, span=1, flipped=False):
    return Space(x, y, span, hexes="rows", flipped=flipped)


def fight(grid, walls=(), **creatures):
    return Fight(RULEBOOK, situation_of(creatures, walls=list(walls), **grid))


def standing_at(x, y, make=fighter, **fields):
    return make(round(x), round(y), off_grid=[x - round(x), y - round(y)], **fields)


def where(end):
    return pytest.approx([a + b for a, b in zip(end.at, end.off_grid, strict=True)], abs=0.02)


def test_big_creatures_fill_3_7_12_and_27_hexes():
    assert [len([*hexes(span=span).squares()]) for span in (1, 2, 3, 4, 6)] == [1, 3, 7, 12, 27]
    assert {*hexes(span=2).squares()} == {(0, 0), (1, 0), (0, 1)}
    assert {*hexes(span=2, flipped=True).squares()} == {(1, 0), (0, 1), (1, 1)}
    assert {*hexes(-1, -1, 3).squares()} == {(0, 0), *NEIGHBORS}


def test_the_hexes_around_a_space_and_the_corners_of_its_outline():
    spaces = [hexes(span=span) for span in (1, 2, 3)]
    assert [len(squares_around(hexes(9, 9), space)) for space in spaces] == [6, 9, 12]
    assert [len(grid_of(space).outline(space)) for space in spaces] == [6, 12, 18]


def test_rows_have_no_north_and_columns_no_east():
    rows, columns = directions_from(hexes()), directions_from(Space(0, 0, hexes="columns"))
    assert [*rows] == ["northeast", "east", "southeast", "southwest", "west", "northwest"]
    assert [*columns] == ["northeast", "southeast", "south", "southwest", "northwest", "north"]


def steps_walked(a, b):
    reached, goal = {*a.squares()}, {*b.squares()}
    steps = 0
    while not reached & goal:
        reached |= {(x + dx, y + dy) for x, y in reached for dx, dy in NEIGHBORS}
        steps += 1
    return steps


def test_any_two_spaces_are_as_far_apart_as_a_walk_from_hex_to_hex_finds():
    chance = Random(17)

    def space():
        x, y, span = chance.randint(-6, 6), chance.randint(-6, 6), chance.choice([1, 2, 3, 4, 6])
        return hexes(x, y, span, chance.random() < 0.5)

    for a, b in ((space(), space()) for _ in range(300)):
        steps = steps_walked(a, b)
        assert feet_between(a, b) == 5 * steps
        assert steps_walked(moved(a, heading(a, b)), b) == max(0, steps - 1)
        for at in squares_within(a, b) if a.span < b.span else ():
            assert {*a.at(at).squares()} <= {*b.squares()}
        line = [a, *grid_of(a).between(a, a.at(b.corner)), a.at(b.corner)]
        for before, after in pairwise(line) if a.corner != b.corner else ():
            assert (after.x - before.x, after.y - before.y) in NEIGHBORS


def test_a_sword_threatens_6_hexes_and_a_glaive_the_12_beyond():
    def threatened(weapon):
        around = product(range(-3, 4), repeat=2)
        fights = (fight(ROWS, a=fighter(weapon=weapon), b=fighter(*at)) for at in around if any(at))
        return sum(threatens(one["a"], one["b"]) for one in fights)

    assert (threatened("longsword"), threatened("glaive")) == (6, 12)


@pytest.mark.parametrize(
    ("grid", "ally", "flanked"),
    [
        (ROWS, fighter(1, 0), True),
        (ROWS, fighter(1, -1), False),
        (ROWS, fighter(0, 1), False),
        (COLUMNS, fighter(1, 0), True),
        (OPEN, standing_at(0.94, 0.34), True),  # 160 degrees round.
        (OPEN, standing_at(0.77, 0.64), False),  # 140.
    ],
)
def test_flanking_takes_opposite_sides(grid, ally, flanked):
    one = fight(grid, a=fighter(-1, 0, side="us"), b=ally | {"side": "us"}, foe=fighter())
    assert flanks(one["a"], one["foe"]) is flanked


@pytest.mark.parametrize(
    ("grid", "between", "expected"),
    [
        (ROWS, [fighter(1, 0)], Cover.PARTIAL),
        (ROWS, [fighter(1, -1), fighter(0, 1)], Cover.NONE),
        (OPEN, [standing_at(1, 0.1)], Cover.PARTIAL),
        (OPEN, [standing_at(1, 0.8)], Cover.NONE),
    ],
)
def test_a_creature_in_between_gives_cover(grid, between, expected):
    others = {f"other{n}": one for n, one in enumerate(between)}
    one = fight(grid, a=fighter(), b=fighter(2, 0), **others)
    assert cover_of(one["b"], one["a"]) is expected


@pytest.mark.parametrize(("x", "expected"), [(2.8, Cover.NONE), (1.2, Cover.PARTIAL)])
def test_without_a_grid_one_who_overlaps_the_target_gives_cover_only_from_in_front(x, expected):
    one = fight(OPEN, a=fighter(), b=fighter(2, 0), other=standing_at(x, 0))
    assert cover_of(one["b"], one["a"]) is expected


def test_without_a_grid_a_wall_is_judged_from_where_creatures_really_stand():
    def cover_behind(x):
        one = fight(OPEN, [[x, -5, x, 5]], a=standing_at(0.45, 0), b=standing_at(1.45, 0))
        return cover_of(one["b"], one["a"])

    # Their centers are at 0.95 and 1.95. The first wall is behind one, though inside its square.
    assert (cover_behind(0.55), cover_behind(1.45)) == (Cover.NONE, Cover.TOTAL)


def test_on_hexes_what_would_be_a_diagonal_is_two_steps():
    play(
        {"a": fighter(), "b": fighter(1, 1)}, do("a trip b"), refused={0: "refused.too_far"}, **ROWS
    )
    with pytest.raises(BadInput, match="not next to"):
        play({"a": fighter()}, go("a", (1, 0), (2, 1)), **ROWS)


@pytest.mark.parametrize(("path", "dice"), [([(2, 0)], []), ([(2, 0), (3, 0)], MISS)])
@pytest.mark.parametrize("grid", [ROWS, OPEN])
def test_a_step_is_safe_and_a_move_provokes(grid, path, dice):
    play({"a": fighter(), "b": fighter(1, 0)}, go("b", *path), dice=dice, **grid)


def test_a_bull_rush_follows_the_hexes_until_a_wall():
    pair, rush = {"a": brawler(), "b": brawler(1, -1)}, do("a bull-rush b")
    end = play(pair, rush, dice=[20, 10], **ROWS)
    assert (end["a"].at, end["b"].at) == ([3, -3], [4, -4])
    end = play(pair, rush, dice=[20, 10], walls=[[-9, -2, 9, -2]], **ROWS)
    assert end["b"].at == [2, -2]


def test_without_a_grid_a_bull_rush_goes_straight_back_by_true_feet():
    pair = {"a": brawler(), "b": standing_at(0.8, 0.6, brawler)}
    end = play(pair, do("a bull-rush b"), dice=[20, 10], **OPEN)
    assert (where(end["a"]), where(end["b"])) == ([2.4, 1.8], [3.2, 2.4])


def test_an_overrun_comes_out_on_the_far_side_at_any_angle():
    for way in [(0.6, 0.8), (-0.28, 0.96), (-1, 0)]:
        pair = {"a": brawler(), "b": standing_at(*way, brawler)}
        end = play(pair, do("a overrun b"), dice=[20, 1], **OPEN)["a"]
        there = [a + b for a, b in zip(end.at, end.off_grid, strict=True)]
        assert dist(there, [2 * part for part in way]) < 0.02


def test_a_grapple_is_dragged_only_the_ways_that_the_hexes_run():
    pair = {"a": brawler(), "b": brawler()}
    held = {"rulings": SRD, "state": {"holds": [{"holder": "a", "held": "b"}]}}
    north = do("a drag", direction="north", squares=2)
    play(pair, north, refused={0: "refused.no_such_way"}, **held, **ROWS)
    end = play(pair, north, dice=[20, 1], **held, **COLUMNS)
    assert end["a"].at == end["b"].at == [0, -2]


def test_a_creature_cannot_be_off_a_hex_grid():
    with pytest.raises(BadInput, match="no meaning on hexes"):
        situation_of({"a": standing_at(0.3, 0)}, **ROWS)


@pytest.mark.parametrize("span", [2, 3, 4, 6])
def test_without_a_grid_every_place_within_a_big_creature_is_inside_its_circle(span):
    small, big = Space(9, 9, off_grid=(0, 0)), Space(0, 0, span, off_grid=(0, 0))
    assert {feet_between(small.at(at), big) for at in squares_within(small, big)} == {0}


def test_an_effect_pushes_along_the_hexes_or_straight_away_from_its_source():
    gust = {"kind": "push", "bonus": 2}
    north = do("b effect", direction="north", **gust)
    play({"b": fighter()}, north, refused={0: "refused.no_such_way"}, **ROWS)
    assert play({"b": fighter()}, north, dice=[15, 10], **COLUMNS)["b"].at == [0, -2]
    pair = {"a": brawler(), "b": standing_at(2.4, 3.2)}
    assert where(play(pair, do("a effect b", **gust), dice=[15, 10], **OPEN)["b"]) == [3.6, 4.8]
