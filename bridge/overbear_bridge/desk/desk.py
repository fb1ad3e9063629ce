"""Each input that a table takes, from its arrival to just before its commit."""

from collections.abc import Callable

from overbear_rules.engine.steps import Refused

from ..protocol import requests as asks
from ..protocol.messages import Confirm, Reply, Request, Sync
from ..table import confirmations, exchanges, mirror
from ..table.cards import gm_card
from ..table.table import Table
from . import acts, answers, creature_form, hud, overruling, rulings_form, sightings, why
from .asker import Asker, Denied


def take_sync(table: Table, sync: Sync) -> None:
    was_ready = table.ready
    arrivals = mirror.take_sync(table, sync)
    if table.ready:
        if sync.combats is not None and not table.settings.paused:
            answers.let_provocations_go(table)
        exchanges.carry_on(table)
        for id in arrivals:
            hud.remind(table, id)
        if not was_ready:
            rulings_form.introduce(table)


def take_confirmation(table: Table, confirm: Confirm) -> None:
    confirmations.take_confirmation(table, confirm)
    if table.ready:
        exchanges.carry_on(table)


def take_timeout(table: Table) -> None:
    answers.time_out(table)
    exchanges.carry_on(table)


def take_request(table: Table, request: Request) -> Reply:
    """A request that has changed anything is never acted on again, even after a restart."""
    asker = Asker(table, request.id, request.relayed_for)
    if receipt := table.receipts.get(request.id):
        return asker.reply(exchange=receipt.exchange)
    try:
        reply = _answer(asker, request.ask)
    except Denied as denied:
        return asker.reply(refusal=denied.reason, panel=denied.panel)
    except Refused as refused:
        return asker.reply(refusal=asker.audience.hears(refused.reason))
    mirror.follow_hand_edits(table)
    exchanges.carry_on(table)
    if table.outbox.rows or table.outbox.exchanges:
        table.keep_receipt(request.id, reply.exchange)
    return reply


def _answer(asker: Asker, ask: asks.Ask) -> Reply:
    match ask:
        case asks.DoAct():
            return acts.do_act(asker, ask)
        case asks.ShowHud(kind="odds"):
            return asker.reply(odds=dict(hud.odds_one_by_one(asker, ask)))
        case asks.ShowHud():
            return hud.show_hud(asker, ask)
        case asks.Answer():
            return answers.answer(asker, ask)
        case asks.Moved():
            return sightings.moved(asker, ask)
        case asks.UsedItem():
            return sightings.used(asker, ask)
        case asks.Redeclare():
            return overruling.redeclare(asker, ask)
        case asks.Override():
            return overruling.override(asker, ask)
        case asks.AboutExchange():
            return _ABOUT_AN_EXCHANGE[ask.kind](asker, ask)
        case asks.AboutTable(kind="why-last"):
            return why.why(asker, ask)
        case asks.AboutTable():
            return _switch(asker, ask)
        case asks.ShowForm(form="creature"):
            return creature_form.show(asker, ask.token)
        case asks.ShowForm():
            return rulings_form.show(asker)
        case asks.SaveForm(form="creature"):
            return creature_form.save(asker, ask)
        case asks.SaveForm():
            return rulings_form.save(asker, ask)


def _card(asker: Asker, ask: asks.AboutExchange) -> Reply:
    asker.must_see_secrets()
    return asker.reply(card=gm_card(asker.table, asker.exchange(ask.exchange)))


def _switch(asker: Asker, ask: asks.AboutTable) -> Reply:
    if ask.kind == "forget":
        asker.must_see_secrets()
        asker.table.outbox.forget = True
    else:
        asker.must_be_gm()
        asker.table.settings.paused = ask.kind == "pause"
        asker.table.keep_settings()
        answers.let_provocations_go(asker.table)
    return asker.reply()


_ABOUT_AN_EXCHANGE: dict[str, Callable[[Asker, asks.AboutExchange], Reply]] = {
    "card": _card,
    "undo": overruling.undo,
    "land": overruling.land,
    "scenario": overruling.copy_as_scenario,
    "extend": answers.adjust_countdown,
    "stop-clock": answers.adjust_countdown,
    "why": why.why,
}
