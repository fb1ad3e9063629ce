"""Trying a change to an exchange, to show the GM what it would do. Nothing is changed."""

from collections.abc import Iterator
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple

from overbear_rules.api import Result
from overbear_rules.model.changes import (
    Change,
    SetCondition,
    SetHold,
    SetItem,
    SetMark,
    differences,
    net,
    undoing,
)

from ..world.world import World
from .dependents import dependents
from .difference import as_of_now, difference, wanted_of
from .exchange import Exchange
from .history import History
from .replay import replay
from .summary import Summary


class Trial(NamedTuple):
    exchange: Exchange
    """The exchange with the change made to it."""
    result: Result
    changes: list[Change]
    """What applying it would change on the table."""
    later: list[Summary]
    """The exchanges that would have to be undone first."""


def try_out(world: World, history: History, changed: Exchange, is_new_play: bool = False) -> Trial:
    """Raises DiceError if an override gives a die a face that it does not have.

    If it would ask questions again, all that its actor and its target have done since is in doubt,
    unless it `is_new_play`, such as an AoO that is granted afterwards.
    """
    result = replay(world.rulebook, changed, replace(changed.inputs, lists_every_option=True))
    wanted = wanted_of(world, replace(changed, needs_approval=False), result)
    to_come = difference(changed, wanted)
    changes = as_of_now(world, changed, to_come)
    if reopens := result.waiting is not None and not changed.is_open:
        unattended = replace(changed.inputs, unattended=True, own_dice=())
        foreseen = net(
            [*undoing(result.changes), *replay(world.rulebook, changed, unattended).changes]
        )
        to_come += [change for change in foreseen if isinstance(change, SetMark)]
    later = (
        dependents(world, history, changed, to_come, reopens and not is_new_play)
        if to_come or reopens
        else []
    )
    return Trial(changed, result, changes, later)


def changed_since(world: World, exchange: Exchange) -> Iterator[Change]:
    """How the conditions, holds and gear of its parties differ from those that it began with."""
    for then in exchange.situation.creatures:
        if then.id in exchange.parties and then.id in world.mirror.tokens:
            for edit in differences(then, world.mirror.creature(then.id)):
                if isinstance(edit, SetCondition | SetHold | SetItem):
                    yield edit


def version_of(exchange: Exchange, later: list[Summary], *shown: object) -> str:
    """It differs whenever what the GM would be confirming does."""
    states = [(exchange.id, exchange.state, exchange.digest)]
    states += [(each.id, each.state, each.digest) for each in later]
    return blake2b(repr((states, shown)).encode(), digest_size=8).hexdigest()
