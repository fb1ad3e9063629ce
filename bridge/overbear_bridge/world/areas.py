"""Rectangles of squares."""

from collections.abc import Iterable, Sequence

from overbear_rules.model.creature import Creature, Square
from overbear_rules.model.size import SIZES

Area = tuple[int, int, int, int]
"""The left, top, right and bottom squares, inclusive."""
_STRETCH = 16


def area_at(creature: Creature, squares: Iterable[Square]) -> Area:
    """What a creature would cover, standing on each of these squares."""
    xs, ys = zip(*squares, strict=True)
    extent = SIZES[creature.stats.size].squares - 1
    return min(xs), min(ys), max(xs) + extent, max(ys) + extent


def areas_along(creature: Creature, route: Sequence[Square]) -> list[Area]:
    """What it would cover on its way, in stretches, since one box would hold much that is not."""
    starts = range(0, len(route), _STRETCH)
    return [area_at(creature, route[start : start + _STRETCH]) for start in starts]


def is_within(area: Area, areas: Iterable[Area]) -> bool:
    return any(joined([area, other]) == other for other in areas)


def meet(a: Area, b: Area) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def joined(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def grown(area: Area, by: int) -> Area:
    return area[0] - by, area[1] - by, area[2] + by, area[3] + by
