"""What walls and creatures do to the lines between two spaces.

Everything is counted in whole hundredths of a square, so no result hangs on rounding.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import product
from math import dist

from ..model.situation import UNIT, Wall
from .base import Grid, Space
from .space import grid_of

INSET = 20
"""No cell's core comes nearer than this to the edge of the square that its axes give it."""

Point = tuple[int, int]


class Cover(IntEnum):
    NONE = 0
    PARTIAL = 1
    TOTAL = 2


def _centers(grid: Grid, space: Space) -> list[Point]:
    return [(round(x * UNIT), round(y * UNIT)) for x, y in grid.centers(space)]


@lru_cache
def _shape(grid: Grid, scale: float) -> list[Point]:
    return [(round(x * scale * UNIT), round(y * scale * UNIT)) for x, y in grid.corners]


def _corners(grid: Grid, center: Point, scale: float) -> list[Point]:
    x, y = center
    return [(x + dx, y + dy) for dx, dy in _shape(grid, scale)]


def _meets(p: Point, q: Point, wall: Wall) -> bool:
    """Whether a wall stops the line from p to q.

    Touching a wall's end counts, so that no line slips through the joint of two walls.
    """
    (px, py), (qx, qy), (ax, ay, bx, by, one_way, _) = p, q, wall
    p_side = (bx - ax) * (py - ay) - (by - ay) * (px - ax)
    q_side = (bx - ax) * (qy - ay) - (by - ay) * (qx - ax)
    if p_side * q_side > 0 or p_side == q_side == 0 or (one_way and p_side > q_side):
        return False
    a_side = (qx - px) * (ay - py) - (qy - py) * (ax - px)
    b_side = (qx - px) * (by - py) - (qy - py) * (bx - px)
    return a_side * b_side <= 0


def _solids(grid: Grid, space: Space) -> list[list[Point]]:
    """Convex shapes that make up a body. A hex is taken a little small, as its corners are
    rounded, and a line along its edge must not seem to enter it."""
    if space.hexes:
        return [_corners(grid, center, 0.96) for center in _centers(grid, space)]
    return [[(round(x * UNIT), round(y * UNIT)) for x, y in grid.outline(space)]]


def _passes_through(p: Point, q: Point, solid: list[Point]) -> bool:
    """Whether a line enters a convex shape. Running along its edge does not count."""
    (px, py), (qx, qy) = p, q
    sides = [(qx - px) * (y - py) - (qy - py) * (x - px) for x, y in solid]
    if not min(sides) < 0 < max(sides):
        return False
    ax, ay = solid[-1]
    for bx, by in solid:
        dx, dy = bx - ax, by - ay
        if dx * (py - ay) <= dy * (px - ax) and dx * (qy - ay) <= dy * (qx - ax):
            return False
        ax, ay = bx, by
    return True


def walls_between(a: Space, b: Space, walls: Sequence[Wall]) -> tuple[Wall, ...]:
    """The walls of the first space's floor that reach into the rectangle around both spaces."""
    inset = INSET if a.off_grid is None else INSET - UNIT
    left, top = min(a.x, b.x) * UNIT + inset, min(a.y, b.y) * UNIT + inset
    right = max(a.x + a.span, b.x + b.span) * UNIT - inset
    bottom = max(a.y + a.span, b.y + b.span) * UNIT - inset
    return tuple(
        [
            wall
            for wall in walls
            if (wall.x1 >= left or wall.x2 >= left)
            and (wall.x1 <= right or wall.x2 <= right)
            and (wall.y1 >= top or wall.y2 >= top)
            and (wall.y1 <= bottom or wall.y2 <= bottom)
            and (not wall.floors or a.floor in wall.floors)
        ]
    )


@lru_cache(maxsize=1024)
def cover(
    attacker: Space,
    target: Space,
    walls: tuple[Wall, ...],
    bodies: tuple[Space, ...],
    adjacent: bool,
) -> Cover:
    """A big creature attacks from, and is attacked in, whichever square suits the attacker.

    Next to the target, any line that meets a wall gives cover. From farther off the attacker picks
    a corner, and the lines from that corner must also clear the `bodies` in between.
    """
    if not walls and not bodies:
        return Cover.NONE
    best, grid = Cover.TOTAL, grid_of(attacker, target)
    between = (body for body in bodies if not _is_pressed_behind(grid, body, attacker, target))
    solids = [solid for body in between for solid in _solids(grid, body)]
    for own in _nearest(grid, attacker, target):
        for aimed in _nearest(grid, target, attacker):
            far = _corners(grid, aimed, grid.core)
            walled = [
                [any(_meets(p, q, wall) for wall in walls) for q in far]
                for p in _corners(grid, own, grid.core)
            ]
            if all(map(all, walled)):
                continue
            best, far = Cover.PARTIAL, _corners(grid, aimed, 1)
            clear = (
                not any(lines) and not any(_passes_through(p, q, s) for q in far for s in solids)
                for p, lines in zip(_corners(grid, own, 1), walled, strict=True)
            )
            if all(clear) if adjacent else any(clear):
                return Cover.NONE
    return best


def _is_pressed_behind(grid: Grid, body: Space, attacker: Space, target: Space) -> bool:
    """With no grid, a circle may overlap the target's far edge, and that shields nothing."""
    if target.off_grid is None:
        return False
    (ax, ay), (tx, ty), (bx, by) = map(grid.middle, (attacker, target, body))
    overlaps = dist((tx, ty), (bx, by)) < (target.span + body.span) / 2
    return overlaps and (tx - ax) * (bx - tx) + (ty - ay) * (by - ty) > 0


def _nearest(grid: Grid, space: Space, other: Space) -> list[Point]:
    """The centers of a space's cells, those that face the other first."""
    x, y = ((2 * edge + other.span) * UNIT // 2 for edge in other.corner)
    return sorted(_centers(grid, space), key=lambda at: abs(at[0] - x) + abs(at[1] - y))


def walled_off(start: Space, end: Space, walls: Sequence[Wall]) -> bool:
    """Whether any cell of a space would cross a wall on its way straight to a new place."""
    if not (near := walls_between(start, end, walls)):
        return False
    grid = grid_of(start, end)
    lines = list(zip(_centers(grid, start), _centers(grid, end), strict=True))
    return any(_meets(p, q, wall) for wall in near for p, q in lines)


def walled_apart(a: Space, b: Space, walls: Sequence[Wall]) -> bool:
    """Whether a wall crosses every line between the centers of two spaces' cells."""
    grid, near = grid_of(a, b), walls_between(a, b, walls)
    lines = product(_centers(grid, a), _centers(grid, b))
    return all(any(_meets(p, q, wall) for wall in near) for p, q in lines)
