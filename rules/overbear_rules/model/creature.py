"""A creature at one moment of a fight."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from .conditions import Condition
from .copies import replace
from .dice import Dice
from .effects import Effect
from .size import Size
from .stats import Stats
from .weapons import Weapon

Square = tuple[int, int]
"""A cell of the grid. On hexes its two axes are slanted, as `grid/hexes.py` tells."""
Hexes = Literal["", "rows", "columns"]


@dataclass(frozen=True, slots=True)
class Footing:
    kind: Literal["ground", "flying", "swimming", "climbing", "riding"] = "ground"
    dc: int | None = None
    """Of the climb, if anyone has said."""
    slope: bool = False
    mount: str | None = None
    mount_flying: bool = False
    assumed: bool = False
    """Whether this is an inference that the table should be told of."""


class Floor(NamedTuple):
    """One storey of a map. Nothing reaches from one floor to another."""

    name: str = ""
    height: int = 0
    """In feet."""


GROUND_FLOOR = Floor()


@dataclass(frozen=True, slots=True)
class Position:
    at: Square
    """The top-left square of its space."""
    elevation: int = 0
    """Feet above its floor, so also how far it would fall."""
    footing: Footing = Footing()
    off_grid: tuple[float, float] | None = None
    """On a map without a grid: how far from `at` it really is, in squares."""
    floor: Floor = GROUND_FLOOR
    hexes: Hexes = ""
    """On a hex grid, which way its hexes run."""
    flipped: bool = False
    """A space of 3 hexes has two above the third, or in columns to its left, unless it is flipped.
    So it is with 12 and 27."""

    @property
    def altitude(self) -> int:
        """Feet above the ground floor."""
        return self.floor.height + self.elevation

    @property
    def spot(self) -> tuple[Square, int, Floor]:
        """Where it is, whatever its footing."""
        return self.at, self.elevation, self.floor


class Health(NamedTuple):
    hp: int
    nonlethal: int = 0
    temporary: int = 0


class Place(StrEnum):
    """Where an item is."""

    HAND = "hand"
    BELT = "belt"
    """At hand, but not wielded. For a worn item: worn."""
    PACK = "pack"
    GROUND = "ground"
    TAKEN = "taken"
    """Another creature has it, and lists a copy."""
    BROKEN = "broken"


@dataclass(frozen=True, slots=True)
class Item:
    id: str
    name: str
    kind: Literal["weapon", "shield", "worn"]
    place: Place
    weapon: Weapon | None = None
    dice: Dice | None = None
    """The weapon's own damage, for a wielder whose sheet does not list it."""
    hardness: int = 0
    hit_points: int = 1
    damage: int = 0
    secured: bool = False
    """A worn item that cannot simply be snatched, as a ring cannot and a cloak can."""
    square: Square | None = None
    """Where it lies, if on the ground."""
    owner: str | None = None
    """For the copy of a taken item: whose it is."""
    floor: str = ""
    """The name of the floor that it lies on. With none, it is found on any."""
    size: Size | None = None
    """The size of the wielder that a weapon was made for, if that is known."""
    enhancement: int = 0
    material: str = ""
    """It is "silver", "cold iron" or "adamantine", if a weapon is made of one."""
    elevation: int = 0
    """How many feet above its floor it lies, as on a ledge."""


@dataclass(frozen=True, slots=True, order=True)
class Hold:
    """One creature's hold on another. Both of them list it."""

    holder: str
    held: str
    grab: str = ""
    """The id of the attack that took hold by Improved Grab."""
    one_limb: bool = False
    """Improved Grab at -20: the holder does not count as grappling."""
    kind: str = ""
    """The name of one of the rulebook's kinds of hold, unless it is an ordinary one."""
    carrier: str = ""
    """In a hold of such a kind, the one of the two that is free, and carries the other."""
    reach: int = 0
    """For a hold at a distance, how many feet apart the two may be."""

    @property
    def passenger(self) -> str:
        """The one of the two that is not the carrier."""
        return self.holder if self.carrier == self.held else self.held


class Until(StrEnum):
    """When a mark's time is up."""

    TURN_STARTS = "turn starts"
    TURN_ENDS = "turn ends"
    NEXT_TURN_ENDS = "next turn ends"
    ROUND_STARTS = "round starts"
    COUNT = "count"
    """The first start of that turn at which the clock has reached `due`."""
    TIME = "time"


@dataclass(frozen=True, slots=True, order=True)
class Mark:
    """Something to remember about a creature for a while: an action spent, a pin, a timer."""

    kind: str
    until: Until
    turn_of: str = ""
    """Whose turn `until` speaks of."""
    other: str = ""
    """The creature that it concerns, such as the pinner."""
    numbers: tuple[int, ...] = ()
    due: int = 0
    """When its time is up by the clock, in seconds, should nobody be counting turns."""
    had_before: tuple[Condition, ...] = ()
    """Of the conditions that it causes, those that the bearer already had, and so will keep."""
    effect: Effect | None = None
    """The spell or the trap that it stands for, or by which its bearer is held."""


LASTING = "lasting effect"
"""The kind of the mark that stands for an effect while it goes on."""
GRIPPED = "held by an effect"
"""The kind of the mark on an effect's victim. Its numbers are the square in which it is held."""


@dataclass(frozen=True)
class Creature:
    id: str
    stats: Stats
    health: Health
    position: Position
    side: str = ""
    """Creatures of one side are allies. The empty side has neither allies nor enemies."""
    conditions: frozenset[Condition] = frozenset()
    items: tuple[Item, ...] = ()
    holds: tuple[Hold, ...] = ()
    marks: tuple[Mark, ...] = ()
    hidden: bool = False
    """The GM keeps it out of play: it threatens nothing and gives no cover."""

    @property
    def partners(self) -> list[str]:
        """The creatures that it holds or is held by."""
        return [hold.held if hold.holder == self.id else hold.holder for hold in self.holds]

    @property
    def effects(self) -> list[Effect]:
        """Those that it keeps up, or is held by."""
        return [mark.effect for mark in self.marks if mark.effect]

    @property
    def keeps_up(self) -> list[Effect]:
        """Its own spells that are still going on."""
        lasting = (mark.effect for mark in self.marks if mark.kind == LASTING)
        return [effect for effect in lasting if effect and effect.source]

    @property
    def grips(self) -> list[Effect]:
        """The effects that hold it."""
        return [mark.effect for mark in self.marks if mark.effect and mark.kind == GRIPPED]

    def but(self, **fields: Any) -> "Creature":
        """A copy with some fields changed."""
        return replace(self, **fields)
