"""Making one of several endings that left the fight alike, but for its hit points."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from ..model.creature import Creature
from .hit_points import HitPoints, mixed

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
        self._numbers: dict[Hashable, int] = {}
        self._of_items: dict[int, tuple[object, int]] = {}
        self._of_creature: dict[int, tuple[object, int]] = {}
        """By identity, which is quick. Each object is kept so that no other takes its identity."""

    def of(self, creatures: Sequence[Creature]) -> Hashable:
        known = self._of_creature
        return tuple([(known.get(id(each)) or self._learn(each))[1] for each in creatures])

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
    known = {id for ending in alike for id, part in ending.hit_points.pools if not part}
    for ending in alike[1:]:
        pairs = zip(first.creatures, ending.creatures, strict=True)
        known |= {one.id for one, other in pairs if one is not other and one.health != other.health}
    uncertain = [at for at, creature in enumerate(first.creatures) if creature.id in known]
    parts = []
    for chance, creatures, hit_points, _ in alike:
        for at in uncertain:
            hit_points = hit_points.including((creatures[at].id, ""), creatures[at].health)
        parts.append((chance, hit_points))
    chance = sum([ending.chance for ending in alike[1:]], first.chance)
    return first._replace(chance=chance, hit_points=mixed(parts))
