"""The "Why?" panel: each creature near a move or an act, and whether it was asked."""

from overbear_rules.combat.book import GRANT
from overbear_rules.combat.opportunity import AOO
from overbear_rules.model.words import Named, Words, words
from overbear_rules.why import why_not_asked

from ..protocol.messages import Reply
from ..protocol.requests import AboutExchange, AboutTable, Redeclare
from ..protocol.views import Button, Line, Panel
from ..table.staging import replay
from ..telling.story import title_of
from ..telling.wording import phrase
from .asker import Asker, Denied
from .sightings import make_it_real


def why(asker: Asker, ask: AboutExchange | AboutTable) -> Reply:
    asker.must_see_secrets()
    latest = next(reversed(asker.table.recent), None)
    exchange = asker.exchange(ask.exchange) if isinstance(ask, AboutExchange) else latest
    if exchange is None or not exchange.act.actor or exchange.state == "queued":
        raise Denied("denied.nothing_judged")
    hear, act, played = asker.audience, exchange.act, replay(exchange)

    asked: dict[str, Words] = {
        entry.question.who.id: words(
            "why.answered", answer=entry.question.option(entry.answer or "").label
        )
        for entry in played.entries
        if entry.question and entry.question.topic == AOO
    }
    if played.waiting:
        asked |= {
            q.who.id: words("why.being_asked")
            for q in played.waiting.questions.values()
            if q.topic == AOO
        }

    lines = []
    for creature in exchange.situation.creatures:
        id = creature.id
        if reason := asked.get(id) or why_not_asked(exchange.situation, act, id):
            options = {GRANT.name: id} | (
                {"mode": "walk"} if act.options.get("mode") == "forced" else {}
            )
            grant = Redeclare(kind="redeclare", exchange=exchange.id, options={**options})
            buttons = [] if id in asked else [Button(label=phrase("button.grant"), request=grant)]
            lines.append(
                Line(
                    text=hear.hears(words("why.line", who=Named(id), reason=reason)),
                    buttons=buttons,
                )
            )
    title = phrase("why.title", what=hear.hears(title_of(exchange.situation, act)))
    buttons = [make_it_real(exchange)] if act.options.get("mode") == "forced" else []
    return asker.reply(
        panel=Panel(title=title, lines=lines or [Line(text=phrase("why.nobody"))], buttons=buttons)
    )
