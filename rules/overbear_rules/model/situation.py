"""All that an exchange starts from, and the act that starts it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .creature import Creature, Position
from .rulings import Rulings

ROUND_SECONDS = 6

Wall = tuple[int, int, int, int]
"""From (x, y) to (x, y), in hundredths of a square."""

OptionValue = bool | int | str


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
