"""The journal keeps all of a commit or none, stays bounded, and never harms a file."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from overbear_bridge.journal import database as module
from overbear_bridge.journal.database import KEPT_EXCHANGES, Journal, JournalError
from overbear_bridge.journal.parts import StoredExchange
from overbear_bridge.table import receipts
from tests.bridge.server.hosting import TRIP
from tests.support.tab import act

ROW = ("piece", "orc", b"prone")


@pytest.fixture
def path(tmp_path):
    """Of a journal with one row and a few exchanges, closed."""
    path = tmp_path / "a journal é.sqlite"
    with closing(Journal(path)) as journal:
        journal.commit("campaign", [ROW], map(exchange, range(1, 20)))
    return path


def exchange(number, is_open=False):
    return StoredExchange(number, f"x{number}", is_open, "orc", None, b"%4000d" % number, b"a road")


def sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return [db.execute(statement).fetchall() for statement in statements][-1]


def refusal(path):
    """Having checked that the file was left as it was."""
    before = path.read_bytes()
    with pytest.raises(JournalError) as caught:
        Journal(path)
    assert path.read_bytes() == before
    assert str(path) in str(caught.value)
    return str(caught.value)


def test_what_was_committed_is_there_for_that_world_alone(path):
    with closing(Journal(path)) as journal:
        journal.commit("one-shot", [("piece", "orc", b"old"), ("piece", "elf", b"gone")], [])
        journal.commit("one-shot", [("piece", "orc", b"new"), ("piece", "elf", None)], [])
        assert list(journal.state("one-shot")) == [("piece", "orc", b"new")]
        assert journal.exchanges("one-shot", ["x1"]) == []
        journal.forget("one-shot")
        assert (list(journal.state("one-shot")), list(journal.state("campaign"))) == ([], [ROW])
        assert journal.exchanges("campaign", ["x1"]) == [(exchange(1).body, b"a road")]


def test_a_commit_that_fails_halfway_keeps_nothing(path):
    def rows():
        yield "piece", "orc", None
        raise RuntimeError("halfway")

    with closing(Journal(path)) as journal:
        with pytest.raises(RuntimeError):
            journal.commit("campaign", rows(), [])
        assert list(journal.state("campaign")) == [ROW]


def test_a_full_disk_keeps_nothing_and_says_so(path):
    with closing(Journal(path)) as journal:
        journal._db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(JournalError, match="is full"):
            journal.commit("campaign", [("piece", "orc", None)], map(exchange, range(20, 40)))
        assert (list(journal.state("campaign")), journal.exchanges("campaign", ["x20"])) == (
            [ROW],
            [],
        )


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary," * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:16384] + b"\xff" * 8192 + data[24576:],
    ],
    ids=["overwritten", "cut short", "bad pages"],
)
def test_a_damaged_file_is_refused(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert "is damaged" in refusal(path)


@pytest.mark.parametrize(
    "made_by",
    ["CREATE TABLE recipes (name)", "PRAGMA application_id = 7", "PRAGMA user_version = 1"],
)
def test_another_programs_database_is_refused(tmp_path, made_by):
    sql(tmp_path / "other.sqlite", made_by)
    assert "not an Overbear journal" in refusal(tmp_path / "other.sqlite")


def test_a_newer_format_is_refused(path):
    sql(path, f"PRAGMA user_version = {len(module.MIGRATIONS) + 1}")
    assert "Update Overbear" in refusal(path)


def test_a_journal_in_use_is_refused_and_its_user_goes_on(path):
    with closing(Journal(path)) as journal:
        with pytest.raises(JournalError, match="Another Overbear"):
            Journal(path)
        journal.commit("campaign", [], [exchange(20)])
        assert journal.exchanges("campaign", ["x20"])


def test_a_folder_in_its_place_is_refused(tmp_path):
    with pytest.raises(JournalError, match="cannot be used"):
        Journal(tmp_path)


def stand_everyone_up(db):
    db.execute("UPDATE state SET body = CAST(body || ', but standing' AS BLOB)")


def test_a_migration_runs_once_after_a_backup(path, monkeypatch):
    old = len(module.MIGRATIONS)
    monkeypatch.setattr(module, "MIGRATIONS", [*module.MIGRATIONS, stand_everyone_up])
    for _ in range(2):
        with closing(Journal(path)) as journal:
            assert list(journal.state("campaign")) == [("piece", "orc", b"prone, but standing")]
    (backup,) = path.parent.glob("*.backup-*")
    assert sql(backup, "SELECT kind, key, body FROM state") == [ROW]
    assert sql(backup, "PRAGMA user_version") == [(old,)]


def test_a_backup_that_is_cut_short_does_not_go_by_the_name_of_a_whole_one(path, monkeypatch):
    class CutShort(sqlite3.Connection):
        def backup(self, target):
            target.execute("CREATE TABLE half (of_it)")
            raise sqlite3.OperationalError("the power failed")

    monkeypatch.setattr(module, "MIGRATIONS", [*module.MIGRATIONS, stand_everyone_up])
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=CutShort))
        assert "the power failed" in refusal(path)
    with closing(Journal(path)) as journal:
        assert list(path.parent.glob("*backup*")) == [journal.as_it_was]
    assert sql(journal.as_it_was, "SELECT kind, key, body FROM state") == [ROW]


def test_a_migration_that_fails_changes_nothing_and_replaces_no_backup(path, monkeypatch):
    steps = [*module.MIGRATIONS, stand_everyone_up, lambda db: db.execute("DROP TABLE nothing")]
    with monkeypatch.context() as patch:
        patch.setattr(module, "MIGRATIONS", steps)
        for _ in range(2):
            refusal(path)
    assert len(list(path.parent.glob("*.backup-*"))) == 2
    with closing(Journal(path)) as journal:
        assert list(journal.state("campaign")) == [ROW]


def test_old_exchanges_make_room_for_new_unless_they_are_open(path):
    sizes = []
    for start in range(20, 5 * KEPT_EXCHANGES, KEPT_EXCHANGES):
        with closing(Journal(path)) as journal:
            numbers = range(start, start + KEPT_EXCHANGES)
            journal.commit("campaign", [], (exchange(n, is_open=n == 20) for n in numbers))
            assert journal.open_exchanges("campaign") == [(exchange(20).body, b"a road")]
        sizes.append(path.stat().st_size)
    assert sql(path, "SELECT count(*) FROM exchanges") == [(KEPT_EXCHANGES + 1,)]
    assert sizes[-1] < 1.05 * sizes[0]


async def test_a_long_evening_leaves_no_more_rows_than_a_short_one(host, gm, monkeypatch):
    monkeypatch.setattr(module, "KEPT_EXCHANGES", 5)
    monkeypatch.setattr(receipts, "KEPT_RECEIPTS", 5)
    await gm.ask({"kind": "pause"})  # Standing up then asks nothing.
    counts = []
    for _ in range(2):
        for ask in [TRIP, act("orc", "stand")] * 8:
            await gm.ask(ask)
        kept = host.journal.exchanges_after("campaign", 0)
        counts.append((len(list(host.journal.state("campaign"))), len(kept)))
    assert len(gm.world.cards) >= 16
    assert counts[0] == counts[1]
