"""The space that a creature fills, and how far apart two spaces are."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from ..model.creature import Creature, Position, Square
from ..model.situation import FEET
from ..model.size import SIZES

DIRECTIONS = {
    "north": (0, -1), "northeast": (1, -1), "east": (1, 0), "southeast": (1, 1),
    "south": (0, 1), "southwest": (-1, 1), "west": (-1, 0), "northwest": (-1, -1),
}  # fmt: skip


class Space(NamedTuple):
    """A cube of squares."""

    x: int
    y: int
    span: int = 1
    level: int = 0
    """Squares above the ground floor."""
    off_grid: tuple[float, float] | None = None
    floor: str = ""

    @staticmethod
    def of(position: Position, span: int) -> "Space":
        level = position.altitude // FEET
        return Space(*position.at, span, level, position.off_grid, position.floor.name)

    @property
    def corner(self) -> Square:
        return self.x, self.y

    def at(self, square: Square) -> "Space":
        return Space(*square, self.span, self.level, self.off_grid, self.floor)

    def squares(self) -> Iterator[Square]:
        for y in range(self.y, self.y + self.span):
            for x in range(self.x, self.x + self.span):
                yield x, y


def _gap(start: int, span: int, other_start: int, other_span: int) -> int:
    return max(0, other_start - start - span + 1, start - other_start - other_span + 1)


def offsets(a: Space, b: Space) -> tuple[int, int]:
    """The two largest offsets, in squares, between the nearest squares of two spaces."""
    across, down = _gap(a.x, a.span, b.x, b.span), _gap(a.y, a.span, b.y, b.span)
    if a.off_grid is not None and b.off_grid is not None:
        across, down = _straight_gap(a, b, a.off_grid, b.off_grid), 0
    if a.level == b.level:
        return (across, down) if across > down else (down, across)
    _, second, first = sorted((across, down, _gap(a.level, a.span, b.level, b.span)))
    return first, second


def _straight_gap(
    a: Space, b: Space, a_off: tuple[float, float], b_off: tuple[float, float]
) -> int:
    """Without squares, spaces are circles, and two that touch are adjacent."""
    growth = (a.span - b.span) / 2
    between_centers = hypot(
        a.x + a_off[0] - b.x - b_off[0] + growth, a.y + a_off[1] - b.y - b_off[1] + growth
    )
    return max(0, round(between_centers - (a.span + b.span) / 2 + 1))


def feet_between(a: Space, b: Space, diagonal_exception: bool = False) -> int:
    """Diagonals cost 5, 10, 5, 10. By the exception, the second diagonal square is 10 ft away."""
    larger, smaller = offsets(a, b)
    if diagonal_exception and larger == smaller == 2:
        return 2 * FEET
    return FEET * (larger + smaller // 2)


def feet_along(route: Sequence[Position]) -> int:
    """The length of a way from square to square. Every second diagonal counts double."""
    steps = [
        sorted(
            (abs(b.at[0] - a.at[0]), abs(b.at[1] - a.at[1]), abs(b.altitude - a.altitude) // FEET)
        )
        for a, b in pairwise(route)
    ]
    return FEET * (sum(far for _, _, far in steps) + sum(across for _, across, _ in steps) // 2)


def space_of(creature: Creature) -> Space:
    return Space.of(creature.position, SIZES[creature.stats.size].squares)


def overlap(a: Space, b: Space) -> bool:
    return a.floor == b.floor and offsets(a, b)[0] == 0


def level_with(a: Space, b: Space) -> bool:
    return a.floor == b.floor and _gap(a.level, a.span, b.level, b.span) == 0


def heading(start: Space, toward: Space) -> Square:
    """The step, straight or diagonal, that leads from one space to another."""

    def sign(own: int, other: int) -> int:
        return (other > own) - (other < own) if _gap(own, start.span, other, toward.span) else 0

    return sign(start.x, toward.x), sign(start.y, toward.y)


def squares_within(mover: Space, host: Space) -> list[Square]:
    """Each place where the smaller of two spaces lies wholly inside the larger, nearest first."""

    def along(start: int) -> range:
        low, high = sorted((start, start + host.span - mover.span))
        return range(low, high + 1)

    return _nearest_first(mover, [(x, y) for y in along(host.y) for x in along(host.x)])


def squares_around(mover: Space, host: Space) -> list[Square]:
    """Each place where the mover would be adjacent to the host, the nearest first."""
    ring = [
        (x, y)
        for y in range(host.y - mover.span, host.y + host.span + 1)
        for x in range(host.x - mover.span, host.x + host.span + 1)
        if _gap(x, mover.span, host.x, host.span) or _gap(y, mover.span, host.y, host.span)
    ]
    return _nearest_first(mover, ring)


def _nearest_first(mover: Space, squares: list[Square]) -> list[Square]:
    return sorted(squares, key=lambda square: hypot(square[0] - mover.x, square[1] - mover.y))


def _astride(a: int, a_span: int, b: int, b_span: int, start: int, span: int) -> bool:
    """Along one axis, whether one of two begins before a stretch and the other ends after it."""
    end = start + span
    return (a < start and b + b_span > end) or (b < start and a + a_span > end)


@lru_cache(maxsize=1024)
def on_opposite_sides(a: Space, b: Space, target: Space) -> bool:
    """Whether a line between the centers of a square of each crosses opposite sides of a space."""
    if not (
        _astride(a.x, a.span, b.x, b.span, target.x, target.span)
        or _astride(a.y, a.span, b.y, b.span, target.y, target.span)
    ):
        return False
    left, top = 2 * target.x, 2 * target.y
    right, bottom = left + 2 * target.span, top + 2 * target.span

    def crosses(u1: int, v1: int, u2: int, v2: int, sides: Square, extent: Square) -> bool:
        if u1 > u2:
            u1, v1, u2, v2 = u2, v2, u1, v1
        run = u2 - u1
        return (
            u1 < sides[0]
            and u2 > sides[1]
            and all(
                extent[0] * run <= v1 * run + (v2 - v1) * (side - u1) <= extent[1] * run
                for side in sides
            )
        )

    centers = [[(2 * x + 1, 2 * y + 1) for x, y in space.squares()] for space in (a, b)]
    return any(
        crosses(x1, y1, x2, y2, (left, right), (top, bottom))
        or crosses(y1, x1, y2, x2, (top, bottom), (left, right))
        for x1, y1 in centers[0]
        for x2, y2 in centers[1]
    )
