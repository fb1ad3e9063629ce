"""Exchanges that share a creature are played one after another, in the order of their asking."""

from dataclasses import replace

from overbear_rules.api import seated

from ..world.areas import area_at, is_within
from ..world.world import World
from .exchange import Exchange
from .history import History
from .journeys import with_earlier_passes
from .situation import inputs_for, with_its_situation

MOST_OPEN = 200


def must_wait(history: History, exchange: Exchange) -> bool:
    return any(
        other.state != "queued" or not exchange.number or other.number < exchange.number
        for other in history.open
        if other.id != exchange.id and not set(exchange.parties).isdisjoint(other.parties)
    )


def ready_to_wait(world: World, history: History, exchange: Exchange) -> Exchange:
    """Those ahead of it may yet leave its creatures elsewhere, or in another's hold. So it takes
    in their areas and their parties now, while all is as it was at its own instant."""
    mirror, own = world.mirror, {creature.id for creature in exchange.situation.creatures}
    ahead = [e for e in history.open if e.scene == exchange.scene and own.intersection(e.parties)]
    ids = dict.fromkeys(id for other in ahead for id in other.parties)
    parties = map(mirror.creature, filter(mirror.is_in_play, ids))
    areas = [area for other in ahead for area in other.areas]
    areas += [area_at(party, [party.position.at]) for party in parties]
    new_areas = [area for area in dict.fromkeys(areas) if not is_within(area, exchange.areas)]
    if not new_areas:
        return exchange
    wider = with_its_situation(world, exchange, also=(*exchange.areas, *new_areas))
    return with_earlier_passes(history, replace(wider, areas=exchange.areas))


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
    creatures = seated(queued.situation.creatures)  # A result may have moved only the mount.
    situation = replace(queued.situation, creatures=creatures, aoos_paused=paused)
    return replace(queued, surroundings=situation, inputs=inputs_for(world, situation))
