"""The ground around a creature, in pieces that are each judged as one place."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from overbear_rules.model.creature import Creature, Position

from .areas import area_at, grown
from .scene import Scene
from .shapes import Pixel, outline_of

FARTHEST = 24
"""Squares. No more of a longer reach is shown."""


class Tiles(NamedTuple):
    places: list[Position]
    outlines_of: Callable[[Sequence[Position]], Iterable[list[Pixel]]]
    """The polygons that cover some of the places."""


def tiles_around(scene: Scene, body: Creature, squares: int, level_with: Position) -> Tiles:
    """All that is within so many squares of a creature, its own space included."""
    height = Position((0, 0), level_with.elevation, floor=level_with.floor, hexes=level_with.hexes)
    left, top, right, bottom = grown(area_at(body, [body.position.at]), min(squares, FARTHEST))
    cells = [(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]
    places = [replace(height, at=cell, off_grid=body.position.off_grid) for cell in cells]
    return Tiles(places, lambda some: (outline_of(scene, place) for place in some))
