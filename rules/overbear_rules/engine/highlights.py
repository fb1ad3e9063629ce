"""What an exchange did besides reaching its outcome, for whoever sums it up."""

from dataclasses import dataclass
from typing import NamedTuple

from ..model.damage import Harm
from ..model.words import Words
from .steps import Outcome


@dataclass(slots=True, eq=False)
class Reaction:
    """An attack of opportunity."""

    who: str
    victim: str
    verb: str
    title: Words
    outcome: Outcome | None = None
    """None for as long as it waits."""


class Wounding(NamedTuple):
    """Damage that was dealt to a creature, even if none of it got through."""

    source: str | None
    victim: str
    harm: Harm
    known_to: tuple[str, ...] | None
    """The creatures whose owners may be told the amount. None if anyone may."""
    within: Reaction | None
    """The innermost attack of opportunity that it was part of."""
