"""A hold that is no grapple between equals: one of the two is free, and carries the other."""

from collections.abc import Callable
from dataclasses import dataclass

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure

ON_ONES_OWN = ("draw", "activate", "fetch", "cast", "cast-defensively", "stance")
"""What any grappler may do that needs no room, and no grip on its foe."""


@dataclass(frozen=True, slots=True)
class HoldKind:
    """Only the passenger counts as grappling, and it goes wherever its carrier does.

    The hold goes on if the held falls unconscious. Its wording is `hold.<name>.badge`, `.holder`
    and `.held`.
    """

    name: str
    passenger_may: tuple[str, ...] = ()
    """The verbs that are left to the passenger."""
    clings: bool = False
    """The holder is the passenger, as a stirge is, and is denied its Dexterity bonus."""
    inside: bool = False
    """The held is swallowed: nobody else can reach it, nor it them. It stays there if it dies."""
    holder_may: tuple[str, ...] = ()
    """The verbs that the holder may aim at the held, even if that is inside it."""
    shares_blows: bool = False
    """Half of the damage of another's blow to the holder goes to the held."""
    each_round: Callable[[Combatant, Combatant], Procedure[Outcome]] | None = None
    """It is given the holder and the held as the holder's turn starts, while the held lives."""
