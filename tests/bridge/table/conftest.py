from pathlib import Path

import pytest

from overbear_bridge.journal import Journal
from tests.support import loaded_dice, sheets
from tests.support.sitting import Sitting


@pytest.fixture
def bare(monkeypatch):
    """An empty world that is not connected yet. Tests load its `dice`."""
    journal = Journal(Path(":memory:"))
    sitting = Sitting(journal)
    loaded_dice.install(lambda: sitting.dice, monkeypatch.setattr)
    yield sitting
    journal.close()


@pytest.fixture
def t(bare):
    """Alice's spiked-chain fighter at (5, 5), with a wolf to its north and an orc to its east."""
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("wolf", sheets.wolf(), (5, 4))
    bare.add("orc", sheets.orc(), (6, 5))
    return bare.connect()
