"""One paired connection: a GM's browser tab."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from ..protocol.base import Sent, as_json
from ..protocol.messages import Pong
from ..wording.first_release import FIRST_RELEASE, for_first_release


@dataclass(frozen=True, slots=True)
class Limits:
    """Each is far above what a table needs. The limits on one message are in `protocol.base`."""

    connections: int = 100
    unpaired: int = 20
    """When one more arrives, the oldest is dropped, so strangers cannot keep the GM out."""
    hello_seconds: float = 5
    hello_bytes: int = 4096
    messages_per_second: float = 500
    burst: float = 5000
    unsent_bytes: int = 32 * 1024 * 1024
    worlds: int = 50
    early_requests: int = 200
    """Those that wait for a world's snapshot."""
    ping_seconds: float = 2
    pong_seconds: float = 6
    """With `ping_seconds`, how soon a tab that has vanished gives the lease up."""
    missed_calls: int = 4
    """One is made every `ping_seconds`. A tab that misses this many in a row is frozen."""
    recovery_seconds: float = 0.25
    """The pause before a table that failed is loaded afresh. It doubles while failures go on."""
    longest_recovery_seconds: float = 15


class Peer:
    def __init__(
        self, connection: ServerConnection, user: str, limits: Limits, version: str | None = None
    ) -> None:
        self.connection = connection
        self.user = user
        self.version = version
        """Its module's."""
        self.limits = limits
        self.in_foundry = True
        self.answers_calls = False
        self._loop = asyncio.get_running_loop()
        self._is_heard_out = asyncio.Event()
        """It is set only while none of its messages has been read and not yet dealt with."""
        self._is_heard_out.set()
        self._missed_calls = 0
        self._allowance = limits.burst
        self._counted_at = time.monotonic()

    def send(self, message: Sent) -> None:
        """It never waits, and may be called from any thread."""
        text = as_json(message)
        if self.version == FIRST_RELEASE:
            text = as_json(for_first_release(json.loads(text)))
        self._loop.call_soon_threadsafe(self._write, text.decode())

    def _write(self, text: str) -> None:
        """A tab that has stopped reading is dropped, and catches up on its return."""
        if self.connection.transport.get_write_buffer_size() > self.limits.unsent_bytes:
            self.connection.transport.abort()
        else:
            broadcast([self.connection], text)

    @contextmanager
    def being_heard(self) -> Iterator[None]:
        """One of its messages is dealt with in this block."""
        self._missed_calls = 0
        self._is_heard_out.clear()
        try:
            yield
        finally:
            self._is_heard_out.set()

    async def until_frozen(self) -> None:
        """Return once the tab's script has stopped running.

        A browser answers the websocket's pings even for a frozen page, and runs a hidden page's
        timers a minute late. But a page that runs at all hears a message at once, so it is called.
        Calls are counted and not seconds, and none is made while its answer could not be read, so
        that a stall of our own is not held against it.
        """
        while self._missed_calls < self.limits.missed_calls:
            if self.answers_calls and self._is_heard_out.is_set():
                self._missed_calls += 1
                self.send(Pong(call=True))
            await asyncio.sleep(self.limits.ping_seconds)

    async def until_heard_out(self) -> None:
        """Return once all that the tab has sent so far has been dealt with, or the tab is gone.

        The answer to a websocket ping travels behind those messages, wherever they are waiting.
        """
        with suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(self.limits.pong_seconds):
                await (await self.connection.ping())
        while not self._is_heard_out.is_set():  # Its next message may be taken up at once.
            await self._is_heard_out.wait()

    def is_within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self.limits.messages_per_second
        self._allowance, self._counted_at = (
            min(self.limits.burst, self._allowance + earned) - 1,
            now,
        )
        return self._allowance >= 0
