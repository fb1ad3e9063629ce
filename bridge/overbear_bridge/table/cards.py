"""An exchange's chat card: the public one that Foundry stores, and the GM's."""

from collections.abc import Iterator

from overbear_rules.combat.book import TIMERS
from overbear_rules.engine.changes import SetMark
from overbear_rules.engine.play import Played

from ..protocol.requests import AboutExchange, DoAct, Override
from ..protocol.views import Button, Card, Phrase
from ..telling.audience import Audience
from ..telling.story import entries_of, title_of, tone_of
from ..telling.wording import phrase
from .audiences import gm_audience, players_audience
from .records import Exchange
from .table import Table


def is_worth_a_card(exchange: Exchange, played: Played) -> bool:
    told = played.outcome.words if played.outcome else exchange.act.target
    return bool(told or exchange.card or any(entry.rolls for entry in played.entries))


def draw_cards(table: Table, exchange: Exchange, played: Played) -> None:
    if not is_worth_a_card(exchange, played):
        return
    card = exchange.card = _card(exchange, played, gm_audience(table))
    parties = [table.pieces[id].token for id in exchange.parties if id in table.pieces]
    if any(token.hidden for token in parties):
        card.gm_only = True
        exchange.public_card = _blank(card, phrase("card.for_the_gm"))
    elif exchange.to_hold and exchange.is_open:
        exchange.public_card = _blank(
            card, players_audience(table).hears(title_of(exchange.situation, exchange.act))
        )
    else:
        exchange.public_card = _card(exchange, played, players_audience(table), card.revision)
    table.outbox.cards[exchange.id] = exchange.public_card
    _note_timer_buttons(table, exchange)


def _card(exchange: Exchange, played: Played, audience: Audience, revision: int = 0) -> Card:
    outcome = played.outcome.words if played.outcome else None
    return Card(
        exchange=exchange.id,
        message=exchange.id,
        revision=revision or (exchange.card.revision + 1 if exchange.card else 1),
        title=audience.hears(title_of(exchange.situation, exchange.act)),
        outcome=audience.hears(outcome) if outcome else None,
        tone=tone_of(played),
        state="waiting" if exchange.state == "queued" else exchange.state,
        tags=list(_tags(exchange, played)),
        entries=entries_of(played, audience, exchange.act.actor),
    )


def _blank(card: Card, title: Phrase) -> Card:
    return card.model_copy(
        update={"title": title, "outcome": None, "tone": "plain", "tags": [], "entries": []}
    )


def _tags(exchange: Exchange, played: Played) -> Iterator[Phrase]:
    act, situation = exchange.act, exchange.situation
    if exchange.overridden:
        yield phrase("card.tag.overridden")
    if act.anyway:
        yield phrase("card.tag.allowed")
    if any(roll.entered for entry in played.entries for roll in entry.rolls):
        yield phrase("card.tag.entered")
    if act.target and situation.turn not in (None, act.actor):
        yield phrase("card.tag.out_of_turn")


def close_cards(table: Table, exchange: Exchange, tag: Phrase) -> None:
    """Mark the cards as they stand, since the exchange is not played again."""
    for card in filter(None, (exchange.card, exchange.public_card)):
        card.state = "undone" if exchange.state == "undone" else "done"
        card.tags = [*card.tags, tag]
    _reissue(table, exchange)


def _reissue(table: Table, exchange: Exchange) -> None:
    if exchange.card and exchange.public_card:
        exchange.card.revision = exchange.public_card.revision = exchange.card.revision + 1
        table.outbox.cards[exchange.id] = exchange.public_card


def gm_card(table: Table, exchange: Exchange) -> Card | None:
    """With the buttons that apply at this moment."""
    if exchange.card is None:
        return None
    return exchange.card.model_copy(update={"buttons": list(gm_buttons(table, exchange))})


def about(exchange: Exchange, kind: str, label: Phrase, with_later: bool = False) -> Button:
    request = AboutExchange.model_validate(
        {"kind": kind, "exchange": exchange.id, "with_later": with_later}
    )
    return Button(label=label, request=request)


def review_button(exchange: Exchange) -> Button:
    return Button(
        label=phrase("button.override"), request=Override(kind="review", exchange=exchange.id)
    )


def gm_buttons(table: Table, exchange: Exchange) -> Iterator[Button]:
    if exchange.state == "held":
        yield about(exchange, "land", phrase("button.land"))
    if exchange.state != "undone":
        yield from _timer_buttons(table, exchange)
        yield review_button(exchange)
        yield about(
            exchange, "undo", phrase("button.cancel" if exchange.is_open else "button.undo")
        )
    if exchange.act.actor:
        yield about(exchange, "why", phrase("button.why"))
    yield about(exchange, "scenario", phrase("button.scenario"))


def _timers_running(table: Table, exchange: Exchange) -> list[SetMark]:
    return [
        change
        for change in exchange.landed
        if isinstance(change, SetMark) and change.on and change.mark.kind in TIMERS
        if change.who in table.pieces and change.mark in table.creature(change.who).marks
    ]


def _timer_buttons(table: Table, exchange: Exchange) -> Iterator[Button]:
    """With no combat running, each timer that this exchange set is the GM's to fire."""
    for timer in () if table.tracker_on(exchange.scene) else _timers_running(table, exchange):
        kind, name = timer.mark.kind, table.pieces[timer.who].token.name
        request = DoAct(kind="act", actor=timer.who, verb="elapse", options={"timer": kind})
        yield Button(label=phrase(f"timer.{kind}", who=name), request=request)


def _note_timer_buttons(table: Table, exchange: Exchange) -> None:
    if _timers_running(table, exchange):
        table.clock.timer_buttons[exchange.id] = len(list(_timer_buttons(table, exchange)))
        table.keep("clock", "", table.clock)


def refresh_timer_buttons(table: Table) -> None:
    """A GM's browser fetches a card again only when its revision rises."""
    if not table.outbox.timers_changed:
        return
    drawn, table.clock.timer_buttons = table.clock.timer_buttons, {}
    table.keep("clock", "", table.clock)
    for id, buttons in drawn.items():
        if exchange := table.exchange(id):
            _note_timer_buttons(table, exchange)
            if table.clock.timer_buttons.get(id, 0) != buttons:
                _reissue(table, exchange)
                table.keep_exchange(exchange)
