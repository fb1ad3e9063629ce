"""A gelatinous cube moves over its foes. Each may strike at it, or else try to get clear."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ....combat.carrying import take_up
from ....combat.checks import dc, reflex_save
from ....combat.hooks import is_exempt
from ....combat.movement import PASSED, Journey, travel
from ....combat.opportunity import NOT_PROVOKED
from ....combat.passengers import carrier_of
from ....combat.placing import is_free, occupants, shift
from ....combat.provoking import cut_short, provoke
from ....combat.turns import TRAVELLED
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure, Site, chooses, story_of
from ....entries.ability import Rule
from ....entries.hold import ON_ONES_OWN, HoldKind
from ....entries.maneuver import Attempt, Cost, Maneuver, Refusals, Shown
from ....entries.topic import AOO, Topic
from ....grid.cover import walled_off
from ....grid.space import (
    NOWHERE,
    Space,
    feet_along,
    grid_of,
    heading,
    moved,
    overlap,
    squares_around,
    squares_within,
    steps_between,
)
from ....maneuvers.grapple.either import cannot_be_caught
from ....model.conditions import HELPLESS
from ....model.creature import Position, Square
from ....model.words import Words, words
from .common import ENGULF, HAS_ENGULFED, SAVE_DC, caustic, too_large

ENGULFED = "engulfed"
PUSHED = "pushed_by_a_cube"


def _route(attempt: Attempt) -> list[Position]:
    """Where it starts, and then its path, or else the shortest way until it covers its target."""
    route = [attempt.actor.position, *attempt.path]
    if not attempt.path:
        own, under = attempt.actor.space, attempt.target.space
        cell = own._replace(span=1)
        goal = cell.at(squares_within(own, under)[0])._replace(off_grid=under.off_grid)
        while (way := heading(cell, goal)) != NOWHERE:
            cell = moved(cell, way)
            route.append(cell.as_position(route[-1]))
    return route


def _cannot_engulf(cube: Combatant, victim: Combatant) -> Refusals:
    yield from too_large(cube, victim)
    yield from cannot_be_caught(cube, victim, even_if_down=True)


def covered_in(space: Space, cube: Combatant) -> list[Combatant]:
    return [
        other
        for other in cube.fight
        if other is not cube and overlap(space, other.space)
        if not (other.hidden or carrier_of(other) or any(_cannot_engulf(cube, other)))
    ]


def engulf(attempt: Attempt) -> Procedure[Outcome]:
    cube, route = attempt.actor, _route(attempt)
    spaces = [Space.of(position, cube.space.span) for position in route]
    in_its_way = list(dict.fromkeys(one for space in spaces for one in covered_in(space, cube)))
    how = words("engulf.moves_over", who=cube)
    yield from (cube.is_marked(HAS_ENGULFED), cube.is_marked(TRAVELLED))

    told: list[Outcome] = []
    met: list[Combatant] = []
    at = 0
    for step, space in enumerate(spaces):
        victims = [one for one in covered_in(space, cube) if one not in met]
        if not victims:
            continue
        met += victims
        way_up = Journey(cube, route[at : step + 1], how, spared=in_its_way)
        strikers = yield from _approach(attempt, way_up, victims)
        if strikers is None:
            return _ending(told, cut_short(attempt))
        at = step
        for victim in (one for one in victims if one in covered_in(space, cube)):
            with cube.fight.part("over", victim):
                told.append(
                    (
                        yield from _move_over(
                            cube, victim, victim in strikers, spaces[max(0, step - 1) :]
                        )
                    )
                )
    yield from travel(Journey(cube, route[at:], how, spared=in_its_way))
    return _ending(told, Outcome(None if told else words("engulf.nobody", who=cube)))


def _approach(
    attempt: Attempt, journey: Journey, victims: list[Combatant]
) -> Procedure[list[Combatant] | None]:
    """Returns those of the victims that struck at it as it came. None if it has been stopped."""
    cube, (*before, there) = attempt.actor, journey.route
    if len(before) > 1 and not (yield from travel(replace(journey, route=before))):
        return None
    struck = [one for one in victims if cube.marks(PASSED, one)]  # As it moved up, this turn.
    used = {one: len(one.marks(AOO)) for one in victims if one not in struck}
    yield from provoke(attempt, journey.how, lambda foe: None if foe in used else NOT_PROVOKED)
    last_step = replace(journey, route=[cube.position, there])
    if not cube.can_attack or cube.holds or (before and not (yield from travel(last_step))):
        return None
    return struck + [one for one, count in used.items() if len(one.marks(AOO)) > count]


def _ending(told: list[Outcome], last: Outcome) -> Outcome:
    caught = any(outcome.success for outcome in told)
    return Outcome(story_of([*told, last]), caught, last.backfire and not caught)


def _move_over(
    cube: Combatant, victim: Combatant, has_struck: bool, rest: Sequence[Space]
) -> Procedure[Outcome]:
    may_save = not (has_struck or victim.is_any(HELPLESS))
    if is_exempt(victim, Rule.CAN_BE_HELD) or (
        may_save and (yield from reflex_save(victim, dc(SAVE_DC.of(cube.stats), cube)))
    ):
        yield from _get_clear(victim, cube, rest)
        return Outcome(words("engulf.gets_clear", target=victim), False)
    yield from take_up(cube, victim, ENGULFED)
    yield from caustic(cube, victim)
    return Outcome(words("engulf.engulfs", who=cube, target=victim), True)


def _get_clear(victim: Combatant, cube: Combatant, rest: Sequence[Space]) -> Procedure[None]:
    """It is pushed aside where it is, or back to beyond where the cube will stop."""
    places = _ways_clear(victim, cube, rest)
    question = words("engulf.ask.pushed", who=victim, other=cube)
    usual = next(iter(places), "")
    sites = {way: Site(victim.id, victim.goes_to(to).after) for way, to in places.items()}
    if way := (yield from chooses(victim, PUSHED, question, lambda: [*places], usual, sites=sites)):
        yield from shift(victim, places[way])


def _ways_clear(victim: Combatant, cube: Combatant, rest: Sequence[Space]) -> dict[str, Square]:
    """The route starts with the space that the cube has come from. Back is the way that it goes."""
    own, start, end = victim.space, rest[0], rest[-1]
    grid = grid_of(own)
    dx, dy = grid.toward(grid.middle(start), grid.middle(end))

    def is_clear(square: Square) -> bool:
        is_off_its_route = not any(overlap(own.at(square), space) for space in rest[1:] or rest)
        return is_off_its_route and is_free(victim, square, [victim, cube])

    def is_beyond(square: Square) -> bool:
        way = grid.true(heading(end, own.at(square)))
        return way[0] * dx + way[1] * dy > 1e-9

    aside = (at for at in squares_around(own, cube.space) if not is_beyond(at))
    back = filter(is_beyond, squares_around(own, end))
    nearest = {
        "back": next(filter(is_clear, back), None),
        "aside": next(filter(is_clear, aside), None),
    }
    return {way: square for way, square in nearest.items() if square}


def too_far(cube: Combatant, route: Sequence[Position]) -> Iterator[Words]:
    if (feet := feet_along(route)) > cube.stats.speed:
        yield words("engulf.refused.too_far", who=cube, feet=feet)


def _refusals(attempt: Attempt) -> Refusals:
    cube, target, route = attempt.actor, attempt.aimed_at, _route(attempt)
    spaces = [Space.of(position, cube.space.span) for position in route]
    if cube.holds:
        yield words("move.refused.held", who=cube)
    if target:
        yield from _cannot_engulf(cube, target)
        if not any(overlap(space, target.space) for space in spaces):
            yield words("engulf.refused.not_covered", who=cube, target=target)
    yield from too_far(cube, route)
    for step, (before, after) in enumerate(pairwise(spaces)):
        if steps_between(route[step], route[step + 1]) > 1:
            yield words("move.refused.gap", who=cube)
        if walled_off(before, after, cube.fight.walls):
            yield words("move.refused.wall")
        for other in occupants(after, cube):
            if any(too_large(cube, other)):
                yield words("move.refused.occupied", target=other)


ENTRIES = (
    Topic(PUSHED, ("back", "aside")),
    HoldKind(ENGULFED, ("attack", "break", *ON_ONES_OWN), inside=True, each_round=caustic),
    Maneuver(
        "engulf",
        engulf,
        _refusals,
        Cost.STANDARD,
        needs=ENGULF,
        shown=Shown.LEAD,
        order=5,
        path_for_target=True,
    ),
)
