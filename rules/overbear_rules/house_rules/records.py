"""What a house rule lists in its `ENTRIES`.

These stand in front of the rulebook's own entries, which may then change in any release. Each
checks itself as it is made, so that a mistake is reported on its own line.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from inspect import signature
from typing import Literal

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, agrees
from ..entries.maneuver import Attempt, Cost
from ..entries.ruling import Ruling
from ..model.modifiers import Modifiers
from ..model.words import Words
from .steps import sentences_for
from .wording import checked_words, kind_of

ROLLS = (
    "attack", "ac", "save", "fortitude", "reflex",
    "trip", "bull_rush", "overrun", "disarm", "sunder", "grapple", "stability",
)  # fmt: skip
REACTIONS = ("counter_trip", "counter_disarm", "step_aside", "reversal")
COSTS = (Cost.ATTACK, Cost.STANDARD, Cost.MOVE, Cost.FULL_ROUND, Cost.FREE)

_VERB = "[a-z][a-z0-9-]{0,39}", "small letters, digits and hyphens"
_NAME = "[a-z][a-z0-9_]{0,39}", "small letters, digits and underscores"
_CHOICE = "[a-z0-9][a-z0-9-]{0,39}", "small letters, digits and hyphens"
_ID = r"[^\W\d_]+([ '-][^\W\d_]+){0,9}", "the words of its name on a sheet, in small letters"


@dataclass(frozen=True, slots=True)
class Maneuver:
    """An act against one living creature within the actor's natural reach."""

    verb: str
    perform: Callable[[Attempt], Procedure[Outcome]]
    _: KW_ONLY
    refusals: Callable[[Attempt], Iterable[Words]] | None = None
    cost: Cost = Cost.ATTACK
    provokes: bool = False
    """The target gets an AoO first, and any damage ends the attempt."""
    as_aoo: bool = False
    """It can be made as an AoO, and be a standing answer to one."""
    needs: str = ""
    """The id of an ability, without which a creature does not have it."""

    def __post_init__(self) -> None:
        _check_name("a verb", self.verb, _VERB)
        _check_function("perform", self.perform, "attempt")
        _check_function("refusals", self.refusals, "attempt", optional=True)
        if self.cost not in COSTS:
            raise ValueError(f"cost must be one of: {', '.join(map(str, COSTS))}")


@dataclass(frozen=True, slots=True)
class SpecialMove:
    """A special move of the Twilight rules. Its effect follows a won check."""

    verb: str
    effect: Callable[[Attempt], Procedure[Words]]
    _: KW_ONLY
    refusals: Callable[[Attempt], Iterable[Words]] | None = None

    def __post_init__(self) -> None:
        _check_name("a verb", self.verb, _VERB)
        _check_function("effect", self.effect, "attempt")
        _check_function("refusals", self.refusals, "attempt", optional=True)


@dataclass(frozen=True, slots=True)
class Ability:
    """A feat or a trait, which any sheet has that holds an item of its name."""

    id: str
    kind: Literal["feat", "trait"] = "feat"
    _: KW_ONLY
    bonuses: Mapping[str, Modifiers | Callable[[Combatant, Combatant | None], Modifiers]] = field(
        default_factory=dict
    )
    spares_aoo: Collection[str] = ()
    """The verbs with which its owner does not provoke its target."""
    denies: Collection[str] = ()
    """The reactions that its owner's targets do not get."""
    after_hit: Callable[[Combatant, Combatant], Procedure[Outcome | None]] | None = None
    correctable: bool = False
    """The creature dialog has a field for it."""

    def __post_init__(self) -> None:
        _check_name("an ability's id", self.id, _ID)
        check_among("kind", [self.kind], ("feat", "trait"))
        if not isinstance(self.bonuses, Mapping):
            raise TypeError(f"bonuses must be a dict, not {kind_of(self.bonuses)}")
        check_among("bonuses", list(self.bonuses), ROLLS)
        for roll, bonus in self.bonuses.items():
            if not isinstance(bonus, tuple):
                wanted = f"the bonus on {roll}, unless it is modifiers(…),"
                _check_function(wanted, bonus, "owner", "foe")
        check_among("denies", self.denies, REACTIONS)
        _check_function("after_hit", self.after_hit, "owner", "victim", optional=True)
        if self.correctable and self.kind != "trait":
            raise ValueError("only a trait can be correctable")


@dataclass(frozen=True, slots=True)
class Question:
    """A question of yes or no, for which a creature may have a standing answer."""

    name: str

    def __post_init__(self) -> None:
        _check_name("a question's name", self.name, _NAME)

    def ask(self, who: Combatant, text: Words) -> Procedure[bool]:
        """Whether the creature's owner says yes. In odds, and with nobody to ask, it is yes."""
        if self.name not in who.fight.rulebook.standing_answers:
            raise ValueError(f"the question {self.name!r} is not among the ENTRIES")
        text = checked_words(text, sentences_for(who))
        return (yield from agrees(who, self.name, text, while_=lambda: True))


def check_ruling(ruling: Ruling) -> None:
    """Raises ValueError."""
    _check_name("a ruling's name", ruling.name, _NAME)
    name, choices, numbers = f"the ruling {ruling.name!r}", ruling.choices, ruling.numbers
    if not isinstance(choices, tuple | list):
        raise ValueError(f"{name} needs a tuple of texts as its choices")
    for choice in choices:
        _check_name(f"a choice of {name}", choice, _CHOICE)
        if choice in ("name", "hint"):
            raise ValueError(f"{name} cannot have {choice!r} as a choice")
    if numbers is not None and (choices or not isinstance(numbers, range) or numbers.step != 1):
        raise ValueError(f"{name} needs either choices, or numbers such as range(5, 31)")
    if not ruling.allows(ruling.default):
        raise ValueError(
            f"the default of {name} must be True, False, or among its choices or numbers"
        )


def check_among(what: str, given: object, known: Collection[str]) -> None:
    if not isinstance(given, tuple | list | set | frozenset):
        raise TypeError(f"{what} must be a tuple, not {kind_of(given)}")
    for name in given:
        if name not in known:
            raise ValueError(f"{what} cannot be {name!r}; use one of: {', '.join(known)}")


def _check_name(what: str, name: object, form: tuple[str, str]) -> None:
    if not (isinstance(name, str) and re.fullmatch(form[0], name) and name == name.casefold()):
        raise ValueError(f"{what} is made of {form[1]}, unlike {name!r}")


def _check_function(what: str, function: object, *arguments: str, optional: bool = False) -> None:
    if optional and function is None:
        return
    try:
        signature(function).bind(*arguments)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        raise TypeError(f"{what} must be a function of ({', '.join(arguments)})") from None
