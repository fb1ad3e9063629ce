"""A button pressed on the HUD, or a macro's call."""

from collections.abc import Mapping

from overbear_rules.combat.book import BY_VERB
from overbear_rules.engine.steps import Refused
from overbear_rules.model.situation import Act, OptionValue
from overbear_rules.model.words import Named, words

from ..options import checked_options, settings_of, verb_named
from ..protocol.messages import Reply
from ..protocol.requests import DoAct
from ..protocol.views import Button, Line, Panel
from ..table import exchanges
from ..table.audiences import gm_audience
from ..table.casting import situation_of
from ..table.time import take_its_turn
from ..telling.story import title_of
from ..telling.wording import phrase
from .asker import Asker, Denied
from .hud import take_down_reminder


def do_act(asker: Asker, ask: DoAct) -> Reply:
    table, actor = asker.table, asker.own_piece(ask.actor)
    try:
        verb = verb_named(ask.verb)
        options = checked_options(verb, ask.options)
    except ValueError as error:
        raise Denied("denied.bad_act", error=str(error)) from error
    must_be_allowed(asker, verb, options)
    if ask.target and asker.piece(ask.target).token.scene != actor.token.scene:
        raise Denied("denied.no_token")
    act = Act(verb, ask.actor, ask.target, options, anyway=ask.anyway and asker.is_gm)

    is_a_fact = all(m.is_action is False for m in BY_VERB[verb])
    if not is_a_fact:
        take_its_turn(table, ask.actor)
    try:
        exchange = exchanges.start(table, act, at_once=is_a_fact)
    except Refused as refused:
        if ask.anyway and not refused.firm:
            return _plead(asker, ask, act, refused)
        raise _refusal(asker, ask, refused) from None
    if not is_a_fact:
        take_down_reminder(table, of=ask.actor)
    return asker.reply(exchange=exchange.id)


def must_be_allowed(asker: Asker, verb: str, options: Mapping[str, OptionValue]) -> None:
    settings = settings_of(verb)
    if any(m.gm_only for m in BY_VERB[verb]) or any(settings[o].gm_only for o in options):
        asker.must_be_gm()


def _refusal(asker: Asker, ask: DoAct, refused: Refused) -> Denied:
    reason = asker.audience.hears(refused.reason)
    if refused.firm:
        return Denied(reason)
    label = phrase("button.allow") if asker.is_gm else phrase("button.ask_gm")
    insist = Button(label=label, request=ask.model_copy(update={"anyway": True}))
    return Denied(
        reason, Panel(title=phrase("notice.refused"), lines=[Line(text=reason)], buttons=[insist])
    )


def _plead(asker: Asker, ask: DoAct, act: Act, refused: Refused) -> Reply:
    table, gm = asker.table, gm_audience(asker.table)
    leads = [id for id in (act.actor, act.target) if id]
    situation = situation_of(table, table.pieces[act.actor].token.scene, leads, None)
    lines = [Line(text=gm.hears(title_of(situation, act))), Line(text=gm.hears(refused.reason))]
    title = gm.hears(words("notice.plea.title", who=Named(act.actor)))
    allow = Button(label=phrase("button.allow"), request=ask)
    table.tell(f"plea:{act.actor}", Panel(title=title, lines=lines, buttons=[allow]))
    return asker.reply(panel=Panel(title=phrase("notice.plea.sent")))
