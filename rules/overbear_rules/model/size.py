"""Size categories, and the numbers that follow from them."""

from enum import StrEnum
from typing import NamedTuple


class Size(StrEnum):
    """They compare from the smallest up. As plain texts, "large" would be less than "medium"."""

    FINE = "fine"
    DIMINUTIVE = "diminutive"
    TINY = "tiny"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"
    GARGANTUAN = "gargantuan"
    COLOSSAL = "colossal"

    def __lt__(self, other: str) -> bool:
        return steps_larger(self, Size(other)) < 0

    def __le__(self, other: str) -> bool:
        return steps_larger(self, Size(other)) <= 0

    def __gt__(self, other: str) -> bool:
        return not self <= other

    def __ge__(self, other: str) -> bool:
        return not self < other


class SizeRow(NamedTuple):
    steps: int
    """Size categories above Medium."""
    attack: int
    """The modifier on attack rolls and AC."""
    squares: int
    """Squares along one side of its space; the smallest creatures count as filling one."""
    tall_reach: int
    long_reach: int
    unarmed: str

    @property
    def special(self) -> int:
        """The modifier on trip, grapple, bull rush and overrun checks."""
        return 4 * self.steps


SIZES = {
    Size.FINE: SizeRow(-4, +8, 1, 0, 0, "1"),
    Size.DIMINUTIVE: SizeRow(-3, +4, 1, 0, 0, "1"),
    Size.TINY: SizeRow(-2, +2, 1, 0, 0, "1"),
    Size.SMALL: SizeRow(-1, +1, 1, 5, 5, "1d2"),
    Size.MEDIUM: SizeRow(0, 0, 1, 5, 5, "1d3"),
    Size.LARGE: SizeRow(1, -1, 2, 10, 5, "1d4"),
    Size.HUGE: SizeRow(2, -2, 3, 15, 10, "1d6"),
    Size.GARGANTUAN: SizeRow(3, -4, 4, 20, 15, "1d8"),
    Size.COLOSSAL: SizeRow(4, -8, 6, 30, 20, "2d6"),
}


def steps_larger(one: Size, other: Size) -> int:
    """By how many size categories `one` is larger; negative if it is smaller."""
    return SIZES[one].steps - SIZES[other].steps


def resized(size: Size, steps: int) -> Size:
    """The size that many categories up or down, stopping at the ends of the table."""
    order = list(Size)
    return order[max(0, min(len(order) - 1, order.index(size) + steps))]
