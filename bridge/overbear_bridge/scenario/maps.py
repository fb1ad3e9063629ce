"""A scenario's map: its grid, its walls and its difficult terrain."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, get_args

from pydantic import Field

from overbear_rules.model.creature import Creature, Hexes
from overbear_rules.model.situation import UNIT, Terrain, Wall

from ..lenient import AsList, Lenient, Number, word

Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]
Outline = Annotated[list[tuple[Coordinate, Coordinate]], Field(min_length=3)]
GridName = Literal["square", "hex rows", "hex columns", "gridless"]
Grid = Annotated[GridName, word("grid", get_args(GridName))]
_WayOfMoving = Literal["ground", "flying", "swimming", "climbing"]
Hindered = Annotated[_WayOfMoving, word("way of moving", get_args(_WayOfMoving))]
_HEXES: dict[GridName, Hexes] = {"hex rows": "rows", "hex columns": "columns"}


class WallSpec(Lenient):
    line: tuple[Coordinate, Coordinate, Coordinate, Coordinate]
    one_way: bool = False
    floors: Annotated[list[str], AsList] = []

    @classmethod
    def shorthand(cls, data: object) -> object:
        return {"line": data} if isinstance(data, list | tuple) else data

    def built(self) -> Wall:
        x1, y1, x2, y2 = (round(end * UNIT) for end in self.line)
        return Wall(x1, y1, x2, y2, self.one_way, tuple(self.floors))


class TerrainSpec(Lenient):
    squares: list[tuple[Number, Number]] = []
    outlines: list[Outline] = []
    hinders: Annotated[list[Hindered], AsList] = ["ground"]
    bottom: Number | None = None
    top: Number | None = None
    floors: Annotated[list[str], AsList] = []

    @classmethod
    def shorthand(cls, data: object) -> object:
        return {"squares": [data]} if isinstance(data, list | tuple) else data

    def built(self) -> Terrain:
        squares = dict.fromkeys(self.squares)
        cells = [[(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] for x, y in squares]
        polygons: list[Sequence[tuple[float, float]]] = [*cells, *self.outlines]
        outlines = tuple(
            tuple((round(x * UNIT), round(y * UNIT)) for x, y in outline) for outline in polygons
        )
        return Terrain(outlines, tuple(self.hinders), self.bottom, self.top, tuple(self.floors))


def on_the_grid(creature: Creature, grid: GridName) -> Creature:
    """Raises ValueError if it is placed as on another kind of grid."""
    position, hexes = creature.position, _HEXES.get(grid, "")
    if hexes and position.off_grid:
        raise ValueError(f"{creature.id} has off_grid, which has no meaning on hexes")
    if position.flipped and not hexes:
        raise ValueError(f"{creature.id} is flipped, which has a meaning only on hexes")
    off_grid = position.off_grid or ((0, 0) if grid == "gridless" else None)
    return creature.but(position=replace(position, hexes=hexes, off_grid=off_grid))
