"""What the rules have to say: keys of the wording, with values that know whose secret they are."""

from collections.abc import Mapping
from dataclasses import dataclass


class Named:
    """A creature in a sentence. Whoever shows the sentence decides what to call it."""

    __slots__ = ("id",)

    def __init__(self, id: str) -> None:
        self.id = id


class Called(Named):
    """Something that rolls and is no creature, such as a trap. Its id is only for its rolls."""

    __slots__ = ("name", "owner")

    def __init__(self, id: str, name: str, owner: str) -> None:
        self.id, self.name, self.owner = id, name, owner
        """`owner` is the creature whose secret its numbers are. With none, they are the GM's."""


@dataclass(frozen=True, slots=True)
class Secret:
    """A value for the GM and the creature's owner. Others get `instead`."""

    owner: str
    value: "Value"
    instead: "Value" = "?"


class Figure:
    """A number that a procedure may put in a sentence but not look at, such as damage taken."""

    __slots__ = ("_number",)

    def __init__(self, number: int = 0) -> None:
        self._number = number

    def plus(self, more: int) -> "Figure":
        return Figure(self._number + more)

    def __sub__(self, other: "Figure") -> "Figure":
        return Figure(self._number - other._number)

    def __eq__(self, other: object) -> bool:
        raise TypeError("a figure is for showing, and cannot be compared")

    def __bool__(self) -> bool:
        raise TypeError("a figure is for showing, and is neither true nor false")


@dataclass(frozen=True, slots=True)
class Words:
    key: str
    values: "Mapping[str, Value]"


Value = int | str | Named | Secret | Figure | Words


def words(key: str, /, **values: Value) -> Words:
    return Words(key, values)


def told_to(owners: tuple[str, ...] | None, value: Value, instead: Value) -> Value:
    """A secret that several creatures share. With None for `owners` it is no secret."""
    if owners is None:
        return value
    for owner in reversed(owners):
        instead = Secret(owner, value, instead)
    return instead
