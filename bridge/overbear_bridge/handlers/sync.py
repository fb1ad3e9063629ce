"""Taking up what Foundry reports of its users, scenes, combats and time."""

from overbear_rules.api import aoos_of, reports

from ..d35e import counter
from ..errors import BadInput
from ..exchanges.apply import put_on_the_grid
from ..protocol.base import MAX_TOKENS
from ..protocol.messages import Sync
from ..protocol.mirror import CombatData, SceneData
from ..protocol.phrases import phrase
from ..protocol.writes import Write
from ..table.table import Table
from ..views.notices import message, unknown_ids
from ..world.mirror import MOST_SCENES, OFF_THE_MAP, Mirror
from ..world.outbox import new_id
from ..world.scene import Scene
from ..world.world import World
from .answers import let_provocations_go
from .deletions import hand_timers_on, scenes_deleted, take_departure
from .gone_back import check_the_snapshot
from .house_rules import tell_of_changed_house_rules
from .sheet_rolls import is_being_asked_to_strike
from .token_edits import read_again, take_token

MOST_REMEMBERED = 2000
"""This many tokens are remembered on scenes that are not in play."""


def take_sync(table: Table, sync: Sync) -> None:
    world, mirror, was_ready = table.world, table.world.mirror, table.world.mirror.ready
    _check_limits(mirror, sync)
    if sync.users is not None:
        mirror.put_users(sync.users)
    scenes = [*sync.scenes, *scenes_deleted(mirror, sync.scene_ids)]
    departed = [id for scene in scenes for id in _take_scene(table, scene)]
    for token in sync.tokens:
        if not was_ready and world.outbox.is_unconfirmed(token.uuid):
            world.held_back.set_aside(token)
        take_token(table, token, by_hand=was_ready)
    table.departures.add([*departed, *sync.removed])
    if sync.ready and not was_ready:
        check_the_snapshot(table, sync)
        mirror.end_snapshot()
        _forget_what_is_out_of_play(table)
        put_on_the_grid(world, [id for id, token in mirror.tokens.items() if token.played])
        table.life_cycle.resume()
        tell_of_changed_house_rules(world)
    if not mirror.ready:
        return

    if sync.scenes or sync.tokens or sync.ready:
        _mention_unknown_units(world)
    for id in table.departures.take():
        take_departure(table, id)
    hand_timers_on(table)
    table.life_cycle.follow_up()
    if sync.combats is not None:
        world.numbering.read_the_trackers(sync.combats)
    _follow_time(table, sync)
    world.numbering.follow_the_fights(world.settings.secrets)
    if sync.combats is not None and not world.settings.paused:
        let_provocations_go(table)
    table.life_cycle.carry_on()
    if not was_ready and table.unknown_ids:
        tell_of_unknown_ids(table)


def tell_of_unknown_ids(table: Table) -> None:
    table.world.outbox.tell("unknown-ids", unknown_ids(table.unknown_ids))


def _check_limits(mirror: Mirror, sync: Sync) -> None:
    if len(mirror.tokens) + len(mirror.unreadable) + len(sync.tokens) > MAX_TOKENS:
        in_play = {*filter(mirror.is_in_play, mirror.tokens), *mirror.unreadable}
        if len(in_play.union(token.uuid for token in sync.tokens)) > MAX_TOKENS:
            raise BadInput(f"tokens: a world may have {MAX_TOKENS} in play at most")
    scenes = {*mirror.scenes, *(scene.id for scene in sync.scenes)}
    if len(scenes - {OFF_THE_MAP}) > MOST_SCENES:
        raise BadInput(f"scenes: a world may have {MOST_SCENES} in play at most")
    for index, token in enumerate(sync.tokens):
        if token.scene not in scenes:
            raise BadInput(f"tokens.{index}.scene: no such scene has been sent")


def _take_scene(table: Table, data: SceneData) -> list[str]:
    """Returns the tokens that are no longer on it."""
    mirror, roster = table.world.mirror, set(data.roster)
    old, scene = mirror.scenes.get(data.id), Scene(data)
    mirror.put_scene(scene)
    known = [id for id, token in mirror.tokens.items() if token.data.scene == data.id]
    for id in known if old and old.measures != scene.measures else ():
        if id in roster:
            read_again(table, id)
    return [id for id in known if id not in roster]


def _mention_unknown_units(world: World) -> None:
    """The GM is told once for each scene that has creatures on it."""
    for scene in world.mirror.scenes.values():
        units, told = scene.unknown_units, world.settings.told_of_units
        if units is None or scene.id in told or scene.is_empty:
            continue
        world.change_settings(told_of_units=(*told[-MOST_SCENES:], scene.id))
        text = phrase("notice.units.text", units=units) if units else phrase("notice.units.blank")
        world.outbox.tell(f"units:{scene.id}", message("notice.units.title", text))


def _forget_what_is_out_of_play(table: Table) -> None:
    mirror = table.world.mirror
    absent = [token for id, token in mirror.tokens.items() if not mirror.is_in_play(id)]
    busy = {c.id for exchange in table.history.open for c in exchange.situation.creatures}
    for index, token in enumerate(reversed(absent)):
        worth_keeping = token.played and index < MOST_REMEMBERED
        if not (worth_keeping or token.id in busy or token.creature.holds):
            mirror.remove_token(token.id)


def _follow_time(table: Table, sync: Sync) -> None:
    turn_order, pass_time = table.world.turn_order, table.life_cycle.pass_time
    if sync.combats is not None:
        pass_time(turn_order.end_all_but({combat.id for combat in sync.combats}))
    for combat in sync.combats or ():
        table.life_cycle.follow(combat, is_snapshot=sync.ready)
        _keep_counters_in_step(table, combat)
    if sync.world_time is not None:
        turn_order.set_world_time(sync.world_time)
        table.world.held_back.note_time(sync.world_time)
    if sync.world_time is not None or sync.combats is not None or sync.scenes:
        pass_time([turn_order.overdue()])


def _keep_counters_in_step(table: Table, combat: CombatData) -> None:
    world, tracker = table.world, table.world.turn_order.trackers[combat.id]
    used = {combatant.token: counter.used_by(combatant) for combatant in combat.combatants}
    world.turn_order.note_counters(combat.id, used)
    for combatant in combat.combatants:
        id = combatant.token
        if not world.mirror.is_in_play(id) or world.outbox.is_unconfirmed(id):
            continue
        ours = aoos_of(world.rulebook, world.mirror.creature(id))
        risen = counter.has_risen(combatant, tracker.aoos_used.get(id), ours[1])
        if risen and not tracker.gives_the_turn_to(id) and not is_being_asked_to_strike(table, id):
            table.life_cycle.start(reports.aoo_made_from_sheet(id), at_once=True)
        elif not counter.shows(combatant, ours):
            world.outbox.write(Write(id=new_id(), token=id, aoo_counter=ours))
