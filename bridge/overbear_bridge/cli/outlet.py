"""Printing that never waits and never fails, since play must not stop for it.

A stream may be full, closed or blocked: on Windows, one click in the console blocks it.
"""

import io
import os
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol, TextIO

BACKLOG = 1000
"""So many lines may wait for a stream. Any more are dropped."""
PATIENCE_SECONDS = 1
"""How long they are waited for at the end."""


class Sink(Protocol):
    def write(self, data: bytes, /) -> int | None: ...


class Outlet:
    """Lines go through a bounded queue to a thread that writes them."""

    def __init__(
        self,
        sink: Sink | None,
        encoding: str,
        apology: Callable[[int], str],
        backlog: int = BACKLOG,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        """`apology` words the line that says how many were dropped, once the sink flows again."""
        self._sink, self._encoding, self._apology = sink, encoding, apology
        self._backlog, self._patience = backlog, patience
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._dropped = 0
        self._counting = threading.Lock()
        self._is_mid_line = False
        self._writer = threading.Thread(target=self._write_all, name="outlet", daemon=True)
        self._writer.start()

    @classmethod
    def to(cls, stream: TextIO | None, apology: Callable[[int], str]) -> "Outlet":
        """It bypasses the stream's buffer, whose lock a blocked write would hold against exit."""
        if stream is not None:
            with suppress(OSError, ValueError):
                raw = open(stream.fileno(), "wb", buffering=0, closefd=False)  # noqa: SIM115
                return cls(raw, stream.encoding, apology)
        return cls(None, "utf-8", apology)

    def say(self, line: str) -> None:
        if self._lines.qsize() < self._backlog:
            self._lines.put(line)
        else:
            self._count_dropped(1)

    def close(self) -> None:
        self._lines.put(None)
        self._writer.join(self._patience)

    def _count_dropped(self, lines: int) -> None:
        with self._counting:
            self._dropped += lines

    def _write_all(self) -> None:
        while (line := self._lines.get()) is not None:
            if not self._write(line):
                self._count_dropped(1)
            elif self._lines.empty():
                self._own_up()
        self._own_up()

    def _own_up(self) -> None:
        if (dropped := self._dropped) and self._write(self._apology(dropped)):
            self._count_dropped(-dropped)

    def _write(self, line: str) -> bool:
        """Tell whether all of it was written. If not, the next line still begins on its own."""
        text = ("\n" * self._is_mid_line + line + "\n").replace("\n", os.linesep)
        rest = text.encode(self._encoding, errors="backslashreplace")
        with suppress(OSError):
            while rest and self._sink and (written := self._sink.write(rest)):
                rest = rest[written:]
                self._is_mid_line = bool(rest)
        return not rest


class _Pipe(io.RawIOBase):
    def __init__(self, outlet: Outlet) -> None:
        self._outlet = outlet

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        for line in bytes(data).decode(errors="replace").splitlines():
            self._outlet.say(line)
        return len(data)


def stream_into(outlet: Outlet) -> TextIO:
    """It stands in for a standard stream, so that a house rule's `print` goes by an outlet too."""
    buffer = io.BufferedWriter(_Pipe(outlet))
    return io.TextIOWrapper(buffer, "utf-8", "backslashreplace", line_buffering=True)
