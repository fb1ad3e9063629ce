"""The geometry of moving over other creatures: who is covered, and where the mover may end up."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.fight import Combatant
from ..engine.steps import Procedure
from ..grid.space import NOWHERE, Space, feet_between, grid_of, heading, moved, overlap
from ..model.creature import Position, Square
from .placing import carry, company_of, is_free, occupants, shift


class Underfoot(NamedTuple):
    """A creature that a route runs over. Steps count along the route, from where it starts."""

    reached: int
    covered: int | None
    """The step by which all of its squares have been run over, if they ever are."""


def underfoot(mover: Combatant, route: Sequence[Position], other: Combatant) -> Underfoot | None:
    """One that is under the mover as it sets out counts only if it still is a step on."""
    grid = grid_of(other.space, mover.space)
    left, reached = grid.centers(other.space), None
    for step, position in enumerate(route):
        if overlap(space := Space.of(position, mover.space.span), other.space):
            left = [center for center in left if not grid.contains(space, center)]
            reached = reached or step
            if reached and not left:
                return Underfoot(reached, step)
    return Underfoot(reached, None) if reached else None


def path_over(mover: Combatant, other: Combatant) -> tuple[Position, ...]:
    """Up to a creature, straight on over it, and to the first place beyond that is clear of it."""
    body, path = mover.mount or mover, list[Position]()
    space, way = mover.space, heading(mover.space, other.space)
    while not overlap(space, other.space) and (step := heading(space, other.space)) != NOWHERE:
        way, space = step, moved(space, step)
        path.append(space.as_position(body.position))
    while way != NOWHERE and overlap(space, other.space):
        space = moved(space, way)
        path.append(space.as_position(body.position))
    return tuple(path)


def find_room(mover: Combatant, route: Sequence[Position]) -> Procedure[bool]:
    """If it has come to rest among others, it goes back to the last place on its route that had
    room, or to a nearer one. Whether it had to."""
    here, company = mover.space, company_of(mover)
    if not occupants(here, mover, company) or any(member.holds for member in company):
        return False
    spaces = ((at, here.at(at.at)._replace(off_grid=at.off_grid)) for at in reversed(route))
    last = next((at for at, space in spaces if not occupants(space, mover, company)), None)
    cell = here._replace(span=1)

    def feet_to(square: Square) -> int:
        return feet_between(cell, cell.at(square))

    around = range(-2 * here.span, 2 * here.span + 1)
    near = sorted(((here.x + x, here.y + y) for y in around for x in around), key=feet_to)
    nearer = (at for at in near if last is None or feet_to(at) < feet_to(last.at))
    if square := next((at for at in nearer if is_free(mover, at, company)), None):
        yield from shift(mover, square)
    else:
        yield from carry(mover, last or route[0])
    return True
