"""What the map shows ahead of a move. Places are in the scene's pixels."""

from .base import Sent
from .views import Phrase

Polygon = list[int]
"""The x and the y of each corner in turn."""


class Zone(Sent):
    """The ground that one creature threatens."""

    token: str
    sure: list[Polygon]
    """Whoever provokes here gives it an AoO."""
    doubtful: list[Polygon]
    """In a preview, that depends on a secret. In a reach, it can strike here but gets no AoO."""
    note: Phrase | None = None


class Provocation(Sent):
    """The first place on a path at which one foe could strike."""

    token: str
    text: Phrase
    sure: bool
    outline: Polygon
    """Of the mover's space there."""
    center: tuple[int, int]


class Preview(Sent):
    zones: list[Zone] = []
    more: bool = False
    """Some zones were left for another request, so that this one is quick."""
    provocations: list[Provocation] = []
    note: Phrase | None = None
    """Why a path that seems to provoke does not."""
