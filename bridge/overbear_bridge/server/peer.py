"""One paired connection: a GM's browser tab."""

import time
from dataclasses import dataclass

from websockets.asyncio.server import ServerConnection, broadcast

from ..protocol.base import Message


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
    recovery_seconds: float = 0.25
    """The pause before a table that failed is loaded afresh. It doubles while failures go on."""
    longest_recovery_seconds: float = 15


class Peer:
    def __init__(self, connection: ServerConnection, user: str, limits: Limits) -> None:
        self.connection = connection
        self.user = user
        self.limits = limits
        self.in_foundry = True
        self._allowance = limits.burst
        self._counted_at = time.monotonic()

    def send(self, message: Message) -> None:
        """Never waits. A tab that has stopped reading is dropped, and catches up on its return."""
        if self.connection.transport.get_write_buffer_size() > self.limits.unsent_bytes:
            self.connection.transport.abort()
        else:
            broadcast([self.connection], message.model_dump_json())

    def is_within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self.limits.messages_per_second
        self._allowance, self._counted_at = (
            min(self.limits.burst, self._allowance + earned) - 1,
            now,
        )
        return self._allowance >= 0
