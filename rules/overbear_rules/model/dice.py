"""Dice formulas such as `2d4+4`."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

MAX_DICE = 100
MAX_FACES = 100
MAX_LENGTH = 100

_TERM = re.compile(r"([+-]?)(?:([0-9]{0,4})d([0-9]{1,4})|([0-9]{1,4}))(?=[+-]|$)")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}", "---")


@dataclass(frozen=True, slots=True)
class Dice:
    dice: tuple[int, ...] = ()
    """The number of faces of each die, in the order rolled."""
    flat: int = 0

    @staticmethod
    def parse(formula: str) -> "Dice":
        """Read a sum of dice and numbers. Raises ValueError, naming what is wrong."""
        if len(formula) > MAX_LENGTH:
            raise ValueError(f"a dice formula may have at most {MAX_LENGTH} characters")
        text = re.sub(r"\s*([+-])\s*", r"\1", formula.strip().lower().translate(_DASHES))
        dice: list[int] = []
        flat = position = 0
        while position < len(text) or position == 0:
            term = _TERM.match(text, position)
            if term is None:
                raise ValueError(f"{formula!r} is not a dice formula such as 2d4+4")
            sign, count, faces, number = term.groups()
            if number:
                flat += int(sign + number)
            elif sign == "-":
                raise ValueError(f"{formula!r} subtracts dice")
            elif not 1 <= int(faces) <= MAX_FACES:
                raise ValueError(f"a die has 1 to {MAX_FACES} faces, unlike the one in {formula!r}")
            elif len(dice) + int(count or 1) > MAX_DICE:
                raise ValueError(f"{formula!r} has more than {MAX_DICE} dice")
            else:
                dice += [int(faces)] * int(count or 1)
            position = term.end()
        return Dice(tuple(dice), flat)

    def plus(self, flat: int) -> "Dice":
        return Dice(self.dice, self.flat + flat)

    def times(self, multiplier: int) -> "Dice":
        """Rolled that many times over, as a critical hit is."""
        return self if multiplier == 1 else Dice(self.dice * multiplier, self.flat * multiplier)

    def __str__(self) -> str:
        dice = "+".join(f"{count}d{faces}" for faces, count in Counter(self.dice).items())
        if not dice:
            return str(self.flat)
        return f"{dice}{self.flat:+}" if self.flat else dice


NO_DICE = Dice()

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


def scaled(medium: str, steps: int) -> str:
    """The dice of a weapon that many sizes above Medium; "?" where the tables do not say."""
    table = _LARGER if steps > 0 else _SMALLER
    for _ in range(abs(steps)):
        medium = table.get(medium, "?")
    return medium


@lru_cache(maxsize=256)
def ways_to_roll(dice: tuple[int, ...]) -> dict[int, int]:
    """In how many ways each total of these dice comes up."""
    ways = {0: 1}
    for faces in dice:
        wider: Counter[int] = Counter()
        for total, count in ways.items():
            for face in range(1, faces + 1):
                wider[total + face] += count
        ways = wider
    return ways
