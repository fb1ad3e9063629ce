"""A journal of each released format opens whole. The files in formats/ are never to be changed.

Each is an evening that stopped with a Sleeper about to take effect, a counter-trip being asked,
and an override of a blow from 4 damage to 6 not yet written. Beside it is its Foundry world.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from overbear_bridge.journal import MIGRATIONS, Journal
from tests.support import loaded_dice
from tests.support.sitting import Sitting

FORMATS = Path(__file__).parent / "formats"


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_released_journal_opens_whole(version, tmp_path, monkeypatch):
    path = tmp_path / "journal.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FORMATS / f"{version}.sql").read_text(encoding="utf-8"))
    with closing(Journal(path)) as journal:
        t = Sitting(journal)
        vars(t).update(json.loads((FORMATS / f"{version}.json").read_bytes()))
        loaded_dice.install(lambda: t.dice, monkeypatch.setattr)
        t.connect()

        settings = t.table.settings
        assert (settings.countdown, settings.rulings.halberd_reach) == (45, True)
        assert t.table.creature("orc").stats.legs == 6
        assert t.badges()["fighter"] == "Fighter holds Orc"
        assert t.hp("victim") == 13 - 6

        (blow,) = t.cards
        t.about(blow, "override", inputs={})
        assert t.hp("victim") == 13 - 4
        t.about(blow, "undo")
        assert t.hp("victim") == 13

        t.answer("Counter-trip")
        t.answer("Keep hold", by="bob")
        assert t.conditions("archer") == {"prone"}

        t.next_turn()
        assert "unconscious" in t.conditions("orc")
