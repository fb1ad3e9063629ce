"""An exchange's chat card: the public one that Foundry stores, and the GM's."""

from collections.abc import Iterator
from typing import Literal

from msgspec import structs

from overbear_rules.api import Result, reports, title_of
from overbear_rules.model.situation import Act
from overbear_rules.model.words import Named, Words

from ..exchanges.exchange import Exchange
from ..exchanges.history import History
from ..exchanges.summary import Summary
from ..exchanges.timers import timers_to_fire
from ..protocol.phrases import phrase
from ..protocol.requests import AboutExchange, DoAct, Override
from ..protocol.views import Button, Card, Phrase
from ..wording.audience import Audience
from ..wording.headline import headline_of
from ..wording.story import entries_of, tone_of, uncounted_line
from ..world.world import World
from .audiences import gm_audience, players_audience

_CARD_STATES: dict[str, Literal["waiting", "held", "done", "undone"]] = {
    "queued": "waiting",
    "waiting": "waiting",
    "unapproved": "held",
    "done": "done",
    "undone": "undone",
}


def cards_of(world: World, exchange: Exchange, result: Result) -> tuple[Card, Card] | None:
    """The GM's card and the public one, unless nothing happened that is worth a card."""
    told = result.outcome.words if result.outcome else exchange.act.target
    if not (told or exchange.card or result.rolled):
        return None
    title = title_of_exchange(world, exchange)
    card = _card(exchange, result, title, gm_audience(world))
    card.uncounted = uncounted_line(result, gm_audience(world))
    if any(_is_unsuspected(world, exchange, id) for id in exchange.parties):
        card.gm_only = True
        return card, _blank(card, phrase("card.for_the_gm"))
    if exchange.is_withheld and exchange.approved_rolls and exchange.public_card:
        return card, structs.replace(exchange.public_card, revision=card.revision, state=card.state)
    if exchange.is_withheld:
        return card, _blank(card, players_audience(world).hears(title))
    return card, _card(exchange, result, title, players_audience(world))


def _is_unsuspected(world: World, exchange: Exchange, id: str) -> bool:
    """The players know that a hidden creature is there if one of theirs is grappling with it."""
    tokens = world.mirror.tokens
    if id not in tokens or not tokens[id].data.hidden:
        return False
    partners = (p for c in exchange.situation.creatures if c.id == id for p in c.partners)
    return not any(tokens[p].data.owners for p in partners if p in tokens)


def title_of_exchange(world: World, exchange: Exchange) -> Words:
    return title_of(world.rulebook, exchange.situation, exchange.act)


def titles_of(world: World, history: History, listed: list[Summary]) -> list[Phrase]:
    """For the GM."""

    def without_a_card(id: str) -> Phrase | None:
        exchange = history.get(id)
        return gm_audience(world).hears(title_of_exchange(world, exchange)) if exchange else None

    return list(filter(None, (each.title or without_a_card(each.id) for each in listed)))


def _card(exchange: Exchange, result: Result, title: Words, audience: Audience) -> Card:
    """An act with no target that meets an AoO has no tone, as its headline may be the foe's."""
    outcome = result.outcome.words if result.outcome else None
    return Card(
        exchange=exchange.id,
        message=exchange.id,
        revision=exchange.card.revision + 1 if exchange.card else 1,
        title=audience.hears(title),
        outcome=audience.hears(outcome) if outcome else None,
        headline=headline_of(exchange.act, title, result, audience),
        tone=tone_of(result) if exchange.act.target or not result.reactions else "plain",
        state=_CARD_STATES[exchange.state],
        tags=list(_tags(exchange, result, audience)),
        entries=entries_of(result, audience, exchange.act.actor),
    )


def _blank(card: Card, title: Phrase) -> Card:
    return Card(
        exchange=card.exchange,
        message=card.message,
        revision=card.revision,
        gm_only=card.gm_only,
        title=title,
        outcome=None,
        state=card.state,
    )


def _tags(exchange: Exchange, result: Result, audience: Audience) -> Iterator[Phrase]:
    act, situation = exchange.act, exchange.situation
    if exchange.overridden:
        yield phrase("card.tag.overridden")
    if act.anyway:
        yield phrase("card.tag.allowed")
    rolls = [roll for entry in result.entries for roll in entry.rolls]
    if any(roll.entered for roll in rolls):
        yield phrase("card.tag.entered")
    for roll in rolls:
        if roll.insisted_on and roll.owner and audience.knows(roll.owner):
            total, due = roll.insisted_on
            yield phrase("card.tag.insisted", who=audience.calls(roll.owner), total=total, due=due)
    if act.target and situation.turn not in (None, act.actor):
        yield phrase("card.tag.out_of_turn")


def gm_card(world: World, exchange: Exchange) -> Card | None:
    """The GM's card, with the buttons that apply at this moment."""
    if exchange.card is None:
        return None
    return structs.replace(exchange.card, buttons=list(_gm_buttons(world, exchange)))


def about(exchange: Exchange, kind: str, label: Phrase, **more: bool | str) -> Button:
    request = AboutExchange.model_validate({"kind": kind, "exchange": exchange.id, **more})
    return Button(label=label, request=request)


def land_button(exchange: Exchange) -> Button:
    return about(exchange, "land", phrase("button.land"), seen=exchange.digest)


def review_button(exchange: Exchange) -> Button:
    request = Override(kind="review", exchange=exchange.id)
    return Button(label=phrase("button.override"), request=request)


def request_for(act: Act) -> DoAct:
    options = dict(act.options)
    return DoAct(kind="act", actor=act.actor, verb=act.verb, target=act.target, options=options)


def _gm_buttons(world: World, exchange: Exchange) -> Iterator[Button]:
    if exchange.state == "unapproved":
        yield land_button(exchange)
    if exchange.state == "undone":
        yield about(exchange, "land", phrase("button.redo"), redo=True)
    else:
        for change in timers_to_fire(world, exchange):
            label = world.rulebook.timers[change.mark.kind].button_for(Named(change.who))
            request = request_for(reports.timer_fired(change.who, change.mark))
            yield Button(label=gm_audience(world).hears(label), request=request)
        yield review_button(exchange)
        yield about(
            exchange, "undo", phrase("button.cancel" if exchange.is_open else "button.undo")
        )
    if exchange.act.actor:
        yield about(exchange, "why", phrase("button.why"))
    yield about(exchange, "scenario", phrase("button.scenario"))
