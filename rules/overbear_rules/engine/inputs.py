"""All that decides an exchange, besides its situation and its act."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal, Protocol

from ..model.changes import Edit
from ..model.modifiers import AddedDice, Modifiers


class DiceError(ValueError):
    """The dice that were given do not fit the rolls that the rules call for."""


@dataclass(frozen=True, slots=True)
class StepInput:
    """What someone has said about one step."""

    faces: tuple[int | None, ...] = ()
    total: int | None = None
    """The whole result, in place of every modifier but the GM's."""
    rerolls: int = 0
    add: Modifiers = ()
    strike: tuple[str, ...] = ()
    force: bool | None = None
    answer: str | None = None
    add_dice: tuple[AddedDice, ...] = ()
    sheet_excess: int = 0
    """By how much a total from a sheet was above the dice and the sheet's share of modifiers."""
    query: Literal["open", "insisted"] | None = None
    """How a doubtful total stands. While the query is open, the roll is not taken."""
    timed_out: bool = False
    """Nobody gave this answer. It is the one that its question takes when left too long."""
    sheet_hit: bool | None = None
    """The attack that this answer names was rolled from a sheet, and hit or missed. What it did is
    among the edits, under this answer's key."""


NOTHING = StepInput()
ASK = "ask"
"""In place of a standing answer: the creature is asked, even where there is a usual answer."""


@dataclass(frozen=True, slots=True)
class Inputs:
    given: Mapping[str, StepInput] = field(default_factory=dict)
    """By step key: the answers and the rolls that people gave when asked."""
    overrides: Mapping[str, StepInput] = field(default_factory=dict)
    """By step key: the GM's last word."""
    standing: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By creature and topic: answers that need no asking."""
    own_dice: tuple[str, ...] = ()
    """The creatures whose owners roll for themselves."""
    edits: Mapping[str, tuple[Edit, ...]] = field(default_factory=dict)
    """By step key: what happened to creatures while the exchange waited at that step."""
    unattended: bool = False
    """Nobody is there to ask, so each question takes its default."""
    asks_after_ties: bool = True
    """Whether those who roll for themselves also roll again after a tie."""
    waits_for_all: bool = False
    """Whether nothing follows from a poll until everyone has answered it."""
    lists_every_option: bool = False
    """Even a question that a standing answer settles has them all, so that the GM can change it."""
    usual: Mapping[str, str] = field(default_factory=dict)
    """By topic: the answers of creatures that have no standing answer of their own."""


class DiceSource(Protocol):
    def __call__(self, key: str, index: int, faces: int, rerolls: int) -> int: ...


@dataclass(frozen=True, slots=True)
class SeededDice:
    """Each face is a keyed hash of its step, so it is the same whatever else is changed."""

    seed: bytes

    def __call__(self, key: str, index: int, faces: int, rerolls: int) -> int:
        digest = blake2b(f"{key}|{index}|{rerolls}".encode(), key=self.seed, digest_size=8)
        return int.from_bytes(digest.digest()) % faces + 1


class ScriptedDice:
    """Faces in the order rolled."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.faces = list(faces)
        self.used = 0

    def __call__(self, key: str, index: int, faces: int, rerolls: int) -> int:
        if self.used == len(self.faces):
            raise DiceError(f"all {self.used} faces are used, and {key} needs a d{faces}")
        face = self.faces[self.used]
        self.used += 1
        if not 1 <= face <= faces:
            raise DiceError(f"face number {self.used} is {face}, but {key} rolls a d{faces}")
        return face
