"""The records of an exchange. `records` says how the format may change."""

from typing import Annotated, Literal

from pydantic import AliasChoices, BeforeValidator, Field

from ..protocol.views import Card, Phrase
from .records import (
    Creature,
    Dice,
    Hold,
    Item,
    Mark,
    Modifier,
    Position,
    Record,
    Rulings,
    Stats,
    Terrain,
    Wall,
)


class SetCondition(Record):
    kind: Literal["condition"]
    who: str
    condition: str
    on: bool


class Wound(Record):
    kind: Literal["wound"]
    who: str
    hp: int
    nonlethal: int
    temporary: int


class Shift(Record):
    kind: Literal["shift"]
    who: str
    before: Position
    after: Position


class SetItem(Record):
    kind: Literal["item"]
    who: str
    id: str
    before: Item | None
    after: Item | None


class SetHold(Record):
    kind: Literal["hold"]
    who: str
    hold: Hold
    on: bool


class SetMark(Record):
    kind: Literal["mark"]
    who: str
    mark: Mark
    on: bool


class Restate(Record):
    kind: Literal["restate"]
    who: str
    stats: Stats
    side: str
    hidden: bool


Change = Annotated[
    SetCondition | Wound | Shift | SetItem | SetHold | SetMark | Restate,
    Field(discriminator="kind"),
]


class Act(Record):
    verb: str
    actor: str
    target: str | None
    options: dict[str, bool | int | str]
    path: list[Position]
    anyway: bool


class Outset(Record):
    position: Position | None
    conditions: list[str]


class Situation(Record):
    creatures: list[Creature]
    rulings: Rulings
    walls: list[Wall]
    in_combat: bool
    turn: str | None
    surprise_round: bool
    aoos_paused: bool
    now: int
    terrain: list[Terrain] = []


class StepInput(Record):
    faces: list[int | None]
    total: int | None
    rerolls: int
    add: list[Modifier]
    strike: list[str]
    force: bool | None
    answer: str | None
    add_dice: list[tuple[str, Dice]] = Field(default=[])
    sheet_excess: int = 0
    query: str | None = None
    timed_out: bool = False
    sheet_hit: bool | None = None


class Inputs(Record):
    given: dict[str, StepInput]
    overrides: dict[str, StepInput]
    standing: dict[str, dict[str, str]]
    own_dice: list[str]
    edits: dict[str, list[Change]]
    unattended: bool
    asks_after_ties: bool = False
    """An exchange that was stored without it had its ties rolled for everyone."""
    waits_for_all: bool = True
    """In an exchange that was stored without it, nobody struck until all had answered."""
    usual: dict[str, str] = {}


class Instant(Record):
    combat: str = ""
    passages: int = 0


class SheetRoll(Record):
    answer: str
    is_rolled: bool


_ONE_OR_MANY = BeforeValidator(lambda a: [a] if a and isinstance(a[0], int) else a)
"""An exchange may have been stored with one `area`."""


class Exchange(Record):
    id: str
    scene: str
    act: Act
    seed: str
    situation: Situation
    areas: Annotated[list[tuple[int, int, int, int]], _ONE_OR_MANY] = Field(
        validation_alias=AliasChoices("areas", "area")
    )
    inputs: Inputs
    outset: Outset | None
    number: int
    state: str
    applied: list[Change]
    put_back: list[Change]
    side_effects: list[Change]
    needs_approval: bool
    digest: str
    parties: list[str]
    waiting_at: str
    deadline: float | None
    overridden: bool
    card: Card | None
    public_card: Card | None
    instant: Instant = Field(default_factory=Instant)
    approved_rolls: int = 0
    continues: str = ""
    sheet_rolls: dict[str, SheetRoll] = Field(default={})
    is_lost: bool = False


class Summary(Record):
    id: str
    state: str
    digest: str
    instant: Instant
    parties: list[str]
    title: Phrase | None
    stands: bool
    altered: list[str]
    marking: list[SetMark]
    marks_seen: list[tuple[str, Mark]]
