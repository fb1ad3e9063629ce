"""A creature has attacked, shot or cast from its sheet, without asking Overbear."""

from contextlib import suppress
from dataclasses import replace

from overbear_rules.api import Refused, follows_from_use, reports
from overbear_rules.model.situation import Outset

from ..exchanges.situation import situation_of
from ..protocol.messages import Reply
from ..protocol.requests import UsedItem
from ..views.notices import message
from ..views.reminders import if_it_hit
from ..world.loose_ends import AwaitedHit
from .requester import Requester
from .sheet_rolls import answers_a_prompt


def used(requester: Requester, ask: UsedItem) -> Reply:
    table, world = requester.table, requester.world
    scene = requester.own_token(ask.token).data.scene
    seen = (world.mirror.tokens[id] for id in ask.targets if requester.sees(id))
    targets = tuple(t.id for t in seen if t.data.scene == scene and t.id != ask.token)
    details = ask.level, ask.swift, ask.ray, ask.power_attack, ask.defensively
    use = reports.SheetUse(ask.token, ask.use, ask.item, ask.name, targets, *details)
    use = replace(use, attacks=ask.attacks, routine=ask.routine)

    table.life_cycle.pass_time(world.turn_order.begin_early(ask.token))
    table.life_cycle.awaited_blows.note_a_use(ask.token, in_melee=use.kind == "melee")
    use = replace(use, is_an_aoo=answers_a_prompt(table, use))
    situation = situation_of(world, scene, [ask.token], more=targets)
    facts, provoking, reminders = follows_from_use(world.rulebook, situation, use)
    world.loose_ends.overtaken_by_an_act_of(ask.token)
    for fact in facts:
        with suppress(Refused):  # A grappler cannot switch weapons, whatever its sheet rolls.
            table.life_cycle.start(fact, at_once=True)
    if provoking:
        table.life_cycle.start(provoking, Outset())
    if reminders:
        heard = map(requester.audience.hears, reminders)
        return requester.reply(panel=message("notice.prone", *heard))
    return _offer_what_a_hit_allows(requester, scene, use)


def _offer_what_a_hit_allows(requester: Requester, scene: str, use: reports.SheetUse) -> Reply:
    world = requester.world
    sequels = use.sequels_to_a_hit(world.rulebook, world.mirror.creature(use.actor))
    if use.is_an_aoo or not sequels:
        return requester.reply()
    player = None if requester.is_gm else requester.relayed_for
    instant = world.turn_order.instant_on(scene, use.actor)
    rolled = tuple(one.id for one in use.attacks_of(world.mirror.creature(use.actor)))
    attack = AwaitedHit(player, use.targets, tuple(sorted(sequels)), instant, rolled)
    world.loose_ends.await_a_hit_by(use.actor, attack)
    panel = if_it_hit(world, use.actor, attack, requester.audience)
    return requester.reply(panel=panel, standing=True)
