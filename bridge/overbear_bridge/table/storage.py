"""One world's rows of the journal, as the daemon's own values."""

from collections.abc import Collection
from functools import cache, partial
from typing import Any, TypeVar

import structlog
from pydantic import ValidationError

from overbear_rules.model.copies import replace
from overbear_rules.model.situation import Situation

from ..errors import explained
from ..exchanges.exchange import Exchange, Packed
from ..exchanges.false_starts import TrackerStep
from ..exchanges.history import Listed
from ..exchanges.summary import Summary, summary_of
from ..journal import exchange_records, world_records
from ..journal.codec import BulkyCodec, Codec
from ..journal.database import Journal, JournalError, WholeExchange, damaged
from ..journal.parts import Row, StoredExchange
from ..world.clock import Clock, Tracker
from ..world.held_back import Landmarks, Unwritten
from ..world.loose_ends import AwaitedHit, Plea, UnjudgedMove
from ..world.mirror import TrackedToken
from ..world.numbering import Numbered
from ..world.outbox import Pending
from ..world.settings import Settings
from ..world.turn_log import Passage
from ..world.unit_of_work import UnitOfWork
from .receipts import Receipt

log = structlog.get_logger()

T = TypeVar("T")

_LONG_PAST = -1.0

_EXCHANGE = BulkyCodec(exchange_records.Exchange, Exchange, ["card", "public_card"])
_SITUATION = BulkyCodec(exchange_records.Situation, Situation, ["creatures"])
_SUMMARY = Codec(exchange_records.Summary, Summary)
CODECS: dict[str, Codec[Any]] = {
    "settings": Codec(world_records.Settings, Settings),
    "token": Codec(world_records.Token, TrackedToken),
    "corrections": Codec(dict[str, str], dict[str, str]),
    "numbered": Codec(dict[str, world_records.Numbered], dict[str, Numbered]),
    "clock": Codec(world_records.Clock, Clock),
    "tracker": Codec(world_records.Tracker, Tracker),
    "passage": Codec(world_records.Passage, Passage),
    "tracker_step": Codec(world_records.TrackerStep, TrackerStep),
    "plea": Codec(world_records.Plea, Plea),
    "sheet_attack": Codec(world_records.AwaitedHit, AwaitedHit),
    "unjudged": Codec(world_records.UnjudgedMove, UnjudgedMove),
    "pending": Codec(world_records.Pending, Pending),
    "unwritten": Codec(world_records.Unwritten, Unwritten),
    "landmarks": Codec(world_records.Landmarks, Landmarks),
    "receipt": Codec(world_records.Receipt, Receipt),
    "count": Codec(int, int),
    "timer_buttons": Codec(int, int),
}
"""By kind, the stores that the journal keeps."""


class Storage:
    def __init__(self, world: str, journal: Journal) -> None:
        self._world, self._journal = world, journal
        self.left_out: set[str] = set()
        """The ids that the journal holds and that this release does not know."""

    def state(self) -> dict[str, dict[str, Any]]:
        """The world's present state, by kind and key."""
        stored: dict[str, dict[str, Any]] = {kind: {} for kind in CODECS}
        for kind, key, body in self._journal.state(self._world):
            if kind not in CODECS:
                self.left_out.add(kind)
            elif (value := self._decoded(CODECS[kind], kind, body)) is not None:
                stored[kind][key] = value
        return stored

    def open_exchanges(self) -> list[Exchange]:
        """A stored deadline may be of another run's clock, so the snapshot is to renew it."""
        stored = filter(None, map(self._exchange_in, self._journal.open_exchanges(self._world)))
        return [replace(each, deadline=each.deadline and _LONG_PAST) for each in stored]

    def exchanges(self, ids: Collection[str], packed: bool) -> list[Exchange]:
        rows = self._journal.exchanges(self._world, ids)
        return [*filter(None, (self._exchange_in(row, packed) for row in rows))]

    def after(self, number: int) -> list[Listed]:
        return [
            Listed(row.id, row.parties.split("|"), partial(self._summary_in, row.summary))
            for row in self._journal.exchanges_after(self._world, number)
        ]

    def commit(self, work: UnitOfWork, exchanges: list[Exchange]) -> bool:
        """Store every change since the last commit, and tell whether there was any."""
        rows: list[Row] = [
            (kind, key, None if new is None else codec.encode(new))
            for kind, codec in CODECS.items()
            for key, _, new in work.stores[kind].changes()
        ]
        stored = [_as_stored(exchange) for exchange in exchanges]
        if rows or stored:
            self._journal.commit(self._world, rows, stored)
        return bool(rows or stored)

    def forget(self) -> None:
        self._journal.forget(self._world)

    def _exchange_in(self, row: WholeExchange, packed: bool = False) -> Exchange | None:
        exchange = self._decoded(_EXCHANGE, "exchange", row.body)
        surroundings = self._packed(row.situation) if packed else self._situation_in(row.situation)
        return replace(exchange, surroundings=surroundings) if exchange and surroundings else None

    def _situation_in(self, body: bytes) -> Situation | None:
        return self._decoded(_SITUATION, "situation", body)

    def _packed(self, body: bytes) -> Packed:
        def unpacked() -> Situation:
            if situation := self._situation_in(body):
                return situation
            raise JournalError(damaged(self._journal.path, "situation: too many unknown ids"))

        return Packed(body, cache(unpacked))

    def _summary_in(self, body: bytes | None) -> Summary | None:
        return self._decoded(_SUMMARY, "summary", body) if body else None

    def _decoded(self, codec: Codec[T], kind: str, body: bytes) -> T | None:
        try:
            value, left_out = codec.decode(body)
        except ValueError as error:
            cause = explained(error) if isinstance(error, ValidationError) else str(error)
            raise JournalError(damaged(self._journal.path, f"{kind}: {cause}")) from error
        if left_out:
            log.warning("unknown ids left out", world=self._world, kind=kind, ids=left_out)
            self.left_out.update(left_out)
        return value


def _as_stored(exchange: Exchange) -> StoredExchange:
    summary, body = _SUMMARY.encode(summary_of(exchange)), _EXCHANGE.encode(exchange)
    kept, parties = exchange.surroundings, "|".join(exchange.parties)
    situation = kept.stored if isinstance(kept, Packed) else _SITUATION.encode(kept)
    return StoredExchange(
        exchange.number, exchange.id, exchange.is_open, parties, summary, body, situation
    )
