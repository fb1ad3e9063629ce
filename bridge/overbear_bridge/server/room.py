"""One world's table, the tabs that are connected to it, and the lease that one of them holds.

All but its coroutines run on the room's worker, so nothing here needs a lock.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import structlog

from overbear_rules.api import Rulebook

from ..errors import BadInput
from ..handlers import inputs
from ..handlers.answers import next_deadline
from ..handlers.requester import Requester
from ..journal.database import Journal, JournalError
from ..protocol.messages import Confirm, Fault, Frame, Lease, Presence, Reply, Request, Sync, Walls
from ..protocol.mirror import TokenData
from ..protocol.phrases import phrase, plain
from ..protocol.requests import DropOdds, ShowHud
from ..protocol.views import Board, Notice
from ..protocol.writes import Batch
from ..table.table import Committed, Table
from ..views.notices import message
from .alarm import Alarm
from .odds_searches import OddsSearches, Onlooker
from .peer import Limits, Peer
from .walls_ahead import WallsAhead
from .worker import Worker

log = structlog.get_logger()


class Room:
    table: Table
    """It is there once the room has been opened."""

    def __init__(self, world: str, journal: Journal, rulebook: Rulebook, limits: Limits) -> None:
        self.worker = Worker()
        self._load = partial(Table, world, journal, rulebook, self.worker.clock)
        self._is_open = False
        self.world = world
        self.limits = limits
        self.peers: list[Peer] = []
        self.holder: Peer | None = None
        self.log = log.bind(world=world)
        self._snapshot_is_due = True
        self._early: dict[str, tuple[Peer, Request]] = {}
        """Requests that came before the snapshot was whole."""
        self._odds = OddsSearches(self.worker)
        self._alarm = Alarm(self.worker, self.peers.copy)
        self._recovery: Future[None] | None = None
        self._respite = limits.recovery_seconds
        self._troublesome: set[str] = set()
        """The batches whose confirmations could not be taken."""
        self._confirmed_so_far: dict[str, TokenData] = {}
        """By UUID, the tokens in the parts of a confirmation whose end is yet to come."""
        self._walls_ahead = WallsAhead()

    def open(self) -> None:
        """Raises JournalError."""
        if not self._is_open:
            self.table, self._is_open = self._load(), True

    # The lease

    def join(self, peer: Peer) -> None:
        self.peers.append(peer)
        self._pass_the_lease()
        if peer is not self.holder:
            peer.send(Lease(held=False))
            if self.table.world.mirror.ready:  # Otherwise the snapshot's end will bring it.
                peer.send(Frame(board=self.table.board(for_gm=True)))

    def leave(self, peer: Peer) -> None:
        self.peers.remove(peer)
        self._early = {id: early for id, early in self._early.items() if early[0] is not peer}
        self._odds.drop_those_of(lambda onlooker: onlooker.tab is peer)
        self._pass_the_lease()

    def _pass_the_lease(self) -> None:
        """It stays where it is for as long as that tab can do the work."""
        candidates = [peer for peer in self.peers if peer.in_foundry and not self._recovery]
        if self.holder in candidates:
            return
        if self.holder in self.peers and self.holder:
            self.holder.send(Lease(held=False))
        self.holder = next(iter(candidates), None)
        self._snapshot_is_due = True
        self._confirmed_so_far.clear()
        inputs.begin_snapshot(self.table)
        self._set_the_alarm()
        if self.holder is None:
            for peer in self.peers:  # Nothing is resolved now, so no tab may go on showing green.
                peer.send(Frame(board=Board()))
        else:
            self.log.info("lease given", user=self.holder.user)
            self.holder.send(Lease(held=True, card=self.table.world.held_back.landmarks.card))

    # Inputs

    def take(self, peer: Peer, said: Presence | Sync | Walls | Confirm | Request) -> None:
        if isinstance(said, Presence):
            peer.in_foundry = said.in_foundry
            self._pass_the_lease()
        elif isinstance(said, Request):
            self._take_request(peer, said)
        else:
            self._take_news(peer, said)

    def _take_news(self, peer: Peer, news: Sync | Walls | Confirm) -> None:
        if peer is not self.holder:
            return  # It was sent before the lease moved on, and the new holder will tell the same.
        if isinstance(news, Confirm):
            self._take_part_of_confirmation(peer, news)
        elif isinstance(news, Walls):
            self._step(peer, lambda: self._walls_ahead.add(news))
        elif news.users is not None or not self._snapshot_is_due:  # Else it is of an earlier term.
            self._snapshot_is_due = False
            self._step(
                peer, lambda: inputs.take_sync(self.table, self._walls_ahead.joined_to(news))
            )
            self._odds.drop_those_of(self._has_left_foundry)
        while self._early and self.table.world.mirror.ready:
            self._take_request(*self._early.pop(next(iter(self._early))))

    def _has_left_foundry(self, onlooker: Onlooker) -> bool:
        user = self.table.world.mirror.users.get(onlooker.user or "")
        return onlooker.user is not None and not (user and user.active)

    def _take_part_of_confirmation(self, peer: Peer, part: Confirm) -> None:
        if part.more:
            is_awaited = self.table.world.outbox.is_unconfirmed
            self._confirmed_so_far |= {t.uuid: t for t in part.tokens if is_awaited(t.uuid)}
        else:
            tokens = [*self._confirmed_so_far.values(), *part.tokens]
            self._confirmed_so_far.clear()
            self._take_confirmation(peer, part.model_copy(update={"tokens": tokens}))

    def _take_confirmation(self, peer: Peer, confirm: Confirm) -> None:
        """If its details fail once, they are done without, so that the batch does not jam."""
        if confirm.batch in self._troublesome:
            self._troublesome.remove(confirm.batch)
            confirm = Confirm(type="confirm", batch=confirm.batch)
        self._step(peer, lambda: inputs.take_confirmation(self.table, confirm))
        if self._recovery:
            self._troublesome.add(confirm.batch)

    def _take_request(self, peer: Peer, request: Request) -> None:
        ask, onlooker = request.ask, Onlooker(peer, request.relayed_for)
        is_ready = self.table.world.mirror.ready
        if isinstance(ask, DropOdds) or ask.kind == "hud":  # A new HUD takes the old one's place.
            self._odds.drop(onlooker)
        if is_ready and isinstance(ask, ShowHud) and ask.kind == "odds":
            self._odds.begin(onlooker, Requester(self.table, request.id, request.relayed_for), ask)
        elif is_ready:
            self._step(peer, lambda: inputs.take_request(self.table, request), request)
        elif request.id in self._early or len(self._early) < self.limits.early_requests:
            self._early[request.id] = peer, request
        else:
            error = f"more than {self.limits.early_requests} requests are waiting for the snapshot"
            peer.send(Fault(error=error, request=request.id))

    def _step(
        self, peer: Peer | None, work: Callable[[], Reply | None], request: Request | None = None
    ) -> None:
        """Compute, commit, and only then send."""
        was_ready = self.table.world.mirror.ready
        try:
            reply = work()
            committed = self.table.commit()
        except BadInput as error:
            self.log.warning("bad message", cause=str(error))
            if peer:
                peer.send(Fault(error=str(error), request=request.id if request else None))
            return
        except Exception as error:
            self._recover(peer, request, error)
            return
        self._send(peer, reply, committed, self._batches_due(committed, was_ready))
        if request and reply and (committed.stored or reply.refusal):
            self.log.info(
                "request",
                kind=request.ask.kind,
                verb=getattr(request.ask, "verb", None),
                exchange=reply.exchange,
                refusal=reply.refusal.key if reply.refusal else None,
            )
        if request and committed.stored:
            self._respite = self.limits.recovery_seconds
        if committed.forgotten:
            # The tab that asked now cleans the world, so no other may write to it or mirror it.
            self.peers.sort(key=lambda tab: tab is not peer)
            self._start_over(0)
        self._set_the_alarm()

    def _batches_due(self, committed: Committed, was_ready: bool) -> list[Batch]:
        """None is sent until a whole snapshot has shown which world it would land on."""
        world = self.table.world
        if was_ready:
            return committed.batches
        return [each.batch for each in world.outbox.pending.values()] if world.mirror.ready else []

    def _send(
        self, requester: Peer | None, reply: Reply | None, committed: Committed, due: list[Batch]
    ) -> None:
        for peer in self.peers:
            frame = Frame(reply=reply if peer is requester else None, board=committed.board)
            frame.notices = [n for n in committed.notices if n.users is None or peer is self.holder]
            if peer is self.holder:
                frame.batches = due
                frame.public_board = committed.public_board
            if frame.reply or frame.board or frame.notices or frame.batches:
                peer.send(frame)

    # When things go wrong

    def _recover(self, peer: Peer | None, request: Request | None, error: Exception) -> None:
        """Nothing of the input was stored or sent, so the journal is the truth to go back to."""
        if isinstance(error, JournalError):
            self.log.error("journal failed", cause=str(error))
            cause = plain(str(error))
        else:
            self.log.error("input failed", exc_info=error)
            cause = phrase("notice.fault.text")
        panel = message("notice.fault.title", cause)
        for tab in self.peers:
            refused = (
                Reply(id=request.id, refusal=phrase("denied.fault"))
                if request and tab is peer
                else None
            )
            tab.send(Frame(reply=refused, notices=[Notice(topic="fault", users=None, panel=panel)]))
        self._start_over(self._respite)
        self._respite = min(2 * self._respite, self.limits.longest_recovery_seconds)

    def _start_over(self, after_seconds: float) -> None:
        """Take the lease back, load the table afresh, and give the lease again for a snapshot."""
        self._recovery = self.worker.start_on_the_loop(self._reload_after(after_seconds))
        self._pass_the_lease()

    async def _reload_after(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        await self.worker.do(self._reload)

    def _reload(self) -> None:
        self._recovery = None
        try:
            failed, self.table = self.table, self._load()
        except Exception as error:
            self._recover(None, None, error)
        else:
            failed.close()
        self._pass_the_lease()

    # Countdowns

    def _set_the_alarm(self) -> None:
        self._alarm.set_for(next_deadline(self.table), self._time_out)

    def _time_out(self, as_of: float) -> None:
        if self.table.world.mirror.ready:  # Otherwise the snapshot's end will set the alarm.
            self._step(None, lambda: inputs.take_timeout(self.table, as_of))

    async def close(self) -> None:
        """Call it once the last tab has left. No countdown runs by then."""
        await self.worker.do(self._clear_away)
        self.worker.stop()

    def _clear_away(self) -> None:
        if self._recovery:
            self._recovery.cancel()
        if self._is_open:
            self.table.close()
