"""Sharing the one thread among the tables."""

import asyncio
from time import perf_counter

SLICE_SECONDS = 0.002
"""Long work lets other tables have their turn this often."""
_PASSES = 3
"""Of the event loop, for a waiting message to be read, to wake its handler, and to be handled."""


class Pacer:
    """Awaited often, it yields to the event loop now and then."""

    def __init__(self) -> None:
        self._since = perf_counter()

    async def __call__(self) -> None:
        if perf_counter() - self._since > SLICE_SECONDS:
            for _ in range(_PASSES):  # The shortest real sleep is 1 ms, or 15 ms on Windows.
                await asyncio.sleep(0)
            self._since = perf_counter()
