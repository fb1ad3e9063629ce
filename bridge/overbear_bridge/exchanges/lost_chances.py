"""Finding whose prompt or answer has come to nothing, or who has had one chance too many."""

from collections.abc import Iterable

from overbear_rules.api import Result, is_an_aoo_too_many, strikers_of
from overbear_rules.model.changes import Change

from ..world.world import World
from .exchange import Exchange
from .history import History


def those_let_down(history: History, exchange: Exchange, after: Result | None) -> list[str]:
    """The creatures that were being asked, or were waiting to strike, and now never will.

    With no result after, the exchange has been stopped.
    """
    stored, before = history.open_one(exchange.id), history.result_of(exchange)
    if stored is None or before is None:
        return []
    was_withheld = stored.needs_approval  # Then nobody has been told of anything yet.
    said = exchange.inputs.given.keys() | exchange.inputs.overrides.keys() if after else set()
    asked = before.questions.items()
    expecting = [q.who.id for key, q in asked if key not in said and not q.for_gm]
    expecting += before.in_line
    if after is None:
        return list(dict.fromkeys(expecting))
    expecting += after.called_off.keys() - (() if was_withheld else before.called_off.keys())
    served = {question.who.id for question in after.questions.values()}
    served |= after.in_line.keys() | (strikers_of(after) - strikers_of(before))
    return [id for id in dict.fromkeys(expecting) if id not in served]


def those_overdrawn(world: World, late_changes: Iterable[Change]) -> list[str]:
    """A late AoO is judged as of its own instant, so its striker may have spent that one since."""
    mirror = world.mirror
    return [
        change.who
        for change in late_changes
        if mirror.is_in_play(change.who)
        and is_an_aoo_too_many(world.rulebook, mirror.creature(change.who), change)
    ]
