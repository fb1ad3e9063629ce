"""What a kind of mark means beyond being remembered: a timer, or a bonus on the next attack."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..model.conditions import Condition
from ..model.creature import Mark
from ..model.words import Named, Words, words

Sign = Literal["opening", "boost", "falling", "fading", "crack", "strikes"]
"""A picture that shows on a token. A mark that has one also has `lasting.<kind>` in the wording."""


@dataclass(frozen=True, slots=True)
class Timer:
    """A kind of mark that does something while it lasts, or when its time is up."""

    kind: str
    when_due: Callable[[Combatant, Mark], Procedure[Outcome]]
    causes: tuple[Condition, ...] = ()
    """The conditions that its bearer has for as long as it lasts."""
    ends_with_hold: bool = False
    """It ends when the hold between its bearer and its `other` does."""
    button: Callable[[Named], Words] | None = None
    """The label of the GM's button that ends it. By default, `timer.<kind>` of the wording."""
    sign: Sign | None = None

    def button_for(self, bearer: Named) -> Words:
        return self.button(bearer) if self.button else words(f"timer.{self.kind}", who=bearer)


@dataclass(frozen=True, slots=True)
class NextAttackBonus:
    """What a mark does to the next attack between its bearer and its `other`, which uses it up."""

    kind: str
    label: str
    attack: int = 0
    ac: int = 0
    denies_dexterity: bool = False
    """Such a mark is for a melee attack, and waits for one."""
    sign: Sign | None = None
