"""Changes for the module to make in Foundry, and its account of what happened."""

from typing import Literal

from pydantic import Field

from .base import Id, Message, Sent, Text
from .views import Card


class Status(Sent):
    """A status effect of ours, with the hidden buff that makes the sheet's own rolls right."""

    id: Literal["grasped", "grappled"]
    on: bool
    penalties: dict[Literal["attack", "reflex", "skills", "ac"], int] = {}
    denies_dexterity: bool = False
    swallowed: bool = False
    """A second icon, `swallowed`, comes and goes with it."""


class ItemWrite(Sent):
    id: str
    equipped: bool
    damage: int
    broken: bool
    """With `damage`, kept in the item's flag `overbear.wear`, which is removed when whole."""


class Placement(Sent):
    x: float
    y: float
    elevation: float
    level: str | None = None
    """Without one, the token stays on its level."""


class Write(Sent):
    """All that changes on one token. Making it twice must have the effect of making it once."""

    id: str
    """16 characters, fit for an `_id`."""
    token: str
    actor: str | None = None
    """For a linked token, the id of its world actor, which is written to if the token is gone."""
    hp: int = 0
    """Like the next two, a difference. Healing stops at the maximum, the others at 0."""
    temporary: int = 0
    nonlethal: int = 0
    conditions: dict[str, bool] = {}
    """By D35E's keys."""
    statuses: list[Status] = []
    items: list[ItemWrite] = []
    place: Placement | None = None
    sort: int | None = None
    movement_action: str | None = None
    """The empty text clears it."""
    mount: str | None = None
    """A token's UUID, whose id goes in the flag `overbear.mount`. The empty text unsets it."""
    aoo_counter: tuple[int, int] | None = None
    """D35E's two combatant flags: how many there are, and how many are used."""


class Batch(Sent):
    """Sent again until confirmed. Batches are applied in order, one write at a time."""

    id: str
    writes: list[Write]
    cards: list[Card]
    """The public view of each, to create or to update if its revision is newer."""


class Written(Message):
    id: Id
    conditions: dict[Id, bool] = Field(default={}, max_length=100)
    """Each of D35E's conditions that really changed, side effects included, with its new value."""
    error: Text | None = None
    """Why Foundry rejected this write, or the card whose `message` is `id`."""
