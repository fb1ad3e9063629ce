"""The timer for countdowns. It runs in the daemon, since a hidden tab's timers may not."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import NamedTuple

from .peer import Peer
from .worker import Worker


class _Setting(NamedTuple):
    deadline: float
    ringing: Future[None]


class Alarm:
    def __init__(
        self, worker: Worker, peers: Callable[[], Iterable[Peer]], ring: Callable[[float], None]
    ) -> None:
        """`ring` runs on the worker, and is given the time up to which every answer has come in."""
        self._worker, self._peers, self._ring = worker, peers, ring
        self._setting: _Setting | None = None

    def set_for(self, deadline: float | None) -> None:
        """None switches it off."""
        if self._setting and self._setting.deadline != deadline:
            self._setting.ringing.cancel()
            self._setting = None
        if deadline is not None and not self._setting:
            self._setting = _Setting(deadline, self._worker.start_on_the_loop(self._wait(deadline)))

    async def _wait(self, deadline: float) -> None:
        """An answer that came in time may still be unread, if the table has been busy."""
        await asyncio.sleep(max(0.01, deadline - self._worker.clock()))
        as_of = self._worker.clock()
        await asyncio.gather(*(peer.until_heard_out() for peer in self._peers()))
        await self._worker.do(self._go_off, as_of)

    def _go_off(self, as_of: float) -> None:
        self.set_for(None)
        self._ring(as_of)
