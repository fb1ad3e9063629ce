"""What the rules have to say: keys of the wording, with values that know whose secret they are."""

from collections.abc import Mapping
from dataclasses import dataclass


class Named:
    """A creature in a sentence. Whoever shows the sentence decides what to call it."""

    __slots__ = ("id",)

    def __init__(self, id: str) -> None:
        self.id = id


@dataclass(frozen=True, slots=True)
class Secret:
    """A value for the GM and the creature's owner. Others get `instead`."""

    owner: str
    value: "Value"
    instead: "Value" = "?"


@dataclass(frozen=True, slots=True)
class Words:
    key: str
    values: "Mapping[str, Value]"


Value = int | str | Named | Secret | Words


def words(key: str, /, **values: Value) -> Words:
    return Words(key, values)
