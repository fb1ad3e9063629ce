"""Reading the sheet that a token comes with. Most come again and again, unchanged."""

from dataclasses import replace
from hashlib import blake2b
from typing import Any

import structlog

from overbear_rules.api import Rulebook
from overbear_rules.model.creature import Item, Place

from ..memo import Memo
from ..protocol.base import as_json
from ..protocol.mirror import TokenData
from .sheets.reader import Reading, read_sheet
from .sheets.schema import SheetError

log = structlog.get_logger()

_readings = Memo[Reading | str](512)


def reading_of(token: TokenData, rulebook: Rulebook) -> Reading | str:
    """A text is the reason why the sheet cannot be read."""
    if token.error is not None:
        return token.error
    described = as_json([token.name, token.sheet, list(rulebook.abilities)])
    key = blake2b(described, digest_size=16).digest()
    return _readings.get(key, lambda: _read(token, rulebook))


def _read(token: TokenData, rulebook: Rulebook) -> Reading | str:
    try:
        reading = read_sheet(token.sheet, token_name=token.name, rulebook=rulebook)
        return _with_wear(reading, token.sheet)
    except SheetError as error:
        return str(error)
    except Exception as error:  # One sheet must not keep a whole world from being read.
        log.exception("sheet failed", token=token.uuid)
        return f"a fault in Overbear ({type(error).__name__})"


def _with_wear(reading: Reading, sheet: Any) -> Reading:
    """A sundered item keeps its damage in a flag, so that it follows its actor everywhere."""
    wear = {}
    for item in sheet.get("items") or ():
        match item:
            case {"_id": str(id), "flags": {"overbear": {"wear": {"damage": int(damage)} as worn}}}:
                wear[id] = max(0, damage), bool(worn.get("broken"))

    def worn_down(item: Item) -> Item:
        damage, broken = wear[item.id]
        if broken and item.place is not Place.PACK:
            return item  # Equipping it again says that it has been mended.
        return replace(item, damage=damage, place=Place.BROKEN if broken else item.place)

    return replace(reading, items=tuple(worn_down(i) if i.id in wear else i for i in reading.items))
