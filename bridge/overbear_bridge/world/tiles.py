"""The ground around a creature, in pieces that are each judged as one place."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil, cos, sin, tau
from typing import NamedTuple

from overbear_rules.api import Space, grid_of, space_of
from overbear_rules.model.creature import Creature, Footing, Position

from .hex_layout import Point
from .scene import Scene
from .shapes import Pixel, outline_of

FARTHEST = 24
"""Squares. No more of a longer reach is shown."""
_POINTS_TO_A_SECTOR = 3


class Tiles(NamedTuple):
    places: list[Position]
    outlines_of: Callable[[Sequence[Position]], Iterable[list[Pixel]]]
    """The polygons that cover some of the places."""


def tiles_around(
    scene: Scene, body: Creature, squares: int, level_with: Position, span: int = 1
) -> Tiles:
    """All that is within so many squares of a creature, its own space included. Without a grid, a
    tile is where the middle would be of a mover that is `span` squares across."""
    like = replace(level_with, footing=Footing(), flipped=False)
    around = scene, space_of(body), min(squares, FARTHEST), like
    return _cells(*around) if scene.has_cells else _rings(*around, span)


def _cells(scene: Scene, space: Space, squares: int, like: Position) -> Tiles:
    grid, cell, across = grid_of(space), Space.of(like, 1), range(-squares, space.span + squares)
    box = [(space.x + x, space.y + y) for y in across for x in across]
    places = [replace(like, at=at) for at in box if max(grid.apart(space, cell.at(at))) <= squares]
    return Tiles(places, lambda some: (outline_of(scene, place) for place in some))


class _Ring(NamedTuple):
    inner: float
    outer: float
    sectors: list[Position]
    """The middle of each, in order around it."""


def _rings(scene: Scene, space: Space, squares: int, like: Position, span: int) -> Tiles:
    """Without a grid, reach is round. Each 5 feet of it is a ring, cut into sectors for cover."""
    grid = grid_of(space)
    middle, origin = grid.middle(space), Space(0, 0, off_grid=(0, 0))

    def point(radius: float, turns: float) -> Point:
        return middle[0] + radius * cos(tau * turns), middle[1] + radius * sin(tau * turns)

    def ring(inner: float, outer: float) -> _Ring:
        count = 8 * ceil(outer) if inner else 1
        middles = (point((inner + outer) / 2, (n + 0.5) / count) for n in range(count))
        spaces = (grid.moved(origin, (x - span / 2, y - span / 2)) for x, y in middles)
        return _Ring(inner, outer, [each.as_position(like) for each in spaces])

    def arc(radius: float, start: float, end: float) -> list[Pixel]:
        steps = ceil((end - start) * 8 * ceil(radius) * _POINTS_TO_A_SECTOR) or 1
        turns = (start + (end - start) * n / steps for n in range(steps + 1))
        return [scene.pixel_at(*point(radius, each)) for each in turns]

    def outlines_of(some: Sequence[Position]) -> Iterator[list[Pixel]]:
        for inner, outer, sectors in rings:
            for start, end in _runs(list(map(set(some).__contains__, sectors))):
                yield [*arc(outer, start, end), *reversed(arc(inner, start, end))]

    edges = [0, *((space.span + span - 1) / 2 + n for n in range(squares + 1))]
    rings = list(map(ring, edges, edges[1:]))
    return Tiles([place for each in rings for place in each.sectors], outlines_of)


def _runs(chosen: list[bool]) -> Iterator[tuple[float, float]]:
    """Where each run of chosen ones begins and ends, as parts of the whole."""
    for is_chosen, run in groupby(range(len(chosen)), key=chosen.__getitem__):
        if is_chosen:
            numbers = list(run)
            yield numbers[0] / len(chosen), (numbers[-1] + 1) / len(chosen)
