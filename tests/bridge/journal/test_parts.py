"""A large commit is made in parts, and is still kept whole or not at all."""

from contextlib import closing, suppress
from itertools import count

import pytest

from overbear_bridge.journal import parts
from overbear_bridge.journal.database import Journal, JournalError
from overbear_bridge.journal.parts import StoredExchange

NAMES = [f"orc{number:02}" for number in range(24)]
IDS = ["x1", "x2", "x3"]


class CrashError(Exception):
    pass


@pytest.fixture(autouse=True)
def two_rows_to_a_part(monkeypatch):
    monkeypatch.setattr(parts, "MOST_UNDIVIDED", 8000)
    monkeypatch.setattr(parts, "PART_BYTES", 8000)


def everyone(body):
    rows = [("token", name, body) for name in NAMES]
    return rows, [StoredExchange(n, id, False, "", None, body, body) for n, id in enumerate(IDS, 1)]


def contents(journal, world="campaign"):
    return list(journal.state(world)), journal.exchanges(world, IDS)


def holding(body):
    return everyone(body)[0], [(body, body)] * len(IDS)


def before_each_transaction(journal, do):
    carry_out = journal._carry_out
    journal._carry_out = lambda world, part: (do(), carry_out(world, part))


def crash_after(journal, transactions):
    made = count()

    def perhaps():
        if next(made) == transactions:
            raise CrashError

    before_each_transaction(journal, perhaps)


@pytest.mark.parametrize(
    ("deed", "after", "how_many_parts"),
    [
        (lambda journal: journal.commit("campaign", *everyone(b"prone")), holding(b"prone"), 14),
        (lambda journal: journal.forget("campaign"), ([], []), 12),
    ],
    ids=["a commit", "forgetting"],
)
def test_a_crash_at_any_point_leaves_all_of_it_or_none(deed, after, how_many_parts):
    """So does a second crash, while the first is being cleared up."""
    for transactions in range(2 * how_many_parts):
        with closing(Journal(":memory:")) as journal:
            journal.commit("campaign", *everyone(b"standing"))
            crash_after(journal, transactions)
            with pytest.raises(CrashError):
                deed(journal)
            crash_after(journal, 1)
            with suppress(CrashError):
                contents(journal)
            del journal._carry_out
            is_made = transactions >= how_many_parts
            assert contents(journal) == (after if is_made else holding(b"standing")), transactions


def test_another_world_commits_between_the_parts_and_is_not_touched(tmp_path):
    with closing(Journal(tmp_path / "journal.sqlite")) as journal:
        turns = count(1)

        def another_commits():
            Journal._carry_out(journal, "one-shot", parts.Part([("n", "", b"%d" % next(turns))]))

        before_each_transaction(journal, another_commits)
        journal.commit("campaign", *everyone(b"prone"))
        assert contents(journal) == holding(b"prone")
        assert contents(journal, "one-shot") == ([("n", "", b"28")], [])


def test_a_disk_that_fills_while_the_parts_are_put_aside_keeps_none(tmp_path):
    with closing(Journal(tmp_path / "journal.sqlite")) as journal:
        journal.commit("campaign", *everyone(b"standing"))
        (pages,) = journal._db.execute("PRAGMA page_count").fetchone()
        journal._db.execute(f"PRAGMA max_page_count = {pages + 6}")
        with pytest.raises(JournalError, match="is full"):
            journal.commit("campaign", *everyone(b"x" * 4000))
        assert contents(journal) == holding(b"standing")


def test_a_part_that_is_damaged_is_reported_and_left(tmp_path):
    with closing(Journal(tmp_path / "journal.sqlite")) as journal:
        journal.commit("campaign", [("part", "0", b"\xc1")], [])
        for _ in range(2):
            with pytest.raises(JournalError, match=r"is damaged \(part: "):
                contents(journal)


def test_the_room_that_the_parts_took_is_used_again(tmp_path):
    with closing(Journal(tmp_path / "journal.sqlite")) as journal:
        sizes = []
        for letter in (b"a", b"b", b"c", b"d", b"e"):
            journal.commit("campaign", *everyone(letter * 4000))
            sizes += journal._db.execute("PRAGMA page_count").fetchone()
        assert sizes[-1] < 1.05 * sizes[1]
