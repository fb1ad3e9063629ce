"""A scene's grid in the rules' 5-foot squares, and what stands near what."""

from collections import defaultdict
from collections.abc import Sequence
from math import floor

from overbear_rules.grid.cover import UNIT
from overbear_rules.grid.space import FEET
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import Wall

from ..protocol.mirror import SceneData, TokenData
from .records import Area

_BLOCK = 8
"""Squares along one side of a bucket."""
_MOST_BLOCKS = 64
"""A wall or a search that spans more buckets than this goes without them."""
_METRIC = ("m", "mt", "metre", "meter", "mètre", "metro", "metri", "м")

Block = tuple[int, int]


def grown(area: Area, by: int) -> Area:
    return area[0] - by, area[1] - by, area[2] + by, area[3] + by


def _blocks(area: Area) -> list[Block] | None:
    left, top, right, bottom = (edge // _BLOCK for edge in area)
    if (right - left + 1) * (bottom - top + 1) > _MOST_BLOCKS:
        return None
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]


class Scene:
    def __init__(self, data: SceneData) -> None:
        self.id = data.id
        self.square = data.square
        metric = data.units.casefold().strip(" .").removesuffix("s") in _METRIC
        self.feet_per_unit = FEET / 1.5 if metric else 1.0  # The metric rules' square is 1.5 m.
        self.cell = data.size
        self.pixels = data.size * FEET / (data.distance * self.feet_per_unit)
        """To a 5-foot square."""
        self._longest_arm = 0
        """The farthest that anyone here can matter from, in squares, its own space included."""
        self._blocks: dict[str, Block] = {}
        self._tokens: dict[Block, dict[str, tuple[Area, int]]] = defaultdict(dict)
        self._walls: dict[Block | None, list[tuple[Area, Wall]]] = defaultdict(list)
        scale = UNIT / self.pixels
        for x1, y1, x2, y2 in data.walls:
            self._add_wall(
                (round(x1 * scale), round(y1 * scale), round(x2 * scale), round(y2 * scale))
            )

    def _add_wall(self, wall: Wall) -> None:
        """Spelt out, since it runs for thousands of walls whenever a door opens."""
        x1, y1, x2, y2 = wall
        left, right = (x1 // UNIT, x2 // UNIT) if x1 < x2 else (x2 // UNIT, x1 // UNIT)
        top, bottom = (y1 // UNIT, y2 // UNIT) if y1 < y2 else (y2 // UNIT, y1 // UNIT)
        area, first = (left, top, right, bottom), (left // _BLOCK, top // _BLOCK)
        blocks: Sequence[Block | None] = [first]
        if first != (right // _BLOCK, bottom // _BLOCK):
            blocks = _blocks(area) or ()
        for block in blocks or [None]:
            self._walls[block].append((area, wall))

    def position_of(
        self, token: TokenData, span: int, x: float, y: float, elevation: float
    ) -> Position:
        """Its space is centered on its token, whatever size the token is drawn at."""
        left = (x + token.width * self.cell / 2) / self.pixels - span / 2
        top = (y + token.height * self.cell / 2) / self.pixels - span / 2
        at = floor(left + 0.5), floor(top + 0.5)
        off_grid = None if self.square else (round(left - at[0], 2), round(top - at[1], 2))
        return Position(at, round(elevation * self.feet_per_unit), off_grid=off_grid)

    def pixels_of(self, token: TokenData, span: int, position: Position) -> tuple[float, float]:
        dx, dy = position.off_grid or (0, 0)
        return (
            (position.at[0] + dx + span / 2) * self.pixels - token.width * self.cell / 2,
            (position.at[1] + dy + span / 2) * self.pixels - token.height * self.cell / 2,
        )

    def put(self, token: str, covers: Area, arm: int) -> None:
        self.remove(token)
        self._longest_arm = max(self._longest_arm, arm + covers[2] - covers[0])
        block = self._blocks[token] = covers[0] // _BLOCK, covers[1] // _BLOCK
        self._tokens[block][token] = covers, arm

    def remove(self, token: str) -> None:
        if block := self._blocks.pop(token, None):
            del self._tokens[block][token]

    def tokens_around(self, area: Area, arm: int) -> dict[str, int]:
        """With its distance in squares, each that can strike into the area, can be struck from it
        with this arm, or could screen one of those."""
        left, top, right, bottom = area
        blocks = _blocks(grown(area, arm + self._longest_arm))
        near = [
            (token, max(left - x2, x1 - right, top - y2, y1 - bottom, 0), own_arm)
            for block in (list(self._tokens) if blocks is None else blocks)
            for token, ((x1, y1, x2, y2), own_arm) in self._tokens.get(block, {}).items()
        ]
        screening = max([gap - 1 for _, gap, own_arm in near if gap <= own_arm], default=0)
        radius = max(arm, screening)
        return {token: gap for token, gap, own_arm in near if gap <= radius or gap <= own_arm}

    def walls_in(self, area: Area) -> tuple[Wall, ...]:
        left, top, right, bottom = area
        blocks = _blocks(area)
        found = {
            wall: None
            for block in (list(self._walls) if blocks is None else [*blocks, None])
            for (x1, y1, x2, y2), wall in self._walls.get(block, ())
            if x2 >= left and x1 <= right + 1 and y2 >= top and y1 <= bottom + 1
        }
        return tuple(found)
