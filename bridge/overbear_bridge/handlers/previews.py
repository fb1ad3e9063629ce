"""A token is being dragged, or the GM asks how far a creature reaches. Nothing is changed."""

from overbear_rules.api import reports

from ..protocol.messages import Reply
from ..protocol.phrases import phrase
from ..protocol.previews import Preview
from ..protocol.requests import PreviewMove, ShowReach
from ..views.previews import Viewer, preview_of, reach_shown
from ..world.routes import TELEPORTS, route_of
from .moves import act_of, mover_in_its_turn
from .requester import Requester


def preview(requester: Requester, ask: PreviewMove) -> Reply:
    """It is judged as `moves.moved` would judge it, among the creatures that its user can see."""
    world, mirror = requester.world, requester.world.mirror
    dragged = requester.own_token(ask.token)
    if world.turn_order.tracker_of(ask.token) is None:
        return requester.reply(preview=Preview())
    body = mirror.body_of(ask.token)
    party = [body.id, *mirror.riders_of(body.id)]
    origin, *path = route_of(world, dragged, body, ask.path)
    acting = mover_in_its_turn(world, party)
    is_judged = not (ask.free or any(step.action in TELEPORTS for step in ask.path[1:]))

    in_sight = set(filter(requester.sees, ask.sees)).union(party)
    viewer = Viewer(requester.audience, in_sight.__contains__)
    with world.work.only_supposing():
        if acting and is_judged:
            requester.table.life_cycle.pass_time(world.turn_order.begin_early(acting))
            act = act_of(acting, path, ask.path)
        else:
            act = reports.repositioned(acting or party[-1], path)
        shown = preview_of(world, viewer, act, origin, set(ask.drawn))
    if reports.is_repositioning(act) and not world.settings.paused:
        shown.note = phrase("preview.safe.free" if acting else "preview.safe.out_of_turn")
    return requester.reply(preview=shown)


def reach(requester: Requester, ask: ShowReach) -> Reply:
    requester.must_see_secrets()
    world, audience = requester.world, requester.audience
    in_play = filter(world.mirror.is_in_play, dict.fromkeys(ask.tokens))
    zones = [reach_shown(world, audience, id) for id in in_play]
    return requester.reply(preview=Preview(zones=zones))
