"""A creature's space, and what each kind of grid must be able to say about spaces.

A grid counts in its own two axes, on which the cell `(x, y)` has its center at `(x + ½, y + ½)`.
A hex grid's axes are slanted. Straight lines stay straight on them, so walls use them too.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import atan2, cos, hypot, pi, radians
from typing import NamedTuple

from ..model.creature import Hexes, Position, Square
from ..model.situation import FEET

Point = tuple[float, float]
Way = tuple[float, float]
"""One step in some direction."""
NOWHERE: Way = (0, 0)

DIRECTIONS = {
    "north": (0, -1), "northeast": (1, -1), "east": (1, 0), "southeast": (1, 1),
    "south": (0, 1), "southwest": (-1, 1), "west": (-1, 0), "northwest": (-1, -1),
}  # fmt: skip

_FLANKING_COSINE = cos(radians(150)) + 1e-9


class Space(NamedTuple):
    """A cube of squares; or as tall, a patch of hexes or a circle."""

    x: int
    y: int
    span: int = 1
    level: int = 0
    """Squares above the ground floor."""
    off_grid: tuple[float, float] | None = None
    floor: str = ""
    hexes: Hexes = ""
    flipped: bool = False

    @staticmethod
    def of(p: Position, span: int) -> "Space":
        (x, y), level = p.at, p.altitude // FEET
        return Space(x, y, span, level, p.off_grid, p.floor.name, p.hexes, p.flipped)

    @property
    def corner(self) -> Square:
        return self.x, self.y

    @property
    def slant(self) -> int:
        """On hexes, the least `x + y` of its cells. It is `span` across along this axis too."""
        return self.x + self.y + (self.span - 1 + self.flipped) // 2

    def at(self, square: Square) -> "Space":
        return Space._make((*square, *self[2:]))

    def as_position(self, like: Position) -> Position:
        lie = self.off_grid, like.floor, like.hexes, like.flipped
        return Position((self.x, self.y), like.elevation, like.footing, *lie)

    def squares(self) -> Iterator[Square]:
        for y in range(self.y, self.y + self.span):
            for x in range(self.x, self.x + self.span):
                if not self.hexes or 0 <= x + y - self.slant < self.span:
                    yield x, y


class Box(NamedTuple):
    """A rectangle of cells. Its right and its bottom are the first that lie outside it."""

    left: int
    top: int
    right: int
    bottom: int


def gap(start: int, span: int, other_start: int, other_span: int) -> int:
    """Along one axis, the steps between the nearest cells of two stretches."""
    if other_start >= start + span:
        return other_start - start - span + 1
    return start - other_start - other_span + 1 if start >= other_start + other_span else 0


class Grid(ABC):
    """All of this is as seen from above. Height is added in `space`."""

    directions: Mapping[str, Way]
    """The ways that can be named, by their points of the compass."""
    core = 0.6
    """Against walls, a cell is taken at this part of its size. So a wall along its edge is never
    on both sides of a corner, and one drawn a little off the grid gives no false cover."""
    corners: Sequence[Point]
    """Those of a cell, from its center, in order around it."""

    @abstractmethod
    def apart(self, a: Space, b: Space) -> tuple[int, int]:
        """Two offsets between the nearest cells. The second is 0 where there are no diagonals."""

    @abstractmethod
    def stride(self, a: Position, b: Position) -> tuple[float, float]:
        """The same for a move, unrounded."""

    @abstractmethod
    def heading(self, start: Space, toward: Space) -> Way:
        """The step that leads from one space to another, or `NOWHERE` if they overlap."""

    @abstractmethod
    def outline(self, space: Space) -> list[Point]:
        """Its edge, in order around it."""

    @abstractmethod
    def between(self, start: Space, end: Space) -> Iterator[Space]:
        """The places on the straight way from one to the other, without either."""

    def true(self, point: Point) -> Point:
        """A point on upright axes, on which lengths and angles are as on the map."""
        return point

    def centers(self, space: Space) -> list[Point]:
        return [(x + 0.5, y + 0.5) for x, y in space.squares()]

    def middle(self, space: Space) -> Point:
        xs, ys = zip(*self.centers(space), strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def contains(self, space: Space, center: Point) -> bool:
        """Whether the center of some cell lies in a space."""
        return center in self.centers(space)

    def moved(self, space: Space, way: Way, steps: int = 1) -> Space:
        return space.at((space.x + round(way[0] * steps), space.y + round(way[1] * steps)))

    def toward(self, start: Point, end: Point) -> Point:
        return self.true((end[0] - start[0], end[1] - start[1]))

    def bearing(self, start: Space, toward: Space) -> str | None:
        """The nearest point of the compass, unless the two overlap."""
        if not any(self.apart(start, toward)):
            return None
        east, south = self.toward(self.middle(start), self.middle(toward))
        return [*DIRECTIONS][round(atan2(east, -south) / (pi / 4)) % len(DIRECTIONS)]

    def within(self, mover: Space, host: Space) -> list[Square]:
        """Each place where the smaller of two spaces lies wholly inside the larger."""

        def along(start: int) -> range:
            low, high = sorted((start, start + host.span - mover.span))
            return range(low, high + 1)

        return [(x, y) for y in along(host.y) for x in along(host.x)]

    def around(self, mover: Space, host: Space) -> list[Square]:
        """Each place where the mover would be adjacent to the host."""
        return [
            (x, y)
            for y in range(host.y - mover.span - 1, host.y + host.span + 2)
            for x in range(host.x - mover.span - 1, host.x + host.span + 2)
            if max(self.apart(mover.at((x, y)), host)) == 1
        ]

    def nearest_first(self, mover: Space, squares: list[Square]) -> list[Square]:
        return sorted(squares, key=lambda square: hypot(*self.toward(mover.corner, square)))

    def on_opposite_sides(self, a: Space, b: Space, target: Space) -> bool:
        """Whether a cell of each is 150° or more from the other, seen from the target's middle."""
        middle = self.middle(target)

        def rays(space: Space) -> list[Point]:
            outside = (at for at in self.centers(space) if not self.contains(target, at))
            return [self.toward(middle, at) for at in outside]

        return any(
            p[0] * q[0] + p[1] * q[1] <= _FLANKING_COSINE * hypot(*p) * hypot(*q)
            for p in rays(a)
            for q in rays(b)
        )

    @abstractmethod
    def in_burst(self, center: Square, radius: int, space: Space) -> bool:
        """Whether any of a space is within so many steps of the corner that is named by a cell."""

    def burst_outline(self, center: Square, radius: int, like: Space) -> list[Point]:
        """The edge of that area, in order around it."""
        xs, ys = (range(n - radius, n + radius) for n in center)
        cells = (like._replace(x=x, y=y, span=1) for x in xs for y in ys)
        return self._edge_of(cell.corner for cell in cells if self.in_burst(center, radius, cell))

    def _edge_of(self, cells: Iterable[Square]) -> list[Point]:
        """They must be in one piece, with no hole. Corners are counted in sixths, to be exact."""
        corners = [(round(6 * dx), round(6 * dy)) for dx, dy in self.corners]
        rings = ([(6 * x + dx, 6 * y + dy) for dx, dy in corners] for x, y in cells)
        sides = {side for ring in rings for side in pairwise([*ring, ring[0]])}
        onward = {start: end for start, end in sides if (end, start) not in sides}
        edge = [min(onward)]
        while len(edge) < len(onward):
            edge.append(onward[edge[-1]])
        return [(x / 6 + 0.5, y / 6 + 0.5) for x, y in edge]

    def length(self, route: Sequence[Position]) -> int:
        """In steps. Every second diagonal counts double, and rising as one goes is a diagonal."""
        strides = [
            sorted((*self.stride(a, b), abs(b.altitude - a.altitude) // FEET))
            for a, b in pairwise(route)
        ]
        diagonals = int(sum(across for _, across, _ in strides))
        return round(sum(far for _, _, far in strides)) + diagonals // 2
