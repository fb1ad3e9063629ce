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
        self.pleas: Store[Plea] = work.store("plea", stored["plea"])
        self.sheet_attacks: Store[AwaitedHit] = work.store("sheet_attack", stored["sheet_attack"])
        self.unjudged_moves: Store[UnjudgedMove] = work.store("unjudged", stored["unjudged"])

    def overtaken_by_an_act_of(self, creature: str) -> None:
        """It has gone on to something else."""
        self.pleas.put(creature, None)
        self.sheet_attacks.put(creature, None)

    def note_a_move_of(self, creature: str, unjudged: UnjudgedMove | None) -> None:
        """Of the moves out of turn, only the latest is kept."""
        for mover, move in list(self.unjudged_moves.items()):
            if not move.player and (unjudged or mover == creature):
                self.unjudged_moves.put(mover, None)
        if unjudged and (unjudged.player or creature not in self.unjudged_moves):
            self.unjudged_moves.put(creature, unjudged)
