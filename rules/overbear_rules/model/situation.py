"""All that an exchange starts from, and the act that starts it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from .conditions import Condition
from .creature import Creature, Position
from .rulings import Rulings

ROUND_SECONDS = 6
FEET = 5
"""A square is this many feet across."""
UNIT = 100
"""Walls are measured in hundredths of a square."""

OptionValue = bool | int | str


class Wall(NamedTuple):
    """A line from (x1, y1) to (x2, y2), in hundredths of a square."""

    x1: int
    y1: int
    x2: int
    y2: int
    one_way: bool = False
    """It stops only what comes from its left, as one looks along it on the map from (x1, y1)."""
    floors: tuple[str, ...] = ()
    """The names of the floors that it stands on. With none, it stands on all."""


class Terrain(NamedTuple):
    """A patch of difficult terrain."""

    outlines: tuple[tuple[tuple[int, int], ...], ...]
    """Polygons, in hundredths of a square. One that lies inside another is a hole in it."""
    hinders: tuple[str, ...] = ("ground",)
    """The kinds of footing for which it is difficult."""
    bottom: int | None = None
    top: int | None = None
    """With `bottom`, the altitudes in feet between which it lies."""
    floors: tuple[str, ...] = ()
    """The names of the floors that it lies on. With none, it lies on all."""


@dataclass(frozen=True, slots=True)
class Situation:
    creatures: tuple[Creature, ...]
    """In the order in which they react, when several do."""
    rulings: Rulings = Rulings()  # noqa: RUF009 - frozen
    walls: tuple[Wall, ...] = ()
    in_combat: bool = True
    turn: str | None = None
    """Whose turn it is. Only that creature's actions are counted."""
    surprise_round: bool = False
    aoos_paused: bool = False
    """As outside combat, only a maneuver's own AoO is offered."""
    now: int = 0
    """The game's clock, in seconds."""
    terrain: tuple[Terrain, ...] = ()


@dataclass(frozen=True, slots=True)
class Act:
    verb: str
    actor: str = ""
    target: str | None = None
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    path: tuple[Position, ...] = ()
    """For a move: each square entered."""
    anyway: bool = False
    """The GM lets it through, whatever the rules or the turn's costs say."""


@dataclass(frozen=True, slots=True)
class Outset:
    """How an actor was before an act that the table has already carried out."""

    position: Position | None = None
    """Where it set out from, or its mount did."""
    conditions: tuple[Condition, ...] = ()
    """The conditions that it had, and that the act ended."""
