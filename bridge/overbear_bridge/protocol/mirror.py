"""Foundry's documents, trimmed to what the daemon mirrors."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from .base import (
    MAX_LEVELS,
    MAX_REGION_POINTS,
    MAX_REGIONS,
    MAX_TOKENS,
    MAX_WALL_PARTS,
    MAX_WALLS,
    Coordinate,
    Id,
    Message,
    Small,
    Text,
)

Squares = Annotated[float, Field(gt=0, le=200)]
Line = tuple[Coordinate, Coordinate, Coordinate, Coordinate]


class TokenData(Message):
    """A token, read from its `_source`, with its actor's whole trimmed sheet."""

    uuid: Id
    scene: Id
    """The scene's id."""
    actor: Id
    """The id of the world actor that it stands for or was copied from."""
    linked: bool = False
    name: Text
    x: Coordinate
    y: Coordinate
    width: Squares = 1
    height: Squares = 1
    elevation: Coordinate = 0
    level: Id | None = None
    """The id of its level, from Foundry v14 on."""
    sort: int = 0
    hidden: bool = False
    disposition: int = -1
    display_name: int = 0
    movement_action: Text | None = None
    owners: list[Id] = Field(default=[], max_length=200)
    """The players who own it; never a GM."""
    mount: Id | None = None
    """The UUID of the token whose id is in its flag `overbear.mount`."""
    statuses: list[Id] = Field(default=[], max_length=20)
    """The ids of our statuses (see `Status`) that are in force: effect present, buff active."""
    remnants: list[Id] = Field(default=[], max_length=20)
    """The ids of our statuses of which only a part is left, such as an inactive buff."""
    sheet: Any
    """`tokenDoc.actor`, with its items under `items`, trimmed to the paths of the `Welcome`."""
    error: Text | None = None
    """Why the module could not read the actor. The sheet is then empty."""


class LimitedWall(Message):
    """A wall that blocks one way only, or on some of its scene's levels only."""

    line: Line
    one_way: bool = False
    """It stops only what comes from its left, as one looks along it from its first end."""
    levels: list[Id] = Field(default=[], max_length=MAX_LEVELS)
    """With none, it stands on every level."""


class HexGrid(Message):
    columns: bool
    """Its hexes are flat-topped, and run in columns. Otherwise they run in rows."""
    center: tuple[Coordinate, Coordinate]
    """In pixels, the center of any one hex."""


class TerrainData(Message):
    """A region in which movement costs more."""

    outlines: list[list[Coordinate]] = Field(max_length=MAX_REGION_POINTS, fail_fast=True)
    """Polygons in pixels, each as x, y, x, y and so on. One inside another is a hole in it."""
    actions: list[Text] = Field(max_length=100)
    """The movement actions that cost more there, such as `walk`."""
    bottom: Coordinate | None = None
    top: Coordinate | None = None
    """With `bottom`, the elevations between which it lies."""
    levels: list[Id] = Field(default=[], max_length=MAX_LEVELS)
    """With none, it lies on every level."""


class SceneData(Message):
    id: Id
    square: bool = True
    """False for a hex or gridless scene."""
    hexes: HexGrid | None = None
    """A scene that has neither squares nor these is gridless."""
    size: Annotated[float, Field(ge=1, le=10_000)] = 100
    """Pixels to a grid space."""
    distance: Annotated[float, Field(ge=0.001, le=1e6)] = 5
    units: Text = "ft"
    levels: dict[Id, Coordinate] = Field(default={}, max_length=MAX_LEVELS)
    """By each level's id, the elevation of its floor."""
    walls: list[Line] = Field(default=[], max_length=MAX_WALLS, fail_fast=True)
    """In pixels, each wall that now blocks movement both ways on every level: so no open door."""
    limited_walls: list[LimitedWall] = Field(default=[], max_length=MAX_WALLS, fail_fast=True)
    """The other walls that block movement now."""
    terrain: list[TerrainData] = Field(default=[], max_length=MAX_REGIONS, fail_fast=True)
    parts_ahead: Annotated[int, Field(ge=0, le=MAX_WALL_PARTS)] = 0
    """How many `Walls` messages came just before this, with the rest of its walls."""
    roster: list[Id] = Field(max_length=MAX_TOKENS, fail_fast=True)
    """The UUID of each token with an actor. The daemon forgets the scene's others."""

    @field_validator("terrain")
    @classmethod
    def _within_the_limit(cls, terrain: list[TerrainData]) -> list[TerrainData]:
        if sum(len(flat) for region in terrain for flat in region.outlines) > 2 * MAX_REGION_POINTS:
            raise ValueError(f"a scene's regions may have {MAX_REGION_POINTS} corners at most")
        return terrain


class CombatantData(Message):
    token: Id
    initiative: Coordinate | None = None
    aoo_max: Small | None = None
    aoo_used: Small | None = None
    """With `aoo_max`, D35E's own counter."""
    hidden: bool = False
    """The tracker does not show it to the players."""


class CombatData(Message):
    """A combat that has started."""

    id: Id
    round: Annotated[int, Field(ge=0, le=1_000_000)]
    turn: Id | None
    """The token whose turn it is; null in the turn of a timed buff."""
    combatants: list[CombatantData] = Field(max_length=1000)
    """Those with a token, in turn order."""


class UserData(Message):
    id: Id
    name: Text = ""
    gm: bool
    active: bool
