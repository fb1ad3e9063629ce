"""The closed set of things that can happen to a creature. Each can be reversed."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from ..model.conditions import Condition
from ..model.creature import Creature, Health, Hold, Item, Mark, Position
from ..model.stats import Stats

Fact = TypeVar("Fact", Hold, Mark)


@dataclass(frozen=True, slots=True)
class SetCondition:
    who: str
    condition: Condition
    on: bool
    kind: Literal["condition"] = "condition"

    def applied_to(self, creature: Creature) -> Creature:
        if (self.condition in creature.conditions) == self.on:
            return creature
        return creature.but(conditions=creature.conditions ^ {self.condition})

    def reversed(self) -> "SetCondition":
        return SetCondition(self.who, self.condition, not self.on)


@dataclass(frozen=True, slots=True)
class Wound:
    """Differences rather than totals, so that reversing one keeps any healing since."""

    who: str
    hp: int = 0
    nonlethal: int = 0
    temporary: int = 0
    kind: Literal["wound"] = "wound"

    @staticmethod
    def between(who: str, before: Health, after: Health) -> "Wound":
        return Wound(
            who,
            after.hp - before.hp,
            after.nonlethal - before.nonlethal,
            after.temporary - before.temporary,
        )

    @property
    def harm(self) -> int:
        """The damage of every kind that it amounts to. Healing is less than 0."""
        return self.nonlethal - self.hp - self.temporary

    def plus(self, other: "Wound") -> "Wound":
        hp, nonlethal = self.hp + other.hp, self.nonlethal + other.nonlethal
        return Wound(self.who, hp, nonlethal, self.temporary + other.temporary)

    def applied_to(self, creature: Creature) -> Creature:
        hp, nonlethal, temporary = creature.health
        health = Health(
            min(hp + self.hp, max(hp, creature.stats.max_hp)),
            max(0, nonlethal + self.nonlethal),
            max(0, temporary + self.temporary),
        )
        return creature if health == creature.health else creature.but(health=health)

    def reversed(self) -> "Wound":
        return Wound(self.who, -self.hp, -self.nonlethal, -self.temporary)


@dataclass(frozen=True, slots=True)
class Shift:
    who: str
    before: Position
    after: Position
    kind: Literal["shift"] = "shift"

    def applied_to(self, creature: Creature) -> Creature:
        return creature if creature.position == self.after else creature.but(position=self.after)

    @property
    def goes_elsewhere(self) -> bool:
        """Whether the token has to move, rather than just stand differently."""
        before, after = self.before, self.after
        is_there = (before.spot, before.off_grid) == (after.spot, after.off_grid)
        return not is_there or before.footing.mount != after.footing.mount

    def reversed(self) -> "Shift":
        return Shift(self.who, self.after, self.before)


@dataclass(frozen=True, slots=True)
class SetItem:
    who: str
    id: str
    before: Item | None
    after: Item | None
    kind: Literal["item"] = "item"

    def applied_to(self, creature: Creature) -> Creature:
        by_id: dict[str, Item | None] = {item.id: item for item in creature.items}
        by_id[self.id] = self.after
        items = tuple(item for item in by_id.values() if item)
        return creature if items == creature.items else creature.but(items=items)

    def reversed(self) -> "SetItem":
        return SetItem(self.who, self.id, self.after, self.before)


def _toggled(facts: tuple[Fact, ...], fact: Fact, on: bool) -> tuple[Fact, ...]:
    """Kept sorted, so that equal states compare equal however they came about."""
    if on:
        index = bisect(facts, fact)
        return facts[:index] + (fact,) + facts[index:]  # noqa: RUF005
    index = facts.index(fact)
    return facts[:index] + facts[index + 1 :]


@dataclass(frozen=True, slots=True)
class SetHold:
    who: str
    hold: Hold
    on: bool
    kind: Literal["hold"] = "hold"

    def applied_to(self, creature: Creature) -> Creature:
        if (self.hold in creature.holds) == self.on:
            return creature
        return creature.but(holds=_toggled(creature.holds, self.hold, self.on))

    def reversed(self) -> "SetHold":
        return SetHold(self.who, self.hold, not self.on)


@dataclass(frozen=True, slots=True)
class SetMark:
    """A creature may bear the same mark several times, as when it has spent two AoOs."""

    who: str
    mark: Mark
    on: bool
    kind: Literal["mark"] = "mark"

    def applied_to(self, creature: Creature) -> Creature:
        if not self.on and self.mark not in creature.marks:
            return creature
        return creature.but(marks=_toggled(creature.marks, self.mark, self.on))

    def reversed(self) -> "SetMark":
        return SetMark(self.who, self.mark, not self.on)


Change = SetCondition | Wound | Shift | SetItem | SetHold | SetMark


@dataclass(frozen=True, slots=True)
class Restate:
    """Someone edited the creature itself. No procedure does this."""

    who: str
    stats: Stats
    side: str
    hidden: bool
    kind: Literal["restate"] = "restate"

    def applied_to(self, creature: Creature) -> Creature:
        return creature.but(stats=self.stats, side=self.side, hidden=self.hidden)


Edit = Change | Restate


def undoing(changes: Iterable[Change]) -> list[Change]:
    return [change.reversed() for change in changes][::-1]


def net(changes: Iterable[Change]) -> list[Change]:
    """The same effect in the fewest changes: what is done and then undone drops out."""
    switched: defaultdict[SetCondition | SetHold | SetMark, int] = defaultdict(int)
    wounds: dict[str, Wound] = {}
    shifts: dict[str, Shift] = {}
    items: dict[tuple[str, str], SetItem] = {}
    for change in changes:
        match change:
            case Wound(who):
                wounds[who] = wounds[who].plus(change) if who in wounds else change
            case Shift(who):
                shifts[who] = Shift(who, shifts.get(who, change).before, change.after)
            case SetItem(who, id):
                items[who, id] = replace(items.get((who, id), change), after=change.after)
            case _ if change.on:
                switched[change] += 1
            case _:
                switched[change.reversed()] -= 1
    return [
        *(wound for wound in wounds.values() if wound.hp or wound.nonlethal or wound.temporary),
        *(shift for shift in shifts.values() if shift.before != shift.after),
        *(item for item in items.values() if item.before != item.after),
        *(change.reversed() for change, times in switched.items() for _ in range(-times)),
        *(change for change, times in switched.items() for _ in range(times)),
    ]


def differences(before: Creature, after: Creature) -> Iterator[Edit]:
    """The edits that turn one state of a creature into another."""
    who = before.id
    if (before.stats, before.side, before.hidden) != (after.stats, after.side, after.hidden):
        yield Restate(who, after.stats, after.side, after.hidden)
    if before.health != after.health:
        yield Wound.between(who, before.health, after.health)
    if before.position != after.position:
        yield Shift(who, before.position, after.position)
    for condition in sorted(before.conditions ^ after.conditions):
        yield SetCondition(who, condition, condition in after.conditions)
    old, new = ({item.id: item for item in side.items} for side in (before, after))
    for id in old | new:
        if old.get(id) != new.get(id):
            yield SetItem(who, id, old.get(id), new.get(id))
    for hold in sorted({*before.holds} ^ {*after.holds}):
        yield SetHold(who, hold, hold in after.holds)
    had, has = Counter(before.marks), Counter(after.marks)
    yield from (SetMark(who, mark, False) for mark in (had - has).elements())
    yield from (SetMark(who, mark, True) for mark in (has - had).elements())
