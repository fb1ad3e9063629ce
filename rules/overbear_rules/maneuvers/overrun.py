"""Overrun: move straight through a foe, which steps aside or is knocked down."""

from dataclasses import replace

from ..combat.checks import best_of, dexterity_check, special_size, strength_check
from ..combat.falling import knock_down
from ..combat.friends import if_a_friend
from ..combat.hooks import after_a_knockdown, bonus_on, target_may
from ..combat.movement import Journey, travel
from ..combat.placing import is_free, straight_route, with_mount
from ..combat.provoking import cut_short, goes_on_after_provoking
from ..combat.threat import can_strike_back
from ..combat.turns import MOVED, STEPPED, TRAVELLED, has_one_action_only, spend
from ..engine.fight import Combatant
from ..engine.opposed import Opposed
from ..engine.steps import Outcome, Procedure, agrees, note
from ..entries.ability import RollKind
from ..entries.maneuver import Attempt, Cost, Maneuver, Refusals
from ..entries.topic import Topic
from ..grid.space import Space, heading, overlap
from ..model.conditions import Condition
from ..model.creature import Position
from ..model.words import words
from .bull_rush import bounce_off, cannot_run_into
from .trip import keeping_its_feet

OVERRAN = "overran"


def overrun(attempt: Attempt) -> Procedure[Outcome]:
    """A rider says whether to block, but it is the mount that stands in the way."""
    mover, target = attempt.actor, attempt.target
    body, blocker = mover.mount or mover, target.mount or target
    if mover.has_the_turn and not mover.marks(TRAVELLED):  # It is part of a move.
        yield from mover.forgets(STEPPED)
        yield from map(mover.is_marked, (MOVED, TRAVELLED))

    if not (yield from goes_on_after_provoking(attempt)):
        yield from spend(mover, Cost.STANDARD)
        return cut_short(attempt)
    yield mover.is_marked(OVERRAN)

    def may_avoid() -> bool:
        return blocker.can_attack and target_may(attempt, "step_aside")

    question = words("overrun.ask.step_aside", who=target, target=mover)
    if (yield from agrees(target, "step_aside", question, while_=may_avoid, default=False)):
        yield from _carry_on(mover, blocker)  # It keeps its standard action.
        return Outcome(words("overrun.avoided", who=mover, target=blocker), True)

    yield from spend(mover, Cost.STANDARD)
    push = strength_check(body, special_size(body) + bonus_on(RollKind.OVERRUN, mover, blocker))
    stand_fast = keeping_its_feet(blocker, more_legs_than=2)
    check = Opposed("check", words("overrun.check"), push, (stand_fast,))
    if not (yield from check):
        return (yield from _thrown_back(mover, blocker))

    fall = yield from knock_down(blocker)
    yield from after_a_knockdown(replace(attempt, aimed_at=blocker))
    yield from _carry_on(mover, blocker)
    return Outcome(fall, True)


def _thrown_back(mover: Combatant, blocker: Combatant) -> Procedure[Outcome]:
    """The blocker may try to knock it down in turn, with size and nothing else."""
    body = mover.mount or mover
    stopped = yield from bounce_off(mover, blocker)

    def possible() -> bool:
        return can_strike_back(blocker) and not body.is_(Condition.PRONE)

    question = words("overrun.ask.counter", who=blocker, target=body)
    caution = if_a_friend(blocker, mover)
    if not (
        yield from agrees(blocker, "counter_overrun", question, while_=possible, caution=caution)
    ):
        return stopped
    yield note("trip.counters", who=blocker, target=body)
    with mover.fight.part("counter"):
        size = special_size(body)
        balance = best_of(strength_check(body, size), dexterity_check(body, size))
        shove = strength_check(blocker, special_size(blocker))
        if not (yield from Opposed("check", words("overrun.check"), shove, (balance,))):
            return stopped
        return Outcome(words("trip.backfires", fall=(yield from knock_down(body))), False, True)


def _way_through(mover: Combatant, blocker: Combatant) -> list[Position]:
    """From where it stands to the first square on the far side."""
    span = mover.space.span
    route = straight_route(mover, heading(mover.space, blocker.space), span + blocker.space.span)
    inside = [n for n, at in enumerate(route) if overlap(Space.of(at, span), blocker.space)]
    return route[: max(inside, default=0) + 2]


def _carry_on(mover: Combatant, blocker: Combatant) -> Procedure[None]:
    """With no room on the far side, it stays where it was."""
    route = _way_through(mover, blocker)
    if is_free(mover, route[-1]):
        with mover.fight.part("through"):
            how = words("move.provokes.walk", who=mover)
            yield from travel(Journey(mover, route, how, spared=with_mount(blocker)))


def refusals(attempt: Attempt) -> Refusals:
    mover = attempt.actor
    yield from cannot_run_into(attempt)
    if mover.marks(OVERRAN):
        yield words("overrun.refused.once", who=mover)
    if has_one_action_only(mover):
        yield words("refused.one_action_only", who=mover)
    if mover.has_the_turn and mover.marks(Cost.MOVE.value) and not mover.marks(TRAVELLED):
        yield words("refused.cost", who=mover, cost=words("cost.move"))


ENTRIES = (
    Topic("step_aside", ("no", "yes")),
    Topic("counter_overrun", is_free=True),
    Maneuver(
        "overrun",
        overrun,
        refusals,
        Cost.STANDARD,
        order=33,
        decided_by="check",
        pays_late=True,
    ),
)
