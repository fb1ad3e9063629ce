"""The space that a creature fills, and how two spaces lie, on whatever grid they are."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..model.creature import Creature, Position, Square
from ..model.situation import FEET
from ..model.size import SIZES
from .base import DIRECTIONS, NOWHERE, Box, Grid, Space, Way, gap
from .gridless import Gridless
from .hexes import HexGrid
from .squares import Squares

__all__ = ["DIRECTIONS", "NOWHERE", "Box", "Space", "Way"]

SQUARES, GRIDLESS = Squares(), Gridless()
_HEXES = {"rows": HexGrid(in_columns=False), "columns": HexGrid(in_columns=True)}


def grid_of(place: Space | Position, other: Space | Position | None = None) -> Grid:
    if place.hexes:
        return _HEXES[place.hexes]
    return SQUARES if place.off_grid is None or (other and other.off_grid is None) else GRIDLESS


def offsets(a: Space, b: Space) -> tuple[int, int]:
    """The two largest offsets, in squares, between the nearest squares of two spaces."""
    if a.off_grid is None and not a.hexes:  # Spelt out, since nothing is asked more often.
        across, down = gap(a.x, a.span, b.x, b.span), gap(a.y, a.span, b.y, b.span)
    else:
        across, down = grid_of(a, b).apart(a, b)
    if a.level == b.level:
        return (across, down) if across > down else (down, across)
    _, second, first = sorted((across, down, gap(a.level, a.span, b.level, b.span)))
    return first, second


def feet_between(a: Space, b: Space, diagonal_exception: bool = False) -> int:
    """Diagonals cost 5, 10, 5, 10. By the exception, the second diagonal square is 10 ft away."""
    larger, smaller = offsets(a, b)
    if diagonal_exception and larger == smaller == 2:
        return 2 * FEET
    return FEET * (larger + smaller // 2)


def feet_along(route: Sequence[Position]) -> int:
    """The length of a way from square to square. Every second diagonal counts double."""
    return FEET * grid_of(route[0]).length(route) if route else 0


def steps_between(a: Position, b: Position) -> int:
    """As seen from above, and with a diagonal as one."""
    return round(max(grid_of(a, b).stride(a, b)))


def space_of(creature: Creature) -> Space:
    return Space.of(creature.position, SIZES[creature.stats.size].squares)


def overlap(a: Space, b: Space) -> bool:
    return a.floor == b.floor and offsets(a, b)[0] == 0


def box_around(a: Space, b: Space) -> Box:
    """Whoever is between two spaces or in either reaches into this."""
    slack = grid_of(a) is not SQUARES
    right, bottom = max(a.x + a.span, b.x + b.span), max(a.y + a.span, b.y + b.span)
    return Box(min(a.x, b.x) - slack, min(a.y, b.y) - slack, right + slack, bottom + slack)


def level_with(a: Space, b: Space) -> bool:
    return a.floor == b.floor and gap(a.level, a.span, b.level, b.span) == 0


def heading(start: Space, toward: Space) -> Way:
    """The step that leads from one space to another."""
    return grid_of(start, toward).heading(start, toward)


def bearing(start: Space, toward: Space) -> str | None:
    """The point of the compass at which one space lies from another."""
    return grid_of(start, toward).bearing(start, toward)


def directions_from(space: Space) -> Mapping[str, Way]:
    """Hexes have only six of the eight."""
    return grid_of(space).directions


def moved(space: Space, way: Way, steps: int = 1) -> Space:
    return grid_of(space).moved(space, way, steps)


def squares_within(mover: Space, host: Space) -> list[Square]:
    """Each place where the smaller of two spaces lies wholly inside the larger, nearest first."""
    grid = grid_of(mover, host)
    return grid.nearest_first(mover, grid.within(mover, host))


def squares_around(mover: Space, host: Space) -> list[Square]:
    """Each place where the mover would be adjacent to the host, the nearest first."""
    grid = grid_of(mover, host)
    return grid.nearest_first(mover, grid.around(mover, host))


@lru_cache(maxsize=1024)
def on_opposite_sides(a: Space, b: Space, target: Space) -> bool:
    return grid_of(target, a).on_opposite_sides(a, b, target)
