"""What is known of hit points while odds are found: each state they may be in, with its weight.

Weights are whole numbers, so that they are exact and quick to add. Only their ratios mean anything.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm, prod
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from ..model.creature import Health

Pool = tuple[str, str]
"""The id of a creature, and of the part of it that has hit points of its own, or nothing."""
Group = TypeVar("Group", bound=Hashable)

MOST_CASES = 200
"""Few cases are best left apart, since what a blow does to each spread is worked out only once."""


@dataclass(frozen=True, slots=True, eq=False, weakref_slot=True)
class Spread:
    """The states that one pool may be in, with their weights in lowest terms.

    Equal spreads are the same object, since they are looked up very often. Two threads may
    now and then make twins, which costs some work and changes no chance.
    """

    weights: tuple[tuple[Any, int], ...]
    total: int


_SPREADS: WeakValueDictionary[Hashable, Spread] = WeakValueDictionary()

Share = tuple[Spread, int]
"""A spread, and the number by which its weights are multiplied."""


def share_of(weights: Mapping[Any, int]) -> Share:
    common = gcd(*weights.values())
    lowest = tuple(sorted([(state, weight // common) for state, weight in weights.items()]))
    return _SPREADS.setdefault(lowest, Spread(lowest, sum(weights.values()) // common)), common


Case = tuple[Spread, ...]


class HitPoints(NamedTuple):
    """Within one case the pools are independent, so it has a spread for each. It takes several
    cases to say that a blow went either to one creature or to another."""

    pools: tuple[Pool, ...] = ()
    """Any other pool is exactly as its creature has it."""
    cases: Mapping[Case, int] = {(): 1}
    total: int = 1
    """Of all the weights, in every case."""
    at_worst: Mapping[str, Health] = {}
    """For each creature whose wounds are left uncounted, the least that it may have left."""

    def including(self, pool: Pool, state: object) -> "HitPoints":
        """A pool that was not yet among them begins in this state."""
        if pool in self.pools:
            return self
        certain, _ = share_of({state: 1})
        cases = {(*case, certain): weight for case, weight in self.cases.items()}
        return HitPoints((*self.pools, pool), cases, self.total, self.at_worst)

    def some_states(self, pool: Pool) -> list[Any]:
        """More than one, unless the pool's state is certain."""
        at = self.pools.index(pool)
        return sorted({state for case in self.cases for state, _ in case[at].weights[:2]})

    def divided(
        self, pool: Pool, shares_of: Callable[[Spread], Mapping[Group, Share]]
    ) -> list[tuple[Group, Fraction, "HitPoints"]]:
        """Each group into which something sorts one pool, with its chance."""
        at = self.pools.index(pool)
        groups: defaultdict[Group, defaultdict[Case, int]] = defaultdict(lambda: defaultdict(int))
        totals: defaultdict[Group, int] = defaultdict(int)
        for case, weight in self.cases.items():
            before, after = case[:at], case[at + 1 :]
            others = weight * prod([other.total for other in before + after])
            for group, (spread, times) in shares_of(case[at]).items():
                groups[group][*before, spread, *after] += weight * times
                totals[group] += others * times * spread.total
        every, pools, at_worst = sum(totals.values()), self.pools, self.at_worst
        return [
            (group, Fraction(total, every), HitPoints(pools, groups[group], total, at_worst))
            for group, total in totals.items()
        ]


def mixed(parts: Sequence[tuple[Fraction, HitPoints]]) -> HitPoints:
    """One of several, each with its chance. All must have the same pools, in any order."""
    pools = parts[0][1].pools
    scales = [chance / part.total for chance, part in parts]
    denominator = lcm(*[scale.denominator for scale in scales])
    cases: defaultdict[Case, int] = defaultdict(int)
    total = 0
    for scale, (_, part) in zip(scales, parts, strict=True):
        times = scale.numerator * (denominator // scale.denominator)
        total += part.total * times
        order = [part.pools.index(pool) for pool in pools] * (part.pools != pools)
        for case, weight in part.cases.items():
            cases[tuple([case[at] for at in order]) if order else case] += weight * times
    common = gcd(*cases.values())
    lowest = {case: weight // common for case, weight in cases.items()}
    few = _fewer(lowest, len(pools)) if len(lowest) > MOST_CASES else lowest
    return HitPoints(pools, few, total // common, _worst_of([part for _, part in parts]))


def _worst_of(parts: Iterable[HitPoints]) -> dict[str, Health]:
    worst: dict[str, Health] = {}
    for part in parts:
        for id, one in part.at_worst.items():
            other = worst.get(id, one)
            worst[id] = Health(
                min(one.hp, other.hp),
                max(one.nonlethal, other.nonlethal),
                min(one.temporary, other.temporary),
            )
    return worst


def _fewer(cases: Mapping[Case, int], pools: int) -> dict[Case, int]:
    """Cases that differ in one pool alone are added up, in the pool where that saves the most."""

    def alike_but_in(at: int) -> Iterable[list[Case]]:
        alike: defaultdict[Case, list[Case]] = defaultdict(list)
        for case in cases:
            alike[case[:at] + case[at + 1 :]].append(case)
        return alike.values()

    at = min(range(pools), key=lambda at: len(list(alike_but_in(at))))
    fewer = {}
    for first, *others in alike_but_in(at):
        weights: Counter[Any] = Counter()
        for case in (first, *others):
            weights.update({state: n * cases[case] for state, n in case[at].weights})
        spread, times = share_of(weights)
        fewer[*first[:at], spread, *first[at + 1 :]] = times
    return fewer
