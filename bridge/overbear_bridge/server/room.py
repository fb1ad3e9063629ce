"""One world's table, the tabs that are connected to it, and the lease that one of them holds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import structlog

from ..desk import desk
from ..desk.answers import next_deadline
from ..desk.asker import Asker, Denied
from ..desk.board import board_of
from ..desk.hud import odds_one_by_one
from ..errors import BadInput
from ..journal import Journal, JournalError
from ..protocol.messages import Confirm, Fault, Frame, Lease, Presence, Reply, Request, Sync
from ..protocol.requests import ShowHud
from ..protocol.views import Board, Line, Notice, Panel
from ..table.mirror import begin_snapshot
from ..table.reading import reading_of
from ..table.table import Outbox, Table
from ..telling.wording import phrase, plain
from .pacing import Pacer
from .peer import Limits, Peer

log = structlog.get_logger()


class Room:
    def __init__(self, world: str, journal: Journal, limits: Limits) -> None:
        self.table = Table(world, journal)
        self.limits = limits
        self.peers: list[Peer] = []
        self.holder: Peer | None = None
        self.log = log.bind(world=world)
        self._snapshot_is_due = True
        self._early: dict[str, tuple[Peer, Request]] = {}
        """Requests that came before the snapshot was whole."""
        self._alarm: asyncio.TimerHandle | None = None
        self._recovery: asyncio.TimerHandle | None = None
        self._respite = limits.recovery_seconds
        self._troublesome: set[str] = set()
        """The batches whose confirmations could not be taken."""

    # The lease

    def join(self, peer: Peer) -> None:
        self.peers.append(peer)
        self._pass_the_lease()
        if peer is not self.holder:
            peer.send(Lease(held=False))
            if self.table.ready:  # Otherwise the snapshot's end will bring it.
                peer.send(Frame(board=board_of(self.table, for_gm=True)))

    def leave(self, peer: Peer) -> None:
        self.peers.remove(peer)
        self._early = {id: early for id, early in self._early.items() if early[0] is not peer}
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
        begin_snapshot(self.table)
        self._set_the_alarm()
        if self.holder:
            self.log.info("lease given", user=self.holder.user)
            self.holder.send(Lease(held=True))
            if self.table.pending:
                self.holder.send(Frame(batches=[p.batch for p in self.table.pending.values()]))

    # Inputs

    async def take(self, peer: Peer, message: Presence | Sync | Confirm | Request) -> None:
        if isinstance(message, Presence):
            peer.in_foundry = message.in_foundry
            self._pass_the_lease()
        elif isinstance(message, Request):
            await self._take_request(peer, message)
        else:
            await self._take_news(peer, message)

    async def _take_news(self, peer: Peer, news: Sync | Confirm) -> None:
        pause = Pacer()
        for token in news.tokens:  # Read ahead, since a table cannot be interrupted.
            with suppress(Exception):  # The step will meet the same fault, and deal with it.
                reading_of(token)
            await pause()
        if peer is not self.holder:
            return  # It was sent before the lease moved on, and the new holder will tell the same.
        if isinstance(news, Confirm):
            self._take_confirmation(peer, news)
        elif news.users is not None or not self._snapshot_is_due:  # Else it is of an earlier term.
            self._snapshot_is_due = False
            self._step(peer, lambda: desk.take_sync(self.table, news))
        while self._early and self.table.ready:
            await self._take_request(*self._early.pop(next(iter(self._early))))

    def _take_confirmation(self, peer: Peer, confirm: Confirm) -> None:
        """If its details fail once, they are done without, so that the batch does not jam."""
        if confirm.batch in self._troublesome:
            self._troublesome.remove(confirm.batch)
            confirm = Confirm(type="confirm", batch=confirm.batch)
        self._step(peer, lambda: desk.take_confirmation(self.table, confirm))
        if self._recovery:
            self._troublesome.add(confirm.batch)

    async def _take_request(self, peer: Peer, request: Request) -> None:
        if self.table.ready and isinstance(request.ask, ShowHud) and request.ask.kind == "odds":
            peer.send(Frame(reply=await self._odds(request, request.ask)))
        elif self.table.ready:
            self._step(peer, lambda: desk.take_request(self.table, request), request)
        elif request.id in self._early or len(self._early) < self.limits.early_requests:
            self._early[request.id] = peer, request
        else:
            error = f"more than {self.limits.early_requests} requests are waiting for the snapshot"
            peer.send(Fault(error=error, request=request.id))

    async def _odds(self, request: Request, ask: ShowHud) -> Reply:
        asker, odds, pause = Asker(self.table, request.id, request.relayed_for), {}, Pacer()
        try:
            for id, found in odds_one_by_one(asker, ask):
                odds[id] = found
                await pause()
        except Denied as denied:
            return asker.reply(refusal=denied.reason)
        except Exception:
            self.log.exception("odds failed")
        return asker.reply(odds=odds)

    def _step(
        self, peer: Peer | None, work: Callable[[], Reply | None], request: Request | None = None
    ) -> None:
        """Compute, commit, and only then send."""
        try:
            reply = work()
            boards = self._boards()  # A state that cannot be shown must not be stored.
            outbox = self.table.commit()
            if outbox.forget:
                self.table.journal.forget(self.table.world)
        except BadInput as error:
            self.log.warning("bad message", cause=str(error))
            if peer:
                peer.send(Fault(error=str(error), request=request.id if request else None))
            return
        except Exception as error:
            self._recover(peer, request, error)
            return
        self._send(peer, reply, outbox, *boards)
        if request and reply and (outbox.rows or reply.refusal):
            self.log.info(
                "request",
                kind=request.ask.kind,
                verb=getattr(request.ask, "verb", None),
                exchange=reply.exchange,
                refusal=reply.refusal.key if reply.refusal else None,
            )
        if request and outbox.rows:
            self._respite = self.limits.recovery_seconds
        if outbox.forget:
            self._start_over(0)
        self._set_the_alarm()

    def _boards(self) -> tuple[Board | None, Board | None]:
        """The GM's and the players', if they have changed."""
        if not self.table.outbox.board_changed:
            return None, None
        return board_of(self.table, for_gm=True), board_of(self.table, for_gm=False)

    def _send(
        self,
        asker: Peer | None,
        reply: Reply | None,
        outbox: Outbox,
        board: Board | None,
        public_board: Board | None,
    ) -> None:
        for peer in self.peers:
            frame = Frame(reply=reply if peer is asker else None, board=board)
            frame.notices = [n for n in outbox.notices if n.users is None or peer is self.holder]
            if peer is self.holder:
                frame.batches = [outbox.batch] if outbox.batch else []
                frame.public_board = public_board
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
        panel = Panel(title=phrase("notice.fault.title"), lines=[Line(text=cause)])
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

        def reload() -> None:
            self._recovery = None
            try:
                self.table = Table(self.table.world, self.table.journal)
            except Exception as error:
                self._recover(None, None, error)
            self._pass_the_lease()

        self._recovery = asyncio.get_running_loop().call_later(after_seconds, reload)
        self._pass_the_lease()

    def _set_the_alarm(self) -> None:
        """Deadlines run here, since a hidden tab's timers may not."""
        if self._alarm:
            self._alarm.cancel()
        deadline, self._alarm = next_deadline(self.table), None
        if deadline is not None:
            delay = max(0.01, deadline - self.table.time())
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(
                delay, self._step, None, lambda: desk.take_timeout(self.table)
            )

    def close(self) -> None:
        for timer in (self._alarm, self._recovery):
            if timer:
                timer.cancel()
