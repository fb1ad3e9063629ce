"""Tokens and scenes that have been deleted.

A linked token's sheet outlives it. Its holds end, and that is written to the sheet. A timer that
keeps a condition on the sheet runs on: with another token of the actor, or else off the map.
"""

from collections.abc import Collection
from dataclasses import replace

from overbear_rules.api import conditions_caused_by, outlasts_holds, reports
from overbear_rules.model.changes import SetMark
from overbear_rules.model.creature import Footing, Mark

from ..d35e.conditions import KEYS
from ..exchanges.situation import leads_of
from ..protocol.mirror import SceneData
from ..table.table import Table
from ..world.mirror import OFF_THE_MAP, Mirror, TrackedToken
from ..world.world import World


def scenes_deleted(mirror: Mirror, existing: Collection[str] | None) -> list[SceneData]:
    """As empty scenes, those on which tokens are remembered and which no longer exist."""
    if existing is None:
        return []
    gone = {token.data.scene for token in mirror.tokens.values()} - {*existing, OFF_THE_MAP}
    return [SceneData(id=id, roster=[]) for id in sorted(gone)]


def take_departure(table: Table, id: str) -> None:
    """A token has been deleted."""
    world, mirror, life_cycle = table.world, table.world.mirror, table.life_cycle
    if token := mirror.tokens.get(id):
        for exchange in table.history.open:
            if id in leads_of(exchange.act):
                life_cycle.end(exchange)
        life_cycle.note_edit(token.creature, token.creature.but(hidden=True))
        is_tied = token.creature.holds or token.creature.effects or mirror.riders_of(id)
        if mirror.is_in_play(id) and is_tied:
            life_cycle.start(reports.deleted(id), at_once=True)
        if not token.data.linked:
            world.outbox.drop_writes_to(id)
        world.corrections.forget(token.data)
    if token and (timers := _timers_on_the_sheet(world, mirror.tokens[id])):
        mirror.put_token(_off_the_map(mirror.tokens[id], timers))
    else:
        mirror.remove_token(id)


def hand_timers_on(table: Table) -> None:
    """From each token that is deleted or out of play, to one of the same actor that is in play."""
    world, mirror = table.world, table.world.mirror

    def is_present(id: str) -> bool:
        return mirror.is_in_play(id) and mirror.is_on_a_map(id)

    for id in [id for id in mirror.stateful_tokens if not is_present(id)]:
        timers = _timers_on_the_sheet(world, mirror.tokens[id])
        twins = mirror.twins_of(mirror.tokens[id].data, mirror.tokens) if timers else []
        if heir := next((twin.id for twin in twins if is_present(twin.id)), None):
            table.life_cycle.apply([SetMark(id, timer, False) for timer in timers])
            table.life_cycle.apply([SetMark(heir, timer, True) for timer in timers])
            table.life_cycle.look_at(heir)  # It may have been woken by hand meanwhile.
    for id in mirror.scenes[OFF_THE_MAP].tokens:
        if not _timers_on_the_sheet(world, mirror.tokens[id]):
            mirror.remove_token(id)


def _timers_on_the_sheet(world: World, token: TrackedToken) -> tuple[Mark, ...]:
    """The marks that keep a condition on a linked actor's sheet, and last without a hold."""
    rulebook, marks = world.rulebook, token.creature.marks if token.data.linked else ()
    lasting = (mark for mark in marks if outlasts_holds(rulebook, mark))
    return tuple(m for m in lasting if not conditions_caused_by(rulebook, [m]).isdisjoint(KEYS))


def _off_the_map(token: TrackedToken, timers: tuple[Mark, ...]) -> TrackedToken:
    position = replace(token.creature.position, footing=Footing())
    data = token.data.model_copy(update={"scene": OFF_THE_MAP})
    return replace(token, data=data, creature=token.creature.but(marks=timers, position=position))
