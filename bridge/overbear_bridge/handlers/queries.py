"""The requests that only ask to be shown something."""

from collections.abc import Iterator

from ..exchanges.exchange import Exchange
from ..options import checked_toggles
from ..protocol.messages import Reply
from ..protocol.requests import AboutExchange, AboutTable, DropOdds, ShowHud
from ..scenario.writing import scenario_of
from ..views.act_form import act_form_buttons
from ..views.buttons import Buttons, buttons_of
from ..views.cards import gm_card
from ..views.hud import hud_of
from ..views.odds import as_a_reply
from ..views.why import why_panel
from .requester import Denied, Requester


def hud(requester: Requester, ask: ShowHud) -> Reply:
    buttons, history = _buttons(requester, ask), requester.table.history
    world, hear = requester.world, requester.audience
    tools = (
        act_form_buttons(world.rulebook, ask.token, ask.targets, hear) if requester.is_gm else ()
    )
    return requester.reply(hud=hud_of(world, buttons, history, hear, tools))


def odds(requester: Requester, ask: ShowHud) -> Reply:
    return next(filter(None, odds_step_by_step(requester, ask)))


def odds_step_by_step(requester: Requester, ask: ShowHud) -> Iterator[Reply | None]:
    """None wherever the table may take its inputs, and last the reply."""
    for found in requester.table.odds.of(_buttons(requester, ask), ask, requester.audience):
        yield None if found is None else as_a_reply(requester.request, found)


def drop_odds(requester: Requester, _: DropOdds) -> Reply:
    """It is the server that searches for odds between inputs, and it has stopped."""
    return requester.reply()


def _buttons(requester: Requester, ask: ShowHud) -> Buttons:
    requester.own_token(ask.token)
    options = checked_toggles(requester.world.rulebook, ask.options)
    targets = list(filter(requester.sees, ask.targets))
    menus = requester.table.menus
    return buttons_of(requester.world, ask.token, targets, options, requester.is_gm, menus)


def card(requester: Requester, ask: AboutExchange) -> Reply:
    requester.must_see_secrets()
    return requester.reply(card=gm_card(requester.world, requester.exchange(ask.exchange)))


def why(requester: Requester, ask: AboutExchange) -> Reply:
    requester.must_see_secrets()
    return _explained(requester, requester.exchange(ask.exchange))


def why_last(requester: Requester, _: AboutTable) -> Reply:
    requester.must_see_secrets()
    return _explained(requester, next(reversed(requester.table.history.recent), None))


def _explained(requester: Requester, exchange: Exchange | None) -> Reply:
    if exchange is None or not exchange.act.actor or exchange.state == "queued":
        raise Denied("denied.nothing_judged")
    result = requester.as_recorded(exchange)
    return requester.reply(panel=why_panel(requester.world, exchange, result))


def scenario(requester: Requester, ask: AboutExchange) -> Reply:
    requester.must_see_secrets()
    exchange, tokens = requester.exchange(ask.exchange), requester.world.mirror.tokens
    result = requester.as_recorded(exchange)
    names = {c.id: tokens[c.id].data.name for c in exchange.situation.creatures if c.id in tokens}
    rulebook = requester.world.rulebook
    text = scenario_of(rulebook, exchange.situation, exchange.act, exchange.inputs, result, names)
    return requester.reply(clipboard=text)
