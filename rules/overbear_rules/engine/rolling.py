"""Making one roll from its inputs, and the record that it leaves."""

from dataclasses import dataclass, field
from typing import Literal

from ..model.modifiers import AddedDice, Modifier, Modifiers, ids_of, modifiers, total
from ..model.words import Called, Named, Secret, Value, Words, words
from .inputs import NOTHING, DiceError, DiceSource, Inputs, StepInput
from .own_rolls import OwnRoll
from .sheet_rolls import DAMAGE, SheetRoll
from .steps import Question

Tone = Literal["good", "bad", "plain"]

SHEET_EXCESS = "sheet_excess"
"""The label of what a total from a sheet held beyond what was expected."""

_DECLINING = ("no", "pass", "accept")


@dataclass(slots=True)
class Roll:
    """Dice and modifiers; or, with no dice, a number to beat."""

    key: str
    owner: str | None
    """Whose secret its modifiers are."""
    label: Words | Named
    dice: list[tuple[int, int]]
    """Each die's number of faces, and the face that came up."""
    parts: Modifiers
    struck: tuple[str, ...]
    total: int
    entered: bool = False
    overridden: bool = False
    force: bool | None = None
    decides: bool = False
    """Whether it succeeds or fails, so that the GM can force it."""
    added: "tuple[Roll, ...]" = ()
    """The rolls of the dice that the GM has added. Each is among its `parts` too."""
    insisted_on: tuple[int, int] | None = None
    """A total from a sheet that was queried and kept, and the one that was expected."""

    @property
    def counted(self) -> Modifiers:
        """Its modifiers, less those that the GM has struck."""
        return _unstruck(self.parts, self.struck)

    @property
    def named_parts(self) -> list[tuple[str, Modifier, bool]]:
        """Each modifier, with the id that strikes or restores it, and whether it is struck."""
        if not self.struck:
            return [
                (id, part, False) for id, part in zip(ids_of(self.parts), self.parts, strict=True)
            ]
        return [
            (part.label if part.label in self.struck else id, part, struck)
            for id, part, struck in zip(
                ids_of(self.parts), self.parts, _is_struck(self.parts, self.struck), strict=True
            )
        ]

    @property
    def face(self) -> int:
        return self.dice[0][1]

    @property
    def modifier(self) -> int:
        return self.total - sum(face for _, face in self.dice)


@dataclass(slots=True)
class Entry:
    """One line of an exchange's story."""

    text: Words
    rolls: list[Roll] = field(default_factory=list)
    verdict: Words | None = None
    tone: Tone = "plain"
    depth: int = 0
    key: str = ""
    question: Question | None = None
    answer: str | None = None
    timed_out: bool = False

    def __post_init__(self) -> None:
        """Added dice are shown after the roll that they were added to."""
        self.rolls = [each for roll in self.rolls for each in (roll, *roll.added)]

    @property
    def is_worth_telling(self) -> bool:
        """What follows an answer shows that it was given, unless it is a refusal or a number."""
        return not self.question or bool(self.question.number) or self.answer in _DECLINING


@dataclass
class Waiting(Exception):
    """The exchange cannot go on until someone answers."""

    title: Words
    questions: dict[str, Question]
    """By step key."""
    dice: tuple[int, ...] | None = None
    """If it waits for a roll: its dice. None of them if only the total can be asked for."""
    own_roll: OwnRoll | None = None
    """If it waits for dice: what a total from the sheet should hold."""
    poll: str = ""
    """The key of the poll that asks these questions, if one does."""
    held_up_by: str = ""
    """In a poll, the creature whose answer is needed now."""


class Roller:
    """Finds each die's face: the GM's, or else the one its owner entered, or else the source's."""

    def __init__(self, inputs: Inputs, source: DiceSource) -> None:
        self.inputs = inputs
        self.source = source
        self.faces: dict[str, list[int]] = {}
        """Every face that was used, by step key."""

    def roll(
        self,
        key: str,
        who: Named | None,
        what: Words,
        dice: tuple[int, ...],
        parts: Modifiers = (),
        *,
        decides: bool = False,
        sheet: SheetRoll = DAMAGE,
    ) -> Roll:
        """Rolling the same key again, as after a tie, takes its next dice.

        What its owner enters after a tie has a key of its own, since it answers a new question.
        """
        gm, used = self.inputs.overrides.get(key, NOTHING), self.faces.setdefault(key, [])
        first = len(used)
        own_key = f"{key}/tie-{first // len(dice)}" if first else key
        own = self.inputs.given.get(own_key, NOTHING)
        if gm.rerolls and dice and not first:
            own = NOTHING
        elif who and dice and self._must_ask(who, key, own, first):
            counted = _unstruck(parts + gm.add, gm.strike)
            asked = OwnRoll(
                who,
                what,
                dice,
                sheet.name,
                expected=total(filter(sheet.holds, parts)),
                added=tuple(part for part in counted if not sheet.holds(part)),
                after_a_tie=first > 0,
                queried=own if own.query else None,
            )
            raise Waiting(what, {own_key: asked.question()}, dice, asked)
        for index, faces in enumerate(dice):
            face = _face(gm, first + index, faces, key) or _face(own, index, faces, key)
            used.append(face or self.source(key, first + index, faces, gm.rerolls))
        rolled, insisted_on = sum(used[first:]), None
        overruled = self.inputs.overrides.get(own_key, NOTHING)
        if own is not NOTHING or overruled is not NOTHING:
            parts, insisted_on = _as_entered(parts, rolled, own, overruled, sheet)
        roll = self.number(key, who, who or what, parts)
        roll.dice = list(zip(dice, used[first:], strict=True))
        roll.total += rolled
        roll.entered = bool(own.faces) or own.total is not None
        roll.force, roll.decides, roll.insisted_on = gm.force, decides, insisted_on
        return roll

    def _must_ask(self, who: Named, key: str, own: StepInput, dice_used: int) -> bool:
        """Nobody is asked for a roll that the GM has taken over."""
        if who.id not in self.inputs.own_dice or (own is not NOTHING and own.query != "open"):
            return False
        gm = self.inputs.overrides.get(key, NOTHING)
        if dice_used:
            return self.inputs.asks_after_ties and len(gm.faces) <= dice_used
        return gm is NOTHING or own.query == "open"

    def number(self, key: str, owner: Named | None, label: Words | Named, parts: Modifiers) -> Roll:
        gm, secret_of = self.inputs.overrides.get(key, NOTHING), owner.id if owner else None
        if isinstance(owner, Called) and owner.owner:
            secret_of = owner.owner
        if gm is NOTHING:
            return Roll(key, secret_of, label, [], parts, (), total(parts))
        parts += gm.add
        added: tuple[Roll, ...] = ()
        for place, more in enumerate(gm.add_dice, 1):
            roll = self._added(f"{key}/add-{place}", secret_of, more)
            parts += (Modifier(more.label, roll.total, typed=True),)
            added += () if _is_struck(parts, gm.strike)[-1] else (roll, *roll.added)
        counted, altered = total(_unstruck(parts, gm.strike)), gm != NOTHING
        return Roll(
            key, secret_of, label, [], parts, gm.strike, counted, overridden=altered, added=added
        )

    def _added(self, key: str, secret_of: str | None, more: AddedDice) -> Roll:
        """Added dice are a step of their own, rolled once, so no critical hit multiplies them."""
        name: Value = words("roll.added", name=more.label, dice=str(more.dice))
        if secret_of:
            name = Secret(secret_of, name, words("roll.added_unnamed"))
        flat = modifiers(other=more.dice.flat)
        roll = self.roll(key, None, words("text", text=name), more.dice.dice, flat)
        roll.owner = secret_of
        return roll

    def unreadable(self, key: str, who: Named, what: Words) -> Roll:
        """A roll whose formula is not known is never guessed: its owner is asked for the total."""
        gm, own = self.inputs.overrides.get(key, NOTHING), self.inputs.given.get(key, NOTHING)
        if gm.total is None and own.total is None:
            text = words("roll.unreadable", who=who, what=what)
            raise Waiting(what, {key: Question(who, "roll", text, (), "", number=(0, 9999))}, ())
        return self.roll(key, who, what, ())


def _as_entered(
    parts: Modifiers, rolled: int, own: StepInput, overruled: StepInput, sheet: SheetRoll
) -> tuple[Modifiers, tuple[int, int] | None]:
    """The modifiers of a roll for which someone has entered something, and its `insisted_on`."""
    # What was entered stands for the roll as it was then, even if the GM then sets the die.
    as_entered = sum(face or 0 for face in own.faces) or rolled
    due = as_entered + total(filter(sheet.holds, parts))
    excess = overruled.sheet_excess or own.sheet_excess
    if overruled.total is not None:
        parts = (Modifier("as_entered", overruled.total - rolled),)
    elif own.total is not None:
        parts = (Modifier("as_entered", own.total - as_entered),)
    elif excess:
        parts += (Modifier(SHEET_EXCESS, excess),)
    return parts, (due + excess, due) if own.query == "insisted" else None


def _is_struck(parts: Modifiers, strike: tuple[str, ...]) -> list[bool]:
    """An id strikes one modifier, and a label all that bear it."""
    pairs = zip(ids_of(parts), parts, strict=True)
    return [id in strike or part.label in strike for id, part in pairs]


def _unstruck(parts: Modifiers, strike: tuple[str, ...]) -> Modifiers:
    if not strike:
        return parts
    return tuple(
        p for p, struck in zip(parts, _is_struck(parts, strike), strict=True) if not struck
    )


def _face(said: StepInput, index: int, faces: int, key: str) -> int | None:
    face = said.faces[index] if index < len(said.faces) else None
    if face is not None and not 1 <= face <= faces:
        raise DiceError(f"{key} rolls a d{faces}, which has no face {face}")
    return face
