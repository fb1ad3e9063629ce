"""An effect: something with no body of its own that trips, pushes, disarms or holds."""

from dataclasses import dataclass
from typing import Literal

from .modifiers import Modifiers, total
from .size import Size

EffectKind = Literal["trip", "push", "disarm", "hold", "pin"]


@dataclass(frozen=True, slots=True, order=True)
class Effect:
    name: str
    kind: EffectKind
    size: Size
    check: Modifiers
    """All that it adds to its opposed check, its size included."""
    touch: Modifiers = ()
    """What it adds to the touch attack that must come first. With none, it needs none."""
    unerring: bool = False
    """Concealment does not spoil its touch attack."""
    damage: str = ""
    """The dice of bludgeoning damage that each won check deals."""
    seizes_gently: bool = False
    """The check by which it takes hold deals no damage."""
    is_a_spell: bool = False
    """Damage reduction does not lessen a spell's damage."""
    repeats: bool = True
    """While it lasts, it acts by itself once in each round."""
    concentration: bool = False

    source: str = ""
    """The creature that directs it. A trap has none."""
    aimed_at: str = ""
    """Its one victim, if it cannot be turned to another."""
    range: int = 0
    """How many feet from its source it works, if there is a limit."""
    direction: str = ""
    """Where it pushes, if not away from its source."""
    at: tuple[int, ...] = ()
    """The square where a trap went off, or the square whose top-left corner is an area's center."""
    radius: int = 0
    """In feet. With one, it goes for every creature in that area."""
    floor: str = ""
    elevation: int = 0
    """That of the surface from which an area rises."""

    @property
    def id(self) -> str:
        """It stays the same when the effect is turned to another use."""
        return " ".join(map(str, (self.name, self.source, self.aimed_at, *self.at))).strip()

    @property
    def longest_push(self) -> int:
        """In squares, against a feeble victim whose check comes to -20."""
        return max(0, total(self.check) + 40) // 5 + 1 if self.kind == "push" else 0

    @property
    def area(self) -> tuple[int, int, int, int] | None:
        """The left, top, right and bottom squares of the box around its area."""
        if not self.radius:
            return None
        (x, y), squares = self.at, self.radius // 5
        return x - squares, y - squares, x + squares - 1, y + squares - 1
