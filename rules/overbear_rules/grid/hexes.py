"""Hex grids, in rows or in columns.

The six neighbors of a hex differ from it by one along `x`, along `y`, or along both in opposite
senses. A space is `span` hexes across along `x`, `y` and `x + y`, which makes it 1, 3, 7, 12 or 27
hexes. One of an even span has no middle hex, and lies one of two ways: see `Position.flipped`.
"""

from collections.abc import Iterator
from math import floor, hypot, sqrt

from ..model.creature import Position, Square
from .base import NOWHERE, Grid, Point, Space, Way, gap

_WAYS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
_CORNERS_IN_THIRDS = ((2, -1), (1, 1), (-1, 2), (-2, 1), (-1, -1), (1, -2))
_PITCH = sqrt(3) / 2
"""From the middle of one row or column to that of the next."""


class HexGrid(Grid):
    corners = tuple((x / 3, y / 3) for x, y in _CORNERS_IN_THIRDS)
    core = 0.45  # A straight wall cuts the tips off the hexes beside it.

    def __init__(self, in_columns: bool) -> None:
        self._in_columns = in_columns
        here = Space(0, 0)
        self.directions = {str(self.bearing(here, here.at(way))): way for way in _WAYS}

    def true(self, point: Point) -> Point:
        x, y = point
        return (x * _PITCH, y + x / 2) if self._in_columns else (x + y / 2, y * _PITCH)

    def apart(self, a: Space, b: Space) -> tuple[int, int]:
        axes = (a.x, b.x), (a.y, b.y), (a.slant, b.slant)
        return max([gap(own, a.span, other, b.span) for own, other in axes]), 0

    def stride(self, a: Position, b: Position) -> tuple[float, float]:
        return self.apart(Space(*a.at), Space(*b.at))

    def heading(self, start: Space, toward: Space) -> Way:
        """Of the steps that bring it nearer, the one most in line with the two middles."""
        if not any(self.apart(start, toward)):
            return NOWHERE

        def remoteness(way: Way) -> tuple[int, float]:
            there = self.moved(start, way)
            left = hypot(*self.toward(self.middle(there), self.middle(toward)))
            return self.apart(there, toward)[0], round(left, 6)

        return min(_WAYS, key=remoteness)

    def within(self, mover: Space, host: Space) -> list[Square]:
        low, high = sorted((host.slant, host.slant + host.span - mover.span))
        boxed = super().within(mover, host)
        # Two of one size that lie different ways can only share most of their hexes.
        return [at for at in boxed if low <= mover.at(at).slant <= high] or boxed

    def outline(self, space: Space) -> list[Point]:
        return self._edge_of(space.squares())

    def in_burst(self, center: Square, radius: int, space: Space) -> bool:
        """A distance from a corner is that from the farthest of the three hexes that meet there."""
        x, y = center
        around = Space(x, y), Space(x - 1, y), Space(x, y - 1)
        cells = (Space(*cell) for cell in space.squares())
        return any(all(self.apart(cell, near)[0] <= radius for near in around) for cell in cells)

    def between(self, start: Space, end: Space) -> Iterator[Space]:
        dx, dy = end.x - start.x, end.y - start.y
        steps = max(abs(dx), abs(dy), abs(dx + dy))
        # The line is nudged, so that where it runs along an edge it keeps to one side.
        ways = (self._nearest((dx * n / steps + 1e-6, dy * n / steps)) for n in range(1, steps))
        return (self.moved(start, way) for way in ways)

    def _nearest(self, point: Point) -> Square:
        near = [(floor(point[0]) + x, floor(point[1]) + y) for x in (0, 1) for y in (0, 1)]
        return min(near, key=lambda at: hypot(*self.toward(point, at)))
