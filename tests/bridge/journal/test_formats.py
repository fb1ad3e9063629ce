"""A journal of each released format opens whole. The files in formats/ are never to be changed.

Each was written by a release of its format, or migrated by one. Beside it is its Foundry world.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from overbear_bridge.journal.database import Journal, JournalError
from overbear_bridge.journal.migrations import MIGRATIONS
from tests.support import loaded_dice
from tests.support.sitting import Sitting

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture(params=range(1, len(MIGRATIONS) + 1))
def opened(request, tmp_path, monkeypatch):
    journals = []

    def open_sample(suffix="", damage=""):
        path, name = tmp_path / "journal.sqlite", f"{request.param}{suffix}"
        with closing(sqlite3.connect(path)) as db:
            db.executescript((FORMATS / f"{name}.sql").read_text(encoding="utf-8") + damage)
        journals.append(Journal(path))
        t = Sitting(journals[-1])
        vars(t).update(json.loads((FORMATS / f"{name}.json").read_bytes()))
        loaded_dice.install(lambda: t.dice, monkeypatch.setattr)
        assert t.connect().table.unknown_ids == []
        return t

    yield open_sample
    for journal in journals:
        journal.close()


def test_a_released_journal_opens_whole(opened):
    """The evening stopped with a Sleeper about to take effect, a counter-trip being asked, and an
    override of a blow from 4 damage to 6 not yet written."""
    t = opened()
    settings = t.table.world.settings
    assert (settings.countdown, settings.rulings.halberd_reach) == (45, True)
    assert t.creature("orc").stats.legs == 6
    assert t.badges()["fighter"] == "Fighter holds Orc"
    assert t.hp("victim") == 13 - 6

    blow, _ = t.cards  # The open trip's card is drawn afresh, with each roll's token.
    assert [card["state"] for card in t.cards.values()] == ["done", "waiting"]
    t.about(blow, "override", inputs={})
    assert t.hp("victim") == 13 - 4
    t.about(blow, "undo")
    assert t.hp("victim") == 13

    t.answer("Counter-trip")
    t.answer("Keep hold", by="bob")
    assert t.conditions("archer") == {"prone"}

    t.next_turn()
    assert "unconscious" in t.conditions("orc")


def test_its_moves_and_its_results_that_await_the_gm_go_on(opened):
    """The wrestler has an SRD grapple. The runner was dragged to (11, 5), tripped and put back.
    The scout has been dragged and the riser has stood up, and their foes are being asked. The
    duelist's trip awaits the GM. Every trip is loaded to work."""
    t = opened("-moves")
    grapple, run, held_trip = t.cards
    assert t.badges()["wrestler"] == "Wrestler holds Captive"

    t.answer("Trip", by="alice")
    t.press(t.prompts()[0]["buttons"], "Apply")  # This world holds its players' results.
    t.answer("Put it back", question=-1)  # Its turn is over, so the GM is asked.
    assert (t.at("scout"), t.conditions("scout")) == ((6, 15), {"prone"})
    t.answer("Pass", by="alice")
    assert t.conditions("riser") == t.conditions("rival") == set()
    t.about(held_trip, "land")
    assert t.conditions("rival") == {"prone"}

    assert t.at("runner") == (6, 5)
    t.about(run, "undo")
    assert (t.at("runner"), t.conditions("runner")) == ((11, 5), set())
    t.about(grapple, "undo")
    assert (t.at("wrestler"), t.badges(), t.prompts()) == ((5, 45), {}, [])


def test_what_built_on_an_exchange_is_found_among_those_that_it_holds(opened):
    """The Sleeper was put on in the grapple. No exchange of an earlier format has a summary."""
    t = opened()
    grapple, *_ = t.table.history.stored()
    t.connect()
    lines = t.about(grapple.id, "undo")["panel"]["lines"]
    assert [line["text"] for line in lines] == ["Sleeper: Fighter"]


def test_a_damaged_exchange_stays_so_and_costs_no_other(opened):
    t = opened(damage="UPDATE exchanges SET body = substr(body, 1, 50) WHERE number = 1")
    blow, _ = t.cards
    t.about(blow, "undo")
    assert t.hp("victim") == 13
    with pytest.raises(JournalError, match="is damaged"):
        t.table.history.stored()


def test_its_exchanges_keep_the_ways_of_the_release_that_played_them(opened):
    """Ties were rolled for everyone, and nobody struck until all had answered."""
    t = opened()
    first = t.table.history.get(next(iter(t.cards)))
    assert (first.inputs.asks_after_ties, first.inputs.waits_for_all) == (False, True)
