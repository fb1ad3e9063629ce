"""The driver that finds a procedure's exact odds.

A paused generator cannot be copied, so each ending is reached by running the procedure afresh
along a path of decisions. Hit points are carried as a distribution. A procedure cannot see them,
and each question that it asks about them splits the distribution.

Each attack of opportunity is an `Episode`, which is searched by itself. The ways that leave the
fight alike then go on as one, so that ten foes are ten times the work of one, and not a thousand.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from ..model.changes import Change, Wound
from ..model.situation import Situation
from ..model.words import Named
from .budget import CREATURES_PER_UNIT, PER_RUN, PER_STEP, Budget
from .decisions import CERTAIN, Decider, Decision
from .fight import Fight, Memory, WallsNear
from .hit_points import HitPoints
from .merging import Ending, Looks, as_one, damaged_parts
from .rough import RoughCount
from .state import Snapshot, apply, either_of, restore, snapshot_of, with_earlier_wounds
from .steps import (
    Collect,
    Episode,
    NoOdds,
    Note,
    Outcome,
    Procedure,
    Refused,
    RulesFault,
    Withdraw,
)

if TYPE_CHECKING:
    from ..rulebook import Rulebook

_WON = Outcome(None, success=True)


@dataclass(slots=True)
class _Run:
    """One way through a procedure. Its chance and hit points are those at the end of its path."""

    path: list[Decision]
    chance: Fraction
    hit_points: HitPoints
    paused: tuple[Fight, Procedure[Any], Episode[Any]] | None = None
    """If it has come as far as its last decision already, and so need not begin afresh."""
    series: tuple[object, int] = (None, 0)
    """The series of its latest episode, and how many decisions came before that series."""

    def after(self, decision: Decision) -> "_Run":
        hit_points = decision.hit_points or self.hit_points
        return _Run([*self.path, decision], _both(self.chance, decision.chance), hit_points)


def _both(one: Fraction, other: Fraction) -> Fraction:
    """The chance of two things. Fractions are slow to multiply, and many a step is certain."""
    return other if one is CERTAIN else one if other is CERTAIN else one * other


class _End(NamedTuple):
    ending: Ending
    leaves: Snapshot


class _Arrival(NamedTuple):
    """One way in which an episode ended, and the run that is waiting for it."""

    ending: Ending
    leaves: Snapshot
    run: _Run


@dataclass(slots=True)
class _Stage:
    """What all the runs from one situation share."""

    situation: Situation
    memory: Memory = field(default_factory=dict)
    spare_fights: list[Fight] = field(default_factory=list)
    """Those whose runs are over. In a crowd, to make one costs more than a run does."""


class OddsFinder:
    """Finds the endings of acts one after another, within one budget."""

    def __init__(
        self,
        rulebook: "Rulebook",
        standing: Mapping[str, Mapping[str, str]],
        budget: Budget,
        verdicts_only: bool = False,
    ) -> None:
        """With `verdicts_only`, an act is followed only until its success is settled. Its endings
        then do not tell what hit points are left, and a search may raise `Recount`."""
        self.rulebook, self.budget, self.verdicts_only = rulebook, budget, verdicts_only
        self.rough = RoughCount(in_use=verdicts_only)
        self.decider = Decider(standing, budget, self.rough)
        self._standing = standing
        self._walls_near: WallsNear = {}
        self._looks = Looks(rulebook)
        self._stage: _Stage | None = None

    def endings(
        self, procedure: Callable[[Fight], Procedure[Outcome]], situation: Situation, start: Ending
    ) -> Iterator[Ending]:
        """Each way in which an act can end, from one way in which the last one did."""
        return filter(None, self.search(procedure, situation, start))

    def search(
        self,
        procedure: Callable[[Fight], Procedure[Outcome]],
        situation: Situation,
        start: Ending,
        checks_a_win: bool = True,
    ) -> Iterator[Ending | None]:
        """The endings, with a None wherever the caller may pause."""
        if situation.creatures is not start.creatures:
            situation = replace(situation, creatures=start.creatures)
        if not (self._stage and self._stage.situation is situation):
            self._stage = _Stage(situation)
        stage = self._stage
        outset = Snapshot(start.creatures, {}, stage.memory)
        search = _Search(self, procedure, stage, outset, self.verdicts_only)
        for end in search.ends(_Run([], start.chance, start.hit_points)):
            yield end and end.ending
        if search.a_win and checks_a_win:
            # One win is followed to all of its ends. If any is a failure, that raises RulesFault.
            in_full = _Search(self, procedure, stage, outset)
            yield from (None for _ in in_full.ends(search.a_win))

    def merged(self, endings: Iterable[Ending]) -> list[Ending]:
        """Endings that left everything alike are one, with their chances added."""
        alike: defaultdict[Hashable, list[Ending]] = defaultdict(list)
        for ending in endings:
            alike[self.looks_of(ending)].append(ending)
        return [as_one(group) for group in alike.values()]

    def fight_for_a_run(self, stage: _Stage, outset: Snapshot) -> Fight:
        self.budget.begin_a_run()
        self.budget.spend(PER_RUN + len(outset.creatures) // CREATURES_PER_UNIT)
        if stage.spare_fights:
            fight = stage.spare_fights.pop()
            fight.begin_afresh()
        else:
            fight = Fight(self.rulebook, stage.situation, self._answer_ready)
            fight.walls_near = self._walls_near
        restore(fight, outset)
        return fight

    def looks_of(self, ending: Ending) -> Hashable:
        """It is the same for any two endings that are alike but for their hit points."""
        return self._looks.of(ending.creatures), damaged_parts(ending.hit_points)

    def _answer_ready(self, who: Named, topic: str) -> str:
        return self._standing.get(who.id, {}).get(topic, "")


@dataclass
class _Search:
    """The ways through one procedure: an act's, or an episode's."""

    finder: OddsFinder
    procedure: Callable[[Fight], Procedure[Any]]
    stage: _Stage
    outset: Snapshot
    verdicts_only: bool = False
    a_win: _Run | None = None
    _unexplored: deque[_Run] = field(default_factory=deque)
    _arrivals: dict[Hashable, list[_Arrival]] = field(default_factory=dict)

    def ends(self, first: _Run) -> Iterator[_End | None]:
        """No run goes on from an episode until all the others have come to one, or to an end."""
        self._explore([first])
        while self._unexplored:
            while self._unexplored:
                yield from self._follow(self._unexplored.popleft())
            groups, self._arrivals = self._arrivals.values(), {}
            self._explore([_going_on(arrivals) for arrivals in groups])

    def _explore(self, runs: list[_Run]) -> None:
        self.finder.budget.foresee(sum(not run.paused for run in runs))
        self._unexplored += runs

    def _follow(self, run: _Run) -> Iterator[_End | None]:
        """Follow a run to its end or its next episode, and note each turning that is passed."""
        step: Any
        if run.paused:
            (fight, steps, step), depth = run.paused, len(run.path) - 1
        else:
            fight = self.finder.fight_for_a_run(self.stage, self.outset)
            fight.verdicts_only = self.verdicts_only
            steps, step, depth = self.procedure(fight), None, 0
        reply: object = None
        try:
            while True:
                step = step or self._next_turning(steps, reply, fight, run, depth)
                if isinstance(step, Episode) and step.series is not run.series[0]:
                    run.series = step.series, depth
                if depth == len(run.path) and isinstance(step, Episode):
                    run.paused = fight, steps, step
                    yield from self._search_apart(run, fight, step)
                    return
                if depth == len(run.path):
                    decisions = self.finder.decider.decisions(step, run.hit_points)
                    if self.verdicts_only and fight.is_decided_by(step.key):
                        yield from self._wins(run, fight, [d for d in decisions if d.reply])
                        if not (decisions := [d for d in decisions if not d.reply]):
                            break
                    self._explore([run.after(other) for other in decisions[1:]])
                    series, run = run.series, run.after(decisions[0])
                    run.series = series
                reply, step, depth = _taken(run.path[depth], step, fight), None, depth + 1
        except StopIteration as end:
            fight.check_outcome(end.value)
            leaves = snapshot_of(fight)
            yield _End(Ending(run.chance, leaves.creatures, run.hit_points, end.value), leaves)
        except Refused:
            ending = Ending(run.chance, self.outset.creatures, run.hit_points)
            yield _End(ending, snapshot_of(fight))
        self.stage.spare_fights.append(fight)

    def _next_turning(
        self, steps: Procedure[Any], reply: object, fight: Fight, run: _Run, depth: int
    ) -> Any:
        """The next step that takes a decision. The changes before it are made."""
        while True:
            self.finder.budget.spend(PER_STEP)
            step, reply = steps.send(reply), None
            if isinstance(step, Change):
                if isinstance(step, Wound) and depth == len(run.path):
                    self.finder.rough.give_up()
                    if (step.who, "") in run.hit_points.pools:
                        raise NoOdds("a procedure changed hit points that are not known exactly")
                memory = fight.memory
                if apply(fight, step):
                    fight.memory = memory.setdefault(step, {})
            elif isinstance(step, Collect):
                reply = step.answer
            elif not isinstance(step, Note | Withdraw):
                return step

    def _wins(self, run: _Run, fight: Fight, wins: list[Decision]) -> Iterator[_End]:
        if wins:
            self.a_win = run.after(wins[0])
            chance = run.chance * sum(win.chance for win in wins)
            leaves = snapshot_of(fight)
            yield _End(Ending(chance, leaves.creatures, run.hit_points, _WON), leaves)

    def _search_apart(self, run: _Run, fight: Fight, episode: Episode[Any]) -> Iterator[None]:
        """Runs are alike only if nothing but the episodes of this series has parted them."""
        since = run.series[1]
        shared = (*run.path[:since], *(d for d in run.path[since:] if not d.leaves))
        before = snapshot_of(fight)
        for ending, leaves in (yield from self._ends_of(episode, before, run.hit_points)):
            gist, looks = episode.gist(ending.outcome), self.finder.looks_of(ending)
            arrival = _Arrival(
                ending._replace(chance=run.chance * ending.chance),
                with_earlier_wounds(leaves, before),
                run,
            )
            key = shared, len(run.path), episode.key, gist, looks
            self._arrivals.setdefault(key, []).append(arrival)

    def _ends_of(
        self, episode: Episode[Any], before: Snapshot, hit_points: HitPoints
    ) -> Generator[None, None, list[_End]]:
        """Many of a menu's acts begin by provoking the same blow, which is searched only once."""
        if hit_points.pools or hit_points.at_worst:
            return (yield from self._search(episode, before, hit_points))
        key = episode.procedure, episode.terms, self.finder.rough.recounts
        if key not in before.memory:
            before.memory[key] = yield from self._search(episode, before, hit_points)
        ends: list[_End] = before.memory[key]
        return ends

    def _search(
        self, episode: Episode[Any], before: Snapshot, hit_points: HitPoints
    ) -> Generator[None, None, list[_End]]:
        outset = before._replace(times_hurt={})  # An episode counts only the wounds that it deals.
        search, ends = _Search(self.finder, episode.played_in, self.stage, outset), []
        for end in search.ends(_Run([], CERTAIN, hit_points)):
            if end:
                ends.append(end)
            yield None
        return ends


def _going_on(arrivals: list[_Arrival]) -> _Run:
    """One run in place of all that came alike from an episode: if it can be, one that is paused."""
    arrivals.sort(key=lambda arrival: not arrival.run.paused)
    ending, run = as_one([arrival.ending for arrival in arrivals]), arrivals[0].run
    leaves = either_of([arrival.leaves for arrival in arrivals])
    decision = Decision("", (ending.outcome,), leaves=leaves)
    paused, run.paused = run.paused, None
    series = run.series if paused else (None, 0)
    return _Run([*run.path, decision], ending.chance, ending.hit_points, paused, series)


def _taken(decision: Decision, step: Any, fight: Fight) -> object:
    """Carry a decision out, and return the procedure's reply."""
    if decision.leaves and isinstance(step, Episode):
        restore(fight, decision.leaves)
    elif decision.key != step.key:
        raise RulesFault(f"the same rolls led once to {decision.key!r} and once to {step.key!r}")
    elif decision.wound:
        memory = fight.memory
        apply(fight, decision.wound)
        fight.memory = memory.setdefault(decision.band, {}) if decision.band else memory
    else:
        fight.note_result(step.key, decision.reply)
    return decision.reply
