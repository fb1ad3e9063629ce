"""Damage rolls, and questions about hit points.

The driver applies damage, so that a procedure never sees a total. That is what lets `odds` keep
hit points as a distribution, and branch only on what a procedure asks.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from ..model.changes import Change, SetItem, Wound
from ..model.creature import Health, Item
from ..model.damage import DamagePart, Harm
from ..model.health import UNLIVING, wounded
from ..model.words import Secret, Words, told_to, words
from .damage_roll import breadth_of, roll_parts, ways_to_harm
from .fight import Combatant
from .rolling import Entry, Roller
from .state import Unsettled, health_of
from .steps import Procedure

State = TypeVar("State", Health, int)
Answer = TypeVar("Answer", bound=Hashable)


class Injury(NamedTuple):
    """What a procedure learns of damage. It is true if any got through."""

    hurt: bool
    answer: Any = None
    """The answer to what the damage `asks` about the amount."""

    def __bool__(self) -> bool:
        return self.hurt


@dataclass(slots=True)
class Damage(ABC, Generic[State]):
    key: str
    text: Words
    source: Combatant | None
    victim: Combatant
    parts: tuple[DamagePart, ...]
    """The first is the blow itself, which deals at least 1 before it is reduced."""
    asks: Callable[[int], Hashable] | None = None
    """A question about the amount that gets through, such as whether it is at least 10."""

    @property
    @abstractmethod
    def pool(self) -> tuple[str, str]:
        """The id of the creature that loses the hit points, and of its item or nothing."""

    @abstractmethod
    def _present(self) -> State: ...

    @abstractmethod
    def after(self, state: State, harm: Harm) -> State: ...

    @abstractmethod
    def band(self, state: State) -> Hashable:
        """States of one band are alike to every procedure that does not ask about them."""

    @abstractmethod
    def _change_to(self, state: State) -> Change: ...

    @abstractmethod
    def verdict(self, harm: Harm) -> Words: ...

    def _change_to_any(self, states: Sequence[State]) -> Change:
        """For odds: the change to a state that stands for all of these, which share a band."""
        return self._change_to(states[0])

    def __iter__(self) -> Procedure[Injury]:
        injury: Injury = yield self
        return injury

    def injury(self, harm: Harm) -> Injury:
        return Injury(any(harm), self.asks(sum(harm)) if self.asks else None)

    def felt(self, harm: Harm) -> Harm:
        """What is left once the victim has ignored what it can. It is rolled all the same."""
        return harm

    def play(self, key: str, roller: Roller) -> tuple[Harm, Entry]:
        harm, rolls = roll_parts(key, roller, self.parts, self.text, self.source, self.victim)
        return self.felt(harm), Entry(self.text, rolls, self.verdict(self.felt(harm)))

    def harms(self) -> Counter[Harm]:
        """In how many ways each amount gets through."""
        return ways_to_harm(self.parts)

    @property
    def likeness(self) -> Hashable:
        """All that `harms` depends on."""
        return type(self), self.parts

    @property
    def breadth(self) -> int:
        """The most that its dice can show. Finding `harms` takes about the square of it."""
        return breadth_of(self.parts)


@dataclass(slots=True)
class CreatureDamage(Damage[Health]):
    critical: tuple[Fraction, tuple[DamagePart, ...]] | None = None
    """For odds: the chance that the hit was critical, and the parts that it then deals."""

    def harms(self) -> Counter[Harm]:
        usual = ways_to_harm(self.parts)
        weighted = [(usual, 1)]
        if self.critical:
            chance, worse = self.critical[0], ways_to_harm(self.critical[1])
            usual_weight = (chance.denominator - chance.numerator) * worse.total()
            weighted = [(usual, usual_weight), (worse, chance.numerator * usual.total())]
        felt: Counter[Harm] = Counter()
        for harms, weight in weighted:
            for harm, ways in harms.items():
                felt[self.felt(harm)] += ways * weight
        return felt

    @property
    def likeness(self) -> Hashable:
        return type(self), self.parts, self.critical, self.victim.stats.type in UNLIVING

    @property
    def breadth(self) -> int:
        return breadth_of(self.critical[1] if self.critical else self.parts)

    @property
    def pool(self) -> tuple[str, str]:
        return self.victim.id, ""

    def felt(self, harm: Harm) -> Harm:
        return Harm(harm.lethal) if self.victim.stats.type in UNLIVING else harm

    def _present(self) -> Health:
        return health_of(self.victim)

    def after(self, state: Health, harm: Harm) -> Health:
        return wounded(state, harm)

    def band(self, state: Health) -> Hashable:
        return self.victim.fight.rulebook.conditions_from_wounds(state, self.victim.stats)

    def _change_to(self, state: Health) -> Change:
        return Wound.between(self.victim.id, self._present(), state)

    def verdict(self, harm: Harm) -> Words:
        only_nonlethal = all(part.nonlethal for part in self.parts)
        if only_nonlethal and self.victim.stats.type in UNLIVING:
            return words("damage.ignored")
        if all(harm):
            taken = words("damage.mixed", lethal=harm.lethal, nonlethal=harm.nonlethal)
        else:
            key = "damage.nonlethal" if only_nonlethal or harm.nonlethal else "damage.lethal"
            taken = words(key, amount=sum(harm))
        return words("text", text=told_to(self.known_to, taken, words("damage.dealt")))

    @property
    def known_to(self) -> tuple[str, ...] | None:
        """The amount is for the victim's owner. The striker's may know it too, unless that would
        give a defense away; for anyone else it would give the striker's bonus away. None if there
        is neither a defense nor a striker, and so anyone may know."""
        if any(part.reduction or part.share or part.regenerated for part in self.parts):
            return (self.victim.id,)
        return (self.victim.id, self.source.id) if self.source else None


@dataclass(slots=True)
class HarmlessDamage(CreatureDamage):
    """A damage roll that nobody takes. The answer to it is its total."""

    @staticmethod
    def like(real: CreatureDamage) -> "HarmlessDamage":
        return HarmlessDamage(
            real.key, real.text, real.source, real.victim, real.parts, int, real.critical
        )

    def felt(self, harm: Harm) -> Harm:
        return harm

    def after(self, state: Health, harm: Harm) -> Health:
        return state

    def verdict(self, harm: Harm) -> Words:
        return words("damage.not_taken")


@dataclass(slots=True)
class DamageToAPart(HarmlessDamage):
    """It is dealt to a part of a creature, such as a gizzard, and costs it no hit points."""

    def verdict(self, harm: Harm) -> Words:
        return CreatureDamage.verdict(self, Harm(sum(harm)))


@dataclass(slots=True)
class ItemDamage(Damage[int]):
    """An item that is left with no hit points is broken."""

    item_id: str = ""
    _most: int = field(init=False)

    def __post_init__(self) -> None:
        self._most = self.item.hit_points

    @property
    def item(self) -> Item:
        return next(item for item in self.victim.items if item.id == self.item_id)

    @property
    def pool(self) -> tuple[str, str]:
        return self.victim.id, self.item_id

    @property
    def has_broken_it(self) -> bool:
        return self.item.damage == self.item.hit_points

    def _present(self) -> int:
        return self.item.damage

    def after(self, state: int, harm: Harm) -> int:
        return min(self._most, state + harm.lethal)

    def band(self, state: int) -> Hashable:
        return state >= self._most

    def _change_to(self, state: int) -> Change:
        return SetItem(self.victim.id, self.item_id, self.item, replace(self.item, damage=state))

    def _change_to_any(self, states: Sequence[int]) -> Change:
        return self._change_to(Unsettled(states[0]) if len(states) > 1 else states[0])

    def verdict(self, harm: Harm) -> Words:
        taken = words("damage.lethal", amount=harm.lethal)
        return words("text", text=Secret(self.victim.id, taken, words("damage.dealt")))


@dataclass(slots=True)
class HealthQuestion(Generic[Answer]):
    """A question about a creature's hit points, such as whether it has lost half of them."""

    key: str
    who: Combatant
    asks: Callable[[Health], Answer]

    def __iter__(self) -> Procedure[Answer]:
        answer: Answer = yield self
        return answer
