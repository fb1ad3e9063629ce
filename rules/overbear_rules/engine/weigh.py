"""The driver that finds a procedure's exact odds.

A paused generator cannot be copied, so each ending is reached by running the procedure afresh
along a path of decisions. Hit points are carried as a distribution, and the procedure is shown one
value of it: any will do, since it can ask only about bands.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import gcd
from typing import Any, NamedTuple

from ..model.creature import Creature
from ..model.situation import Situation
from .changes import Change
from .contests import Contest, Opposed
from .fight import Fight, WallsNear
from .harm import Harm
from .play import standing_answer
from .steps import Choice, Note, Outcome, Procedure, Refused

Spread = tuple[tuple[Any, int], ...]
"""The states that some hit points may be in, each with its weight, in lowest terms."""
Spreads = Mapping[tuple[str, str], Spread]


class NoOdds(Exception):
    """There are too many branches, or a roll whose dice are not known."""


class Ending(NamedTuple):
    chance: Fraction
    creatures: tuple[Creature, ...]
    spreads: Spreads
    outcome: Outcome | None = None


_WON = Outcome(None, success=True)


class _Decision(NamedTuple):
    reply: object
    chance: Fraction
    spread: Spread | None = None


@dataclass
class Scales:
    """Weighs acts one after another, within one budget of runs."""

    standing: Mapping[str, Mapping[str, str]]
    runs_left: int
    verdicts_only: bool = False
    """Follow an act no further than the check that settles it."""
    _walls_near: WallsNear = field(default_factory=dict)

    def weigh(
        self, procedure: Callable[[Fight], Procedure[Outcome]], situation: Situation, start: Ending
    ) -> Iterator[Ending]:
        """Each way in which an act can end, from one way in which the last one did."""
        situation = replace(situation, creatures=start.creatures)
        unexplored: list[tuple[list[_Decision], Fraction]] = [([], start.chance)]
        while unexplored:
            self.runs_left -= 1
            if self.runs_left < 0:
                raise NoOdds
            path, chance = unexplored.pop()
            fight, spreads = Fight(situation, lambda *_: True), dict(start.spreads)
            fight.walls_near = self._walls_near
            steps, depth = procedure(fight), 0
            reply: object = None
            try:
                while True:
                    step, reply = steps.send(reply), None
                    if isinstance(step, Change):
                        fight.apply(step)
                    elif not isinstance(step, Note):
                        if depth == len(path):
                            decisions = self._decisions(step, spreads)
                            if self.verdicts_only and _settles_the_act(step, fight):
                                won = sum(d.chance for d in decisions if d.reply)
                                yield Ending(chance * won, fight.creatures(), spreads, _WON)
                                if not (decisions := [d for d in decisions if not d.reply]):
                                    break
                            first, *others = decisions
                            unexplored += [([*path, d], chance * d.chance) for d in others]
                            path.append(first)
                            chance *= first.chance
                        reply, _, spread = path[depth]
                        depth += 1
                        if spread and isinstance(step, Harm):
                            spreads[step.pool] = spread
                            fight.apply(step.change_to(spread[0][0]))
            except StopIteration as end:
                yield Ending(chance, fight.creatures(), spreads, end.value)
            except Refused:
                yield Ending(chance, start.creatures, start.spreads)

    def _decisions(self, step: Any, spreads: Spreads) -> list[_Decision]:
        if isinstance(step, Contest):
            return [_Decision(outcome, chance) for outcome, chance in step.chances().items()]
        if isinstance(step, Choice):
            answers = {
                asked.who.id: asked.option(standing_answer(asked, self.standing) or asked.default)
                for asked in step.questions()
            }
            return [_Decision(answers, Fraction(1))]
        return _split(step, spreads.get(step.pool) or ((step.present(), 1),))


def _settles_the_act(step: object, fight: Fight) -> bool:
    """A check further down the path belongs to an AoO or a counter."""
    return isinstance(step, Opposed) and step.settles and len(fight.path) == 1


def _split(harm: Harm[Any], spread: Spread) -> list[_Decision]:
    if harm.dice is None:
        raise NoOdds
    bands: dict[tuple[bool, Hashable], Counter[Any]] = defaultdict(Counter)
    amounts = harm.amounts(harm.dice)
    for state, weight in spread:
        for amount, ways in amounts.items():
            after = harm.after(state, amount)
            bands[amount > 0, harm.band(after)][after] += weight * ways
    every = sum(states.total() for states in bands.values())
    return [
        _Decision(hurt, Fraction(states.total(), every), _lowest_terms(states))
        for (hurt, _), states in bands.items()
    ]


def _lowest_terms(weights: Mapping[Any, int]) -> Spread:
    common = gcd(*weights.values())
    return tuple(sorted((state, weight // common) for state, weight in weights.items()))


def merged(endings: Iterable[Ending]) -> list[Ending]:
    """Endings that left everything alike are one, with their chances added."""
    alike: dict[Hashable, Ending] = {}
    for ending in endings:
        states = [(c.position, c.conditions, c.items, c.holds, c.marks) for c in ending.creatures]
        key: Hashable = (tuple(states), frozenset(ending.spreads.items()))
        if twin := alike.get(key):
            ending = ending._replace(chance=ending.chance + twin.chance)
        alike[key] = ending
    return list(alike.values())
