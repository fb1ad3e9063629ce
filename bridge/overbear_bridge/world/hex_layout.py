"""Where the hexes of the rules' grid lie among a scene's pixels."""

from functools import lru_cache
from math import dist, floor, sqrt

from overbear_rules.api import Space
from overbear_rules.model.creature import Hexes, Square

from ..protocol.mirror import HexGrid, TokenData

Pixel = tuple[float, float]
Point = tuple[float, float]
"""On the axes of the rules' grid."""

_PITCH = sqrt(3) / 2
"""From the middle of one row or column of hexes to that of the next."""
_TIE_BREAK = 0.03
"""In hexes. A token that stands between two counts as on one of them, however it was rounded."""


class HexLayout:
    """The sums are written for rows of hexes. Columns are the same with x and y exchanged."""

    def __init__(self, grid: HexGrid, size: float) -> None:
        self.hexes: Hexes = "columns" if grid.columns else "rows"
        self._origin, self._size = grid.center, size

    def _turned(self, x: float, y: float) -> Point:
        return (y, x) if self.hexes == "columns" else (x, y)

    def point_at(self, x: float, y: float) -> Point:
        along, across = self._turned(x - self._origin[0], y - self._origin[1])
        row = across / self._size / _PITCH
        return self._turned(along / self._size - row / 2 + 0.5, row + 0.5)

    def pixel_at(self, x: float, y: float) -> Pixel:
        along, row = self._turned(x - 0.5, y - 0.5)
        dx, dy = self._turned(along + row / 2, row * _PITCH)
        return self._origin[0] + dx * self._size, self._origin[1] + dy * self._size

    def half_box(self, token: TokenData) -> Pixel:
        """From a token's corner to the middle of its bounding box. Its rows interlock."""
        along, rows = self._turned(token.width, token.height)
        across = (0.75 * floor(rows) + 0.5 * (rows % 1) + 0.25) / _PITCH
        return self._turned(along * self._size / 2, across * self._size / 2)

    def box_middle(self, at: Square, span: int, flipped: bool) -> Pixel:
        dx, dy = self._turned(*_box_middle(span, flipped))
        x, y = self.pixel_at(at[0] + 0.5, at[1] + 0.5)
        return x + dx * self._size, y + dy * self._size

    def nearest(self, middle: Pixel, span: int) -> tuple[Square, bool]:
        """The space whose box is nearest to a token's, and whether it is flipped. A token that has
        snapped to the grid fits only the one that it is drawn as."""
        x, y = (part + _TIE_BREAK * self._size for part in middle)
        fits = []
        for flipped in (False,) if span % 2 else (False, True):
            dx, dy = self._turned(*_box_middle(span, flipped))
            left, top = self.point_at(x - dx * self._size, y - dy * self._size)
            near = [(floor(left - 0.5) + i, floor(top - 0.5) + j) for i in (0, 1) for j in (0, 1)]
            fits += [(at, flipped) for at in near]
        return min(fits, key=lambda fit: dist((x, y), self.box_middle(fit[0], span, fit[1])))

    def set_off(self, offset: Point, span: int) -> Point:
        """The part of an offset that leaves a token in its space, and lying the same way."""
        along, across = self._turned(*offset)
        return self._turned(along / 2, across * 0.9) if span % 2 == 0 else offset


@lru_cache
def _box_middle(span: int, flipped: bool) -> Point:
    """In rows and in hexes, from the center of the cell `at` to the middle of the space's box."""
    cells = Space(0, 0, span, hexes="rows", flipped=flipped).squares()
    along = [x + y / 2 for x, y in cells]
    return (min(along) + max(along)) / 2, (span - 1) / 2 * _PITCH
