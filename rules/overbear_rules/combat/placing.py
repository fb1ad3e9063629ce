"""Finding room for a creature, and putting it there."""

from collections.abc import Iterable
from dataclasses import replace

from ..engine.fight import Combatant
from ..engine.memory import remembered
from ..engine.steps import Procedure
from ..entries.ability import Rule
from ..entries.maneuver import Firmly, Refusals
from ..grid.cover import walled_off
from ..grid.space import (
    Space,
    Way,
    directions_from,
    feet_between,
    heading,
    level_with,
    moved,
    overlap,
    squares_around,
    squares_within,
)
from ..model.changes import Shift
from ..model.conditions import HELPLESS
from ..model.creature import Creature, Footing, Position, Square
from ..model.situation import FEET
from ..model.size import SIZES, Size, steps_larger
from ..model.words import words
from .hooks import is_exempt
from .passengers import carrier_of


def shares_squares(combatant: Combatant) -> bool:
    """Tiny and smaller creatures, swarms and passengers may stop where others are."""
    if combatant.holds and carrier_of(combatant):
        return True
    return steps_larger(combatant.size, Size.TINY) <= 0 or is_exempt(
        combatant, Rule.NEEDS_ITS_OWN_SQUARE
    )


def with_mount(combatant: Combatant) -> list[Combatant]:
    """Rider and mount move as one. The creature itself comes first."""
    if not combatant.fight.riders:
        return [combatant]
    body = combatant.mount or combatant
    return list(dict.fromkeys([combatant, body, *body.riders]))


def company_of(combatant: Combatant) -> list[Combatant]:
    """Everyone joined to it by a chain of holds and saddles, itself first."""
    company = [combatant]
    for member in company:
        tied = dict.fromkeys([*member.partners, *with_mount(member)])
        company += [other for other in tied if other not in company]
    return company


def _reach_of_hold(one: Combatant, other: Combatant) -> int:
    return max((h.reach for h in one.holds if other.id in (h.holder, h.held)), default=0)


def in_contact(one: Combatant, other: Combatant) -> bool:
    """Grapplers share a space, unless a long limb, a saddle or a height keeps them apart."""
    own, others = one.space, other.space
    if own.floor != others.floor:
        return False
    if feet := _reach_of_hold(one, other):
        return feet_between(own, others, diagonal_exception=True) <= feet
    if level_with(own, others) and "riding" not in (one.footing.kind, other.footing.kind):
        return overlap(own, others)
    reach = max(FEET, one.stats.reach, other.stats.reach)
    return feet_between(own, others, diagonal_exception=True) <= reach


def occupants(
    space: Space, mover: Combatant, ignoring: list[Combatant] | None = None
) -> list[Combatant]:
    """Those who keep the mover from stopping in a space."""
    if shares_squares(mover):
        return []
    passed_over = with_mount(mover) if ignoring is None else ignoring
    return [
        other
        for other in mover.fight.those_overlapping(space)
        if other not in passed_over
        if not (other.hidden or other.is_any(HELPLESS) or shares_squares(other))
    ]


def is_free(
    combatant: Combatant, place: Square | Position, ignoring: list[Combatant] | None = None
) -> bool:
    """Whether it could go straight there, and stop."""
    here = combatant.space
    there = Space.of(place, here.span) if isinstance(place, Position) else here.at(place)
    return not occupants(there, combatant, ignoring) and not walled_off(
        here, there, combatant.fight.walls
    )


def after_going(combatant: Combatant, way: Way, squares: int) -> Position:
    """Where it would be, or its mount would, that many squares off in one direction."""
    body = combatant.mount or combatant
    return moved(body.space, way, squares).as_position(body.position)


def no_such_way(combatant: Combatant, direction: str) -> Refusals:
    if direction not in directions_from(combatant.space):
        yield Firmly(words("refused.no_such_way", way=words(f"direction.{direction}")))


def straight_route(combatant: Combatant, way: Way, squares: int) -> list[Position]:
    """Where it stands, and then that many squares in one direction."""
    return [after_going(combatant, way, n) for n in range(squares + 1)]


def carrying(combatant: Combatant, to: Position) -> list[Shift]:
    """The changes that put a creature somewhere, with its mount or its riders."""
    body = combatant.mount or combatant
    if to.footing.mount:  # It is where the rider is to be, and the mount does not ride.
        to = replace(to, footing=body.footing)
    seats = [rider.goes_to_position(_seat_on(body.id, to)) for rider in body.riders]
    return [body.goes_to_position(to), *seats]


def carry(combatant: Combatant, to: Position) -> Procedure[None]:
    yield from carrying(combatant, to)


def _seat_on(mount: str, position: Position) -> Position:
    saddle = Footing("riding", mount=mount, mount_flying=position.footing.kind == "flying")
    return replace(position, footing=saddle)


def seated(creatures: Iterable[Creature]) -> tuple[Creature, ...]:
    """A rider is where its mount is, and a mount is on its rider's side. One whose mount is not
    among them, or is itself riding, is on foot."""
    given = {creature.id: creature for creature in creatures}
    placed = dict(given)
    for id, rider in given.items():
        if (mount_id := rider.position.footing.mount) is None:
            continue
        mount = given.get(mount_id)
        if mount is None or mount.position.footing.mount:
            placed[id] = rider.but(position=replace(rider.position, footing=Footing()))
        else:
            placed[id] = rider.but(position=_seat_on(mount_id, mount.position))
            placed[mount_id] = mount.but(side=rider.side)
    return tuple(placed.values())


def shift(combatant: Combatant, square: Square) -> Procedure[None]:
    yield from carry(combatant, (combatant.mount or combatant).goes_to(square).after)


@remembered
def way_in(mover: Combatant, host: Combatant) -> Square:
    """The nearest free place in the host's space, or with none free, the nearest of all."""
    places = squares_within(mover.space, host.space)
    company = company_of(mover) + company_of(host)
    return next((place for place in places if is_free(mover, place, company)), places[0])


def enter_space(mover: Combatant, host: Combatant) -> Procedure[None]:
    """A rider keeps its saddle, and holds on from there."""
    if mover.footing.kind != "riding" and mover not in with_mount(host):
        yield from _join(mover, host, way_in(mover, host))


def rejoin(mover: Combatant, partner: Combatant) -> Procedure[None]:
    """It comes back to one that it grapples with, unless it is there. A rider rides up to it."""
    if in_contact(mover, partner):
        return
    if place := _nearest_in_reach(mover, partner):
        yield from carry(mover, place)
        return
    if mover.footing.kind != "riding":
        yield from enter_space(mover, partner)
        return
    around = squares_around(mover.space._replace(off_grid=partner.space.off_grid), partner.space)
    yield from _join(mover, partner, next((s for s in around if is_free(mover, s)), around[0]))


def _nearest_in_reach(mover: Combatant, partner: Combatant) -> Position | None:
    """In a hold at a distance: on the way to the other, the first free place within the reach."""
    feet, space = _reach_of_hold(mover, partner), mover.space
    while feet and space.floor == partner.space.floor and any(way := heading(space, partner.space)):
        space = moved(space, way)
        place = space.as_position((mover.mount or mover).position)
        if feet_between(space, partner.space) <= feet and is_free(mover, place):
            return place
    return None


def trail_after(held: Combatant, holder: Combatant) -> Procedure[None]:
    """Its holder has moved. One that is held at a distance is pulled only as far as it must be."""
    yield from (rejoin if _reach_of_hold(held, holder) else enter_space)(held, holder)


def _join(mover: Combatant, host: Combatant, square: Square) -> Procedure[None]:
    there = (mover.mount or mover).goes_to(square).after
    yield from carry(mover, replace(there, off_grid=host.space.off_grid, floor=host.position.floor))


def step_away(combatant: Combatant, host: Combatant) -> Procedure[None]:
    """To the nearest free space beside the host. With none, it stays where it is."""
    if overlap(combatant.space, host.space) and combatant not in with_mount(host):
        around = squares_around(combatant.space, host.space)
        if square := next((square for square in around if is_free(combatant, square)), None):
            yield from shift(combatant, square)


def leave_the_saddle(rider: Combatant) -> Procedure[None]:
    """It comes down beside its mount."""
    mount = rider.mount
    yield rider.goes_to(footing=Footing(), elevation=(mount or rider).position.elevation)
    if mount:
        span = SIZES[rider.size].squares
        seat = Space.of(mount.position, span)
        yield rider.goes_to(squares_within(seat, mount.space)[0])
        yield from step_away(rider, mount)
