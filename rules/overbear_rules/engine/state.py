"""The drivers' access to a fight. Procedures may not import it, since it shows hit points."""

from collections.abc import Mapping, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any, NamedTuple

from ..model.changes import Edit
from ..model.creature import Creature, Health
from .fight import Combatant, Fight, Memory
from .steps import NoOdds


def apply(fight: Fight, change: Edit) -> bool:
    """Make a change, and tell whether it changed anything."""
    combatant = fight.combatants[change.who]
    changed = change.applied_to(combatant._creature)
    if changed is combatant._creature:
        return False
    combatant._become(changed)
    fight.memory = {}
    return True


def creatures_of(fight: Fight) -> tuple[Creature, ...]:
    return tuple(fight._creatures)


def health_of(combatant: Combatant) -> Health:
    return combatant._creature.health


class Unsettled(int):
    """A number that has several values while odds are found, and so cannot be used."""

    def _refuse(self, *_: object) -> Any:
        raise NoOdds("a procedure read a number that depends on how the dice fell")

    __lt__ = __le__ = __gt__ = __ge__ = __add__ = __radd__ = __sub__ = __rsub__ = _refuse
    __mul__ = __rmul__ = __floordiv__ = __truediv__ = __mod__ = __neg__ = __int__ = _refuse


class _UnsettledCount(Unsettled):
    """It can be counted on from, and stays unsettled."""

    __bool__ = __eq__ = __ne__ = Unsettled._refuse
    __hash__ = int.__hash__

    def _stay(self, *_: object) -> Any:
        return self

    __add__ = __radd__ = _stay


class Snapshot(NamedTuple):
    creatures: tuple[Creature, ...]
    times_hurt: Mapping[str, int]
    """Of those that have been hurt at all."""
    memory: Memory


def snapshot_of(fight: Fight) -> Snapshot:
    return Snapshot(creatures_of(fight), dict(fight.times_hurt), fight.memory)


def with_earlier_wounds(episode: Snapshot, before: Snapshot) -> Snapshot:
    times_hurt = dict(episode.times_hurt)
    for id, times in before.times_hurt.items():
        times_hurt[id] = times_hurt.get(id, 0) + times
    return Snapshot(episode.creatures, times_hurt, episode.memory)


def either_of(snapshots: Sequence[Snapshot]) -> Snapshot:
    """The first stands for them all, unless they differ in how often someone was hurt."""
    agreed = {}
    for id in {id for snapshot in snapshots for id in snapshot.times_hurt}:
        each = [snapshot.times_hurt.get(id, 0) for snapshot in snapshots]
        is_settled = all(type(times) is int for times in each) and len(set(each)) == 1
        agreed[id] = each[0] if is_settled else _UnsettledCount()
    return snapshots[0]._replace(times_hurt=agreed)


def restore(fight: Fight, snapshot: Snapshot) -> None:
    for index in where_they_differ(fight._creatures, snapshot.creatures):
        fight._in_order[index]._become(snapshot.creatures[index])
    fight.times_hurt |= snapshot.times_hurt
    fight.memory = snapshot.memory


def where_they_differ(these: Sequence[Creature], those: Sequence[Creature]) -> list[int]:
    """The places at which two states of one fight do not have the very same creature."""
    assert len(these) == len(those)
    return list(compress(count(), map(is_not, these, those)))
