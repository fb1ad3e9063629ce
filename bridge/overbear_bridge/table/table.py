"""The parts of one table, joined; and the commit that ends each input."""

import time
from collections.abc import Callable
from typing import NamedTuple

from overbear_rules.api import Menu, Rulebook

from ..exchanges.history import History
from ..exchanges.life_cycle import LifeCycle
from ..journal.database import Journal
from ..memo import LastFew
from ..protocol.views import Board, Notice
from ..protocol.writes import Batch
from ..views.board import board_of
from ..views.buttons import KEPT_HUDS
from ..views.narrator import CardNarrator
from ..views.odds import HudOdds
from ..views.standing_answers import StandingAnswers
from ..world.sweeper import StatusSweeper
from ..world.world import World
from .departures import Departures
from .panels import Panels
from .receipts import Receipts
from .storage import CODECS, Storage


class Committed(NamedTuple):
    """What followed from one input, now that it is safe to send."""

    batches: list[Batch]
    notices: list[Notice]
    board: Board | None
    public_board: Board | None
    """The two boards are None unless they may have changed."""
    stored: bool
    forgotten: bool
    """The GM has cleaned Overbear out of this world, so the table must be loaded afresh."""


class Table:
    def __init__(
        self,
        world_id: str,
        journal: Journal,
        rulebook: Rulebook,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._storage = Storage(world_id, journal)
        stored = self._storage.state()
        self.clock = clock
        self.world = world = World(rulebook, stored)
        self.history = History(world.work, self._storage)
        self.life_cycle = LifeCycle(world, self.history, CardNarrator(world), stored, clock)
        self.receipts = Receipts(world.work, stored["receipt"])
        self._panels = Panels(world, self.history)
        self._standing_answers = StandingAnswers(world)
        self.departures = Departures(world.work)
        self.sweeper = StatusSweeper(world)
        self.menus = LastFew[Menu](KEPT_HUDS)
        self.odds = HudOdds(world)
        self._to_forget = world.work.cell("forget", False)

    @property
    def unknown_ids(self) -> list[str]:
        """What the journal holds that this release does not know, and has left out."""
        return sorted(self._storage.left_out)

    @property
    def has_changed(self) -> bool:
        """Whether the present input has changed anything that the journal keeps."""
        stores = self.world.work.stores
        unsent = self.world.outbox.has_writes or self.history.changed()
        return bool(unsent) or any(stores[kind].changes() for kind in CODECS)

    def board(self, for_gm: bool) -> Board:
        board = board_of(self.world, self.history, self.clock(), for_gm)
        board.panels = self._panels.of(for_gm)
        board.standing_answers = self._standing_answers.of(for_gm)
        return board

    def forget(self) -> None:
        """Have the next commit remove this world from the journal."""
        self._to_forget.set(True)

    def close(self) -> None:
        """Its parts refer to each other, so its memory would otherwise wait for the collector."""
        self.world.work.discard()

    def commit(self) -> Committed:
        """The boards are drawn first, since a state that cannot be shown must not be stored."""
        world, history = self.world, self.history
        if not world.work.is_untouched:
            self._panels.refresh()
            self._standing_answers.refresh()
        redraw = world.shows_differently or history.shows_differently or self._panels.have_changed
        board = self.board(for_gm=True) if redraw else None
        public_board = self.board(for_gm=False) if redraw else None
        batches, notices = world.outbox.pack(history.new_cards())
        stored = self._storage.commit(world.work, history.changed())
        if self._to_forget.value:
            self._storage.forget()
        world.work.finish()
        history.unload_the_closed()
        return Committed(batches, notices, board, public_board, stored, self._to_forget.value)
