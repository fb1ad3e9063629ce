"""The steps from each format of the journal to the next. They work on plain JSON, and are never
changed once released."""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

Json = dict[str, Any]


def _create(db: sqlite3.Connection) -> None:
    db.execute(
        "CREATE TABLE state (world TEXT, kind TEXT, key TEXT, body BLOB NOT NULL,"
        " PRIMARY KEY (world, kind, key))"
    )
    db.execute(
        "CREATE TABLE exchanges (world TEXT, number INTEGER, id TEXT NOT NULL,"
        " open INTEGER NOT NULL, parties TEXT NOT NULL, body BLOB NOT NULL,"
        " PRIMARY KEY (world, number))"
    )


def _to_format_2(db: sqlite3.Connection) -> None:
    """A row that is damaged stays so, and stops its own world alone."""
    db.execute("UPDATE state SET kind = 'token' WHERE kind = 'piece'")
    for world, kind, key, body in db.execute("SELECT * FROM state").fetchall():
        with suppress(*_DAMAGE):
            rows = [
                (world, *row[:2], _dumped(row[2])) for row in _rows_2(kind, key, json.loads(body))
            ]
            db.executemany("REPLACE INTO state VALUES (?, ?, ?, ?)", rows)
    for (row,) in db.execute("SELECT rowid FROM exchanges").fetchall():
        (body,) = db.execute("SELECT body FROM exchanges WHERE rowid = ?", (row,)).fetchone()
        with suppress(*_DAMAGE):
            body = _dumped(_exchange_2(json.loads(body)))
            db.execute("UPDATE exchanges SET body = ? WHERE rowid = ?", (body, row))


_DAMAGE = (ValueError, LookupError, TypeError, AttributeError)


def _dumped(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _rows_2(kind: str, key: str, old: Any) -> Iterator[tuple[str, str, object]]:
    if kind == "settings":
        old["needs_approval"] = old.pop("hold")
    elif kind == "token":
        old["data"] = old.pop("token")
    elif kind == "clock":
        yield from (("tracker", id, tracker) for id, tracker in old.pop("trackers").items())
        yield from (("timer_buttons", id, n) for id, n in old.pop("timer_buttons", {}).items())
    yield kind, key, old


def _exchange_2(old: Json) -> Json:
    """Format 1 counted what Foundry had already done among an exchange's own changes."""
    presumed, landed, seen = old.pop("presumed"), old.pop("landed"), old.pop("seen")
    shifts = [change for change in presumed if change["kind"] == "shift"]
    ended = [change for change in presumed if change["kind"] == "condition"]

    put_back = []
    for shift in shifts:
        way = [c["after"] for c in landed if _subject(c) == _subject(shift)] or [shift["before"]]
        if way[-1] != shift["after"]:
            put_back.append(shift | {"before": shift["after"], "after": way[-1]})
    for change in ended:
        states = [c["on"] for c in landed if _subject(c) == _subject(change)] or [True]
        if states[-1]:
            put_back.append(change | {"on": True})

    subjects = {_subject(change) for change in presumed}
    outset = {
        "position": shifts[0]["before"] if shifts else None,
        "conditions": [change["condition"] for change in ended],
    }
    walls = old["situation"]["walls"]
    old["situation"]["walls"] = [wall if len(wall) > 4 else [*wall, False, []] for wall in walls]
    return old | {
        "outset": outset if seen else None,
        "applied": [change for change in landed if _subject(change) not in subjects],
        "put_back": put_back,
        "needs_approval": old.pop("to_hold"),
        "state": "unapproved" if old["state"] == "held" else old["state"],
    }


def _subject(change: Json) -> tuple[str, str, str | None]:
    return change["who"], change["kind"], change.get("condition")


def _to_format_3(db: sqlite3.Connection) -> None:
    """An exchange's body is deflated, and room is made for its summary. That goes before the body,
    since SQLite reads a row from its start."""
    db.create_function("deflated", 1, zlib.compress)
    db.execute("ALTER TABLE exchanges RENAME TO exchanges_2")
    db.execute(
        "CREATE TABLE exchanges (world TEXT, number INTEGER, id TEXT NOT NULL,"
        " open INTEGER NOT NULL, parties TEXT NOT NULL, summary BLOB, body BLOB NOT NULL,"
        " PRIMARY KEY (world, number))"
    )
    db.execute(
        "INSERT INTO exchanges"
        " SELECT world, number, id, open, parties, NULL, deflated(CAST(body AS BLOB))"
        " FROM exchanges_2"
    )
    db.execute("DROP TABLE exchanges_2")


def _to_format_4(db: sqlite3.Connection) -> None:
    """An exchange's situation is stored apart from the rest. A row that is damaged stays so."""
    db.execute("ALTER TABLE exchanges ADD COLUMN situation BLOB NOT NULL DEFAULT x''")
    for (row,) in db.execute("SELECT rowid FROM exchanges").fetchall():
        (body,) = db.execute("SELECT body FROM exchanges WHERE rowid = ?", (row,)).fetchone()
        with suppress(zlib.error, *_DAMAGE):
            exchange = json.loads(zlib.decompress(body))
            situation = zlib.compress(_dumped(exchange.pop("situation")))
            values = zlib.compress(_dumped(exchange)), situation, row
            db.execute("UPDATE exchanges SET body = ?, situation = ? WHERE rowid = ?", values)


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    _create,
    _to_format_2,
    _to_format_3,
    _to_format_4,
]
"""Step n takes a journal from format n to format n + 1."""
