"""Open ground with no grid. A space is a circle, and a step is 5 feet in any direction."""

from collections.abc import Iterator
from math import cos, dist, floor, hypot, sin, tau

from ..model.creature import Position, Square
from .base import DIRECTIONS, NOWHERE, Grid, Point, Space, Way


def _circle(radius: float, points: int) -> list[Point]:
    return [(radius * cos(tau * n / points), radius * sin(tau * n / points)) for n in range(points)]


def _unit(x: float, y: float) -> Way:
    return x / hypot(x, y), y / hypot(x, y)


class Gridless(Grid):
    directions = {name: _unit(*way) for name, way in DIRECTIONS.items()}
    corners = tuple(_circle(0.5, 8))

    def middle(self, space: Space) -> Point:
        dx, dy = space.off_grid or NOWHERE
        return space.x + dx + space.span / 2, space.y + dy + space.span / 2

    def centers(self, space: Space) -> list[Point]:
        """A big creature's cells are its middle, and a ring of them just inside its edge."""
        x, y = self.middle(space)
        ring = _circle((space.span - 1) / 2, 8) if space.span > 1 else []
        return [(x, y), *((x + dx, y + dy) for dx, dy in ring)]

    def contains(self, space: Space, center: Point) -> bool:
        return dist(self.middle(space), center) <= space.span / 2

    def apart(self, a: Space, b: Space) -> tuple[int, int]:
        """Two circles that touch are adjacent."""
        between_edges = dist(self.middle(a), self.middle(b)) - (a.span + b.span) / 2
        return max(0, round(between_edges + 1)), 0

    def stride(self, a: Position, b: Position) -> tuple[float, float]:
        return dist(self.middle(Space.of(a, 1)), self.middle(Space.of(b, 1))), 0

    def heading(self, start: Space, toward: Space) -> Way:
        if not any(self.apart(start, toward)):
            return NOWHERE
        return _unit(*self.toward(self.middle(start), self.middle(toward)))

    def moved(self, space: Space, way: Way, steps: int = 1) -> Space:
        dx, dy = space.off_grid or NOWHERE
        x, y = space.x + dx + way[0] * steps, space.y + dy + way[1] * steps
        at = floor(x + 0.5), floor(y + 0.5)
        return space.at(at)._replace(off_grid=(round(x - at[0], 2), round(y - at[1], 2)))

    def within(self, mover: Space, host: Space) -> list[Square]:
        """A circle has no corners. The mover is taken to be as far off the grid as its host."""
        room, aligned = (
            abs(host.span - mover.span) / 2 + 0.25,
            mover._replace(off_grid=host.off_grid),
        )
        boxed = super().within(mover, host)
        return [at for at in boxed if dist(self.middle(aligned.at(at)), self.middle(host)) <= room]

    def outline(self, space: Space) -> list[Point]:
        x, y = self.middle(space)
        return [(x + dx, y + dy) for dx, dy in _circle(space.span / 2, 24)]

    def in_burst(self, center: Square, radius: int, space: Space) -> bool:
        """As on a grid, it must take in the center of a cell, and not just touch the space."""
        return dist(center, self.middle(space)) - (space.span - 1) / 2 <= radius

    def burst_outline(self, center: Square, radius: int, like: Space) -> list[Point]:
        return [(center[0] + dx, center[1] + dy) for dx, dy in _circle(radius, 48)]

    def between(self, start: Space, end: Space) -> Iterator[Space]:
        """The way is cut into equal steps, as near to 5 feet as they can be."""
        dx, dy = self.toward(self.middle(start), self.middle(end))
        steps = round(hypot(dx, dy))
        return (self.moved(start, (dx / steps, dy / steps), n) for n in range(1, steps))
