"""The "Why?" panel: each creature near a move or an act, and whether it was offered an AoO."""

from overbear_rules.api import Result, aoo_reports, reports
from overbear_rules.model.words import Named, words

from ..exchanges.exchange import Exchange
from ..protocol.phrases import phrase
from ..protocol.requests import Redeclare
from ..protocol.views import Button, Line, Panel
from ..world.world import World
from .audiences import gm_audience
from .cards import title_of_exchange
from .notices import make_it_real


def why_panel(world: World, exchange: Exchange, result: Result) -> Panel:
    hear, act, lines = gm_audience(world), exchange.act, []
    for creature, asked, reason in aoo_reports(act, result):
        options = reports.granting_an_aoo(act, creature)
        grant = Redeclare(kind="redeclare", exchange=exchange.id, options=options)
        buttons = [] if asked else [Button(label=phrase("button.grant"), request=grant)]
        text = hear.hears(words("why.line", who=Named(creature), reason=reason))
        lines.append(Line(text=text, buttons=buttons, token=creature))
    return Panel(
        title=phrase("why.title", what=hear.hears(title_of_exchange(world, exchange))),
        lines=lines or [Line(text=phrase("why.nobody"))],
        buttons=[make_it_real(exchange)] if reports.is_repositioning(act) else [],
    )
