"""The questions that a creature may have a standing answer for."""

from dataclasses import dataclass

AOO = "aoo"
"""The topic of an attack of opportunity, and the mark of one that has been spent."""


@dataclass(frozen=True, slots=True)
class Topic:
    """Its answers are `first`, then each maneuver that `answers` this topic, then `last`."""

    name: str
    first: tuple[str, ...] = ("yes", "no")
    last: tuple[str, ...] = ()
    needs: str = ""
    """The id of an ability without which a creature is never asked it."""
