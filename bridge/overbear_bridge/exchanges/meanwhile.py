"""What reaches an open exchange while it waits, and what does not.

An exchange belongs to its instant. Two things change what it sees: a correction, which says how
things were all along, and the result of an exchange that came before it. Later play does not.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from overbear_rules.api import as_time_has_left
from overbear_rules.model.changes import Change, Edit, Shift, Wound, differences
from overbear_rules.model.creature import Creature

from ..world.turn_log import Instant
from ..world.world import World
from .exchange import Exchange


def corrections_for(exchange: Exchange, before: Creature, after: Creature) -> list[Edit]:
    """What a change by hand amounts to. Going elsewhere is play, but growing is not."""
    seen_at = [c.position for c in exchange.situation.creatures if c.id == after.id]
    seen_at += [c.after for c in exchange.applied if isinstance(c, Shift) and c.who == after.id]
    has_grown = before.stats.size != after.stats.size
    stands_there = before.position in seen_at[-1:]
    return [
        edit
        for edit in differences(before, after)
        if not isinstance(edit, Shift) or (stands_there and (has_grown or not edit.goes_elsewhere))
    ]


def results_for(
    world: World, instant: Instant, earlier: Exchange, changes: Iterable[Change]
) -> list[Change]:
    """An earlier exchange's changes, as they would have stood at a later one's instant."""
    between = world.turn_log.since(earlier.instant, until=instant)
    return as_time_has_left(world.rulebook, changes, between)


def later_play_for(world: World, exchange: Exchange, changes: Iterable[Change]) -> list[Change]:
    """An exchange that is nobody's action only asks how things now stand, so it follows them. And
    grapplers that are dragged together make one journey, although they arrive one by one."""
    act, verb = exchange.act, world.rulebook.verbs.get(exchange.act.verb)
    if not (verb and verb.is_action):
        return list(changes)
    movers = (c for c in exchange.situation.creatures if c.id == act.actor and exchange.movers)
    partners = {partner for mover in movers for partner in mover.partners}
    return [change for change in changes if isinstance(change, Shift) and change.who in partners]


def with_edits(exchange: Exchange, edits: Sequence[Edit], key: str = "") -> Exchange | None:
    """None if the edits do not concern it. One that has begun takes them at the step where it
    waits, or else at `key`, so that the dice before that step stay as they fell."""
    creatures, movers = {c.id for c in exchange.situation.creatures}, exchange.movers
    edits = [
        edit
        for edit in edits
        if edit.who in creatures and not (isinstance(edit, Shift) and edit.who in movers)
    ]
    if not edits:
        return None
    if exchange.state == "queued":
        return _with_its_situation_edited(exchange, edits)
    if not (key := key or exchange.waiting_at):  # It awaits approval, and its dice have all fallen.
        wounds = [edit for edit in edits if isinstance(edit, Wound)]
        return replace(_with_its_situation_edited(exchange, wounds), digest="") if wounds else None
    earlier = exchange.inputs.edits
    inputs = replace(exchange.inputs, edits={**earlier, key: (*earlier.get(key, ()), *edits)})
    return replace(exchange, inputs=inputs, digest="")


def _with_its_situation_edited(exchange: Exchange, edits: Iterable[Edit]) -> Exchange:
    creatures = {creature.id: creature for creature in exchange.situation.creatures}
    for edit in edits:
        creatures[edit.who] = edit.applied_to(creatures[edit.who])
    return replace(
        exchange, surroundings=replace(exchange.situation, creatures=(*creatures.values(),))
    )
