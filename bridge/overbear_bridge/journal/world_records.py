"""The records of a world's present state. `records` says how the format may change."""

from ..protocol.views import Card, Phrase
from ..protocol.writes import Batch, Status, Write
from .exchange_records import Act, Change, Instant
from .records import ByName, Creature, Hold, Position, Record


class Settings(Record):
    rulings: ByName
    needs_approval: str
    secrets: str
    countdown: int
    paused: bool
    introduced: bool
    told_of_grid: list[str]
    told_of_units: list[str] = []
    told_of_house_rules: list[str] = []
    free_attacks: str = "taken"


class Speeds(Record):
    land: int
    fly: int
    swim: int
    climb: int


class Token(Record):
    data: ByName
    creature: Creature
    speeds: Speeds
    equipped: list[str]
    status: Status | None
    played: bool
    sheet_conditions: list[str] = []


class Clock(Record):
    now: int
    world_time: float | None
    rounds_ahead: int


class Tracker(Record):
    round: int
    begun: list[str]
    early: list[str]
    turn: str | None
    last_begun: str | None
    initiative: dict[str, float | None]
    aoos_used: dict[str, int]


class Numbered(Record):
    name: str
    is_masked: bool
    number: int


class Passage(Record):
    combat: str
    time: Act


class Bookmark(Record):
    combat: str
    tracker: Tracker
    clock: Clock
    passages: int


class LateMarks(Record):
    instant: Instant
    in_their_time: list[Change]
    as_applied: list[Change]


class TrackerStep(Record):
    before: Bookmark
    changes: list[Change]
    cards: list[str]
    deeds: list[str]
    late: list[LateMarks]


class Plea(Record):
    id: str
    user: str
    ask: ByName
    what: Phrase
    why_refused: Phrase
    instant: Instant


class AwaitedHit(Record):
    user: str | None
    targets: list[str]
    sequels: list[str]
    instant: Instant
    attacks: list[str] = []


class UnjudgedMove(Record):
    exchange: str
    player: str | None
    instant: Instant


class Pending(Record):
    number: int
    batch: Batch
    sources: dict[str, str]


class Unwritten(Record):
    number: int
    writes: list[Write]
    sources: dict[str, str]
    missing: list[str]
    cards: list[Card]
    holds: list[Hold]
    places: dict[str, Position]


class Landmarks(Record):
    world_time: float | None
    card: str | None


class Receipt(Record):
    number: int
    request: str
    exchange: str | None
