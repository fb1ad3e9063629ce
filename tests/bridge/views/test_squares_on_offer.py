"""A square that is a whole answer is where its creature then comes to be, on each kind of grid."""

from math import dist, sqrt

import pytest

from tests.support import sheets
from tests.support.previewing import GRIDS, covers
from tests.support.sheet_builder import edited, feat, natural, sheet

WINS = {"(check|hold):monster": 20, "(check|hold):|save$": 1, "attack$|touch$": 15}
STURDY = {"attributes.hp": {"value": 90, "max": 90, "temp": 0, "nonlethal": 0}}
SLAM, BITE = natural("Slam", "1d6"), natural("Bite", "1d4")
HUGE = {"size": "huge", "strength": 26, "base_attack": 9}
GIANT = sheet("Giant", SLAM, feat("Awesome Blow"), **HUGE)
CUBE = sheet("Gelatinous Cube", SLAM, kind="ooze", **HUGE)
DRAGON = sheet("Red Dragon", BITE, feat("Snatch"), kind="dragon", **HUGE)
SIZES = ["sm", "lg"]


@pytest.fixture(params=GRIDS)
def t(bare, request):
    bare.grid = GRIDS[request.param]
    bare.dice = WINS | {"damage|distance": 1}
    return bare


def place(t, column, row):
    """Without a grid, it is a little off the lines."""
    height = round(row * 50 * sqrt(3)) if "hexes" in t.grid else row * 100 + 17 * bool(t.grid)
    return {"at": (column, row), "y": height}


def face_off(t, monster, size):
    sizes = {"traits.size": size, "traits.actualSize": size}
    prey = edited(sheets.fighter("Kukri"), STURDY | sizes)
    t.add("prey", prey, owner="alice", **place(t, 8, 6))
    t.add("monster", edited(monster, STURDY | {"attributes.conditions": {}}), **place(t, 5, 5))
    t.connect().rule(grapple_rules="srd", monsters_ignore_size_limit="true")
    t.correct("prey", aoo="pass")
    t.fight("monster", "prey")


def middle_of(t, name):
    token = t.tokens[name]
    across = token["width"] * 100
    down = (0.75 * token["height"] + 0.25) * 200 / sqrt(3) if "hexes" in t.grid else across
    return token["x"] + across / 2, token["y"] + down / 2


def each_square_clicked(t, *act, **options):
    """Makes the act, clicks a square and yields it, and then undoes the act for the next."""
    exchange, clicked = t.does(*act, **options), []
    while True:
        (prompt,) = t.prompts()
        (question,), squares = prompt["questions"], prompt["map"]["squares"]
        answers = [button["request"]["answer"] for button in question["groups"][0]["buttons"]]
        assert sorted(question["squares"].values()) == sorted(answers)
        square = squares[len(clicked)]
        answer = question["squares"][square["letter"]]
        t.ask({"kind": "answer", "question": question["id"], "answer": answer})
        clicked.append(answer)
        yield square
        if len(clicked) == len(squares):
            assert len(clicked) > 1
            return
        assert t.about(exchange, "undo")["refusal"] is None
        exchange = t.does(*act, **options)


def stands_on(t, name, square):
    """The box around three hexes has its middle a little off theirs."""
    slack = 15 if "hexes" in t.grid and t.tokens[name]["width"] == 2 else 2
    middle = middle_of(t, name)
    return dist(middle, square["center"]) < slack and covers([square["outline"]], middle)


@pytest.mark.parametrize("size", SIZES)
def test_an_awesome_blow_sends_its_victim_there(t, size):
    face_off(t, GIANT, size)
    for square in each_square_clicked(t, "monster", "awesome-blow", "prey"):
        assert stands_on(t, "prey", square)


@pytest.mark.parametrize("size", SIZES)
def test_one_that_dodges_a_cube_is_pushed_there(t, size):
    face_off(t, CUBE, size)
    t.dice = {"save$": 20}
    for square in each_square_clicked(t, "monster", "engulf", "prey"):
        assert stands_on(t, "prey", square)


@pytest.mark.parametrize("size", SIZES)
def test_a_grapple_is_dragged_there(t, size):
    face_off(t, GIANT, size)
    t.does("monster", "grapple", "prey")
    t.next_turn(2)
    for square in each_square_clicked(t, "monster", "drag", direction="east"):
        assert stands_on(t, "monster", square)
        assert covers([square["outline"]], middle_of(t, "prey"))


def test_a_fling_goes_that_way(t):
    face_off(t, DRAGON, "sm")
    t.does("monster", "free-grab", "prey")
    t.next_turn(2)
    t.dice = {"distance": 6, "damage": 1}
    start = middle_of(t, "prey")
    for square in each_square_clicked(t, "monster", "fling", "prey"):
        end = middle_of(t, "prey")
        by_way_of_it = dist(start, square["center"]) + dist(square["center"], end)
        assert by_way_of_it == pytest.approx(dist(start, end), abs=15)
        assert not covers([square["outline"]], middle_of(t, "monster"))
