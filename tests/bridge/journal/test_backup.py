"""`overbear backup` loses nothing, and `overbear serve` says when it starts with nothing."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from overbear_bridge.journal.backup import back_up
from overbear_bridge.journal.database import Journal, JournalError
from tests.bridge.server.hosting import TRIP
from tests.support.daemon_process import DaemonProcess, run
from tests.support.tab import Tab

ROW = ("token", "orc", b"prone")


@pytest.fixture
def path(tmp_path):
    with closing(Journal(tmp_path / "journal.sqlite")) as journal:
        journal.commit("campaign", [ROW], [])
    return journal.path


async def test_a_backup_has_every_exchange_while_it_runs_and_after_a_kill(tmp_path, world):
    async def backup(name):
        done = await asyncio.to_thread(run, "backup", tmp_path / name, "--data-dir", daemon.data)
        assert (done.returncode, done.stderr) == (0, "")
        assert [file.name for file in tmp_path.glob(f"{name}*")] == [name]
        with closing(Journal(tmp_path / name)) as copy:
            return [exchange.id for exchange in copy.exchanges_after("campaign", 0)]

    with DaemonProcess(tmp_path) as daemon:
        gm = await Tab(world).join(daemon)
        first = (await gm.ask(TRIP | {"anyway": True}))["exchange"]
        assert await backup("running") == [first]
        second = (await gm.ask(TRIP | {"anyway": True}))["exchange"]
        await gm.leave()
    assert (daemon.data / "journal.sqlite-wal").stat().st_size > 0
    assert await backup("killed") == [first, second]


def test_a_backup_leaves_the_journal_claimed(path):
    with closing(Journal(path)) as journal:
        back_up(path, path.with_name("copy"))
        with pytest.raises(JournalError, match="Another Overbear"):
            Journal(path)
        journal.commit("one-shot", [ROW], [])
        assert list(journal.state("one-shot")) == [ROW]


def test_the_released_daemon_is_kept_out_too(path):
    with closing(Journal(path)), closing(sqlite3.connect(path, timeout=0)) as released:
        released.execute("PRAGMA locking_mode = EXCLUSIVE")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            released.execute("PRAGMA user_version")


@pytest.mark.parametrize(
    ("harm", "name", "said"),
    [
        (lambda path: path.unlink(), "copy", "There is no journal"),
        (lambda path: path.write_bytes(b""), "copy", "is empty"),
        (lambda path: path.write_text("Dear diary," * 100), "copy", "is damaged"),
        (lambda path: path.with_name("copy").write_text("Mine"), "copy", "exists already"),
        (lambda _: None, "journal.sqlite", "exists already"),
        (lambda _: None, "nowhere/copy", "cannot be written"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_touches_nothing(path, harm, name, said):
    harm(path)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    with pytest.raises(JournalError, match=said):
        back_up(path, path.parent / name)
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_it_says_when_the_journal_is_new_and_warns_when_one_has_been_emptied(tmp_path):
    with DaemonProcess(tmp_path) as first:
        assert "This is a new journal" in first.greeting
    with DaemonProcess(tmp_path) as second:
        assert "new journal" not in second.greeting
    (second.data / "journal.sqlite").write_bytes(b"")
    with DaemonProcess(tmp_path) as third:
        assert "Warning: this is a new journal" in third.greeting


def test_it_names_its_copy_of_a_journal_that_it_has_migrated(tmp_path):
    with DaemonProcess(tmp_path) as first:
        journal = first.data / "journal.sqlite"
    for file in first.data.glob("journal.*"):
        file.unlink()
    with closing(sqlite3.connect(journal)) as db:
        db.executescript((Path(__file__).parent / "formats" / "3.sql").read_text("utf-8"))
    with DaemonProcess(tmp_path) as second:
        assert "as journal.format-3.backup-1." in second.greeting
    with DaemonProcess(tmp_path) as third:
        assert "backup-" not in third.greeting
    with closing(sqlite3.connect(first.data / "journal.format-3.backup-1")) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (3,)
