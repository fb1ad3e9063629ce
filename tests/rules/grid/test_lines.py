"""Lines and shapes at their edges: walls that are only touched, slanted terrain, and rounding."""

from fractions import Fraction as F
from itertools import combinations, product
from math import dist

import pytest

from overbear_rules.grid.cover import Cover, cover, walled_off, walls_between
from overbear_rules.grid.space import (
    GRIDLESS,
    Space,
    box_around,
    directions_from,
    feet_along,
    feet_between,
    grid_of,
    heading,
    moved,
    on_opposite_sides,
    squares_within,
)
from overbear_rules.grid.terrain import is_hampered
from overbear_rules.model.creature import Floor, Position
from overbear_rules.model.situation import Terrain, Wall


def loose(x, y, span=1):
    return Space(0, 0, span, off_grid=(x, y))


def crosses(p, q, a, b):
    """Whether two segments that are not parallel have a point in common."""
    (rx, ry), (sx, sy) = (q[0] - p[0], q[1] - p[1]), (b[0] - a[0], b[1] - a[1])
    (dx, dy), area = (a[0] - p[0], a[1] - p[1]), rx * sy - ry * sx
    return (
        area != 0 and 0 <= F(dx * sy - dy * sx, area) <= 1 and 0 <= F(dx * ry - dy * rx, area) <= 1
    )


@pytest.mark.parametrize("end", [(2, 1), (3, 1), (3, 2), (1, 3)])
def test_a_wall_stops_a_line_that_it_so_much_as_touches_unless_it_runs_along_it(end):
    points = list(product(range(50, 400, 100), repeat=2))
    p, q = (150, 150), (end[0] * 100 + 50, end[1] * 100 + 50)
    for a, b in product(points, repeat=2):
        assert walled_off(Space(1, 1), Space(*end), [Wall(*a, *b)]) == crosses(p, q, a, b)


def test_a_big_creature_can_be_struck_in_whichever_square_is_not_walled_off():
    wall = Wall(100, -100, 100, 100)
    assert cover(Space(0, 0), Space(1, -1, 3), (wall,), (), adjacent=True) is not Cover.TOTAL


@pytest.mark.parametrize("body", [Space(3, -1, 3), Space(-3, -1, 3)], ids=["target", "attacker"])
def test_a_giant_just_behind_either_gives_no_cover(body):
    assert cover(Space(0, 0), Space(2, 0), (), (body,), adjacent=False) is Cover.NONE


@pytest.mark.parametrize("way", GRIDLESS.directions.values())
@pytest.mark.parametrize(
    ("beyond", "given"), [(0.6, Cover.NONE), (0.2, Cover.NONE), (-0.6, Cover.PARTIAL)]
)
def test_without_a_grid_a_body_that_overlaps_the_target_shields_it_only_from_in_front(
    way, beyond, given
):
    attacker, target, body = (
        loose(9 + way[0] * far, 7 + way[1] * far) for far in (0, 3, 3 + beyond)
    )
    assert cover(attacker, target, (), (body,), adjacent=False) is given


def test_without_a_grid_a_big_creatures_cells_lie_half_a_square_inside_its_edge():
    medium, large = (GRIDLESS.centers(loose(0, 0, span)) for span in (1, 2))
    assert medium == [(0.5, 0.5)]
    assert [round(dist(center, (1, 1)), 6) for center in large] == [0] + [0.5] * 8


def test_without_a_grid_a_circle_holds_what_is_on_its_edge():
    assert [GRIDLESS.contains(loose(0, 0, 2), (x, 1)) for x in (2, 2.1)] == [True, False]
    assert [GRIDLESS.in_burst((0, 0), 4, loose(x, -0.5)) for x in (3.5, 3.6)] == [True, False]


def test_without_a_grid_places_are_kept_in_hundredths_of_a_square():
    assert moved(loose(0, 0), GRIDLESS.directions["southeast"]).off_grid == (-0.29, -0.29)


@pytest.mark.parametrize(
    ("start", "end", "between"),
    [
        (Space(0, 0), Space(5, 2), [(1, 0), (2, 1), (3, 1), (4, 2)]),
        (Space(0, 0), Space(2, 5), [(0, 1), (1, 2), (1, 3), (2, 4)]),
        (loose(0, 0), loose(3, 0), [(1, 0), (2, 0)]),
        (Space(0, 0, hexes="rows"), Space(4, 1), [(1, 0), (2, 0), (2, 1), (3, 1)]),
        (Space(0, 0, hexes="rows"), Space(1, 4), [(0, 1), (0, 2), (1, 2), (1, 3)]),
    ],
)
def test_a_straight_way_takes_the_nearest_place_at_each_step(start, end, between):
    assert [space.corner for space in grid_of(start).between(start, end)] == between


@pytest.mark.parametrize("hexes", ["rows", "columns"])
def test_each_neighboring_hex_is_one_step_away_and_in_the_direction_of_its_name(hexes):
    here = Space(0, 0, hexes=hexes)
    grid = grid_of(here)
    for name, way in directions_from(here).items():
        assert dist(grid.true(way), (0, 0)) == pytest.approx(1)
        assert grid.bearing(here, moved(here, way, 5)) == name
    assert grid.bearing(here, here) is None


@pytest.mark.parametrize("flipped", [False, True])
def test_each_hex_of_a_big_creature_is_a_place_within_it(flipped):
    host = Space(0, 0, 2, hexes="rows", flipped=flipped)
    assert sorted(squares_within(Space(5, 5, hexes="rows"), host)) == sorted(host.squares())


@pytest.mark.parametrize("hexes", ["", "rows"])
def test_the_box_around_two_spaces_has_room_for_slanted_axes(hexes):
    one, other = Space(4, 4, hexes=hexes), Space(6, 5, hexes=hexes)
    assert box_around(one, other) == ((3, 3, 8, 7) if hexes else (4, 4, 7, 6))


@pytest.mark.parametrize(
    ("route", "feet"),
    [
        ([], 0),
        ([Position((n, n)) for n in range(5)], 5 + 10 + 5 + 10),
        ([Position((n, 0), 20 + 5 * n) for n in range(3)], 5 + 10),
    ],
)
def test_every_second_diagonal_counts_double_and_rising_is_a_diagonal(route, feet):
    assert feet_along(route) == feet


def test_height_counts_from_the_floor():
    aloft, below = (Position((0, 0), feet, floor=Floor("loft", 20)) for feet in (10, 0))
    assert (aloft.altitude, feet_between(Space.of(aloft, 1), Space.of(below, 1))) == (30, 10)


def test_terrain_with_slanted_edges_and_an_island_in_its_hole():
    def diamond(radius):
        return tuple(
            (550 + dx * radius, 550 + dy * radius) for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0))
        )

    patch = Terrain((diamond(450), diamond(250), diamond(150)))
    for x, y in product(range(11), repeat=2):
        assert is_hampered(Position((x, y)), 1, [patch]) == (
            abs(x - 5) + abs(y - 5) in (0, 1, 3, 4)
        )


@pytest.mark.parametrize(
    "line", [(20, 50, -90, 50), (80, 50, 190, 50), (50, 20, 50, -90), (50, 80, 50, 190)]
)
def test_a_wall_that_ends_on_the_core_of_a_square_is_looked_at(line):
    walls = Wall(*line), Wall(*line[2:], *line[:2])
    assert walls_between(Space(0, 0), Space(0, 0), walls) == walls


def test_on_hexes_a_heading_always_leads_nearer():
    target = Space(0, 0, 4, hexes="rows")
    for x, y, span in product(range(-6, 8), range(-6, 8), (1, 2)):
        start = Space(x, y, span, hexes="rows")
        nearer = moved(start, heading(start, target))
        assert feet_between(nearer, target) == max(0, feet_between(start, target) - 5)


def test_two_flank_if_a_line_between_their_squares_crosses_opposite_sides():
    def centers(space):
        return [(2 * x + 1, 2 * y + 1) for x, y in space.squares()]

    opposite = [((0, 0), (0, 4)), ((4, 0), (4, 4))], [((0, 0), (4, 0)), ((0, 4), (4, 4))]
    places = [Space(x, y, 2) for x, y in product(range(-2, 3), repeat=2)]
    for a, b in combinations(places, 2):
        lines = product(centers(a), centers(b), opposite)
        flanked = any(all(crosses(p, q, *side) for side in sides) for p, q, sides in lines)
        assert on_opposite_sides(a, b, Space(0, 0, 2)) == flanked
