"""Numbers that explain themselves."""

from collections.abc import Iterable
from typing import NamedTuple

from .dice import Dice


class Modifier(NamedTuple):
    label: str
    """A key of the wording, under `mod`; or the GM's own text, if `typed`."""
    value: int
    typed: bool = False


Modifiers = tuple[Modifier, ...]


class AddedDice(NamedTuple):
    """A modifier of the GM's that has to be rolled, such as a sneak attack."""

    label: str
    """The GM's own text."""
    dice: Dice


def modifiers(**values: int) -> Modifiers:
    """Label each value with its keyword, leaving out those that are zero."""
    parts: Modifiers = ()
    for label, value in values.items():
        if value:
            parts += (Modifier(label, int(value)),)
    return parts


def total(parts: Iterable[Modifier]) -> int:
    return sum([part.value for part in parts])


def ability_modifier(score: int | None) -> int:
    """A creature that lacks the ability has a modifier of +0."""
    return 0 if score is None else (score - 10) // 2


def ids_of(parts: Modifiers) -> list[str]:
    """A modifier goes by its label. One that shares it, or was typed and so may come to share it,
    also has its place among those that do, as in "mud#2"."""
    labels = [part.label for part in parts]
    return [
        f"{label}#{labels[: index + 1].count(label)}" if typed or labels.count(label) > 1 else label
        for index, (label, _, typed) in enumerate(parts)
    ]
