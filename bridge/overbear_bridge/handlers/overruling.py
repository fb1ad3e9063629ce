"""The GM's last word: undo, redo, override, approving a result, and saying what an act really was.

Whatever would undo later exchanges first lists them, and goes ahead only if the list still holds.
"""

from dataclasses import replace

from overbear_rules.api import NOTHING, DiceError, reports

from ..exchanges.dependents import dependents
from ..exchanges.summary import Summary
from ..exchanges.trial import Trial, changed_since, try_out, version_of
from ..options import checked_options, step_input_from, verb_named
from ..protocol.messages import Reply
from ..protocol.phrases import phrase
from ..protocol.requests import AboutExchange, Override, Redeclare
from ..protocol.views import Button
from ..views.audiences import gm_audience
from ..views.cards import about, titles_of
from ..views.notices import confirmation
from ..views.review import change_in_words, review_of
from ..views.second_thoughts import can_be_taken_back, second_thought_buttons
from .requester import Denied, Requester


def undo(requester: Requester, ask: AboutExchange) -> Reply:
    """A player may only take back a press of their own, before any die has fallen."""
    world, history = requester.world, requester.table.history
    exchange = requester.exchange_in_play(ask.exchange)
    later = dependents(world, history, exchange)
    is_a_misclick = not later and can_be_taken_back(world, history, exchange)
    if not (is_a_misclick and requester.owns(exchange.act.actor)):
        requester.must_be_gm()
    version = version_of(exchange, later)
    if later and not (ask.with_later and ask.seen in (None, version)):
        undo_all = about(exchange, "undo", phrase("button.undo_all"), with_later=True, seen=version)
        raise _built_on(requester, later, undo_all)
    _undo_all(requester, later)
    requester.table.life_cycle.withdraw(requester.exchange(exchange.id))
    return requester.reply(exchange=exchange.id)


def approve(requester: Requester, ask: AboutExchange) -> Reply:
    if ask.redo:
        return _redo(requester, ask)
    requester.must_be_gm()
    exchange = requester.exchange_in_play(ask.exchange)
    if exchange.state != "unapproved" or ask.seen not in (None, exchange.digest):
        raise Denied("denied.not_held")
    requester.table.life_cycle.approve(exchange)
    return requester.reply(exchange=exchange.id)


def _redo(requester: Requester, ask: AboutExchange) -> Reply:
    """The same dice land again. The GM is first shown whatever is no longer as it was."""
    requester.must_be_gm()
    world, exchange = requester.world, requester.exchange_at_hand(ask.exchange)
    if exchange.state != "undone":
        raise Denied("denied.not_undone")
    requester.as_recorded(exchange)
    later = try_out(world, requester.table.history, exchange).later
    changes = list(changed_since(world, exchange))
    if (later or changes) and ask.seen != (version := version_of(exchange, later, changes)):
        told = (said for change in changes for said in change_in_words(world.rulebook, change))
        label = phrase("button.undo_and_redo" if later else "button.redo_anyway")
        button = about(exchange, "land", label, redo=True, seen=version)
        titles = titles_of(world, requester.table.history, later)
        panel = confirmation([button], titles, *map(gm_audience(world).hears, told))
        raise Denied(panel.title, requester.for_the_gm(panel))
    _undo_all(requester, later)
    requester.table.life_cycle.approve(exchange)
    return requester.reply(exchange=exchange.id)


def review(requester: Requester, ask: Override) -> Reply:
    return requester.reply(
        review=review_of(requester.world, requester.table.history, _tried(requester, ask))
    )


def override(requester: Requester, ask: Override) -> Reply:
    trial = _tried(requester, ask)
    exchange, later = trial.exchange, trial.later
    version = version_of(exchange, later)
    if ask.seen not in (None, version):
        raise Denied("denied.stale", review_of(requester.world, requester.table.history, trial))
    if later and not ask.with_later:
        confirmed = ask.model_copy(update={"with_later": True, "seen": version})
        button = Button(label=phrase("button.undo_and_override"), request=confirmed)
        raise _built_on(requester, later, button)
    _undo_all(requester, later)
    requester.table.life_cycle.override(requester.exchange(exchange.id), exchange.inputs.overrides)
    return requester.reply(exchange=exchange.id)


def redeclare(requester: Requester, ask: Redeclare) -> Reply:
    """A player may do so only until a die has fallen, and only in the ways offered."""
    world, history = requester.world, requester.table.history
    exchange = requester.exchange_in_play(ask.exchange)
    if not requester.is_gm:
        offered = second_thought_buttons(world, history, exchange, requester.audience)
        if not requester.owns(exchange.act.actor) or ask not in [b.request for b in offered]:
            raise Denied("denied.too_late")
    if exchange.state != "queued":
        requester.as_recorded(exchange)
    try:
        options = checked_options(verb_named(world.rulebook, exchange.act.verb), ask.options)
    except ValueError as error:
        raise Denied("denied.bad_act", error=str(error)) from error
    changed = replace(exchange, act=reports.amended(exchange.act, options))
    trial = try_out(world, history, changed, is_new_play=True)
    if trial.result.refused:
        raise trial.result.refused
    if exchange.state == "done" and trial.later:
        raise _built_on(requester, trial.later)
    requester.table.life_cycle.redeclare(exchange, trial.exchange.act)
    return requester.reply(exchange=exchange.id)


def _tried(requester: Requester, ask: Override) -> Trial:
    requester.must_see_secrets()
    exchange = requester.exchange_in_play(ask.exchange)
    requester.as_recorded(exchange)
    overrides = exchange.inputs.overrides
    if ask.inputs is not None:
        try:
            given = {key: step_input_from(said) for key, said in ask.inputs.items()}
        except ValueError as error:
            raise Denied("denied.bad_modifier", error=str(error)) from error
        overrides = {key: said for key, said in given.items() if said != NOTHING}
    changed = replace(exchange, inputs=replace(exchange.inputs, overrides=overrides))
    try:
        return try_out(requester.world, requester.table.history, changed)
    except DiceError as error:
        raise Denied("denied.bad_face") from error


def _built_on(requester: Requester, later: list[Summary], *buttons: Button) -> Denied:
    panel = confirmation(list(buttons), titles_of(requester.world, requester.table.history, later))
    return Denied("denied.built_on", requester.for_the_gm(panel))


def _undo_all(requester: Requester, later: list[Summary]) -> None:
    requester.table.history.fetch([exchange.id for exchange in later], packed=True)
    for exchange in later:  # Undoing one may be an edit to another that is waiting.
        requester.table.life_cycle.withdraw(requester.exchange(exchange.id))
