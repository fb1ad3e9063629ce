"""A full attack as a sheet or a statistics block lists it."""

from dataclasses import dataclass
from typing import Literal

Role = Literal["primary", "secondary", "off hand"]


@dataclass(frozen=True, slots=True)
class Limb:
    """One weapon's part in a full attack, such as "2 claws"."""

    attack: str
    """The id of one of the creature's attacks."""
    count: int = 1
    role: Role = "primary"
    """A secondary or an off-hand one takes penalties that the attack's own figures lack, and adds
    only half of its Strength bonus to damage."""
    later: tuple[int, ...] | None = None
    """The penalty on each attack that it makes after its first. None leaves that to the rules."""
    bonus: int = 0
    """What it adds to hit in this full attack alone."""


FullAttack = tuple[Limb, ...]
