import pytest

from tests.support import sheets

OUR_DICE_WOULD_HIT = {"attack$": 18, "damage$": 2}


@pytest.fixture
def t(bare):
    """The fighter and the orc of `rolling.py`, not connected yet."""
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("orc", sheets.orc(), (6, 5))
    bare.dice = dict(OUR_DICE_WOULD_HIT)
    return bare
