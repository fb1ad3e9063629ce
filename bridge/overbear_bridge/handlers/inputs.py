"""Each input that a table takes, from its arrival to just before its commit."""

from collections.abc import Callable
from typing import Any

from overbear_rules.api import HouseRuleFault, Refused

from ..protocol.messages import Confirm, Reply, Request, Sync
from ..protocol.requests import Answer
from ..table.table import Table
from . import (
    acts,
    answers,
    confirmations,
    forms,
    moves,
    overruling,
    panel_answers,
    previews,
    queries,
    sheet_rolls,
    sheet_use,
    switches,
    sync,
)
from .requester import Denied, Requester


def begin_snapshot(table: Table) -> None:
    table.world.mirror.begin_snapshot()
    table.world.outbox.begin_term()
    table.world.held_back.begin_snapshot(table.world.mirror.tokens)


def take_sync(table: Table, message: Sync) -> None:
    """Raises BadInput, with nothing changed."""
    with table.world.work.all_or_nothing():
        sync.take_sync(table, message)


def take_confirmation(table: Table, confirm: Confirm) -> None:
    confirmations.take_confirmation(table, confirm)
    if table.world.mirror.ready:
        table.life_cycle.carry_on()


def take_timeout(table: Table, as_of: float) -> None:
    """Every answer that had arrived by that time must have been taken."""
    answers.time_out(table, as_of)
    table.life_cycle.carry_on()


def take_request(table: Table, request: Request) -> Reply:
    """A request that is refused changes nothing, whatever its handler had done by then. One that
    has changed anything is never acted on again, even after a restart."""
    requester = Requester(table, request.id, request.relayed_for)
    if receipt := table.receipts.of(request.id):
        return requester.reply(exchange=receipt.exchange)
    left_out = table.unknown_ids
    try:
        with table.world.work.all_or_nothing():
            reply = _HANDLERS[request.ask.kind](requester, request.ask)
    except Denied as denied:
        return requester.refusal(denied)
    except Refused as refused:
        return requester.reply(refusal=requester.audience.hears(refused.reason))
    except HouseRuleFault as fault:
        return requester.reply(refusal=requester.audience.hears(fault.words))
    table.life_cycle.carry_on()
    if table.unknown_ids != left_out:  # An old exchange has been fetched from the journal.
        sync.tell_of_unknown_ids(table)
    if table.has_changed:
        table.receipts.add(request.id, reply.exchange)
    return reply


def _answer(requester: Requester, ask: Answer) -> Reply:
    kind, _, subject = ask.question.partition(":")
    if handler := panel_answers.HANDLERS.get(kind):
        return handler(requester, subject, ask.answer)
    return answers.answer(requester, ask)


_HANDLERS: dict[str, Callable[[Requester, Any], Reply]] = {
    "act": acts.do_act,
    "moved": moves.moved,
    "preview": previews.preview,
    "reach": previews.reach,
    "used": sheet_use.used,
    "applied": sheet_rolls.applied,
    "answer": _answer,
    "extend": answers.extend_countdown,
    "stop-clock": answers.stop_countdown,
    "redeclare": overruling.redeclare,
    "review": overruling.review,
    "override": overruling.override,
    "undo": overruling.undo,
    "land": overruling.approve,
    "hud": queries.hud,
    "odds": queries.odds,
    "drop-odds": queries.drop_odds,
    "card": queries.card,
    "why": queries.why,
    "why-last": queries.why_last,
    "scenario": queries.scenario,
    "form": forms.show,
    "save": forms.save,
    "pause": switches.pause,
    "resume": switches.resume,
    "forget": switches.forget,
}
"""By the `kind` of a request."""
