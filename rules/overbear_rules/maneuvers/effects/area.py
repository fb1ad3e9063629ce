"""Where a spell's area is laid, and what the table is told of it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from math import hypot

from ...combat.effects import is_in_the_area
from ...combat.senses import cannot_see
from ...engine.fight import Combatant
from ...engine.steps import Note, note
from ...entries.maneuver import AMONG, AREA, Attempt
from ...grid.space import DIRECTIONS, SQUARES, grid_of
from ...model.effects import Effect
from ...model.situation import FEET
from ...model.words import words


def others_aimed_at(attempt: Attempt) -> list[str]:
    return [id for id in attempt.text(AMONG).split("|") if id]


def placed(effect: Effect, attempt: Attempt) -> Effect | None:
    """It takes in all of its targets, and then lies as its caster wishes. None if it cannot.

    It rises from what the first target stands on, or else from the floor."""
    first, squares = attempt.target, effect.radius // FEET
    ids = {first.id, *others_aimed_at(attempt)}
    targets = [one for one in attempt.fight if one.id in ids and not one.hidden] or [first]
    space, drawback = first.space, _drawback_for(attempt)
    grid, body = grid_of(space), first.mount or first
    surface = body.position.elevation if body.footing.kind == "ground" else 0

    def off_center(area: Effect) -> float:
        x, y = area.at
        return round(max(hypot(*grid.toward((x, y), grid.middle(t.space))) for t in targets), 6)

    xs, ys = (range(n - squares + 1, n + space.span + squares) for n in space.corner)
    areas = (replace(effect, at=at, floor=space.floor, elevation=surface) for at in product(xs, ys))
    fitting = [area for area in areas if all(is_in_the_area(area, one) for one in targets)]
    return min(fitting, key=lambda area: (drawback(area), off_center(area)), default=None)


def _drawback_for(attempt: Attempt) -> Callable[[Effect], float]:
    """What the caster wants the least of. It cannot spare a creature that it does not see."""
    caster, wish = attempt.actor, attempt.text(AREA)
    if wish == AREA.usual:
        seen = [one for one in attempt.fight if one is caster or not cannot_see(caster, one)]
        return lambda area: sum(is_in_the_area(area, one) for one in seen)
    grid, (east, south) = grid_of(attempt.target.space), DIRECTIONS.get(wish, (0, 0))

    def falls_short(area: Effect) -> float:
        across, down = grid.toward((0, 0), (area.at[0], area.at[1]))
        return -round(east * across + south * down, 6)

    return falls_short


def where_it_lies(effect: Effect, target: Combatant) -> Note:
    """Its center is told from a corner of the target's space, if that is a square."""
    if grid_of(target.space) is not SQUARES:
        return note("effect.on_the_map", radius=effect.radius)
    east, south = (
        FEET * (at - own) for at, own in zip(effect.at, target.space.corner, strict=True)
    )
    return note(
        "effect.center",
        radius=effect.radius,
        target=target,
        across=words("effect.west" if east < 0 else "effect.east", feet=abs(east)),
        down=words("effect.north" if south < 0 else "effect.south", feet=abs(south)),
    )


def has_walls_within(effect: Effect, target: Combatant) -> bool:
    if not (area := effect.area):
        return False
    square = target.space._replace(span=1)
    return bool(target.fight.walls_between(square.at(area[:2]), square.at(area[2:])))
