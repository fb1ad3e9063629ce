"""A creature's own numbers for an ability, such as the largest size that it can swallow.

An ability declares each as a `Particular`. `Stats` keeps a creature's values as text, the same
that a scenario, the creature dialog and the sheet reader's data use. A text may speak of the
creature, as "2d8+1.5*str" does, and is worked out when it is asked for.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, TypeVar, cast

from .arms import strength_to_damage
from .damage import ENERGIES
from .dice import Dice
from .modifiers import ability_modifier
from .size import Size, resized
from .stats import Attack, Stats

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

NONE = "none"
MAX_LENGTH = 100

_OF_THE_CREATURE = re.compile(r"(?:^|\+)(?:(?:([0-9](?:\.5)?)\*)?str|(dex|con)|(hd/2))(?=[+-]|$)")


@dataclass(frozen=True, slots=True)
class Kind(Generic[T_co]):
    """What a particular may be."""

    read: Callable[[str], Callable[[Stats], T_co]]
    """From a text to its value for any creature. Raises ValueError, naming what is wrong."""
    write: Callable[[Any], str] = str
    choices: tuple[str, ...] = ()
    """The texts that a dialog lists. With none, the text is typed."""


def _sum(text: str) -> Callable[[Stats], Dice]:
    """Dice and numbers, to which "str", "1.5*str", "dex", "con" and "hd/2" may be added."""
    text = re.sub(r"\s*([-+*/])\s*", r"\1", text)
    terms = _OF_THE_CREATURE.findall(text)
    fixed = Dice.parse(_OF_THE_CREATURE.sub("", text) or "0")

    def term(stats: Stats, multiple: str, score: str, half_hit_dice: str) -> int:
        if half_hit_dice:
            return stats.hit_dice // 2
        if score:
            return ability_modifier(stats.dexterity if score == "dex" else stats.constitution)
        return strength_to_damage(stats.strength, float(multiple or 1))

    return lambda stats: fixed.plus(sum(term(stats, *one) for one in terms))


def _number(text: str) -> Callable[[Stats], int]:
    if not re.fullmatch(r"([+-]?[0-9]{1,4})*", _OF_THE_CREATURE.sub("", text.replace(" ", ""))):
        raise ValueError(f"{text!r} is not a whole number, or a sum such as 10+hd/2+str")
    total = _sum(text)
    return lambda stats: total(stats).flat


def _size(text: str) -> Callable[[Stats], Size]:
    if re.fullmatch(r"[+-][0-8]", text):
        return lambda stats: resized(stats.size, int(text))
    if text not in tuple(Size):
        raise ValueError(f"{text!r} is not a size, such as large, or -1 for one below its own")
    return lambda _: Size(text)


def _attacks(text: str) -> Callable[[Stats], tuple[Attack, ...]]:
    names = [name.strip() for name in text.split(",") if text != NONE]
    return lambda stats: tuple(a for a in stats.attacks if any(map(a.goes_by, names)))


def _names_of(attacks: Iterable[Attack]) -> str:
    return ", ".join(dict.fromkeys(attack.weapon.name for attack in attacks)) or NONE


def one_of(*choices: str) -> Kind[str]:
    def read(text: str) -> Callable[[Stats], str]:
        if text not in choices:
            raise ValueError(f"{text!r} is not one of: {', '.join(choices)}")
        return lambda _: text

    return Kind(read, choices=choices)


def optional(kind: Kind[T]) -> Kind[T | None]:
    """The text "none" is None."""
    return Kind(
        lambda text: (lambda _: None) if text == NONE else kind.read(text),
        lambda value: NONE if value is None else kind.write(value),
        kind.choices and (NONE, *kind.choices),
    )


def _yes_or_no(text: str) -> Callable[[Stats], bool]:
    one_of("yes", "no").read(text)
    return lambda _: text == "yes"


SIZE = Kind(_size, choices=tuple(map(str, Size)))
DICE = Kind(_sum)
NUMBER = Kind(_number)
ENERGY = one_of(*ENERGIES)
ATTACKS = Kind(_attacks, _names_of)
"""Those of its attacks that go by any of some names, such as "bite, claw"."""
YES_OR_NO = Kind(_yes_or_no, lambda yes: "yes" if yes else "no", ("yes", "no"))


@lru_cache(maxsize=1024)
def _read(kind: Kind[Any], text: str) -> Callable[[Stats], Any]:
    return kind.read(text)


@dataclass(frozen=True, slots=True)
class Particular(Generic[T]):
    ability: str
    name: str
    kind: Kind[T]
    usually: str | Callable[[Stats], T] = NONE
    """The general rule, for a creature that has no value of its own: a text, or a function."""

    @property
    def key(self) -> str:
        return f"{self.ability}.{self.name}"

    def of(self, stats: Stats) -> T:
        """The creature's own value, or else the usual one."""
        said = next((text for key, text in stats.particulars if key == self.key), self.usually)
        return self.value(said, stats) if isinstance(said, str) else said(stats)

    def value(self, text: str, stats: Stats) -> T:
        return cast(T, _read(self.kind, text)(stats))

    def text_for(self, stats: Stats) -> str:
        """Its value for the creature, worked out and written down."""
        return self.kind.write(self.of(stats))

    def checked(self, text: str) -> str:
        """A text as it is kept. Raises ValueError, naming what is wrong."""
        tidy = " ".join(text.casefold().split())
        if not 0 < len(tidy) <= MAX_LENGTH:
            raise ValueError(f"it needs 1 to {MAX_LENGTH} characters")
        _read(self.kind, tidy)
        return tidy


def with_particulars(stats: Stats, texts: Mapping[str, str]) -> Stats:
    """The texts go by each particular's key, and replace any that the creature had."""
    if not texts:
        return stats
    return replace(stats, particulars=tuple(sorted({**dict(stats.particulars), **texts}.items())))
