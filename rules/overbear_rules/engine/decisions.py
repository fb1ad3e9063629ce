"""The ways in which one step can go, each with its chance, for the driver that finds odds."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

from ..model.changes import Change, Wound
from ..model.damage import Harm
from .asking import standing_answer
from .budget import PER_CASE, PER_WOUND, SUMS_PER_UNIT, Budget
from .contests import Contest, as_chances
from .damage import CreatureDamage, Damage, HealthQuestion, Injury
from .hit_points import HitPoints, Share, Spread, share_of
from .rough import RoughCount
from .state import Snapshot, health_of
from .steps import Choice, NoOdds

CERTAIN = Fraction(1)


@dataclass(slots=True, eq=False)
class Decision:
    key: str
    reply: object
    chance: Fraction = CERTAIN
    hit_points: HitPoints | None = None
    """What is known of them afterwards, if the step bears on that."""
    wound: Change | None = None
    """For damage: the change to one state that stands for all those it may leave."""
    band: Hashable = None
    """For damage that a procedure can see the result of: what it sees."""
    leaves: Snapshot | None = None
    """For an episode: the fight as it is afterwards."""


_Result = tuple[Injury, Hashable]
"""What a procedure learns of damage, and the band of the state that it leaves."""


class _Blow:
    """What one kind of damage does to a pool. The answer for each state and spread is kept."""

    def __init__(self, damage: Damage[Any], harms: Counter[Harm], budget: Budget) -> None:
        self._after, self._band, self._budget = damage.after, cache(damage.band), budget
        self._harms = [(harm, damage.injury(harm), ways) for harm, ways in harms.items()]
        self._of_state: dict[object, dict[_Result, list[tuple[object, int]]]] = {}
        self._of_spread: dict[Spread, dict[_Result, Share]] = {}

    @cached_property
    def injuries(self) -> Mapping[Injury, Fraction]:
        ways_to: Counter[Injury] = Counter()
        for _, injury, ways in self._harms:
            ways_to[injury] += ways
        return as_chances(ways_to)

    @cached_property
    def worst(self) -> Harm:
        """The most of each kind of harm."""
        harms = [harm for harm, _, _ in self._harms]
        return Harm(max(harm.lethal for harm in harms), max(harm.nonlethal for harm in harms))

    def shares_of(self, spread: Spread) -> Mapping[_Result, Share]:
        if spread not in self._of_spread:
            self._budget.spend(len(spread.weights) * len(self._harms) // SUMS_PER_UNIT)
            groups: defaultdict[_Result, defaultdict[object, int]] = defaultdict(
                lambda: defaultdict(int)
            )
            for state, weight in spread.weights:
                for result, afterwards in self._results_from(state).items():
                    group = groups[result]
                    for after, ways in afterwards:
                        group[after] += weight * ways
            self._of_spread[spread] = {result: share_of(each) for result, each in groups.items()}
        return self._of_spread[spread]

    def _results_from(self, state: object) -> Mapping[_Result, list[tuple[object, int]]]:
        if state not in self._of_state:
            self._budget.spend(PER_WOUND * len(self._harms))
            results = defaultdict(list)
            for harm, injury, ways in self._harms:
                after = self._after(state, harm)
                results[injury, self._band(after)].append((after, ways))
            self._of_state[state] = results
        return self._of_state[state]


class Decider:
    def __init__(
        self, standing: Mapping[str, Mapping[str, str]], budget: Budget, rough: RoughCount
    ) -> None:
        self._standing, self._budget, self._rough = standing, budget, rough
        self._harms: dict[Hashable, Counter[Harm]] = {}
        self._blows: dict[Hashable, _Blow] = {}

    def decisions(self, step: Any, hit_points: HitPoints) -> list[Decision]:
        if isinstance(step, Contest):
            return [Decision(step.key, reply, chance) for reply, chance in step.chances().items()]
        if isinstance(step, Choice):
            return [self._chosen(step)]
        self._budget.spend(PER_CASE * len(hit_points.cases))
        if isinstance(step, HealthQuestion):
            self._rough.give_up()
            return _answered(step, hit_points)
        return self._dealt(step, hit_points)

    def _chosen(self, choice: Choice) -> Decision:
        questions = choice.questions()
        if any(asked.guessing for asked in questions):
            raise NoOdds("it turns on a number that only the GM knows")
        answers = {
            asked.who.id: asked.option(standing_answer(asked, self._standing) or asked.default)
            for asked in questions
        }
        return Decision(choice.key, answers)

    def _dealt(self, damage: Damage[Any], hit_points: HitPoints) -> list[Decision]:
        pool, present, blow = damage.pool, damage._present(), self._blow(damage)
        if isinstance(damage, CreatureDamage) and (
            roughly := self._rough.after(damage, blow.worst, hit_points)
        ):
            no_wound = Wound(damage.victim.id)
            return [Decision(damage.key, *way, roughly, no_wound) for way in blow.injuries.items()]
        divided = hit_points.including(pool, present).divided(pool, blow.shares_of)
        decisions, band_before = [], damage.band(present)
        for (injury, band), chance, after in divided:
            wound = damage._change_to_any(after.some_states(pool))
            seen = wound if pool[1] else None if band == band_before else (pool, band)
            decisions.append(Decision(damage.key, injury, chance, after, wound, seen))
        return decisions

    def _blow(self, damage: Damage[Any]) -> _Blow:
        if (harms := self._harms.get(likeness := damage.likeness)) is None:
            self._budget.spend(damage.breadth**2 // SUMS_PER_UNIT)
            harms = self._harms[likeness] = damage.harms()
        if damage.asks:
            self._budget.spend(PER_WOUND * len(harms))
        key = damage.pool, id(harms), damage.asks and tuple(map(damage.injury, harms))
        if key not in self._blows:
            self._blows[key] = _Blow(damage, harms, self._budget)
        return self._blows[key]


def _answered(question: HealthQuestion[Any], hit_points: HitPoints) -> list[Decision]:
    def shares_of(spread: Spread) -> dict[Hashable, Share]:
        groups: defaultdict[Hashable, dict[object, int]] = defaultdict(dict)
        for health, weight in spread.weights:
            groups[question.asks(health)][health] = weight
        return {answer: share_of(group) for answer, group in groups.items()}

    pool = question.who.id, ""
    divided = hit_points.including(pool, health_of(question.who)).divided(pool, shares_of)
    return [Decision(question.key, answer, chance, after) for answer, chance, after in divided]
