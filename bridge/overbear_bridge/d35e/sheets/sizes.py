"""A creature's size. Some of D35E's buffs should change it and do not, or set the wrong one."""

from typing import NamedTuple

from overbear_rules.model.size import SIZES, Size, resized, steps_larger

from .item_schema import Entry
from .schema import Sheet, SheetError

_KEYS = ("fine", "dim", "tiny", "sm", "med", "lg", "huge", "grg", "col")
SIZE_BY_KEY = dict(zip(_KEYS, Size, strict=True)) | {size.value: size for size in Size}

_STEPS = {
    "animal growth": 1,
    "enlarge person": 1,
    "expansion": 1,
    "righteous might": 1,
    "compression": -1,
    "reduce animal": -1,
    "reduce person": -1,
}
"""By how many categories each buff changes its bearer's size."""


class Sizes(NamedTuple):
    natural: Size
    """That of its race or its present form, before any magic that resizes it with its gear."""
    shown: Size
    """The size that D35E has counted in the sheet's totals."""
    actual: Size

    @property
    def growth(self) -> int:
        return steps_larger(self.actual, self.natural)


def resizing_steps(item: Entry) -> int:
    """Zero for any item but an active buff that is known to change size."""
    if item.type != "buff" or not item.active:
        return 0
    return _STEPS.get(item.title.removeprefix("mass ").removesuffix(" mass"), 0)


def _shown(sheet: Sheet) -> Size:
    path, key = ("actualSize", sheet.size) if sheet.size else ("size", sheet.base_size or "med")
    if key.casefold() not in SIZE_BY_KEY:
        raise SheetError(f"system.traits.{path}: {key!r} is not one of {', '.join(_KEYS)}")
    return SIZE_BY_KEY[key.casefold()]


def _sets_size(buff: Entry) -> bool:
    """The compendium's reducing buffs make everyone Small, which says nothing of the bearer."""
    stock = "sm" if resizing_steps(buff) < 0 else ""
    return bool(buff.size_change) or buff.size_override not in ("", stock)


def read_sizes(sheet: Sheet) -> Sizes:
    """A size that someone has set by hand stands, and no buff is added to it."""
    shown = _shown(sheet)
    in_force = [item for item in sheet.items if item.in_force]
    buffs = [item for item in in_force if item.type == "buff" and item.buff_type != "shapechange"]
    if not any(resizing_steps(buff) or _sets_size(buff) for buff in buffs):
        return Sizes(shown, shown, shown)

    natural = SIZE_BY_KEY.get(sheet.base_size.casefold(), shown)
    inborn = [item for item in in_force if item.type != "buff" or item.buff_type == "shapechange"]
    for item in inborn:
        natural = SIZE_BY_KEY.get(item.size_override, natural)
    natural = resized(natural, sum(item.size_change for item in inborn))
    if any(map(_sets_size, buffs)):
        return Sizes(natural, shown, shown)

    steps = [resizing_steps(buff) for buff in buffs]
    growth = max(0, *steps) + min(0, *steps)  # Like effects do not stack; opposites cancel.
    is_person = sheet.creature_type in ("humanoid", "") and sheet.type == "character"
    if growth > 0 and is_person and SIZES[natural].steps > 0:
        # No humanoid is Large by nature, so the player has changed the sheet's own size.
        return Sizes(resized(natural, -growth), shown, natural)
    return Sizes(natural, shown, resized(natural, growth))
