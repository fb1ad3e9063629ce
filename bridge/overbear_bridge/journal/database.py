"""The SQLite file: opening it safely, migrating it, and its rows."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, NamedTuple

from msgspec import msgpack

from .migrations import MIGRATIONS
from .parts import Part, Row, StoredExchange, in_parts

APPLICATION_ID = int.from_bytes(b"OvBr")
KEPT_EXCHANGES = 500
"""For each world. Cards older than that stay in the chat, but can no longer be changed."""
_ROWS_AT_ONCE = 200
_PART = "part"
"""The kind of the rows in which a large commit is put aside. See `parts`."""


class JournalError(Exception):
    """Its text says what is wrong, and what to do."""


_KEEP_STATE = (  # Unlike REPLACE, it leaves the index alone, so that fewer pages are written.
    "INSERT INTO state VALUES (?, ?, ?, ?)"
    " ON CONFLICT (world, kind, key) DO UPDATE SET body = excluded.body"
)


class WholeExchange(NamedTuple):
    body: bytes
    situation: bytes


class ListedExchange(NamedTuple):
    id: str
    parties: str
    summary: bytes | None


def checked_format(db: sqlite3.Connection, path: Path) -> int:
    """The file's format, or 0 if it is blank. It must be ours, whole, and not too new."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    is_blank = not (owner or version or db.execute("SELECT 1 FROM sqlite_master").fetchone())
    if not is_blank and (owner != APPLICATION_ID or version < 1):
        raise JournalError(f"{path} is not an Overbear journal. Use another --data-dir.")
    if version > len(MIGRATIONS):
        raise JournalError(
            f"{path} was written by a newer Overbear (format {version}; this one reads up"
            f" to {len(MIGRATIONS)}). Update Overbear. The file has not been touched."
        )
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise JournalError(damaged(path, verdict.splitlines()[-1]))
    return int(version)


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise JournalError(_explanation(path, error)) from error


def _explanation(path: Path, error: sqlite3.Error) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return f"Another Overbear is using {path}. Stop it, or use another --data-dir."
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(path, str(error))
    if code == sqlite3.SQLITE_FULL:
        return f"The disk that holds {path} is full. Free some room, and try again."
    return f"{path} cannot be used ({error}). Check its folder's room and permissions."


def damaged(path: Path, how: str) -> str:
    return (
        f"{path} is damaged ({how}), and has been left as it is. Restore it from a backup,"
        " or move it away, with any -wal file, to start afresh."
    )


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """What the block writes there becomes the file only if the block ends well."""
    with TemporaryDirectory(prefix=".overbear-", dir=file.parent) as folder:
        yield (draft := Path(folder, "draft"))
        draft.replace(file)


class Journal:
    """The tables' threads share it, one at a time. Only one thread at a time may use a world."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.as_it_was: Path | None = None
        """The copy that was made of it, if it has just been migrated."""
        self._lock = Lock()
        with explaining(self.path):
            self._db = sqlite3.connect(
                path, isolation_level=None, timeout=0.3, check_same_thread=False
            )
        try:
            with explaining(self.path):
                version = checked_format(self._db, path)  # Nothing is written before this.
                self.is_new = version == 0
                self._claim()
                self._migrate_from(version)
        except BaseException:
            self._db.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def _claim(self) -> None:
        """Keep a second daemon out, but let a backup read.

        In WAL mode each connection holds a shared lock from its first read until it closes. So the
        exclusive lock can be had only if no other has the file open, and need not be kept.
        """
        self._db.execute("PRAGMA journal_mode = WAL")
        for mode in ("NORMAL", "EXCLUSIVE", "NORMAL"):  # It can return only to how it began.
            self._db.execute(f"PRAGMA locking_mode = {mode}")
            with self._transaction():
                pass

    def _migrate_from(self, version: int) -> None:
        db = self._db
        if 0 < version < len(MIGRATIONS):
            self.as_it_was = self._back_up(version)
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA cache_size = -256")  # In KiB. Old rows are seldom read again.
        with self._transaction():
            for migrate in MIGRATIONS[version:]:
                migrate(db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _back_up(self, version: int) -> Path:
        """Beside the journal, and never over an earlier backup."""
        paths = (self.path.with_suffix(f".format-{version}.backup-{n}") for n in count(1))
        copy = next(path for path in paths if not path.exists())
        try:
            with draft_of(copy) as draft, closing(sqlite3.connect(draft)) as backup:
                self._db.backup(backup)
        except OSError as error:
            raise JournalError(f"{self.path} cannot be backed up: {error.strerror}.") from error
        return copy

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        with self._db:  # Commits, or rolls back.
            yield

    def commit(self, world: str, rows: Iterable[Row], exchanges: Iterable[StoredExchange]) -> None:
        """All of it, durably, or none of it. After an error, `state` tells which."""
        self._commit(world, in_parts(rows, exchanges))

    def forget(self, world: str) -> None:
        keys = self._select("SELECT kind, key FROM state WHERE world = ?", world)
        first, *others = in_parts(((kind, key, None) for kind, key in keys), ())
        first.forgets_exchanges = True
        self._commit(world, [first, *others])

    def _commit(self, world: str, parts: list[Part]) -> None:
        if len(parts) == 1:
            self._carry_out(world, parts[0])
            return
        for number, part in reversed(list(enumerate(parts))):
            self._carry_out(world, Part([(_PART, str(number), msgpack.encode(part))]))
        self._finish(world)

    def _finish(self, world: str) -> None:
        """Carry out the parts that have been put aside, or throw them away if any is missing."""
        among = "FROM state WHERE world = ? AND kind = ?"
        keys = [key for (key,) in self._select(f"SELECT key {among}", world, _PART)]
        is_whole = "0" in keys
        for key in sorted(keys, reverse=True):
            ((body,),) = self._select(f"SELECT body {among} AND key = ?", world, _PART, key)
            part = self._part_in(body) if is_whole else Part()
            part.rows.insert(0, (_PART, key, None))
            self._carry_out(world, part)

    def _part_in(self, body: bytes) -> Part:
        try:
            return msgpack.decode(body, type=Part)
        except ValueError as error:
            raise JournalError(damaged(self.path, f"{_PART}: {error}")) from error

    def _carry_out(self, world: str, part: Part) -> None:
        with self._lock, explaining(self.path), self._transaction():
            for kind, key, body in part.rows:
                if body is None:
                    where = "world = ? AND kind = ? AND key = ?"
                    self._db.execute(f"DELETE FROM state WHERE {where}", (world, kind, key))
                else:
                    self._db.execute(_KEEP_STATE, (world, kind, key, body))
            for exchange in part.exchanges:
                self._db.execute(
                    "REPLACE INTO exchanges VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (world, *exchange)
                )
                self._db.execute(
                    "DELETE FROM exchanges WHERE world = ? AND number <= ? AND NOT open",
                    (world, exchange.number - KEPT_EXCHANGES),
                )
            if part.forgets_exchanges:
                self._db.execute("DELETE FROM exchanges WHERE world = ?", (world,))

    def _select(self, query: str, *values: object) -> list[Any]:
        with self._lock, explaining(self.path):
            return self._db.execute(query, values).fetchall()

    def state(self, world: str) -> Iterator[tuple[str, str, bytes]]:
        """Read this first of a world, since it finishes a commit that was cut short. It is read
        a few rows at a time, so that other tables can commit in between."""
        self._finish(world)
        query = (
            "SELECT kind, key, body FROM state WHERE world = ? AND (kind, key) > (?, ?)"
            " ORDER BY kind, key LIMIT ?"
        )
        last = "", ""
        while rows := self._select(query, world, *last, _ROWS_AT_ONCE):
            yield from rows
            last = rows[-1][:2]

    def _whole(self, world: str, condition: str, *values: object) -> list[WholeExchange]:
        columns = ", ".join(WholeExchange._fields)
        query = f"SELECT {columns} FROM exchanges WHERE world = ? AND {condition} ORDER BY number"
        return [WholeExchange(*row) for row in self._select(query, world, *values)]

    def open_exchanges(self, world: str) -> list[WholeExchange]:
        return self._whole(world, "open")

    def exchanges(self, world: str, ids: Collection[str]) -> list[WholeExchange]:
        """Ids have no index, which each commit would pay for. So ask for many at once."""
        return self._whole(world, f"id IN ({', '.join('?' * len(ids))})", *ids)

    def exchanges_after(self, world: str, number: int) -> list[ListedExchange]:
        columns, later = ", ".join(ListedExchange._fields), "world = ? AND number > ?"
        query = f"SELECT {columns} FROM exchanges WHERE {later} ORDER BY number"
        return [ListedExchange(*row) for row in self._select(query, world, number)]
