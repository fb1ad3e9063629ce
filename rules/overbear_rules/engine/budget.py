"""How much work the search for some odds may do.

Work is counted, not timed, so that the same table gets the same odds on any machine.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from .steps import NoOdds

# What each part of the search costs. A unit is roughly a microsecond.
PER_BYSTANDER = 3
"""Of each act on a menu, which asks about everyone's AoO and looks for room among them."""
PER_RUN = 60
CREATURES_PER_UNIT = 2
"""Of each run."""
PER_STEP = 25
PER_CASE = 6
"""Of dividing what is known of hit points."""
PER_WOUND = 3
"""Of taking one amount of damage from one state of hit points."""
SUMS_PER_UNIT = 6
"""Of adding up the ways in which dice can fall."""


class OverBudget(NoOdds):
    def __init__(self) -> None:
        super().__init__("there are too many ways for it to go")


@dataclass(slots=True)
class Budget:
    most_work: float = inf
    most_runs: float = inf
    watch: Callable[[int, int], None] | None = None
    """It is told how many runs have begun, and how many there will be at least."""
    work: int = 0
    runs: int = 0
    foreseen: int = 0

    def spend(self, work: int) -> None:
        """Call it before the work is done. What cannot be afforded is not charged."""
        if self.work + work > self.most_work:
            raise OverBudget
        self.work += work

    def foresee(self, runs: int) -> None:
        """It gives up as soon as there are bound to be too many."""
        self.foreseen += runs
        if self.foreseen > self.most_runs:
            raise OverBudget

    def begin_a_run(self) -> None:
        self.runs += 1
        if self.watch:
            self.watch(self.runs, self.foreseen)
