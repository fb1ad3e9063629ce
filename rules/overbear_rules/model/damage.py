"""Damage is a list of typed parts, since each may be resisted differently."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from .dice import Dice
from .modifiers import Modifiers

ENERGIES = ("acid", "cold", "electricity", "fire", "sonic", "force", "negative", "positive")
MATERIALS = ("silver", "cold iron", "adamantine")
ALIGNMENTS = ("good", "evil", "lawful", "chaotic")
OVERCOMES = ("bludgeoning", "piercing", "slashing", "magic", "epic", *MATERIALS, *ALIGNMENTS)
"""What a weapon may be, or count as, against damage reduction and regeneration."""


class BonusDice(NamedTuple):
    """Dice that a critical hit does not multiply. Unless they are named for a kind of energy, they
    are more of the weapon's own damage, as a sneak attack's are."""

    name: str
    dice: Dice


class Share(NamedTuple):
    """How much of some damage a creature takes, if not all of it."""

    label: str
    taken: Fraction


@dataclass(frozen=True)
class DamagePart:
    dice: Dice | None
    """None if the formula cannot be read, and someone must be asked for the roll."""
    name: str = ""
    """It tells this part's roll from the others of the same blow."""
    types: tuple[str, ...] = ()
    """What it deals and overcomes, such as "slashing", "silver" or "fire"."""
    modifiers: Modifiers = ()
    reduction: int = 0
    """How much of it the victim ignores, after its share is taken."""
    bonus_dice: tuple[BonusDice, ...] = ()
    """They are rolled apart, and lessened together with it."""
    share: Share | None = None
    nonlethal: bool = False
    regenerated: bool = False
    """It is nonlethal only because the victim regenerates."""

    @property
    def energy(self) -> str | None:
        return next(filter(ENERGIES.__contains__, self.types), None)


class Harm(NamedTuple):
    """The damage that gets through."""

    lethal: int = 0
    nonlethal: int = 0
