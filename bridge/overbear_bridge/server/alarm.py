"""The timer for countdowns. It runs in the daemon, since a hidden tab's timers may not."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import NamedTuple

from .peer import Peer
from .worker import Worker

Ring = Callable[[float], None]
"""It runs on the worker, and is given the time up to which every answer has come in."""


class _Setting(NamedTuple):
    deadline: float
    ringing: Future[None]


class Alarm:
    def __init__(self, worker: Worker, peers: Callable[[], Iterable[Peer]]) -> None:
        self._worker, self._peers = worker, peers
        self._setting: _Setting | None = None

    def set_for(self, deadline: float | None, ring: Ring) -> None:
        """None switches it off. `ring` is kept only while it is set, so its owner can be freed."""
        if self._setting and self._setting.deadline != deadline:
            self._setting.ringing.cancel()
            self._setting = None
        if deadline is not None and not self._setting:
            waiting = self._worker.start_on_the_loop(self._wait(deadline, ring))
            self._setting = _Setting(deadline, waiting)

    async def _wait(self, deadline: float, ring: Ring) -> None:
        """An answer that came in time may still be unread, if the table has been busy."""
        await asyncio.sleep(max(0.01, deadline - self._worker.clock()))
        as_of = self._worker.clock()
        await asyncio.gather(*(peer.until_heard_out() for peer in self._peers()))
        await self._worker.do(self._go_off, ring, as_of)

    def _go_off(self, ring: Ring, as_of: float) -> None:
        self.set_for(None, ring)
        ring(as_of)
