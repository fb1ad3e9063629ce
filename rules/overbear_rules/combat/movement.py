"""Moving along a path, past those who threaten it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure, note
from ..grid.space import DIRECTIONS, Space, feet_between, heading, overlap
from ..model.conditions import TAKES_NO_ACTIONS, Condition
from ..model.creature import Position
from ..model.modifiers import modifiers
from ..model.stats import Feat
from ..model.words import Words, words
from .attack import cannot_see
from .checks import dc, skill_check
from .opportunity import AOO, Opening, Plan, offer, strike, watchful_foes, why_no_aoo, why_not_ready
from .placing import carry, occupants, with_mount
from .threat import STALLED, might_reach

PASSED = "passed"
"""All of a round's movement is one opportunity for each foe, and the `other` has had it."""
TUMBLED = "tumbled"
"""It has made its one Tumble check against the `other`: 1 if it succeeded."""


@dataclass(slots=True)
class Journey:
    mover: Fighter
    route: Sequence[Position]
    """Where it starts, then each square entered."""
    how: Words
    safe_steps: int = 0
    """How many squares it leaves without provoking from foes that it can see."""
    five_foot_step: bool = False
    tumbling: bool = False
    crawling: bool = False
    """It provokes on the square that it enters as well."""
    spared: Sequence[Fighter] = ()
    granted: Sequence[Fighter] = ()
    forced: bool = False
    """It is being pushed or dragged, so falling down does not stop it."""
    entangled_with: Fighter | None = None
    """A creature so close that a blow meant for the mover may hit it instead."""
    cut_short: bool = False
    outcomes: list[Outcome] = field(default_factory=list)

    def space_at(self, step: int) -> Space:
        return Space.of(self.route[step], self.mover.space.span)

    def provoking_steps(self, foe: Fighter) -> Iterator[int]:
        """The squares at which it lays itself open to a foe, were the foe to threaten them."""
        last, span = len(self.route) - 1, self.mover.space.span
        for step, position in enumerate(self.route):
            space = Space.of(position, span)
            if not might_reach(foe, space):
                continue
            # A creature with no reach must enter a foe's square, and that provokes too.
            entering = step and not self.mover.stats.reach and overlap(space, foe.space)
            safe = step < self.safe_steps and not cannot_see(self.mover, foe)
            leaving = step < last and not safe and not self.five_foot_step
            if entering or leaving or self.crawling:
                yield step

    def why_passed_by(self, foe: Fighter) -> Words | None:
        """Why this foe gets no opening wherever the path runs."""
        if foe in self.spared or foe in self.mover.partners:
            return words("no_aoo.spared")
        if self.mover.marks(PASSED, foe):
            return words("no_aoo.already")
        if any(mark.numbers == (1,) for mark in self.mover.marks(TUMBLED, foe)):
            return words("no_aoo.tumbled")
        return why_not_ready(foe)

    def openings_for(self, foe: Fighter) -> Iterator[Opening]:
        if foe in self.granted:
            near = next(self.provoking_steps(foe), 0)
            yield Opening(foe, self.mover, near, self.route[near], granted=True)
        elif not self.why_passed_by(foe):
            victims = with_mount(self.mover)
            for step in self.provoking_steps(foe):
                place = as_seen_by(foe, self.space_at(step))
                for victim in victims:
                    label = words("aoo.square", who=victim, place=place, step=step + 1)
                    yield Opening(foe, victim, step, self.route[step], label)

    def first_opening(self, foe: Fighter) -> int | None:
        for opening in self.openings_for(foe):
            with self.mover.imagined_at(self.route[opening.step]):
                if why_no_aoo(foe, opening.victim) is None:
                    return opening.step
        return None

    def foes(self) -> list[Fighter]:
        return list(dict.fromkeys([*watchful_foes(self.mover), *self.granted]))


_COMPASS = {way: name for name, way in DIRECTIONS.items()}


def as_seen_by(foe: Fighter, space: Space) -> Words:
    if direction := _COMPASS.get(heading(foe.space, space)):
        feet = feet_between(foe.space, space, foe.fight.rulings.diagonal_reach != "none")
        return words(f"aoo.to_the.{direction}", feet=feet)
    return words("aoo.same_square")


def travel(journey: Journey) -> Procedure[bool]:
    """Whether it got to the end. If not, it is on the square that it was leaving."""
    mover, party = journey.mover, with_mount(journey.mover)
    to_tumble_by = _foes_to_tumble_by(journey) if journey.tumbling else {}

    def the_rest() -> list[Fighter]:
        return [foe for foe in journey.foes() if foe not in to_tumble_by]

    plans = yield from offer(journey.how, the_rest, journey.openings_for)
    setting_out, step = _state_of(party), 0
    while step < len(journey.route):  # A failed tumble shortens the route.
        if met := [foe for foe, first in to_tumble_by.items() if first == step]:
            yield from carry(mover, journey.route[step])
            for foe in met:
                yield from _tumble(journey, foe)
            plans += yield from offer(journey.how, met.copy, journey.openings_for, f"{AOO}@{step}")
        if due := [plan for plan in plans if plan.step == step]:
            yield from carry(mover, journey.route[step])
            for plan in due:
                yield from _run_the_gauntlet(journey, plan)
            if not journey.forced and _state_of(party) != setting_out:
                return False
        step += 1
    yield from carry(mover, journey.route[-1])
    return not journey.cut_short


def _state_of(party: list[Fighter]) -> list[object]:
    """A move ends when any of this changes: someone is tripped, held, unhorsed or felled."""
    return [
        (
            member.is_(Condition.PRONE),
            member.is_any(TAKES_NO_ACTIONS),
            member.now.holds,
            member.footing.kind == "riding",
            member.marks(STALLED),
        )
        for member in party
    ]


def _run_the_gauntlet(journey: Journey, plan: Plan) -> Procedure[None]:
    fight = journey.mover.fight
    mobility = modifiers(mobility=4 * fight[plan.victim].has(Feat.MOBILITY))
    if outcome := (yield from strike(fight, plan, (), mobility, journey.entangled_with)):
        journey.outcomes.append(outcome)
        for member in with_mount(journey.mover):
            yield member.is_marked(PASSED, other=fight[plan.foe])


def _enters_space_of(journey: Journey, foe: Fighter) -> int | None:
    steps = range(1, len(journey.route))
    return next((n for n in steps if foe in occupants(journey.space_at(n), journey.mover)), None)


def _foes_to_tumble_by(journey: Journey) -> dict[Fighter, int]:
    """Each with the step at which it is met. One check a round gets past a foe, but not through."""
    met = {}
    for foe in watchful_foes(journey.mover):
        through = _enters_space_of(journey, foe)
        steps = [through - 1] if through else []
        if through or not journey.mover.marks(TUMBLED, foe):
            steps += [past] if (past := journey.first_opening(foe)) is not None else []
        if steps:
            met[foe] = min(steps)
    return met


def _tumble(journey: Journey, foe: Fighter) -> Procedure[None]:
    """DC 15 to get past, DC 25 to get through, and 2 more for each foe before this one."""
    mover, through = journey.mover, _enters_space_of(journey, foe)
    if not through and journey.first_opening(foe) is None:
        return
    yield from mover.forgets(TUMBLED, foe)
    needed = modifiers(dc=25 if through else 15, earlier_foes=2 * len(mover.marks(TUMBLED)))
    text = words("move.tumble_through" if through else "move.tumble_past", target=foe)
    made = yield from skill_check(f"tumble:{foe.id}", text, mover, "tumble", dc(needed))
    yield mover.is_marked(TUMBLED, other=foe, numbers=(int(made),))
    if through and not made:
        yield note("move.stopped_short", who=mover, target=foe)
        # The last square stands twice: it is left, which provokes, and is where the move ends.
        journey.route = [*journey.route[:through], journey.route[through - 1]]
        journey.cut_short = True
