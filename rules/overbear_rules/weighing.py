"""The odds of the acts on a creature's buttons, and of a whole series of acts."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from fractions import Fraction
from functools import partial
from math import inf
from typing import NamedTuple

from .engine.budget import PER_BYSTANDER, Budget, OverBudget
from .engine.merging import Ending
from .engine.odds import OddsFinder
from .engine.rough import Recount
from .engine.steps import HouseRuleFault, NoOdds
from .model.creature import Creature
from .model.situation import Act, Situation
from .resolving import procedure_of
from .rulebook import Rulebook


class Chances(NamedTuple):
    success: Fraction
    backfire: Fraction


class NotFound(Enum):
    PUT_OFF = "put off"
    """More patience, or another request, may find them."""
    NEVER = "never"
    """They cannot be exact, or would take more work than any act is given."""


MOST_WORK_FOR_AN_ACT = 600_000
"""It is about four times what a bull rush takes that provokes from eight foes, if their blows
could fell either creature."""


class Patience(NamedTuple):
    """In units of work."""

    with_one_act: int = MOST_WORK_FOR_AN_ACT
    in_all: float = inf
    """No act is begun once this much has been spent."""


class Oddsmaker:
    """Finds the odds of the acts on one menu."""

    def __init__(
        self, rulebook: Rulebook, situation: Situation, standing: Mapping[str, Mapping[str, str]]
    ) -> None:
        self._finder = OddsFinder(rulebook, standing, Budget(), verdicts_only=True)
        self._situation = situation
        self._checked: set[str] = set()
        """The verbs of which one win has been followed to all of its ends."""
        self._too_slow: dict[str, int] = {}
        """By verb, the work that was not enough. It is not tried again against another target."""

    def odds(self, act: Act) -> Chances | None:
        found = next(filter(None, self.search(act, Patience())))
        return found if isinstance(found, Chances) else None

    def search(self, act: Act, patience: Patience) -> Iterator[Chances | NotFound | None]:
        """None wherever the caller may pause, and last the result."""
        budget, allowed = self._finder.budget, patience.with_one_act
        unfinished = NotFound.PUT_OFF if allowed < MOST_WORK_FOR_AN_ACT else NotFound.NEVER
        for_the_crowd = PER_BYSTANDER * len(self._situation.creatures)
        if allowed <= self._too_slow.get(act.verb, 0):
            yield unfinished
        elif budget.work + for_the_crowd >= patience.in_all:
            yield NotFound.PUT_OFF
        else:
            budget.most_work = budget.work + for_the_crowd + allowed
            budget.spend(for_the_crowd)
            try:
                yield from self._chances(act)
            except OverBudget:
                self._too_slow[act.verb] = allowed
                yield unfinished
            except (NoOdds, HouseRuleFault):
                yield NotFound.NEVER

    def _chances(self, act: Act) -> Iterator[Chances | None]:
        while True:
            with suppress(Recount):
                yield from self._count(act)
                return

    def _count(self, act: Act) -> Iterator[Chances | None]:
        procedure, situation = partial(procedure_of, act=act), self._situation
        start, is_first = Ending(Fraction(1), situation.creatures), act.verb not in self._checked
        success = backfire = Fraction(0)
        for ending in self._finder.search(procedure, situation, start, checks_a_win=is_first):
            if ending and ending.outcome and ending.outcome.success:
                success += ending.chance
            elif ending and ending.outcome and ending.outcome.backfire:
                backfire += ending.chance
            yield None
        if success:
            self._checked.add(act.verb)
        yield Chances(success, backfire)


class Forecast:
    """Every way in which a series of acts can end, within one budget."""

    def __init__(
        self,
        rulebook: Rulebook,
        creatures: tuple[Creature, ...],
        standing: Mapping[str, Mapping[str, str]],
        budget: Budget,
    ) -> None:
        self._finder = OddsFinder(rulebook, standing, budget)
        self.endings = [Ending(Fraction(1), creatures)]

    def add(self, moment: Situation, act_in: Callable[[Situation], Act]) -> None:
        """Follow each ending so far with one more act. Raises NoOdds."""

        def after(before: Ending) -> Iterator[Ending]:
            act = act_in(replace(moment, creatures=before.creatures))
            return self._finder.endings(partial(procedure_of, act=act), moment, before)

        endings = (ending for before in self.endings for ending in after(before))
        self.endings = self._finder.merged(endings)
