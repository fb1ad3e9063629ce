"""The exchanges of a world: the open and the recent in memory, and the rest in the journal."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple, Protocol

from overbear_rules.api import Question, Result, Waiting
from overbear_rules.model.copies import replace

from ..protocol.views import Card
from ..world.unit_of_work import Cell, Store, UnitOfWork
from .exchange import Exchange
from .summary import Summary, summary_of

KEPT_RECENT = 20


class Listed(NamedTuple):
    """An exchange of the journal that has yet to be read."""

    id: str
    parties: list[str]
    summary: Callable[[], Summary | None]
    """It reads the summary. An exchange that an earlier release stored has none."""


class Archive(Protocol):
    """The exchanges that the journal holds."""

    def open_exchanges(self) -> list[Exchange]: ...

    def exchanges(self, ids: Collection[str], packed: bool) -> list[Exchange]: ...

    def after(self, number: int) -> list[Listed]: ...


class History:
    """Anyone may read it. It is written through the `HistoryWriter` that the life cycle holds."""

    def __init__(self, work: UnitOfWork, archive: Archive) -> None:
        self._archive = archive
        self._open: dict[str, Exchange] = {}
        opened = {exchange.id: exchange for exchange in archive.open_exchanges()}
        self._exchanges = work.store("exchange", opened, self._index)
        self._results: Store[Result] = work.store("result")
        self._recent: Cell[tuple[str, ...]] = work.cell("recent", ())

    @property
    def open(self) -> list[Exchange]:
        """The open exchanges, oldest first."""
        return sorted(self._open.values(), key=lambda exchange: exchange.number)

    @property
    def recent(self) -> list[Exchange]:
        """The latest that were judged, with the moves that the journal has no place for."""
        return [self._exchanges[id] for id in self._recent.value]

    def open_one(self, id: str) -> Exchange | None:
        return self._open.get(id)

    def get(self, id: str) -> Exchange | None:
        self.fetch([id], packed=False)
        return self._exchanges.get(id)

    def fetch(self, ids: Iterable[str], *, packed: bool) -> None:
        """Have these at hand until the next commit. Many cost less together than one by one, and
        less still if each one's situation stays packed until it is wanted."""
        if missing := [id for id in ids if id not in self._exchanges]:
            for exchange in self._archive.exchanges(missing, packed):
                self._exchanges.load(exchange.id, exchange)

    def stored(self) -> list[Exchange]:
        """In order, all that the journal holds. Each is read, so this is slow."""
        ids = [listed.id for listed in self._archive.after(0)]
        self.fetch(ids, packed=True)
        return [self._exchanges[id] for id in ids if id in self._exchanges]

    def after(self, earlier: Exchange, matters: Callable[[str], bool]) -> Iterator[Summary]:
        """In order, the stored exchanges that came later and have a party that matters. That is
        asked as each is come to, and only those are read from the journal."""
        for id, parties, read in self._archive.after(earlier.number) if earlier.number else ():
            if any(map(matters, parties)):
                if id not in self._exchanges and (summary := read()):
                    yield summary
                elif exchange := self.get(id):
                    yield summary_of(exchange)

    def result_of(self, exchange: Exchange) -> Result | None:
        """How an open exchange stands. There is none until it is played after a restart."""
        return self._results.get(exchange.id)

    def waits_of(self, exchange: Exchange) -> list[Waiting]:
        """What it is asking now."""
        result = self.result_of(exchange)
        return result.waits if result and exchange.state == "waiting" else []

    def questions_of(self, exchange: Exchange) -> dict[str, Question]:
        """By key, all that it is asking now."""
        result = self.result_of(exchange)
        return result.questions if result and exchange.state == "waiting" else {}

    def dice_have_fallen_in(self, exchange: Exchange) -> bool:
        """Whether ours have, or its players' own, or a sheet's."""
        result, given = self.result_of(exchange), exchange.inputs.given.values()
        return (
            (result.rolled if result else exchange.card is not None)
            or any(said.faces or said.sheet_hit is not None for said in given)
            or any(roll.is_rolled for roll in exchange.sheet_rolls.values())
        )

    def changed(self) -> list[Exchange]:
        """The exchanges that have changed since the last commit, and belong in the journal."""
        return [new for _, _, new in self._exchanges.changes() if new and new.number]

    def new_cards(self) -> list[Card]:
        return [
            new.public_card
            for _, old, new in self._exchanges.changes()
            if new and new.public_card and new.public_card is not (old and old.public_card)
        ]

    @property
    def shows_differently(self) -> bool:
        return any(e and e.is_open for _, *both in self._exchanges.changes() for e in both)

    def unload_the_closed(self) -> None:
        """After a commit, the journal has them."""
        for id in self._exchanges.keys() - self._open.keys() - {*self._recent.value}:
            self._exchanges.load(id, None)

    def _index(self, id: str, _: Exchange | None, new: Exchange | None) -> None:
        self._open.pop(id, None)
        if new and new.is_open:
            self._open[id] = new


class HistoryWriter:
    def __init__(self, work: UnitOfWork, history: History, count: int) -> None:
        self._history = history
        self._count = work.cell("count", count)

    def put(
        self, exchange: Exchange, result: Result | None = None, even_if_silent: bool = False
    ) -> Exchange:
        """Returns it with its number. A silent one, which is over and has no card, gets none."""
        if not exchange.number and (exchange.is_open or exchange.card or even_if_silent):
            self._count.set(self._count.value + 1)
            exchange = replace(exchange, number=self._count.value)
        self._history._exchanges.put(exchange.id, exchange)
        if result or not exchange.is_open:
            self._history._results.put(exchange.id, result if exchange.is_open else None)
        return exchange

    def note_as_latest(self, id: str) -> None:
        earlier = [other for other in self._history._recent.value if other != id]
        self._history._recent.set((*earlier, id)[-KEPT_RECENT:])
