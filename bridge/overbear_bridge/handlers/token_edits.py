"""Taking up what Foundry reports of a token, and what was done to it by hand."""

from contextlib import suppress

from overbear_rules.api import Refused, reports
from overbear_rules.model.changes import SetItem
from overbear_rules.model.creature import Creature, Place

from ..d35e.readings import reading_of
from ..d35e.sheets.reader import Reading
from ..d35e.writes import was_taken_off
from ..exchanges.apply import set_apart, write_out
from ..protocol.mirror import TokenData
from ..protocol.writes import Write
from ..table.table import Table
from ..world.mirror import Mirror
from ..world.outbox import new_id
from ..world.token_to_creature import tracked


def take_token(table: Table, data: TokenData, by_hand: bool) -> None:
    world = table.world
    if world.outbox.is_unconfirmed(data.uuid) or data.scene not in world.mirror.scenes:
        return  # It does not show our writes yet. Their confirmation will bring it again.
    reading = reading_of(data, world.rulebook)
    world.mirror.put_reading(data, reading)
    if not isinstance(reading, str):
        _adopt(table, data, reading, by_hand)


def read_again(table: Table, id: str) -> None:
    """The token's sheet is the same, but what we make of it is not."""
    mirror = table.world.mirror
    if (
        mirror.is_in_play(id)
        and id in mirror.readings
        and not table.world.outbox.is_unconfirmed(id)
    ):
        _adopt(table, mirror.tokens[id].data, mirror.readings[id], by_hand=False)


def _adopt(table: Table, data: TokenData, reading: Reading, by_hand: bool) -> None:
    world, mirror = table.world, table.world.mirror
    old, token = mirror.tokens.get(data.uuid), tracked(world, data, reading)
    if token != old:
        mirror.put_token(token)
    table.sweeper.sweep(token, is_new=old is None or not mirror.ready)
    if old is None:
        if data.mount and not token.creature.position.footing.mount:  # A pasted copy of a rider.
            world.outbox.write(Write(id=new_id(), token=token.id, mount=""))
        return

    if by_hand and (old.data.x, old.data.y) != (data.x, data.y):
        set_apart(world, token.id)
    was, now = old.creature, token.creature
    released = was_taken_off(token.status, old.data.statuses, data.statuses)
    if released or reports.needs_a_look(was, now, is_ridden=bool(mirror.riders_of(token.id))):
        table.life_cycle.look_at(token.id, released)
    if was == now:
        return
    is_its_turn = by_hand and world.turn_order.has_the_turn(token.id)
    shown = reports.act_shown_by(was, now) if is_its_turn else None
    ended_by_the_act = shown[1].conditions if shown else ()  # That is play, and no correction.
    table.life_cycle.note_edit(was.but(conditions=was.conditions.difference(ended_by_the_act)), now)
    write_out(world, now)  # A new feat may lift the penalties of a grasp.
    table.life_cycle.apply(_recalled_copies(mirror, was, now))
    if shown:
        table.life_cycle.pass_time(world.turn_order.begin_early(token.id))
        with suppress(Refused):
            table.life_cycle.start(*shown)


def _recalled_copies(mirror: Mirror, was: Creature, now: Creature) -> list[SetItem]:
    """An item that its owner has equipped again is no longer with whoever took it."""
    taken, still = ({i.id for i in c.items if i.place is Place.TAKEN} for c in (was, now))
    back = {f"{now.id}/{id}" for id in taken - still}
    bearers = mirror.tokens.values() if back else ()
    return [SetItem(t.id, i.id, i, None) for t in bearers for i in t.creature.items if i.id in back]
