"""Asking a sitting for the preview of a drag that is then not made."""

from itertools import pairwise
from math import sqrt

from tests.support.world import SQUARE

HEXES = {"square": False, "hexes": {"columns": False, "center": [50, 100 / sqrt(3)]}}
GRIDS = {"squares": {}, "hexes": HEXES, "gridless": {"square": False}}


def pixels(t, rng, column, row):
    """Where a token would be dropped, at about this place."""
    if "hexes" in t.grid:
        return {"x": column * 100 + row % 2 * 50, "y": round(row * 50 * sqrt(3))}
    off = 25 if "square" in t.grid else 0
    return {"x": column * 100 + rng.randint(-off, off), "y": row * 100 + rng.randint(-off, off)}


def preview(t, name, *stops, by="alice", **fields):
    """By default its user sees every token, so that only the daemon hides any."""
    before = dict(t.tokens[name])
    ask = {"sees": list(t.tokens)} | t.drag(name, *stops, **fields) | {"kind": "preview"}
    t.tokens[name].update(before)
    reply = t.ask(ask, by)
    assert reply["refusal"] is None
    return reply["preview"]


def squares_of(polygons):
    return {(min(points[::2]) // SQUARE, min(points[1::2]) // SQUARE) for points in polygons}


def covers(polygons, point, within=0):
    """Whether some polygon holds the point, or one that is so many pixels beside it."""

    def holds(polygon, x, y):
        corners = list(zip(polygon[::2], polygon[1::2], strict=True))
        sides = [(a, b) for a, b in pairwise([*corners, corners[0]]) if (a[1] > y) != (b[1] > y)]
        return sum(x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides) % 2

    near = [(point[0] + dx, point[1] + dy) for dx in (-within, within) for dy in (-within, within)]
    return any(holds(polygon, x, y) for polygon in polygons for x, y in near)
