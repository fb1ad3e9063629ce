"""Exchanges that share a creature are played one after another, in the order of their asking."""

from dataclasses import replace

from overbear_rules.api import seated
from overbear_rules.model.creature import Creature

from ..world.areas import area_at, is_within
from ..world.mirror import Mirror
from ..world.world import World
from .exchange import Exchange
from .history import History
from .situation import inputs_for, leads_of, widened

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
    queued = _where_its_leads_are_now(world, queued)
    creatures = seated(_with_their_new_ties(world.mirror, queued.situation.creatures))
    situation = replace(queued.situation, creatures=creatures, aoos_paused=paused)
    return replace(queued, surroundings=situation, inputs=inputs_for(world, situation))


def _where_its_leads_are_now(world: World, queued: Exchange) -> Exchange:
    """An earlier exchange may have stopped or pushed one, and so left it among other creatures."""
    creatures = {creature.id: creature for creature in queued.situation.creatures}
    leads = [creatures[id] for id in leads_of(queued.act)]
    bodies = (creatures.get(lead.position.footing.mount or "", lead) for lead in leads)
    places = (area_at(body, [body.position.at]) for body in bodies)
    new_places = [place for place in places if not is_within(place, queued.areas)]
    return widened(world, queued, new_places) or queued


def _with_their_new_ties(mirror: Mirror, creatures: tuple[Creature, ...]) -> list[Creature]:
    """An earlier exchange may have given one a grapple partner or a mount from farther off."""
    found = list(creatures)
    for creature in found:
        for tie in (*creature.partners, creature.position.footing.mount):
            if tie and mirror.is_in_play(tie) and all(tie != each.id for each in found):
                found.append(mirror.creature(tie))
    return found
