"""What built on an old card is found from summaries, and the later exchanges are not read."""

import pytest

from overbear_bridge.journal.database import Journal, JournalError
from tests.support import sheets

BLOWS = 30
MISS = {"trip/touch": {"force": False}}


@pytest.fixture
def trip(t):
    """The orc has struck the fallen wolf again and again, and the daemon has been restarted."""
    t.add("wolf", sheets.orc(hp=1000), (5, 4))
    t.connect().dice = {"touch$": 15, "check.*wolf": 2, "": 15}
    trip = t.does("fighter", "trip", "wolf")
    for _ in range(BLOWS):
        t.does("orc", "attack", "wolf")
    t.connect()
    return trip


@pytest.fixture
def read(trip, monkeypatch):
    """The ids of the exchanges that have been read whole."""
    ids, bodies = [], Journal.exchanges
    monkeypatch.setattr(Journal, "exchanges", lambda *args: ids.extend(args[-1]) or bodies(*args))
    return ids


def test_listing_them_reads_only_the_old_card(t, trip, read):
    lines = t.about(trip, "undo")["panel"]["lines"]
    assert [line["text"] for line in lines] == ["Attack: Orc → Wolf"] * BLOWS
    assert read == [trip]


def test_so_does_a_review(t, trip, read):
    assert len(t.about(trip, "review", inputs=MISS)["review"]["later"]) == BLOWS
    assert read == [trip]


def test_one_that_has_been_undone_since_is_no_longer_listed(t, trip):
    t.about(list(t.cards)[-1], "undo")
    assert len(t.connect().about(trip, "undo")["panel"]["lines"]) == BLOWS - 1


def test_they_can_all_be_undone(t, trip):
    t.press(t.about(trip, "undo")["panel"]["buttons"], "Undo them all")
    assert (t.hp("wolf"), t.conditions("wolf")) == (1000, set())


def test_undoing_them_leaves_their_situations_unread_and_as_they_were(t, trip):
    """Each would be called damaged if it were read."""
    db = t.journal._db
    db.execute("UPDATE exchanges SET situation = x'00' WHERE id != ?", [trip])
    before = db.execute("SELECT id, situation FROM exchanges WHERE number > 1").fetchall()
    t.press(t.about(trip, "undo")["panel"]["buttons"], "Undo them all")
    after = db.execute("SELECT id, situation FROM exchanges WHERE number > 1").fetchall()
    assert (t.hp("wolf"), len(after), dict(after)) == (1000, BLOWS, dict(before))


def test_one_that_was_undone_with_the_others_can_be_redone(t, trip):
    """Every blow had the same dice."""
    damage, last = (1000 - t.hp("wolf")) / BLOWS, list(t.cards)[-1]
    t.press(t.about(trip, "undo")["panel"]["buttons"], "Undo them all")
    t.press(t.connect().about(last, "land", redo=True)["panel"]["buttons"], "Redo")
    assert (t.hp("wolf"), damage > 0) == (1000 - damage, True)


@pytest.mark.parametrize("part", ["body", "situation"])
def test_what_cannot_be_inflated_is_called_damaged(t, trip, part):
    t.journal._db.execute(f"UPDATE exchanges SET {part} = substr({part}, 1, 100)")
    with pytest.raises(JournalError, match="is damaged"):
        t.about(trip, "undo")
