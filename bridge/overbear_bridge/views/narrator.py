"""What the table is told of an exchange as it goes."""

from overbear_rules.api import HouseRuleFault, Refused, Result
from overbear_rules.model.words import Named, words

from ..exchanges.exchange import Exchange
from ..exchanges.sheet_rolls import has_rolled_from_its_sheet
from ..protocol.phrases import phrase
from ..protocol.views import Card, Line, Notice, Panel
from ..world.world import World
from .audiences import audience_of, gm_audience
from .cards import cards_of, title_of_exchange
from .notices import brief, message


class CardNarrator:
    def __init__(self, world: World) -> None:
        self._world = world

    def cards(self, exchange: Exchange, result: Result) -> tuple[Card, Card] | None:
        return cards_of(self._world, exchange, result)

    def refusal(self, exchange: Exchange, refused: Refused) -> Notice:
        players = self._world.mirror.players_of(exchange.act.actor) or None
        reason = audience_of(self._world, players).hears(refused.reason)
        return brief(f"refused:{exchange.id}", players, phrase("notice.refused"), reason)

    def let_down(self, exchange: Exchange, creature: str, result: Result | None) -> Notice | None:
        """The GM is not told of what the GM has stopped, and only the GM is given the reason."""
        world, players = self._world, self._world.mirror.players_of(creature) or None
        if creature not in world.mirror.tokens or not (players or result):
            return None
        hear, lines = audience_of(world, players), [words("notice.let_down.stopped")]
        if result:
            reason = result.called_off.get(creature) or result.no_aoo.get(
                (exchange.act.actor, creature)
            )
            lines = [reason if reason and not players else words("notice.let_down.changed")]
        if has_rolled_from_its_sheet(exchange, creature):
            lines.append(words("notice.let_down.sheet"))
        what = title_of_exchange(world, exchange)
        title = hear.hears(words("notice.let_down.title", who=Named(creature), what=what))
        return brief(f"let-down:{creature}", players, title, *map(hear.hears, lines))

    def overdrawn(self, creature: str) -> Notice:
        who = gm_audience(self._world).calls(creature)
        return brief(f"overdrawn:{creature}", None, phrase("notice.overdrawn", who=who))

    def house_rule_failed(self, exchange: Exchange, fault: HouseRuleFault) -> list[Notice]:
        """The GM is told why. The actor's players are told too, since nothing else will happen."""

        def notice(users: list[str] | None) -> Notice:
            hear = audience_of(self._world, users)
            stopped = words("house_rule.ended", what=title_of_exchange(self._world, exchange))
            panel = Panel(title=hear.hears(stopped), lines=[Line(text=hear.hears(fault.words))])
            topic = f"house-rule{'-told' if users else ''}:{fault.rule}"
            return Notice(topic=topic, users=users, panel=panel, brief=bool(users))

        players = self._world.mirror.players_of(exchange.act.actor)
        return [notice(None), notice(players)] if players else [notice(None)]

    def failure(self, exchange: Exchange) -> Notice:
        panel = message("notice.fault.title", phrase("notice.fault.text"))
        return Notice(topic=f"fault:{exchange.id}", users=None, panel=panel)
