"""What waits on a person outside any exchange. Each is drawn as a panel while it is here."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..protocol.requests import DoAct
from ..protocol.views import Phrase
from .turn_log import Instant
from .unit_of_work import Store, UnitOfWork


@dataclass(frozen=True, slots=True)
class Plea:
    """A player asks the GM to allow an act that the rules refuse."""

    id: str
    user: str
    ask: DoAct
    what: Phrase
    why_refused: Phrase
    instant: Instant


@dataclass(frozen=True, slots=True)
class AwaitedHit:
    """An attack was rolled from a sheet, and a hit with it would allow more."""

    user: str | None
    """The player who rolled it, or None for the GM."""
    targets: tuple[str, ...]
    sequels: tuple[str, ...]
    """The keys of the maneuvers that a hit would allow."""
    instant: Instant
    attacks: tuple[str, ...] = ()
    """The ids of the attacks that were rolled."""


@dataclass(frozen=True, slots=True)
class UnjudgedMove:
    """A token was moved in a way that provokes nothing, although a real move would have."""

    exchange: str
    player: str | None
    """The name of the player who held the key for a free move. Otherwise it was out of turn."""
    instant: Instant


class LooseEnds:
    """A creature has at most one of each kind, and each store is keyed by the creature."""

    def __init__(self, work: UnitOfWork, stored: Mapping[str, Mapping[str, Any]]) -> None:
        self._pleas: Store[Plea] = work.store("plea", stored["plea"])
        self._hits: Store[AwaitedHit] = work.store("sheet_attack", stored["sheet_attack"])
        self._moves: Store[UnjudgedMove] = work.store("unjudged", stored["unjudged"])
        self.pleas: Mapping[str, Plea] = self._pleas
        self.sheet_attacks: Mapping[str, AwaitedHit] = self._hits
        self.unjudged_moves: Mapping[str, UnjudgedMove] = self._moves

    def note_a_plea(self, plea: Plea) -> None:
        self._pleas.put(plea.ask.actor, plea)

    def drop_the_plea_of(self, creature: str) -> None:
        self._pleas.put(creature, None)

    def await_a_hit_by(self, creature: str, attack: AwaitedHit) -> None:
        self._hits.put(creature, attack)

    def drop_the_attack_of(self, creature: str) -> None:
        self._hits.put(creature, None)

    def drop_the_move_of(self, creature: str) -> None:
        self._moves.put(creature, None)

    def overtaken_by_an_act_of(self, creature: str) -> None:
        """A creature that has gone on to something else waits on no plea and no hit."""
        self.drop_the_plea_of(creature)
        self.drop_the_attack_of(creature)

    def note_a_move_of(self, creature: str, unjudged: UnjudgedMove | None) -> None:
        """Of the moves out of turn, only the latest is kept."""
        for mover, move in list(self._moves.items()):
            if not move.player and (unjudged or mover == creature):
                self.drop_the_move_of(mover)
        if unjudged and (unjudged.player or creature not in self._moves):
            self._moves.put(creature, unjudged)
