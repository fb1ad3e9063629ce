"""The GM's answers to what the standing panels ask. The first answer wins."""

from collections.abc import Callable

from overbear_rules.api import Refused

from ..protocol.messages import Reply
from ..views.audiences import players_audience
from ..views.notices import plea_was_answered
from ..views.panels import HELD_BACK, PLEA, UNJUDGED_MOVE, YES
from . import gone_back
from .acts import act_of, begin
from .requester import Denied, Requester


def answer_a_plea(requester: Requester, id: str, answer: str) -> Reply:
    requester.must_be_gm()
    world, pleas = requester.world, requester.world.loose_ends.pleas
    plea = next((plea for plea in pleas.values() if plea.id == id), None)
    if plea is None:
        raise Denied("denied.answered")
    world.loose_ends.drop_the_plea_of(plea.ask.actor)
    if answer != YES:
        world.outbox.post(plea_was_answered(plea, "notice.plea.refused"))
        return requester.reply()
    try:
        exchange = begin(requester, act_of(requester, plea.ask))
    except Refused as refused:
        reason = players_audience(world).hears(refused.reason)
        world.outbox.post(plea_was_answered(plea, "notice.refused", reason))
        return requester.reply(refusal=requester.audience.hears(refused.reason))
    world.outbox.post(plea_was_answered(plea, "notice.plea.allowed"))
    return requester.reply(exchange=exchange.id)


def let_a_move_go(requester: Requester, exchange: str, _: str) -> Reply:
    requester.must_be_gm()
    moves = requester.world.loose_ends.unjudged_moves
    for mover in [mover for mover, move in moves.items() if move.exchange == exchange]:
        requester.world.loose_ends.drop_the_move_of(mover)
    return requester.reply()


HANDLERS: dict[str, Callable[[Requester, str, str], Reply]] = {
    PLEA: answer_a_plea,
    UNJUDGED_MOVE: let_a_move_go,
    HELD_BACK: gone_back.answer,
}
"""By the kind of question. Each takes its subject and the answer."""
