"""Comparing what an exchange has done to the table with what it should have done."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from overbear_rules.api import Result, as_time_has_left, has_room, upshot_of
from overbear_rules.model.changes import Change, SetCondition, Shift, Wound, net, undoing
from overbear_rules.model.creature import Position

from ..world.areas import area_at
from ..world.mirror import Mirror
from ..world.world import World
from .exchange import Exchange
from .situation import situation_of

HALF_A_SQUARE = 0.5


class Wanted(NamedTuple):
    """What an exchange should have done to the table by now."""

    consequences: Sequence[Change] = ()
    put_back: Sequence[Change] = ()
    for_the_gm: Shift | None = None
    """A putting back that the GM must be asked about, since play has run ahead."""


def wanted_of(world: World, exchange: Exchange, result: Result) -> Wanted:
    if exchange.is_withheld:
        return Wanted(exchange.applied, exchange.put_back)
    consequences, put_back = upshot_of(result)
    if put_back is None:
        return Wanted(consequences)
    to_go = net([*undoing(exchange.put_back), *put_back])
    back = next((c for c in to_go if isinstance(c, Shift) and c.goes_elsewhere), None)
    if back and _has_run_ahead(world, exchange, back):
        return Wanted(consequences, exchange.put_back, None if result.waiting else back)
    return Wanted(consequences, put_back)


def difference(exchange: Exchange, wanted: Wanted) -> list[Change]:
    """As of the exchange's own instant.

    The game system's side effects on a creature are reversed with what brought them about.
    """
    changes = net([*undoing(exchange.changes), *wanted.consequences, *wanted.put_back])
    relieved = {
        change.who
        for change in changes
        if (isinstance(change, Wound) and (change.hp > 0 or change.nonlethal < 0))
        or (isinstance(change, SetCondition) and not change.on)
    }
    return changes + undoing(effect for effect in exchange.side_effects if effect.who in relieved)


def as_of_now(world: World, exchange: Exchange, changes: list[Change]) -> list[Change]:
    return as_time_has_left(world.rulebook, changes, world.turn_log.since(exchange.instant))


def has_moved_since(mirror: Mirror, shift: Shift) -> bool:
    """Whether the creature is now at neither end of a shift."""
    if not mirror.is_in_play(shift.who) or shift.before.footing.mount or shift.after.footing.mount:
        return False
    here = mirror.creature(shift.who).position
    return not (_share_a_square(here, shift.before) or _share_a_square(here, shift.after))


def _has_run_ahead(world: World, exchange: Exchange, back: Shift) -> bool:
    """Whether the mover has moved again, or the turn has changed, or its square has been taken."""
    if not world.mirror.is_in_play(back.who):
        return False
    mover, actor = world.mirror.creature(back.who), exchange.act.actor
    lost_the_turn = exchange.situation.turn == actor and not world.turn_order.has_the_turn(actor)
    if lost_the_turn or not _share_a_square(mover.position, back.before):
        return True
    now = situation_of(world, exchange.scene, [mover.id], [area_at(mover, [back.after.at])])
    return not has_room(world.rulebook, now, mover.id, back.after, ignoring=exchange.parties)


def _share_a_square(one: Position, other: Position) -> bool:
    """Without a grid, two close places do too, since setting a token off in a pile may carry it
    over the edge of a square."""
    are_close = dist(_corner_of(one), _corner_of(other)) < HALF_A_SQUARE
    return one.floor == other.floor and (one.at == other.at or are_close)


def _corner_of(position: Position) -> tuple[float, float]:
    (x, y), (dx, dy) = position.at, position.off_grid or (0, 0)
    return x + dx, y + dy
