"""A button pressed on the HUD, or a macro's call."""

from overbear_rules.api import Refused, title_of
from overbear_rules.model.situation import Act

from ..exchanges.exchange import Exchange
from ..exchanges.situation import leads_of, situation_of
from ..options import checked_options, verb_named
from ..protocol.messages import Reply
from ..protocol.requests import DoAct
from ..views.audiences import gm_audience
from ..views.notices import refusal_to_insist_on
from ..views.panels import plea_was_sent
from ..world.loose_ends import Plea
from ..world.outbox import new_id
from .requester import Denied, Requester


def do_act(requester: Requester, ask: DoAct) -> Reply:
    act = act_of(requester, ask)
    try:
        return requester.reply(exchange=begin(requester, act).id)
    except Refused as refused:
        if ask.anyway and not refused.firm and requester.relayed_for:
            _plead(requester, requester.relayed_for, ask, act, refused)
            return requester.reply(panel=plea_was_sent(), standing=True)
        reason = requester.audience.hears(refused.reason)
        panel = None if refused.firm else refusal_to_insist_on(ask, reason, requester.is_gm)
        raise Denied(reason, panel) from None


def act_of(requester: Requester, ask: DoAct) -> Act:
    """Raises Denied unless this user may ask for it."""
    actor = requester.own_token(ask.actor)
    try:
        verb = verb_named(requester.world.rulebook, ask.verb)
        options = checked_options(verb, ask.options)
    except ValueError as error:
        raise Denied("denied.bad_act", error=str(error)) from error
    if verb.gm_only or any(verb.options[name].gm_only for name in options):
        requester.must_be_gm()
    if ask.target and requester.token(ask.target).data.scene != actor.data.scene:
        raise Denied("denied.no_token")
    return Act(verb.name, ask.actor, ask.target, options, anyway=ask.anyway and requester.is_gm)


def begin(requester: Requester, act: Act) -> Exchange:
    """Raises Refused, with nothing changed."""
    world, is_action = requester.world, requester.world.rulebook.verbs[act.verb].is_action
    with world.work.all_or_nothing():
        if is_action:
            world.loose_ends.overtaken_by_an_act_of(act.actor)
        return requester.table.life_cycle.start(act, at_once=not is_action)


def _plead(requester: Requester, user: str, ask: DoAct, act: Act, refused: Refused) -> None:
    """A player asks the GM to allow what the rules refuse."""
    world = requester.world
    gm, scene = gm_audience(world), world.mirror.scene_of(act.actor).id
    what = title_of(world.rulebook, situation_of(world, scene, leads_of(act)), act)
    instant = world.turn_order.instant_on(scene, act.actor)
    plea = Plea(new_id(), user, ask, gm.hears(what), gm.hears(refused.reason), instant)
    world.loose_ends.note_a_plea(plea)
