"""Exchanges that share a creature are played one after another, in the order of their asking."""

from dataclasses import replace

from ..world.world import World
from .exchange import Exchange
from .history import History
from .situation import inputs_for

MOST_OPEN = 200


def must_wait(history: History, exchange: Exchange) -> bool:
    return any(
        other.state != "queued" or not exchange.number or other.number < exchange.number
        for other in history.open
        if other.id != exchange.id and not set(exchange.parties).isdisjoint(other.parties)
    )


def moves_never_made(history: History, stopped: Exchange) -> list[Exchange]:
    """A mover that was stopped never made the moves that are queued behind that one."""
    act = stopped.act
    queued = (later for later in history.open if act.path and later.state == "queued")
    return [later for later in queued if later.act.path and later.act.actor == act.actor]


def no_longer_provokes(world: World, exchange: Exchange) -> bool:
    """Whether it is a move or a shot, and AoOs have since been paused or the combat has ended."""
    in_combat = world.turn_order.tracker_on(exchange.scene, exchange.act.actor) is not None
    is_off = world.settings.paused or (exchange.situation.in_combat and not in_combat)
    return is_off and exchange.outset is not None


def ready_to_begin(world: World, queued: Exchange) -> Exchange:
    """It takes up the standing answers and the GM's switches as they now are."""
    paused = queued.situation.aoos_paused or no_longer_provokes(world, queued)
    situation = replace(queued.situation, aoos_paused=paused)
    return replace(queued, surroundings=situation, inputs=inputs_for(world, situation))
