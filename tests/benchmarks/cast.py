"""The sheets that are measured: D35E's own where the reference data is present, else the tests'."""

import pytest

from tests.bridge.d35e.sheets.srd import bestiary, sample
from tests.support import sheets
from tests.support.sheet_builder import natural, sheet, trimmed


def _real():
    return {
        "tripper": trimmed(sample("built/chain-tripper.json")),
        "swordsman": trimmed(sample("built/weapon-focus-longsword-and-battleaxe.json")),
        "wolf": trimmed(bestiary()["Wolf"]),
        "foe": trimmed(bestiary()["Gnoll"]),
        "colossus": trimmed(bestiary()["Tarrasque"]),
    }


def _small():
    bite = natural("Bite", "4d8")
    body = {"kind": "magicalBeast", "size": "col", "strength": 45, "base_attack": 48}
    colossus = sheet("Colossus", bite, **body)
    colossus["system"]["attributes"]["hp"] = {"value": 858, "max": 858}
    return {
        "tripper": sheets.fighter("Spiked Chain", "Improved Trip"),
        "swordsman": sheets.fighter("Longsword"),
        "wolf": sheets.wolf(),
        "foe": sheets.orc(),
        "colossus": colossus,
    }


try:
    CAST, SOURCE = _real(), "D35E's own sheets"
except pytest.skip.Exception as absence:
    CAST, SOURCE = _small(), f"the tests' small sheets, since {absence.msg}"
