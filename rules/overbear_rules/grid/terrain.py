"""Difficult terrain."""

from collections.abc import Sequence
from itertools import pairwise

from ..model.creature import Position
from ..model.situation import UNIT, Terrain
from .base import Space
from .space import grid_of


def is_hampered(position: Position, span: int, terrain: Sequence[Terrain]) -> bool:
    """Whether the center of any cell of a space is in terrain that hinders that way of moving."""
    return any(
        _encloses(patch, x * UNIT, y * UNIT)
        for patch in terrain
        if position.footing.kind in patch.hinders and _is_at_its_height(patch, position)
        for x, y in grid_of(position).centers(Space.of(position, span))
    )


def _is_at_its_height(patch: Terrain, position: Position) -> bool:
    return (
        (not patch.floors or position.floor.name in patch.floors)
        and (patch.bottom is None or patch.bottom <= position.altitude)
        and (patch.top is None or position.altitude <= patch.top)
    )


def _encloses(patch: Terrain, x: float, y: float) -> bool:
    """A line from inside crosses its outlines an odd number of times."""
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for outline in patch.outlines
        for (x1, y1), (x2, y2) in pairwise((*outline, *outline[:1]))
    )
    return crossings % 2 == 1
