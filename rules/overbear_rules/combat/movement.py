"""Moving along a path, past those who threaten it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, note
from ..entries.ability import RollKind
from ..entries.topic import AOO
from ..grid.space import Space, overlap
from ..model.conditions import TAKES_NO_ACTIONS, Condition
from ..model.creature import GRIPPED, Footing, Hold, Mark, Position
from ..model.modifiers import modifiers
from ..model.situation import FEET
from ..model.words import Words, words
from .checks import dc, skill_check
from .entering_areas import areas_in, is_seized_on_entering
from .hooks import bonus_on
from .openings import Opening, Plan
from .opportunity import NOT_PROVOKED, SPARED, why_no_aoo, why_not_ready, why_not_watching
from .placing import carry, occupants, with_mount
from .senses import cannot_see
from .striking import Blow, Offers
from .threat import STALLED, farthest_reach, might_reach
from .turns import HALTED

PASSED = "passed"
"""All of a round's movement is one opportunity for each foe, and the `other` has had it."""
TUMBLED = "tumbled"
"""It has made its one Tumble check against the `other`: 1 if it succeeded."""


@dataclass(slots=True)
class Journey:
    mover: Combatant
    route: Sequence[Position]
    """Where it starts, then each square entered."""
    how: Words
    safe_steps: int = 0
    """How many squares it leaves without provoking from foes that it can see."""
    steps_made: int = 0
    """How many of its squares it had entered already, by what was taken for a 5-foot step."""
    five_foot_step: bool = False
    tumbling: bool = False
    at_full_speed: bool = False
    """It tumbles farther than half its speed allows, so at -10."""
    crawling: bool = False
    """It provokes on the square that it enters as well."""
    spared: Sequence[Combatant] = ()
    granted: Sequence[Combatant] = ()
    forced: bool = False
    """It is being pushed or dragged, so falling down does not stop it."""
    may_stray_to: Combatant | None = None
    """A creature so close that a blow meant for the mover may hit it instead."""
    spared_from: Mapping[Combatant, int] = field(default_factory=dict)
    """By foe, the step from which this movement no longer provokes from it."""
    on_entering: Callable[[int], Procedure[None]] | None = None
    """What happens as it enters the square at a step. That may stop it there."""
    cut_short: bool = False
    outcomes: list[Outcome] = field(default_factory=list)
    """Of each AoO that was made: only its words."""

    def space_at(self, step: int) -> Space:
        return Space.of(self.route[step], self.mover.space.span)

    def exposed_steps(self, foe: Combatant) -> Iterator[tuple[int, Words | None]]:
        """The squares near a foe at which moving provokes, each with why it does not after all."""
        last, span = len(self.route) - 1, self.mover.space.span
        own = foe.space
        far = span + own.span + farthest_reach(foe) // FEET
        for step, position in enumerate(self.route):
            if abs(position.at[0] - own.x) > far or abs(position.at[1] - own.y) > far:
                continue
            space = Space.of(position, span)
            if not might_reach(foe, space):
                continue
            # A creature with no reach must enter a foe's square, and that provokes too.
            entering = step and not self.mover.stats.reach and overlap(space, foe.space)
            if entering or self.crawling:
                yield step, None
            elif step < last:
                yield step, self._why_safe_to_leave(step, foe)

    def _is_leaving(self, step: int) -> bool:
        return not self.forced and step < len(self.route) - 1

    def _why_safe_to_leave(self, step: int, foe: Combatant) -> Words | None:
        if step >= self.spared_from.get(foe, len(self.route)):
            return SPARED
        if self.five_foot_step:
            return words("no_aoo.five_foot_step")
        withdraws = step < self.safe_steps and not cannot_see(self.mover, foe)
        return words("no_aoo.withdrew") if withdraws else None

    def why_passed_by(self, foe: Combatant) -> Words | None:
        """Why this foe gets no opening wherever the path runs."""
        if reason := why_not_watching(foe, self.mover):
            return reason
        if foe in (*self.spared, *self.mover.partners, *with_mount(self.mover)):
            return SPARED
        if self.mover.marks(PASSED, foe):
            return words("no_aoo.already")
        if any(mark.numbers == (1,) for mark in self.mover.marks(TUMBLED, foe)):
            return words("no_aoo.tumbled")
        return why_not_ready(foe)

    def openings_for(self, foe: Combatant, since: int = 0) -> Iterator[Opening | Words]:
        """Each of a foe's chances along the path, and last the reason in case none comes off."""
        if foe in self.granted:
            near = next((step for step, safe in self.exposed_steps(foe) if not safe), 0)
            leaving = self._is_leaving(near)
            yield Opening(foe, self.mover, near, self.route[near], granted=True, leaving=leaving)
        elif reason := self.why_passed_by(foe):
            yield reason
        else:
            victims = with_mount(self.mover)
            for step, safe in self.exposed_steps(foe):
                if step < since:
                    continue
                where, leaving = self.route[step], self._is_leaving(step)
                for victim in victims:
                    yield Opening(
                        foe,
                        victim,
                        step,
                        where,
                        is_one_of_many=True,
                        safe_because=safe,
                        leaving=leaving,
                    )
            yield words("no_aoo.left_no_square")

    def first_opening(self, foe: Combatant) -> int | None:
        for opening in self.openings_for(foe):
            if isinstance(opening, Opening) and not opening.safe_because:
                with self.mover.imagined_at(self.route[opening.step]):
                    if why_no_aoo(foe, opening.victim) is None:
                        return opening.step
        return None


def travel(journey: Journey) -> Procedure[bool]:
    """Whether it got to the end. If not, it is on the square that it was leaving."""
    mover, party = journey.mover, with_mount(journey.mover)
    to_tumble_by = _foes_to_tumble_by(journey) if journey.tumbling else {}

    offers = Offers(mover, journey.how, journey.may_stray_to)

    def offer_to(step: int | None, key: str) -> Procedure[None]:
        """Ask those who are tumbled by at this step, or with none, all the others."""

        def openings(foe: Combatant) -> Iterable[Opening | Words] | Words:
            is_due = to_tumble_by.get(foe) == step
            return journey.openings_for(foe, since=step or 0) if is_due else NOT_PROVOKED

        return offers.make(openings, key)

    yield from offer_to(None, AOO)
    setting_out, step = state_of(party), 0
    has_areas = bool(areas_in(mover.fight))
    while step < len(journey.route):  # A failed tumble shortens the route.
        if has_areas and step > journey.steps_made:
            start, end = journey.route[step - 1 : step + 1]
            if (yield from is_seized_on_entering(mover, start, end, journey.outcomes)):
                yield from offers.call_off(words("no_aoo.stopped"))
                return False
        if met := [foe for foe, first in to_tumble_by.items() if first == step]:
            yield from carry(mover, journey.route[step])
            for foe in met:
                yield from _tumble(journey, foe)
            yield from offer_to(step, f"{AOO}@{step}")
        if step and journey.on_entering:
            yield from journey.on_entering(step)
        is_stopped = bool(journey.on_entering) and state_of(party) != setting_out
        if not is_stopped and (yield from _run_past(journey, offers, step)):
            is_stopped = not journey.forced and state_of(party) != setting_out
        if is_stopped:
            yield from offers.call_off(words("no_aoo.stopped"))
            return False
        step += 1
    yield from offers.call_off(words("no_aoo.stopped"))
    yield from carry(mover, journey.route[-1])
    return not journey.cut_short


def _run_past(journey: Journey, offers: Offers, step: int) -> Procedure[bool]:
    """Whether anyone chose to strike as the mover left this square."""
    struck_at = False
    for foe in offers.foes_at(step):
        if plan := (yield from offers.plan_of(foe, step)):
            if not struck_at:
                yield from carry(journey.mover, journey.route[step])
            struck_at = True
            yield from _strike_in_passing(journey, offers, plan)
    return struck_at


def state_on_the_move(
    conditions: frozenset[Condition], holds: Iterable[Hold], footing: Footing, marks: Iterable[Mark]
) -> tuple[object, ...]:
    """A move ends when this changes: someone is tripped, felled, held, unhorsed, stalled or
    halted."""
    return (
        Condition.PRONE in conditions,
        bool(conditions & TAKES_NO_ACTIONS),
        holds,
        footing.kind == "riding",
        [mark for mark in marks if mark.kind in (STALLED, HALTED, GRIPPED)],
    )


def state_of(party: list[Combatant]) -> list[object]:
    return [state_on_the_move(m.conditions, m.holds, m.footing, m.all_marks) for m in party]


def _strike_in_passing(journey: Journey, offers: Offers, plan: Plan) -> Procedure[None]:
    """What a blow does to the move must show on the mover, as a condition, a hold or a mark."""
    fight = journey.mover.fight

    def gist(blow: Blow) -> Hashable:
        return blow.outcome is None, bool(journey.outcomes)

    dodges = bonus_on(RollKind.AC_WHILE_MOVING, fight[plan.victim], fight[plan.foe])
    if outcome := (yield from offers.strike(plan, gist, (), dodges)).outcome:
        journey.outcomes.append(Outcome(outcome.words))
        for member in with_mount(journey.mover):
            yield member.is_marked(PASSED, other=fight[plan.foe])


def _enters_space_of(journey: Journey, foe: Combatant) -> int | None:
    steps = range(1, len(journey.route))
    return next((n for n in steps if foe in occupants(journey.space_at(n), journey.mover)), None)


def _foes_to_tumble_by(journey: Journey) -> dict[Combatant, int]:
    """Each with the step at which it is met. One check a round gets past a foe, but not through."""
    met = {}
    for foe in journey.mover.fight:
        if why_not_watching(foe, journey.mover):
            continue
        through = _enters_space_of(journey, foe)
        steps = [through - 1] if through else []
        if through or not journey.mover.marks(TUMBLED, foe):
            steps += [past] if (past := journey.first_opening(foe)) is not None else []
        if steps:
            met[foe] = min(steps)
    return met


def _tumble(journey: Journey, foe: Combatant) -> Procedure[None]:
    """DC 15 to get past, DC 25 to get through, and 2 more for each foe before this one."""
    mover, through = journey.mover, _enters_space_of(journey, foe)
    if not through and journey.first_opening(foe) is None:
        return
    yield from mover.forgets(TUMBLED, foe)
    needed = modifiers(dc=25 if through else 15, earlier_foes=2 * len(mover.marks(TUMBLED)))
    text = words("move.tumble_through" if through else "move.tumble_past", target=foe)
    haste = modifiers(full_speed=-10 * journey.at_full_speed)
    made = yield from skill_check(f"tumble:{foe.id}", text, mover, "tumble", dc(needed), haste)
    yield mover.is_marked(TUMBLED, other=foe, numbers=(int(made),))
    if through and not made:
        yield note("move.stopped_short", who=mover, target=foe)
        # The last square stands twice: it is left, which provokes, and is where the move ends.
        journey.route = [*journey.route[:through], journey.route[through - 1]]
        journey.cut_short = True
