"""The GM's last word: undo, override, landing a held result, and saying what an act really was."""

from dataclasses import replace

from overbear_rules.combat.book import GRANT
from overbear_rules.engine.changes import Change, SetMark, net, undoing
from overbear_rules.engine.inputs import NOTHING, DiceError, Inputs
from overbear_rules.engine.play import Played

from ..options import checked_options, step_input_from
from ..protocol.messages import Reply
from ..protocol.requests import AboutExchange, Override, Redeclare
from ..protocol.views import Line, Panel, Phrase
from ..scenario.writing import scenario_of
from ..table import exchanges
from ..table.cards import about
from ..table.reconciling import difference, wanted_changes
from ..table.records import Exchange
from ..table.staging import digest_of, replay
from ..table.table import Table
from ..telling.wording import phrase
from .asker import Asker, Denied
from .board import second_thoughts
from .review import review_of


def dependents(table: Table, exchange: Exchange) -> list[Exchange]:
    """The later exchanges that built on this one, or on one of those. The latest comes first."""
    found: dict[str, Exchange] = {}
    frontier = [exchange] if exchange.number else []
    for earlier in frontier:
        wrote = net([*undoing(earlier.presumed), *earlier.landed])
        for party in {change.who for change in wrote}:
            own = [change for change in wrote if change.who == party]
            for later in table.exchanges_after(earlier, party):
                if (
                    later.id not in found
                    and later.state not in ("undone", "queued")
                    and _read(later, party, own)
                ):
                    found[later.id] = later
                    frontier.append(later)
    return sorted(found.values(), key=lambda later: -later.number)


def _read(later: Exchange, party: str, changes: list[Change]) -> bool:
    """A mark, such as a spent action, matters only to an exchange that began while it stood."""
    if party not in later.parties:
        return False
    marks = next(c.marks for c in later.situation.creatures if c.id == party)
    return any(not isinstance(c, SetMark) or (c.on and c.mark in marks) for c in changes)


def _titles(later: list[Exchange]) -> list[Phrase]:
    return [
        exchange.card.title if exchange.card else phrase("card.unfinished") for exchange in later
    ]


def _clear_the_way(asker: Asker, exchange: Exchange, with_later: bool) -> None:
    later = dependents(asker.table, exchange)
    if later and not with_later:
        reason = phrase("denied.built_on")
        if asker.relayed_for is not None:
            raise Denied(reason)
        lines = [Line(text=title) for title in _titles(later)]
        undo_all = about(exchange, "undo", phrase("button.undo_all"), with_later=True)
        raise Denied(reason, Panel(title=reason, lines=lines, buttons=[undo_all]))
    for dependent in later:
        exchanges.withdraw(asker.table, dependent)


def undo(asker: Asker, ask: AboutExchange) -> Reply:
    asker.must_be_gm()
    exchange = asker.exchange_in_play(ask.exchange)
    _clear_the_way(asker, exchange, ask.with_later)
    exchanges.withdraw(asker.table, exchange)
    return asker.reply(exchange=exchange.id)


def land(asker: Asker, ask: AboutExchange) -> Reply:
    asker.must_be_gm()
    exchange = asker.exchange_in_play(ask.exchange)
    if exchange.state != "held":
        raise Denied("denied.not_held")
    exchange.to_hold = False
    exchanges.advance(asker.table, exchange)
    return asker.reply(exchange=exchange.id)


def _as_recorded(exchange: Exchange) -> Played:
    if exchange.state == "queued":
        raise Denied("denied.queued")
    played = replay(exchange)
    if digest_of(played) != exchange.digest:
        raise Denied("denied.rules_changed")
    return played


def _tried(exchange: Exchange, inputs: Inputs) -> Played:
    try:
        return replay(exchange, inputs)
    except DiceError as error:
        raise Denied("denied.bad_face") from error


def override(asker: Asker, ask: Override) -> Reply:
    asker.must_see_secrets()
    table, exchange = asker.table, asker.exchange_in_play(ask.exchange)
    _as_recorded(exchange)
    inputs = exchange.inputs
    if ask.inputs is not None:
        overrides = {key: step_input_from(said) for key, said in ask.inputs.items()}
        inputs = replace(
            inputs, overrides={k: said for k, said in overrides.items() if said != NOTHING}
        )
    played = _tried(exchange, inputs)

    wanted, _ = wanted_changes(table, replace(exchange, to_hold=False), played)
    changes = difference(exchange, wanted)
    upsets = bool(changes or played.waiting)
    if ask.kind == "review":
        later = _titles(dependents(table, exchange)) if upsets else []
        return asker.reply(review=review_of(table, exchange, inputs, played, changes, later))
    if upsets:
        _clear_the_way(asker, exchange, ask.with_later)
    exchange.inputs, exchange.overridden, exchange.to_hold = inputs, bool(inputs.overrides), False
    exchanges.advance(table, exchange)
    return asker.reply(exchange=exchange.id)


def redeclare(asker: Asker, ask: Redeclare) -> Reply:
    """A player may do so only while the prompts are open, and only in the ways offered."""
    exchange = asker.exchange_in_play(ask.exchange)
    act = exchange.act
    if not asker.is_gm:
        offered = [button.request for button in second_thoughts(exchange, asker.audience)]
        if not asker.owns(act.actor) or ask not in offered:
            raise Denied("denied.too_late")
    _as_recorded(exchange)
    try:
        options = checked_options(act.verb, ask.options)
    except ValueError as error:
        raise Denied("denied.bad_act", error=str(error)) from error
    if GRANT.name in options and GRANT.name in act.options:
        options[GRANT.name] = f"{act.options[GRANT.name]}|{options[GRANT.name]}"
    amended = replace(act, options={**act.options, **options})
    if refused := replay(replace(exchange, act=amended)).refused:
        raise Denied(asker.audience.hears(refused.reason))
    if exchange.state == "done" and dependents(asker.table, exchange):
        raise Denied("denied.built_on")
    exchange.act = amended
    exchanges.advance(asker.table, exchange)
    return asker.reply(exchange=exchange.id)


def copy_as_scenario(asker: Asker, ask: AboutExchange) -> Reply:
    asker.must_see_secrets()
    exchange, pieces = asker.exchange(ask.exchange), asker.table.pieces
    played = _as_recorded(exchange)
    names = {c.id: pieces[c.id].token.name for c in exchange.situation.creatures if c.id in pieces}
    return asker.reply(
        clipboard=scenario_of(exchange.situation, exchange.act, exchange.inputs, played, names)
    )
