"""Moving a whole grapple."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from ....combat.holds import whole_grapple
from ....combat.movement import Journey, travel
from ....combat.placing import (
    after_going,
    carry,
    company_of,
    is_free,
    no_such_way,
    straight_route,
    with_mount,
)
from ....combat.turns import TRAVELLED
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure, Site, chooses
from ....entries.maneuver import ActOption, Aim, Attempt, Cost, Firmly, Refusals, Variant
from ....grid.space import (
    DIRECTIONS,
    NOWHERE,
    Way,
    directions_from,
    feet_between,
    moved,
    steps_between,
)
from ....model.conditions import Condition
from ....model.modifiers import modifiers
from ....model.words import words
from .struggle import OPTION, only_in_a_grapple, opposed

DIRECTION = ActOption("direction", str, tuple(DIRECTIONS))
SQUARES = ActOption("squares", int)


def drag(attempt: Attempt) -> Procedure[Outcome]:
    """Move the whole grapple, at up to half speed. The mount of a rider in it resists as well."""
    mover, *others = whole_grapple(attempt.actor)
    lone_and_pinned = len(others) == 1 and others[0].is_(Condition.PINNED)
    bodies = [body for body in _bodies_in_the_grapple(mover) if body not in with_mount(mover)]
    resisting = list(dict.fromkeys([*others, *bodies]))
    if not (yield from opposed(attempt, resisting, modifiers(foe_pinned=4 * lone_and_pinned))):
        return Outcome(words("grapple.fails.drag", who=mover), False)

    way = _way_of(attempt)
    route = straight_route(mover, way, (yield from _how_far(attempt)))
    yield mover.is_marked(TRAVELLED)
    yield from travel(Journey(mover, route, words("move.provokes.walk", who=mover)))
    squares = steps_between(route[0], mover.position)
    for body in bodies:
        yield from carry(body, after_going(body, way, squares))
    told = "grapple.drags_by" if squares else "move.stopped"
    return Outcome(words(told, who=mover, feet=_feet_to_go(attempt, squares)), True)


def _way_of(attempt: Attempt) -> Way:
    """A way that the grid lacks leads nowhere, and is refused."""
    return directions_from(attempt.actor.space).get(attempt.text(DIRECTION), NOWHERE)


def _bodies_in_the_grapple(member: Combatant) -> list[Combatant]:
    """Everyone in it, with a mount standing for its riders."""
    return [one for one in company_of(member) if not one.mount]


def _feet_to_go(attempt: Attempt, squares: int) -> int:
    cell = attempt.actor.space._replace(span=1)
    return feet_between(cell, moved(cell, _way_of(attempt), squares))


def _free_run(attempt: Attempt) -> int:
    """How many squares they can all go before the speed runs out, or the room."""
    way, bodies = _way_of(attempt), _bodies_in_the_grapple(attempt.actor)
    company = company_of(attempt.actor)

    def can_go(n: int) -> bool:
        return _feet_to_go(attempt, n) <= attempt.actor.stats.speed // 2 and all(
            is_free(body, after_going(body, way, n), company) for body in bodies
        )

    return next(n for n in count() if way == NOWHERE or not can_go(n + 1))


def _how_far(attempt: Attempt) -> Procedure[int]:
    """In squares. The mover is asked, unless the act has said."""
    mover, most = attempt.actor, _free_run(attempt)
    if (wanted := attempt.number(SQUARES)) > 0:
        return min(wanted, most)
    labels = {
        str(n): words("grapple.feet", feet=_feet_to_go(attempt, n)) for n in range(1, most + 1)
    }
    question = words("grapple.ask.distance", who=mover)
    route = straight_route(mover, _way_of(attempt), most)
    sites = {answer: Site(mover.id, route[int(answer)]) for answer in labels}
    answer = yield from chooses(
        mover, "distance", question, lambda: [*labels], str(most), labels=labels, sites=sites
    )
    return min(int(answer or 0), _free_run(attempt))


def _ways_to_drag(attempt: Attempt) -> Iterator[Variant]:
    for name in directions_from(attempt.actor.space):
        yield Variant(words(f"direction.{name}"), {"direction": name})


def _drag_refusals(attempt: Attempt) -> Refusals:
    yield from only_in_a_grapple(attempt)
    yield from no_such_way(attempt.actor, attempt.text(DIRECTION))
    if not _free_run(attempt):
        yield Firmly(words("grapple.refused.no_way", who=attempt.actor))


ENTRIES = (
    replace(
        OPTION,
        verb="drag",
        perform=drag,
        refusals=_drag_refusals,
        cost=Cost.STANDARD,
        aim=Aim.SELF,
        options=(DIRECTION, SQUARES),
        order=8,
        has_odds=False,
        variants=_ways_to_drag,
    ),
)
