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
    is_free: bool = False
    """Its first answer costs and risks nothing, so a table may have that given without asking."""
    for_gm: bool = False
    """It asks for a ruling, so only the GM may let an answer to it stand."""
