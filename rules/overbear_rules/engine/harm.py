"""Damage rolls. The driver applies them, so that a procedure never sees a total.

That is what lets `weigh` keep hit points as a distribution, and branch only on what a procedure
can ask: whether it hurt, and what state it left the creature or item in.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Generic, TypeVar

from ..model.creature import Health, Item
from ..model.dice import Dice, ways_to_roll
from ..model.health import UNLIVING, conditions_of, wounded
from ..model.modifiers import Modifiers, modifiers, total
from ..model.words import Secret, Value, Words, words
from .changes import Change, SetItem, Wound
from .fight import Fighter
from .rolling import Entry, Roller
from .steps import Procedure

State = TypeVar("State", Health, int)


@dataclass(slots=True)
class Harm(ABC, Generic[State]):
    """Yields whether any damage got through."""

    key: str
    text: Words
    source: Fighter | None
    victim: Fighter
    dice: Dice | None
    """None if the formula cannot be read, and someone must be asked for the roll."""
    parts: Modifiers = ()
    reduction: int = 0
    extra: Dice = Dice()  # noqa: RUF009 - frozen
    """Added after the reduction."""

    @property
    @abstractmethod
    def pool(self) -> tuple[str, str]:
        """What it comes off: a creature, and the id of one of its items or nothing."""

    @abstractmethod
    def present(self) -> State: ...

    @abstractmethod
    def after(self, state: State, amount: int) -> State: ...

    @abstractmethod
    def band(self, state: State) -> Hashable:
        """States of one band are alike to every procedure."""

    @abstractmethod
    def change_to(self, state: State) -> Change: ...

    @abstractmethod
    def verdict(self, amount: int) -> Words: ...

    @property
    def ignored(self) -> bool:
        """It is rolled all the same."""
        return False

    def __iter__(self) -> Procedure[bool]:
        hurt: bool = yield self
        return hurt

    def play(self, key: str, roller: Roller) -> tuple[int, Entry]:
        if self.dice is None:
            roll = roller.unreadable(key, self.source or self.victim, self.text)
        else:
            parts = modifiers(damage_bonus=self.dice.flat) + self.parts
            roll = roller.roll(key, self.source, self.text, self.dice.dice, parts)
        rolls, amount = [roll], max(1, roll.total)
        if self.reduction:
            label = words("damage.reduction")
            parts = modifiers(reduction=self.reduction)
            rolls.append(roller.number(f"{key}/reduction", self.victim, label, parts))
            amount = max(0, amount - rolls[-1].total)
        if self.extra != Dice():
            parts = modifiers(damage_bonus=self.extra.flat)
            rolls.append(
                roller.roll(f"{key}/extra", self.source, self.text, self.extra.dice, parts)
            )
            amount += max(0, rolls[-1].total)
        if self.ignored:
            return 0, Entry(self.text, rolls, words("damage.ignored"))
        return amount, Entry(self.text, rolls, self.verdict(amount))

    def amounts(self, dice: Dice) -> Counter[int]:
        """In how many ways each amount gets through. A hit deals at least 1 before reduction."""
        if self.ignored:
            return Counter({0: 1})
        ways: Counter[int] = Counter()
        flat = dice.flat + total(self.parts)
        for rolled, count in ways_to_roll(dice.dice).items():
            through = max(0, max(1, rolled + flat) - self.reduction)
            for more, more_count in ways_to_roll(self.extra.dice).items():
                ways[through + max(0, more + self.extra.flat)] += count * more_count
        return ways


@dataclass(slots=True)
class Wounding(Harm[Health]):
    nonlethal: bool = False
    critical: "tuple[Fraction, Wounding] | None" = None
    """For weighing: the chance that the hit was critical, and what it then deals instead."""

    def amounts(self, dice: Dice) -> Counter[int]:
        usual = Harm.amounts(self, dice)
        if self.critical is None:
            return usual
        chance, instead = self.critical
        worse = instead.amounts(instead.dice or dice)
        usual_weight = (chance.denominator - chance.numerator) * worse.total()
        worse_weight = chance.numerator * usual.total()
        return Counter(
            {
                n: usual[n] * usual_weight + worse[n] * worse_weight
                for n in usual.keys() | worse.keys()
            }
        )

    @property
    def pool(self) -> tuple[str, str]:
        return self.victim.id, ""

    @property
    def ignored(self) -> bool:
        return self.nonlethal and self.victim.stats.type in UNLIVING

    def present(self) -> Health:
        return self.victim.now.health

    def after(self, state: Health, amount: int) -> Health:
        return wounded(state, amount, self.nonlethal)

    def band(self, state: Health) -> Hashable:
        return conditions_of(state, self.victim.stats)

    def change_to(self, state: Health) -> Change:
        return Wound.between(self.victim.id, self.present(), state)

    def verdict(self, amount: int) -> Words:
        key = "damage.nonlethal" if self.nonlethal else "damage.lethal"
        taken = words(key, amount=amount)
        # The amount is for the victim's owner. The striker's may know it too, unless that would
        # give a reduction away; for anyone else it would give the striker's bonus away.
        others: Value = words("damage.dealt")
        if not self.reduction:
            others = Secret(self.source.id, taken, others) if self.source else taken
        return words("text", text=Secret(self.victim.id, taken, others))


@dataclass(slots=True)
class Breaking(Harm[int]):
    item_id: str = ""

    @property
    def item(self) -> Item:
        return next(item for item in self.victim.now.items if item.id == self.item_id)

    @property
    def pool(self) -> tuple[str, str]:
        return self.victim.id, self.item_id

    def present(self) -> int:
        return self.item.damage

    def after(self, state: int, amount: int) -> int:
        return min(self.item.hit_points, state + amount)

    def band(self, state: int) -> Hashable:
        return state >= self.item.hit_points

    def change_to(self, state: int) -> Change:
        return SetItem(self.victim.id, self.item_id, self.item, replace(self.item, damage=state))

    def verdict(self, amount: int) -> Words:
        taken = words("damage.lethal", amount=amount)
        return words("text", text=Secret(self.victim.id, taken, words("damage.dealt")))
