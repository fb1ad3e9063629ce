"""The drivers' access to a fight. Procedures may not import it, since it shows hit points."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..model.changes import Edit
from ..model.creature import Creature, Health
from .fight import UNHURT, Combatant, Fight, Memory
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
    return tuple([combatant._creature for combatant in fight.combatants.values()])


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
    each = fight.combatants.values()
    hurt = {c.id: c.times_hurt for c in each if type(c.times_hurt) is not int or c.times_hurt}
    return Snapshot(creatures_of(fight), hurt, fight.memory)


def with_earlier_wounds(episode: Snapshot, before: Snapshot) -> Snapshot:
    times_hurt = dict(episode.times_hurt)
    for id, times in before.times_hurt.items():
        times_hurt[id] = times_hurt.get(id, 0) + times
    return Snapshot(episode.creatures, times_hurt, episode.memory)


def either_of(snapshots: Sequence[Snapshot]) -> Snapshot:
    """The first stands for them all, unless they differ in how often someone was hurt."""
    counts = [snapshot.times_hurt for snapshot in snapshots]
    agreed = {}
    for id in {id for count in counts for id in count}:
        each = [count.get(id, 0) for count in counts]
        is_settled = all(type(times) is int for times in each) and len(set(each)) == 1
        agreed[id] = each[0] if is_settled else _UnsettledCount()
    return snapshots[0]._replace(times_hurt=agreed)


def restore(fight: Fight, snapshot: Snapshot) -> None:
    for combatant, creature in zip(fight.combatants.values(), snapshot.creatures, strict=True):
        if combatant._creature is not creature:
            combatant._become(creature)
    for id, times in snapshot.times_hurt.items():
        fight[id].times_hurt = times
    fight.memory = snapshot.memory


def clear(fight: Fight) -> None:
    """Make a fight that has been used ready for another run."""
    fight.begin_afresh()
    for combatant in fight.combatants.values():
        combatant.times_hurt, combatant.damage_taken = 0, UNHURT
