"""Making one of several endings that left the fight alike, but for its hit points."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from ..model.creature import Creature
from .hit_points import HitPoints, mixed
from .state import where_they_differ

if TYPE_CHECKING:
    from ..rulebook import Rulebook


class Ending(NamedTuple):
    chance: Fraction
    creatures: tuple[Creature, ...]
    """The hit points that each has stand for all those that it may have."""
    hit_points: HitPoints = HitPoints()
    outcome: Any = None


class Looks:
    """Numbers all that an exchange can change in a creature, and a procedure can see unasked."""

    def __init__(self, rulebook: "Rulebook") -> None:
        self._band = rulebook.conditions_from_wounds
        self._first: Sequence[Creature] = ()
        self._numbers: dict[Hashable, int] = {}
        self._of_items: dict[int, tuple[object, int]] = {}
        self._of_creature: dict[int, tuple[object, int]] = {}
        """By identity, which is quick. Each object is kept so that no other takes its identity."""

    def of(self, creatures: Sequence[Creature]) -> Hashable:
        """It lists only those who look different from the first time that it saw them."""
        first = self._first = self._first or creatures
        known, changed = self._of_creature.get, []
        for at in where_they_differ(first, creatures):
            _, now = known(id(creatures[at])) or self._learn(creatures[at])
            _, at_first = known(id(first[at])) or self._learn(first[at])
            if now != at_first:
                changed.append((at, now))
        return tuple(changed)

    def _learn(self, c: Creature) -> tuple[object, int]:
        if id(c.items) not in self._of_items:
            self._of_items[id(c.items)] = c.items, self._number(c.items)
        items, band = self._of_items[id(c.items)][1], self._band(c.health, c.stats)
        looks = c.position, c.conditions, items, c.holds, c.marks, band
        return self._of_creature.setdefault(id(c), (c, self._number(looks)))

    def _number(self, looks: Hashable) -> int:
        return self._numbers.setdefault(looks, len(self._numbers))


def damaged_parts(hit_points: HitPoints) -> Hashable:
    """A procedure may read an item's damage while it is certain, so that has to be alike too."""
    parts = (pool for pool in hit_points.pools if pool[1])
    return frozenset([(pool, len(hit_points.some_states(pool)) > 1) for pool in parts])


def as_one(alike: Sequence[Ending]) -> Ending:
    """The first stands for all. They must have the same looks and the same damaged parts."""
    first = alike[0]
    if len(alike) == 1:
        return first
    uncertain = {
        first.creatures[at].id
        for ending in alike[1:]
        for at in where_they_differ(first.creatures, ending.creatures)
        if first.creatures[at].health != ending.creatures[at].health
    }
    uncertain |= {id for ending in alike for id, part in ending.hit_points.pools if not part}
    parts = [(ending.chance, _including(ending, uncertain)) for ending in alike]
    chance = sum([ending.chance for ending in alike[1:]], first.chance)
    return first._replace(chance=chance, hit_points=mixed(parts))


def _including(ending: Ending, ids: set[str]) -> HitPoints:
    """What it knows of hit points, with a pool for each of these creatures."""
    hit_points = ending.hit_points
    if missing := {id for id in ids if (id, "") not in hit_points.pools}:
        for creature in ending.creatures:
            if creature.id in missing:
                hit_points = hit_points.including((creature.id, ""), creature.health)
    return hit_points
