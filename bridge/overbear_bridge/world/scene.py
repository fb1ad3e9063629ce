"""A scene's grid in the rules' 5-foot squares, and what stands near what."""

from collections import defaultdict
from collections.abc import Sequence
from math import floor, isclose

from overbear_rules.model.creature import GROUND_FLOOR, Floor, Position
from overbear_rules.model.situation import FEET, UNIT, Terrain, Wall

from ..protocol.mirror import Line, SceneData, TerrainData, TokenData
from .areas import Area, grown
from .hex_layout import HexLayout, Pixel, Point
from .units import feet_in

_BLOCK = 8
"""Squares along one side of a bucket."""
_MOST_BLOCKS = 64
"""A wall or a search that spans more buckets than this goes without them."""

_FOOTINGS = {"walk": "ground", "fly": "flying", "swim": "swimming", "climb": "climbing"}

Block = tuple[int, int]


def _blocks(area: Area) -> list[Block] | None:
    left, top, right, bottom = (edge // _BLOCK for edge in area)
    if (right - left + 1) * (bottom - top + 1) > _MOST_BLOCKS:
        return None
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]


class Scene:
    def __init__(self, data: SceneData) -> None:
        self.id = data.id
        self.square = data.square
        known = feet_in(data.units)
        self.unknown_units = None if known else data.units.strip()
        """If we do not know its units, each of its cells is taken as one square."""
        self.feet_per_unit = known or FEET / data.distance
        self.cell = data.size
        self.pixels = data.size * FEET / (data.distance * self.feet_per_unit)
        """To a 5-foot square."""
        self._hexes = data.hexes if not data.square and isclose(self.pixels, self.cell) else None
        self.hex_layout = HexLayout(self._hexes, self.cell) if self._hexes else None
        self.has_cells = self.square or self.hex_layout is not None
        self.has_odd_hexes = data.hexes is not None and not self.has_cells
        """Hexes that are not 5 feet across are no use to the rules, which then go without."""
        only_ground = list(data.levels.values()) == [0]
        self._levels = {} if only_ground else data.levels
        self._longest_reach = 0
        """The farthest that anyone here can matter from, in squares, its own space included."""
        self._blocks: dict[str, Block] = {}
        self._tokens: dict[Block, dict[str, tuple[Area, int]]] = defaultdict(dict)
        self._walls: dict[Block | None, list[tuple[Area, Wall]]] = defaultdict(list)
        for line in data.walls:
            self._add_wall(line)
        for wall in data.limited_walls:
            self._add_wall(wall.line, wall.one_way, tuple(wall.levels) if self._levels else ())
        self._terrain = [found for region in data.terrain if (found := self._patch_of(region))]

    @property
    def measures(self) -> tuple[object, ...]:
        """All that a token's position depends on."""
        return self.square, self._hexes, self.cell, self.pixels, self.feet_per_unit, self._levels

    @property
    def tokens(self) -> list[str]:
        return list(self._blocks)

    @property
    def is_empty(self) -> bool:
        return not self._blocks

    def point_at(self, x: float, y: float) -> Point:
        """A pixel on the axes of the rules' grid."""
        if self.hex_layout:
            return self.hex_layout.point_at(x, y)
        return x / self.pixels, y / self.pixels

    def pixel_at(self, x: float, y: float) -> Pixel:
        if self.hex_layout:
            return self.hex_layout.pixel_at(x, y)
        return x * self.pixels, y * self.pixels

    def _patch_of(self, region: TerrainData) -> tuple[Area, Terrain] | None:
        rings = (map(self.point_at, flat[::2], flat[1::2]) for flat in region.outlines)
        outlines = tuple(tuple((round(x * UNIT), round(y * UNIT)) for x, y in r) for r in rings)
        hinders = tuple(kind for action, kind in _FOOTINGS.items() if action in region.actions)
        cells = [(x // UNIT, y // UNIT) for outline in outlines for x, y in outline]
        if not (hinders and cells):
            return None
        bottom, top = (
            None if height is None else round(height * self.feet_per_unit)
            for height in (region.bottom, region.top)
        )
        (xs, ys), floors = zip(*cells, strict=True), tuple(region.levels) if self._levels else ()
        return (min(xs), min(ys), max(xs), max(ys)), Terrain(outlines, hinders, bottom, top, floors)

    def _add_wall(self, line: Line, one_way: bool = False, floors: tuple[str, ...] = ()) -> None:
        """Spelt out, since it runs for thousands of walls whenever a door opens."""
        (x1, y1, x2, y2), scale = line, UNIT / self.pixels
        if self.hex_layout:
            (x1, y1), (x2, y2), scale = self.point_at(x1, y1), self.point_at(x2, y2), UNIT
        x1, y1, x2, y2 = round(x1 * scale), round(y1 * scale), round(x2 * scale), round(y2 * scale)
        wall = Wall(x1, y1, x2, y2, one_way, floors)
        left, right = (x1 // UNIT, x2 // UNIT) if x1 < x2 else (x2 // UNIT, x1 // UNIT)
        top, bottom = (y1 // UNIT, y2 // UNIT) if y1 < y2 else (y2 // UNIT, y1 // UNIT)
        area, first = (left, top, right, bottom), (left // _BLOCK, top // _BLOCK)
        blocks: Sequence[Block | None] = [first]
        if first != (right // _BLOCK, bottom // _BLOCK):
            blocks = _blocks(area) or ()
        for block in blocks or [None]:
            self._walls[block].append((area, wall))

    def position_of(
        self,
        token: TokenData,
        span: int,
        x: float,
        y: float,
        elevation: float,
        level: str | None = None,
    ) -> Position:
        """Its space is centered on its token, whatever size the token is drawn at."""
        level, storey = level or token.level or "", GROUND_FLOOR
        if level in self._levels:
            storey = Floor(level, round(self._levels[level] * self.feet_per_unit))
            elevation -= self._levels[level]
        feet = round(elevation * self.feet_per_unit)
        if layout := self.hex_layout:
            across, down = layout.half_box(token)
            at, flipped = layout.nearest((x + across, y + down), span)
            return Position(at, feet, floor=storey, hexes=layout.hexes, flipped=flipped)
        left, top = self._edge(x, token.width, span), self._edge(y, token.height, span)
        at = self._nearest(left), self._nearest(top)
        off_grid = None if self.square else (round(left - at[0], 2), round(top - at[1], 2))
        return Position(at, feet, off_grid=off_grid, floor=storey)

    def pixels_of(
        self, token: TokenData, span: int, position: Position, set_off: Point = (0, 0)
    ) -> Pixel:
        """Where a token goes, to stand there, or so many squares off its middle."""
        if (layout := self.hex_layout) and position.hexes:
            x, y = layout.box_middle(position.at, span, position.flipped)
            (across, down), set_off = layout.half_box(token), layout.set_off(set_off, span)
        else:
            dx, dy = position.off_grid or (
                self._lean(token.width, span),
                self._lean(token.height, span),
            )
            x = (position.at[0] + dx + span / 2) * self.pixels
            y = (position.at[1] + dy + span / 2) * self.pixels
            across, down = token.width * self.cell / 2, token.height * self.cell / 2
        return x - across + set_off[0] * self.pixels, y - down + set_off[1] * self.pixels

    def height_of(self, position: Position) -> tuple[float, str | None]:
        """The elevation and the level that Foundry would give a token there."""
        level = position.floor.name if position.floor.name in self._levels else None
        base = self._levels[level] if level else position.floor.height / self.feet_per_unit
        return round(base + position.elevation / self.feet_per_unit, 2), level

    def _edge(self, pixel: float, cells: float, span: int) -> float:
        """In squares, where the space begins of a token that begins at a pixel."""
        return (pixel + cells * self.cell / 2) / self.pixels - span / 2

    def _nearest(self, edge: float) -> int:
        """Halfway rounds up, even if Foundry has rounded it down to a whole pixel."""
        return floor(edge + 0.5 + min(0.51 / self.pixels, 0.1))

    def _lean(self, cells: float, span: int) -> float:
        """How far off its square a token is when it sits in a cell of several squares."""
        edge = self._edge(0, cells, span)
        return edge - self._nearest(edge) if round(self.cell / self.pixels) > 1 else 0

    def put(self, token: str, covers: Area, reach: int) -> None:
        self.remove(token)
        self._longest_reach = max(self._longest_reach, reach + covers[2] - covers[0])
        block = self._blocks[token] = covers[0] // _BLOCK, covers[1] // _BLOCK
        self._tokens[block][token] = covers, reach

    def remove(self, token: str) -> None:
        if block := self._blocks.pop(token, None):
            del self._tokens[block][token]

    def tokens_around(self, area: Area, reach: int) -> dict[str, int]:
        """With its distance in squares, each that can strike into the area, can be struck from it
        with this reach, or could screen one of those."""
        # On other grids, the box around a space tells its distance only to within a square.
        left, top, right, bottom = area = area if self.square else grown(area, 1)
        blocks = _blocks(grown(area, reach + self._longest_reach))
        near = [
            (token, max(left - x2, x1 - right, top - y2, y1 - bottom, 0), own_reach)
            for block in (list(self._tokens) if blocks is None else blocks)
            for token, ((x1, y1, x2, y2), own_reach) in self._tokens.get(block, {}).items()
        ]
        screening = max([gap - 1 for _, gap, own_reach in near if gap <= own_reach], default=0)
        radius = max(reach, screening if self.square else screening + 1)
        slack = 0 if self.square else 2
        return {token: gap + slack for token, gap, own in near if gap <= radius or gap <= own}

    def terrain_in(self, area: Area) -> tuple[Terrain, ...]:
        left, top, right, bottom = grown(area, 1)
        return tuple(
            patch
            for (x1, y1, x2, y2), patch in self._terrain
            if x2 >= left and x1 <= right and y2 >= top and y1 <= bottom
        )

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
