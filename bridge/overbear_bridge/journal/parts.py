"""What a commit writes, and dividing a large one so that other tables can commit in between.

The parts of a divided commit are first put aside in the journal, each as a row of its own, and the
one numbered 0 goes last. With that the commit is made. Each part is then carried out and its row
removed, again with 0 last. So the rows that a crash leaves are to be carried out if 0 is among
them, and otherwise thrown away.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import msgspec

MOST_UNDIVIDED = 2 * 1024 * 1024
PART_BYTES = 512 * 1024
_LEAST_BYTES = 4096
"""Even a row that is deleted costs a page of the file."""

Row = tuple[str, str, bytes | None]
"""Kind, key, and the new body; None deletes it."""


class StoredExchange(NamedTuple):
    number: int
    id: str
    open: bool
    parties: str
    summary: bytes | None
    body: bytes
    situation: bytes


Stored = TypeVar("Stored", Row, StoredExchange)


class Part(msgspec.Struct):
    rows: list[Row] = []
    exchanges: list[StoredExchange] = []
    forgets_exchanges: bool = False


def in_parts(rows: Iterable[Row], exchanges: Iterable[StoredExchange]) -> list[Part]:
    """A commit of ordinary size is one part."""
    whole = Part(list(rows), list(exchanges))
    if sum(map(_size_of, whole.rows)) + sum(map(_size_of, whole.exchanges)) <= MOST_UNDIVIDED:
        return [whole]
    of_rows = [Part(rows=some) for some in _divided(whole.rows)]
    return of_rows + [Part(exchanges=some) for some in _divided(whole.exchanges)]


def _size_of(stored: Row | StoredExchange) -> int:
    blobs = (stored.body, stored.situation) if isinstance(stored, StoredExchange) else stored[2:]
    return max(sum(len(blob or b"") for blob in blobs), _LEAST_BYTES)


def _divided(every: list[Stored]) -> list[list[Stored]]:
    groups: list[list[Stored]] = []
    room = 0
    for each in every:
        if room <= 0:
            groups.append([])
            room = PART_BYTES
        groups[-1].append(each)
        room -= _size_of(each)
    return groups
