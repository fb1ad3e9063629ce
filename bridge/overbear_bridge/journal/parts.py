"""What a commit writes, and dividing a large one so that other tables can commit in between.

The parts of a divided commit are first put aside in the journal, each as a row of its own, and the
one numbered 0 goes last. With that the commit is made. Each part is then carried out and its row
removed, in the same order. So the rows that a crash leaves are to be carried out if 0 is among
them, and otherwise thrown away.
"""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

PART_BYTES = 2 * 1024 * 1024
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


class Part(msgspec.Struct):
    rows: list[Row] = []
    exchanges: list[StoredExchange] = []
    forgets_exchanges: bool = False


def in_parts(rows: Iterable[Row], exchanges: Iterable[StoredExchange]) -> list[Part]:
    """There is always one at least."""
    parts, room = [Part()], PART_BYTES

    def with_room_for(body: bytes | None) -> Part:
        nonlocal room
        if room <= 0:
            parts.append(Part())
            room = PART_BYTES
        room -= max(len(body or b""), _LEAST_BYTES)
        return parts[-1]

    for row in rows:
        with_room_for(row[2]).rows.append(row)
    for exchange in exchanges:
        with_room_for(exchange.body).exchanges.append(exchange)
    return parts
