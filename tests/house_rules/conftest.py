from contextlib import closing
from pathlib import Path

import pytest

from overbear_bridge.journal.database import Journal
from tests.house_rules.trial import HOUSE_RULES
from tests.support import loaded_dice, sheets
from tests.support.sitting import Sitting


@pytest.fixture
def t(monkeypatch):
    """Alice's fighter, who has two house feats, begins a turn beside an orc."""
    with closing(Journal(Path(":memory:"))) as journal:
        t = Sitting(journal, HOUSE_RULES)
        loaded_dice.install(lambda: t.dice, monkeypatch.setattr)
        fighter = sheets.fighter("Longsword", "Low Sweep", "Dirty Fighting")
        t.add("fighter", fighter, (5, 5), owner="alice")
        t.add("orc", sheets.orc(), (6, 5))
        t.connect().fight("fighter", "orc")
        yield t
