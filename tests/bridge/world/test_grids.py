"""Pixels on hex and gridless scenes, and regions, as the rules come to see them."""

from itertools import product
from math import dist, sqrt

import pytest

from overbear_bridge.protocol.mirror import SceneData, TokenData
from overbear_bridge.world.piles import SET_OFF
from overbear_bridge.world.scene import Scene
from overbear_bridge.world.shapes import center_of, outline_of
from tests.support import sheets

PITCH = 50 * sqrt(3)
ROWS = {"square": False, "hexes": {"columns": False, "center": [0, 57.74]}}
COLUMNS = {"square": False, "hexes": {"columns": True, "center": [57.74, 50]}}
OPEN = {"square": False}


def token(span):
    return TokenData(
        uuid="t", scene="s", actor="a", name="", x=0, y=0, width=span, height=span, sheet={}
    )


def scene_with(grid):
    return Scene(SceneData(id="s", roster=[], **grid))


def test_a_large_token_is_read_as_the_three_hexes_that_it_has_snapped_to():
    """Row 0 has its centers at 0, 100, 200, and row 1 at 50, 150, 250."""
    scene = scene_with(ROWS)
    two_on_top = scene.position_of(token(2), 2, 50, 0, 0)
    one_on_top = scene.position_of(token(2), 2, 100, 0, 0)
    assert center_of(scene, two_on_top, 2) == pytest.approx((150, 57.74 + PITCH / 3))
    assert center_of(scene, one_on_top, 2) == pytest.approx((200, 57.74 + 2 * PITCH / 3))


def test_a_hex_in_columns_is_flat_topped():
    scene = scene_with(COLUMNS)
    corners = outline_of(scene, scene.position_of(token(1), 1, 0, 0, 0))
    assert {(round(x), round(y)) for x, y in corners} == {
        (0, 50), (29, 0), (87, 0), (115, 50), (87, 100), (29, 100),
    }  # fmt: skip


@pytest.mark.parametrize("grid", [ROWS, COLUMNS])
@pytest.mark.parametrize("span", [1, 2, 3, 4, 6])
def test_a_token_that_is_placed_or_set_off_in_a_pile_is_read_back_on_its_hexes(grid, span):
    scene, corner = scene_with(grid), SET_OFF / sqrt(2)
    offsets = [(0, 0), (SET_OFF, 0), (0, SET_OFF), (-SET_OFF, 0), (0, -SET_OFF), (corner, corner)]
    for x, y in product(range(0, 400, 70), repeat=2):
        place = scene.position_of(token(span), span, x, y, 0)
        assert dist(scene.pixels_of(token(span), span, place), (x, y)) < 62
        for offset in offsets:
            drawn = map(round, scene.pixels_of(token(span), span, place, offset))
            assert scene.position_of(token(span), span, *drawn, 0) == place


def set_out(t, grid, fighter, wolf):
    t.add("fighter", sheets.fighter(), (0, 0), owner="alice", x=fighter[0], y=fighter[1])
    t.add("wolf", sheets.wolf(), (0, 0), x=wolf[0], y=wolf[1])
    t.grid = grid
    t.connect().fight("wolf", "fighter")


def drag(t, *stops):
    wolf = t.tokens["wolf"]
    path = [{"x": x, "y": y, "elevation": 0} for x, y in [(wolf["x"], wolf["y"]), *stops]]
    wolf["x"], wolf["y"] = stops[-1]
    t.ask({"kind": "moved", "token": "wolf", "path": path})
    t.edited("wolf")


@pytest.mark.parametrize(("y", "provokes"), [(740, True), (760, False)])
def test_without_a_grid_a_straight_drag_is_judged_all_along_its_line(bare, y, provokes):
    """The fighter's chain reaches two squares, which is until 2.5 between centers."""
    set_out(bare, OPEN, (500, 500), (0, y))
    drag(bare, (1000, y))
    assert bool(bare.prompts()) is provokes


def test_without_a_grid_a_nudge_is_nothing_and_a_second_step_provokes(bare):
    set_out(bare, OPEN, (500, 500), (645, 500))
    drag(bare, (655, 500))
    drag(bare, (655, 540), (655, 600))
    assert bare.prompts() == []
    drag(bare, (655, 700))
    assert len(bare.prompts()) == 1


def test_a_foe_whose_square_rounds_away_from_the_path_is_still_asked(bare):
    set_out(bare, OPEN, (549, 500), (791, 500))
    drag(bare, (1200, 500))
    assert len(bare.prompts()) == 1


@pytest.mark.parametrize(("walls", "provokes"), [([], True), ([[550, 0, 550, 900]], False)])
def test_on_hexes_a_wall_stands_where_it_is_drawn(bare, walls, provokes):
    bare.walls = walls
    set_out(bare, ROWS, (450, 346), (550, 346))
    drag(bare, (650, 346), (750, 346))
    assert bool(bare.prompts()) is provokes


@pytest.mark.parametrize(("actions", "provokes"), [(["walk"], True), (["fly", "burrow"], False)])
def test_a_region_on_hexes_rules_out_a_step_and_outlives_a_restart(bare, actions, provokes):
    region = {"outlines": [[680, 380, 720, 380, 720, 420, 680, 420]], "actions": actions}
    set_out(bare, ROWS | {"terrain": [region]}, (450, 346), (550, 346))
    bare.dice = {"touch$": 15, "check:fighter": 20, "check:": 1}
    drag(bare, (650, 346))
    bare.connect()
    assert bool(bare.prompts()) is provokes
    if provokes:
        bare.answer("Trip", by="alice")
        assert (bare.tokens["wolf"]["x"], bare.tokens["wolf"]["y"]) == (550, 346)


def test_a_rider_is_drawn_on_a_mount_that_has_one_hex_on_top(bare):
    """The horse's hexes have their centers at (200, 58), (150, 144) and (250, 144)."""
    bare.grid = ROWS
    bare.add("horse", sheets.orc() | {"name": "Horse"}, (1, 0), width=2, height=2)
    bare.tokens["horse"]["sheet"]["system"]["traits"] |= {"size": "lg", "actualSize": "lg"}
    bare.add("fighter", sheets.fighter(), (0, 0), x=250, y=0)
    bare.connect().does("fighter", "mount", "horse")
    rider = bare.tokens["fighter"]
    assert (rider["x"] + 50, rider["y"] + 58) in [(200, 58), (150, 145), (250, 145)]


def test_the_table_is_told_when_a_declared_charge_is_lost_to_the_terrain(bare):
    region = {"outlines": [[1000, 0, 1100, 0, 1100, 900, 1000, 900]], "actions": ["walk"]}
    set_out(bare, {"terrain": [region]}, (500, 500), (1200, 500))
    bare.does("wolf", "declare", mode="charge")
    bare.move("wolf", (9, 5))
    assert "so this is an ordinary move" in str([*bare.cards.values()][-1])
