"""A token has been moved in Foundry, without asking Overbear."""

from dataclasses import replace

from overbear_rules.api import reports, seated, strikers_of
from overbear_rules.model.changes import Shift
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import Act, Outset

from ..exchanges.exchange import Exchange
from ..exchanges.replay import replay
from ..protocol.messages import Reply
from ..protocol.phrases import phrase
from ..protocol.requests import Moved, Waypoint
from ..table.table import Table
from ..views.notices import message
from ..world.loose_ends import UnjudgedMove
from ..world.mirror import MOST_SCENES, Mirror
from ..world.routes import TELEPORTS, route_of
from ..world.world import World
from .requester import Denied, Requester

_NOT_PLAY = ("undo", "paste", "config")
"""The ways of moving a token that are never the creature's own doing."""


def moved(requester: Requester, ask: Moved) -> Reply:
    """The mirror follows the token, and the rules then judge the move from where it set out."""
    table, world, mirror = requester.table, requester.world, requester.world.mirror
    if requester.relayed_for is not None:
        raise Denied("denied.gm_only")
    if not mirror.is_in_play(ask.token):
        return requester.reply()
    body = mirror.body_of(ask.token)
    party = [body.id, *mirror.riders_of(body.id)]
    origin, *path = route_of(world, mirror.tokens[ask.token], body, ask.path)
    if not path or (len(party) > 1 and body.creature.position.at == path[-1].at != origin.at):
        return requester.reply()  # It went nowhere, or was dragged along with its mount or rider.

    if ask.method == "undo":
        _take_back(table, body.id, origin, path[-1])
    acting = mover_in_its_turn(world, party)
    is_watched = _is_watched(world, ask)
    if acting and is_watched and not ask.free:
        table.life_cycle.pass_time(world.turn_order.begin_early(acting))
        act = act_of(acting, path, ask.path)
    else:
        aside = ask.free or ask.method in _NOT_PLAY
        act = reports.repositioned(acting or party[-1], path, aside=aside)

    table.life_cycle.apply(_arrival(mirror, party, path[-1]), in_foundry=[ask.token])
    start = table.life_cycle.step_on if ask.method == "keyboard" else table.life_cycle.start
    exchange = start(act, Outset(origin))
    unjudged = _unjudged(table, ask, exchange) if is_watched else None
    world.loose_ends.note_a_move_of(act.actor, unjudged)
    return requester.reply(exchange=exchange.id)


def mover_in_its_turn(world: World, party: list[str]) -> str | None:
    """Of a creature and its riders, the one whose move it is."""
    return next((id for id in reversed(party) if world.turn_order.has_the_turn(id)), None)


def act_of(mover: str, path: list[Position], waypoints: list[Waypoint]) -> Act:
    crawling = all(step.action == "crawl" for step in waypoints[1:])
    return reports.moved(mover, path, crawling=crawling)


def _unjudged(table: Table, ask: Moved, exchange: Exchange) -> UnjudgedMove | None:
    """The GM hears of a move that would have provoked, unless the GM meant it not to."""
    world, act = table.world, exchange.act
    player = _player_behind(world.mirror, ask) if ask.free else None
    if not reports.is_repositioning(act) or (ask.free and not player):
        return None
    real = reports.amended(act, reports.as_its_own_doing(act))
    result = replay(world.rulebook, replace(exchange, act=real))
    rolls_more = result.rolled and not table.history.dice_have_fallen_in(exchange)
    if not (result.waiting or rolls_more or strikers_of(result)):
        return None
    table.life_cycle.store_without_a_card(exchange)
    return UnjudgedMove(exchange.id, player, exchange.instant)


def _player_behind(mirror: Mirror, ask: Moved) -> str | None:
    """The name of the player who made a move. If nobody is named, it is the token's owner."""
    user = mirror.users.get(ask.by or next(iter(mirror.players_of(ask.token)), ""))
    return None if user is None or user.gm else user.name or user.id


def _arrival(mirror: Mirror, party: list[str], end: Position) -> list[Shift]:
    """The dragged token is there already. Its mount or its riders are brought along."""
    body, *riders = before = [mirror.creature(id) for id in party]
    after = seated([body.but(position=end), *riders])
    return [Shift(a.id, a.position, b.position) for a, b in zip(before, after, strict=True)]


def _take_back(table: Table, id: str, origin: Position, end: Position) -> None:
    """A move that is undone in Foundry was never made, unless dice have been rolled over it."""
    queued = [exchange for exchange in table.history.open if exchange.state == "queued"]
    for exchange in reversed([*table.history.recent, *queued]):
        act, start = exchange.act, exchange.outset and exchange.outset.position
        counted = exchange.state != "undone" and not reports.is_repositioning(act)
        if start and counted and id in exchange.movers:
            is_retraced = (act.path[-1].at, start.at) == (origin.at, end.at)
            if is_retraced and not table.history.dice_have_fallen_in(exchange):
                table.life_cycle.withdraw(exchange)
            return


def _is_watched(world: World, ask: Moved) -> bool:
    """Whether a move of this kind, in this place, can provoke."""
    scene, told = world.mirror.scene_of(ask.token), world.settings.told_of_grid
    if world.turn_order.tracker_of(ask.token) is None:
        return False
    if scene.has_odd_hexes and scene.id not in told:
        world.change_settings(told_of_grid=(*told[-MOST_SCENES:], scene.id))
        world.outbox.tell("grid", message("notice.grid.title", phrase("notice.grid.text")))
    teleports = any(step.action in TELEPORTS for step in ask.path[1:])
    return not (teleports or ask.method in _NOT_PLAY)
