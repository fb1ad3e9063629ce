"""What tells that Foundry's world has gone back, and the writes that then wait for the GM."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Hold, Position

from ..protocol.mirror import TokenData
from ..protocol.views import Card
from ..protocol.writes import Write
from .mirror import TrackedToken
from .unit_of_work import Store, UnitOfWork


@dataclass(frozen=True, slots=True)
class Unwritten:
    """All that a world was still owed when it went back."""

    number: int
    writes: tuple[Write, ...]
    sources: Mapping[str, str]
    """By write id, the exchange that caused it."""
    missing: tuple[str, ...]
    """The ids of the writes whose wounds have been taken off those exchanges' records."""
    cards: tuple[Card, ...]
    holds: tuple[Hold, ...]
    """The holds that the sheets do not show, and that have therefore been ended."""
    places: Mapping[str, Position]
    """Where the parties to those holds stood."""


@dataclass(frozen=True, slots=True)
class Leftover:
    """What a restored sheet shows, and no hold or timer accounts for."""

    token: str
    statuses: list[str]
    ended: list[Condition]
    """The conditions that came with a hold. They are taken off, with the statuses."""
    untimed: list[Condition]
    """Those that a timer was to end. They are left to the GM."""


@dataclass(frozen=True, slots=True)
class Landmarks:
    """What Foundry was last known to show. A world that lacks one of them has gone back."""

    world_time: float | None = None
    card: str | None = None
    """The chat message of the last card that was confirmed."""


class HeldBack:
    def __init__(
        self, work: UnitOfWork, stored: Mapping[str, Unwritten], landmarks: Mapping[str, Landmarks]
    ) -> None:
        in_order = dict(sorted(stored.items(), key=lambda item: item[1].number))
        self._unwritten = work.store("unwritten", in_order)
        self._landmarks = work.cell("landmarks", landmarks.get("", Landmarks()))
        self._set_aside: Store[TokenData] = work.store("set_aside")
        self._before: Store[TrackedToken] = work.store("before_the_snapshot")
        self.unwritten: Mapping[str, Unwritten] = self._unwritten

    @property
    def landmarks(self) -> Landmarks:
        return self._landmarks.value

    def note_time(self, world_time: float) -> None:
        self._landmarks.set(replace(self.landmarks, world_time=world_time))

    def note_card(self, message: str | None) -> None:
        self._landmarks.set(replace(self.landmarks, card=message))

    def begin_snapshot(self, tokens: Mapping[str, TrackedToken]) -> None:
        """If an earlier snapshot was cut short, the tokens from before that one are kept."""
        self._set_aside.clear()
        for id, token in () if self._before else tokens.items():
            self._before.put(id, token)

    def take_the_tokens_as_they_were(self) -> Mapping[str, TrackedToken]:
        tokens = dict(self._before.items())
        self._before.clear()
        return tokens

    def set_aside(self, token: TokenData) -> None:
        """Keep a snapshot's token that has unconfirmed writes, in case those are held back."""
        self._set_aside.put(token.uuid, token)

    def take_what_was_set_aside(self) -> list[TokenData]:
        tokens = list(self._set_aside.values())
        self._set_aside.clear()
        return tokens

    def add(self, id: str, unwritten: Unwritten) -> None:
        self._unwritten.put(id, unwritten)

    def take(self, id: str) -> Unwritten | None:
        unwritten = self._unwritten.get(id)
        self._unwritten.put(id, None)
        return unwritten
