"""The records of an exchange. `records` says how the format may change."""

from typing import get_args

from msgspec import UNSET, UnsetType, field

from ..protocol.views import Card, Phrase
from .records import (
    ByName,
    Creature,
    Dice,
    Hold,
    Item,
    Mark,
    Modifier,
    Position,
    Record,
    Stats,
    Terrain,
    Wall,
)


class _Change(Record, tag_field="kind"):
    who: str


class SetCondition(_Change, tag="condition"):
    condition: str
    on: bool


class Wound(_Change, tag="wound"):
    hp: int
    nonlethal: int
    temporary: int


class Shift(_Change, tag="shift"):
    before: Position
    after: Position


class SetItem(_Change, tag="item"):
    id: str
    before: Item | None
    after: Item | None


class SetHold(_Change, tag="hold"):
    hold: Hold
    on: bool


class SetMark(_Change, tag="mark"):
    mark: Mark
    on: bool


class Restate(_Change, tag="restate"):
    stats: Stats
    side: str
    hidden: bool


Change = SetCondition | Wound | Shift | SetItem | SetHold | SetMark | Restate
KINDS_OF_CHANGE = [change.__struct_config__.tag for change in get_args(Change)]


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
    rulings: ByName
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
    add_dice: list[tuple[str, Dice]] = []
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


Area = tuple[int, int, int, int]


class Exchange(Record, kw_only=True):
    """Its situation is stored beside it."""

    id: str
    scene: str
    act: Act
    seed: str
    areas: list[Area] = []
    area: Area | UnsetType = UNSET
    """An exchange may have been stored with one."""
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
    instant: Instant = field(default_factory=Instant)
    approved_rolls: int = 0
    continues: str = ""
    sheet_rolls: dict[str, SheetRoll] = {}
    is_lost: bool = False

    def __post_init__(self) -> None:
        if self.area is not UNSET:
            self.areas, self.area = [self.area], UNSET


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
