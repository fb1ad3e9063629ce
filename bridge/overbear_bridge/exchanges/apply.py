"""Making changes to the mirror's creatures, and the writes that make Foundry agree."""

from collections.abc import Collection, Iterable

from msgspec import convert

from overbear_rules.api import aoos_of, with_no_loose_pin
from overbear_rules.model.changes import Change, SetHold, Shift
from overbear_rules.model.copies import replace
from overbear_rules.model.creature import Creature

from ..d35e.writes import sheet_changes, status_changes, status_of
from ..protocol.writes import Write
from ..world.creature_to_token import token_changes
from ..world.mirror import Mirror
from ..world.outbox import new_id
from ..world.piles import Spot, back_on_the_grid, places_after, unstacked
from ..world.world import World


def apply(
    world: World, changes: Iterable[Change], source: str = "", in_foundry: Collection[str] = ()
) -> list[tuple[Creature, Creature]]:
    """Returns each creature before and after. Those `in_foundry` show their changes already."""
    mirror, before = world.mirror, dict[str, Creature]()
    after: dict[str, Creature] = {}
    for change in changes:
        if _can_be_made(mirror, change):
            was = before.setdefault(change.who, mirror.creature(change.who))
            after[change.who] = change.applied_to(after.get(change.who, was))
    after = {id: with_no_loose_pin(world.rulebook, before[id], after[id]) for id in after}
    for id, creature in after.items():
        mirror.put_token(replace(mirror.tokens[id], creature=creature, played=True))
    places = places_after(mirror, before, in_foundry)
    for id in before | places:
        if id not in in_foundry:
            write_out(world, before.get(id) or mirror.creature(id), source, places.get(id))
    return [(before[id], after[id]) for id in before]


def _can_be_made(mirror: Mirror, change: Change) -> bool:
    """A creature whose token has been deleted cannot be moved, held or ridden."""
    if isinstance(change, SetHold) and change.on:
        return all(map(mirror.is_on_a_map, (change.hold.holder, change.hold.held)))
    if isinstance(change, Shift):
        return all(map(mirror.is_on_a_map, (change.who, change.after.footing.mount or change.who)))
    return change.who in mirror.tokens


def set_apart(world: World, id: str) -> None:
    """A token that was dropped right on top of one that it grapples with would hide it."""
    for each, place in unstacked(world.mirror, id).items():
        write_out(world, world.mirror.creature(each), place=place)


def put_on_the_grid(world: World, ids: Iterable[str]) -> None:
    """Take the offset off each of these tokens that has been left alone in its space."""
    for id, place in back_on_the_grid(world.mirror, ids).items():
        write_out(world, world.mirror.creature(id), place=place)


def write_out(world: World, before: Creature, source: str = "", place: Spot | None = None) -> None:
    """Write whatever Foundry should show differently of a creature now than it did before."""
    mirror, rulebook, token = world.mirror, world.rulebook, world.mirror.tokens[before.id]
    after = token.creature
    fields = sheet_changes(before, after, mirror.readings.get(token.id))
    if (status := status_of(rulebook, after, world.settings.rulings)) != token.status:
        twins = mirror.twins_of(token.data, mirror.stateful_tokens)
        still_due = next((twin.status for twin in twins if twin.status), None)
        fields["statuses"] = status_changes(token.status, status or still_due)
        mirror.put_token(token := replace(token, status=status))
    if before.marks != after.marks and world.turn_order.tracker_of(token.id):
        count = aoos_of(rulebook, after)
        fields |= {"aoo_counter": count} if count != aoos_of(rulebook, before) else {}
    if mirror.is_in_play(token.id):
        fields |= token_changes(mirror, token, before, place)
        if before.position.footing.kind != after.position.footing.kind:
            world.corrections.withdraw(token.data, "footing")
    if place:
        mirror.put_token(replace(token, data=token.data.model_copy(update=place._asdict())))
    if fields:
        actor = token.data.actor if token.data.linked else None
        write = convert({"id": new_id(), "token": token.id, "actor": actor, **fields}, Write)
        world.outbox.write(write, source)
