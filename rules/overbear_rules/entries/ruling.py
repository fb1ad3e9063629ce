"""A point on which the GM chooses how the table plays."""

from dataclasses import dataclass

from ..engine.fight import Combatant
from ..model.rulings import Rulings, RulingValue


@dataclass(frozen=True, slots=True)
class Ruling:
    """It is true or false, unless it has `choices` or `numbers`."""

    name: str
    default: RulingValue
    choices: tuple[str, ...] = ()
    numbers: range | None = None

    def allows(self, value: object) -> bool:
        if isinstance(value, bool):
            return not self.choices and self.numbers is None
        return value in (self.numbers or ()) if isinstance(value, int) else value in self.choices

    def value_in(self, rulings: Rulings) -> RulingValue:
        """A stored value that it no longer allows gives way to its default."""
        value = rulings.by_name().get(self.name, self.default)
        return value if self.allows(value) else self.default

    def value_for(self, creature: Combatant) -> RulingValue:
        """What the GM has chosen, at the table where this creature is."""
        if creature.fight.rulebook.rulings.get(self.name) != self:
            raise ValueError(f"the ruling {self.name!r} is not among the ENTRIES")
        return self.value_in(creature.fight.rulings)
