"""The worlds that are measured. Nobody in them is ever felled, or asked anything."""

from random import Random

from tests.benchmarks.cast import CAST
from tests.support.sheet_builder import natural, sheet
from tests.support.world import SQUARE, World

ROAD = 20
"""The row along which the runner moves."""
START, END = (16, ROAD), (28, ROAD)
FOES = [(x, ROAD + (-1) ** n) for n, x in enumerate(range(18, 27, 2))]
STANDING_ANSWERS = {"aoo": "attack", "counter_trip": "yes", "follow_up": "yes", "drop_weapon": "no"}


def _add(world, name, sheet, at, **fields):
    world.add(name, sheet, at, **fields)
    world.attributes(name)["hp"] |= {"value": 5000, "max": 5000}


def duel():
    world = World()
    _add(world, "fighter", CAST["tripper"], (2, 2), owner="alice")
    _add(world, "wolf", CAST["wolf"], (3, 2))
    return world


def gauntlet(times=1):
    """45 by 45 squares with 200 tokens and 2,000 walls; or that many times as much of each.

    The road and the foes' squares are kept clear. All around, the density is the same.
    """
    world, rng, side = World(), Random(0), round(45 * times**0.5)
    _add(world, "fighter", CAST["tripper"], START, owner="alice")
    for n, at in enumerate(FOES):
        _add(world, f"foe{n}", CAST["foe"], at)

    def is_clear_of_the_road(x, y):
        return not (START[0] - 1 <= x <= END[0] + 1 and ROAD - 1 <= y <= ROAD + 2)

    squares = [(x, y) for x in range(side) for y in range(side) if is_clear_of_the_road(x, y)]
    for n, at in enumerate(rng.sample(squares, 200 * times - len(world.tokens))):
        world.add(f"extra{n}", CAST["wolf"] if n % 2 else CAST["foe"], at)
    edges = [((x, y), end) for x, y in squares for end in ((x + 1, y), (x, y + 1))]
    for start, end in rng.sample(edges, 2000 * times):
        world.wall(start, end)
    world.begin_combat(*(f"foe{n}" for n in range(len(FOES))), "fighter")
    world.turn_by(len(FOES))
    return world


def _rings_around(corner, side, count):
    """The nearest squares to a creature's space."""
    (left, top), reach = corner, range(-12, side + 12)

    def gap(square):
        return max(-square[0], -square[1], square[0] - side + 1, square[1] - side + 1)

    squares = sorted(((x, y) for x in reach for y in reach if gap((x, y)) > 0), key=gap)
    return [(left + x, top + y) for x, y in squares[:count]]


def surrounded(foes, champion=None, side=1):
    """The champion has the turn, and the foes crowd round it. All have their own hit points, since
    odds are quicker to find where no blow can fell anyone."""
    world, names = World(), [f"foe{n}" for n in range(foes)]
    world.add("fighter", champion or CAST["swordsman"], (20, 20), owner="alice")
    world.tokens["fighter"] |= {"width": side, "height": side}
    for name, at in zip(names, _rings_around((20, 20), side, foes), strict=True):
        world.add(name, CAST["foe"], at)
    world.begin_combat("fighter", *names)
    world.turn_by(foes + 1)
    return world


def colossus(foes):
    return surrounded(foes, CAST["colossus"], side=6)


def monstrous_bite(bites):
    """The fighter's every maneuver provokes 100d100, that many times over."""
    world = surrounded(1)
    world.add("foe0", sheet("Maw", natural("Bite", *["100d100"] * bites)), (21, 20))
    return world


def multitude(tokens):
    """They stand apart, a hundred to a row, and share one sheet in this process's memory."""
    world = World()
    world.add("foe0", CAST["foe"], (0, 0))
    for n in range(1, tokens):
        place = {"x": n % 100 * 3 * SQUARE, "y": n // 100 * 3 * SQUARE}
        world.tokens[f"foe{n}"] = world.tokens["foe0"] | {"uuid": f"foe{n}", **place}
    return world


def long_road(tokens):
    """A diagonal of 499 squares with one foe beside it, and everyone else off it."""
    world, rng = World(), Random(0)
    _add(world, "fighter", CAST["tripper"], (0, 0), owner="alice")
    _add(world, "foe0", CAST["foe"], (251, 250))
    squares = [(x, y) for x in range(0, 500, 2) for y in range(0, 500, 2) if abs(x - y) > 20]
    for n, at in enumerate(rng.sample(squares, tokens - 2)):
        world.add(f"extra{n}", CAST["foe"], at)
    world.begin_combat("foe0", "fighter")
    world.turn_by(1)
    return world
