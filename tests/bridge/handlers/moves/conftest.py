import pytest

from tests.bridge.handlers.moves.dice import MISSES
from tests.support import sheets


@pytest.fixture
def t(bare):
    """The wolf has the turn, five squares east of a fighter whose chain reaches two."""
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("wolf", sheets.wolf(), (10, 5))
    bare.add("orc", sheets.orc(), (5, 12))
    bare.connect().fight("wolf", "fighter", "orc")
    bare.dice = MISSES
    return bare
