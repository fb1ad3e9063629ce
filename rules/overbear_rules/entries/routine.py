"""What a full attack is: a routine of strikes, any of which a maneuver may replace."""

from typing import NamedTuple

from ..model.modifiers import Modifiers
from ..model.stats import Attack
from ..model.words import Words

MAIN_HAND = 0


class Strike(NamedTuple):
    """One attack of a full attack."""

    weapons: tuple[Attack, ...]
    """What it can be made with, the usual one first. It is empty if its weapon has been lost."""
    penalties: Modifiers = ()
    """They are not in its weapons' bonuses, and apply to whatever takes its place."""
    limb: int = MAIN_HAND
    """One limb's strikes are made in order, so making one gives up those before it."""

    def weapon_called(self, name: str) -> Attack | None:
        return next((a for a in self.weapons if name in (a.id, a.name, a.weapon.name)), None)


class Routine(NamedTuple):
    """One way in which a creature can make a full attack."""

    id: str
    """Up to any colon, it is also the key of its name in the wording, under `routine`."""
    strikes: tuple[Strike, ...]
    """The main hand's come first. The option `attack` counts them from 1."""
    chosen: bool = False
    """It is a full attack from its first strike, at a price, so it is never assumed."""
    all_round: Modifiers = ()
    """What it takes from base attack until the creature's next turn. The ability that gives the
    routine adds this to attack rolls."""

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]


class Replaced(NamedTuple):
    """The strike whose place an attempt takes."""

    routine: Routine
    number: int
    """It counts from 1."""
    strike: Strike
    refusal: Words | None = None
    """Why the creature has no such strike to make."""
    follows_others: bool = False
    """Another strike has been made or given up, so this one needs a full attack."""
    is_spent: bool = False
    gives_up: tuple[int, ...] = ()
    """The numbers of the same limb's earlier strikes that have not been made."""
