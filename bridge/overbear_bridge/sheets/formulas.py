"""D35E's damage formulas. Only what is certain is read: anything else gives None."""

import re
from functools import lru_cache
from itertools import pairwise

from overbear_rules.model.dice import MAX_DICE, Dice
from overbear_rules.model.size import SIZES, Size

# The SRD's tables of weapon damage by size: one category up, and one down.
_CHAINS = (
    ("1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "3d6", "4d6", "6d6", "8d6", "12d6", "16d6"),
    ("1d10", "2d8", "3d8", "4d8", "6d8", "8d8", "12d8", "16d8"),
)
_STEPS = [pair for chain in _CHAINS for pair in pairwise(chain)]
_LARGER = dict(_STEPS) | {"2d4": "2d6", "1d12": "3d6", "2d10": "4d8"}
_SMALLER = {larger: smaller for smaller, larger in _STEPS} | {
    "1": "1", "2d4": "1d6", "1d10": "1d8", "1d12": "1d10", "2d6": "1d10", "2d8": "2d6",
    "2d10": "2d8",
}  # fmt: skip

# `sizeNaturalRoll` names one of these rows, which run from Fine to Colossal.
_NATURAL = (
    ("0", "1", "1", "1d3", "1d4", "1d6", "1d8", "2d6", "2d8"),
    ("1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "2d8", "4d6"),
    ("0", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "2d8"),
    ("0", "1", "1d2", "1d4", "1d6", "1d8", "2d6", "2d8", "4d6"),
)

_CRITICAL = r"(?:,(?:@critMult|1))?"
_SIZE_ROLL = re.compile(rf"sizeRoll\(([0-9]+),([0-9]+)(?:,(@size|-?[0-9]){_CRITICAL})?\)")
_NATURAL_ROLL = re.compile(rf"sizeNaturalRoll\(([0-3]),@size{_CRITICAL}\)")
_ONLY_ON_CRITICALS = re.compile(r"\+\(@critMult-1\)d[0-9]+")


def scaled(medium: str, steps: int) -> str:
    """The dice of a weapon that many sizes above Medium; "?" where the tables do not say."""
    table = _LARGER if steps > 0 else _SMALLER
    for _ in range(abs(steps)):
        medium = table.get(medium, "?")
    return medium


@lru_cache(maxsize=1024)
def read_damage(formula: str, size: Size) -> Dice | None:
    def by_size(roll: re.Match[str]) -> str:
        steps = SIZES[size].steps if roll[3] == "@size" else int(roll[3] or 0)
        return scaled(f"{roll[1]}d{roll[2]}", steps)

    text = re.sub(r"\s*([-+,()])\s*", r"\1", re.sub(r"\[[^]]*\]", "", formula))
    text = _SIZE_ROLL.sub(by_size, _ONLY_ON_CRITICALS.sub("", text))
    text = _NATURAL_ROLL.sub(lambda roll: _NATURAL[int(roll[1])][list(Size).index(size)], text)
    try:
        return Dice.parse(text)
    except ValueError:
        return None


def sized_weapon_dice(formula: str, size: Size) -> Dice | None:
    """A weapon item lists the damage of its Medium version."""
    sized = re.sub(r"^([0-9]+)d([0-9]+)", r"sizeRoll(\1,\2,@size)", formula)
    return read_damage(sized, size)


def summed(parts: list[Dice | None]) -> Dice | None:
    """None if a part is unreadable, or if there are more dice than a roll may have."""
    read = [part for part in parts if part is not None]
    if len(read) < len(parts):
        return None
    total = Dice(tuple(die for part in read for die in part.dice), sum(part.flat for part in read))
    return total if len(total.dice) <= MAX_DICE else None
