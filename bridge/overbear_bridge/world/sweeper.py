"""Removing from tokens the statuses of ours that no hold accounts for."""

from collections.abc import Iterable

from msgspec import convert

from ..d35e.writes import STATUS_IDS
from ..protocol.writes import Status, Write
from .mirror import Mirror, TrackedToken
from .outbox import new_id
from .unit_of_work import Store
from .world import World


def stray_statuses(mirror: Mirror, token: TrackedToken, shown: Iterable[str]) -> set[str]:
    """The tokens of a linked actor all show its statuses, so a twin's are not stray."""
    ours = set(shown) & STATUS_IDS
    twins = mirror.twins_of(token.data, mirror.stateful_tokens) if ours else []
    return ours - {twin.status.id for twin in (token, *twins) if twin.status}


class StatusSweeper:
    def __init__(self, world: World) -> None:
        self._world = world
        self._asked: Store[set[str]] = world.work.store("swept")
        """By token, the stray statuses that we have already asked to have removed."""

    def sweep(self, token: TrackedToken, is_new: bool) -> None:
        shown = [*token.data.remnants, *(token.data.statuses if is_new else ())]
        stray = stray_statuses(self._world.mirror, token, shown)
        if stray and self._asked.get(token.id) != stray:  # Once is enough, even if it is rejected.
            off = [convert({"id": id, "on": False}, Status) for id in sorted(stray)]
            self._world.outbox.write(Write(id=new_id(), token=token.id, statuses=off))
        self._asked.put(token.id, stray or None)
