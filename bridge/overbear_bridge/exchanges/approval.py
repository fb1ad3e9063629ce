"""Which results wait for the GM before they are applied, or shown to the players."""

from overbear_rules.api import Result, strikers_of

from ..world.world import World
from .exchange import Exchange


def rolls_in(result: Result) -> int:
    return sum(len(entry.rolls) for entry in result.entries)


def needs_approval(world: World, exchange: Exchange, result: Result) -> bool:
    """A player's creature counts whether it began the exchange or struck in it."""
    whose, verb = world.settings.needs_approval, world.rulebook.verbs.get(exchange.act.verb)
    if not (verb and verb.is_action) or rolls_in(result) <= exchange.approved_rolls:
        return False
    tokens, doers = world.mirror.tokens, {exchange.act.actor, *strikers_of(result)}
    by_a_player = any(tokens[id].data.owners for id in doers if id in tokens)
    return exchange.needs_approval or whose == "all" or (whose == "players" and by_a_player)


def would_tell_the_players(world: World, result: Result) -> bool:
    """Its end tells how its dice fell. So does a player's prompt, by coming, staying or going."""
    asked = result.questions.values()
    waiting = [*(question.who.id for question in asked if not question.for_gm), *result.in_line]
    return not result.waiting or any(map(world.mirror.players_of, waiting))
