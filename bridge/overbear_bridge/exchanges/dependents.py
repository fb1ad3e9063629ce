"""Finding the later exchanges that built on one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from overbear_rules.model.changes import Change, SetMark, net
from overbear_rules.model.creature import Mark

from ..world.world import World
from .exchange import Exchange
from .history import History
from .meanwhile import results_for
from .situation import leads_of
from .summary import Summary


def dependents(
    world: World,
    history: History,
    exchange: Exchange,
    to_come: Sequence[Change] = (),
    reopens: bool = False,
) -> list[Summary]:
    """The later exchanges that built on this one, or on one of those. The latest comes first.

    They may have built on what it did, or on its not having made the changes `to_come`. If it
    `reopens`, anything may yet happen to its actor and its target.
    """
    at_stake, found = _AtStake(), []
    at_stake.add([*net(exchange.changes), *to_come], leads_of(exchange.act) if reopens else ())
    for later in history.after(exchange, at_stake.concerns):
        if later.stands and (
            at_stake.was_relied_on_by(later) or _spent_the_same(world, later, exchange, to_come)
        ):
            found.append(later)
            at_stake.add(net(later.marking), later.altered)
    return found[::-1]


class _AtStake:
    """What would be different if the exchanges that have been found so far were changed."""

    def __init__(self) -> None:
        self._altered: set[str] = set()
        self._marks_given: defaultdict[str, set[Mark]] = defaultdict(set)

    def add(self, changes: Iterable[Change], altered: Iterable[str]) -> None:
        self._altered.update(altered)
        for change in changes:
            if isinstance(change, SetMark):
                self._marks_given[change.who].update([change.mark] if change.on else ())
            else:
                self._altered.add(change.who)

    def concerns(self, creature: str) -> bool:
        return creature in self._altered or creature in self._marks_given

    def was_relied_on_by(self, later: Summary) -> bool:
        """A mark, such as a spent action, matters only to an exchange that began while it stood."""
        return not self._altered.isdisjoint(later.parties) or any(
            mark in self._marks_given.get(party, ()) for party, mark in later.marks_seen
        )


def _spent_the_same(
    world: World, later: Summary, earlier: Exchange, to_come: Sequence[Change]
) -> bool:
    """Whether it spent an AoO or an action that the earlier one is about to have spent first."""
    spent = _marks_given_in(later.marking)
    return not spent.isdisjoint(_marks_given_in(to_come)) and not spent.isdisjoint(
        _marks_given_in(results_for(world, later.instant, earlier, to_come))
    )


def _marks_given_in(changes: Iterable[Change]) -> set[tuple[str, str, str]]:
    given = (change for change in changes if isinstance(change, SetMark) and change.on)
    return {(change.who, change.mark.kind, change.mark.other) for change in given}
