"""What a maneuver is, and the tables in which each maneuver's file enters itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from typing import NamedTuple

from ..engine.fight import Fight, Fighter
from ..engine.steps import Outcome, Procedure
from ..model.creature import Mark, Position
from ..model.modifiers import Modifiers
from ..model.situation import OptionValue
from ..model.stats import Attack, Feat
from ..model.words import Words, words


class Cost(Enum):
    FREE = "free"
    MOVE = "move"
    STANDARD = "standard"
    ATTACK = "attack"
    """It replaces one melee attack."""
    CHARGE = "charge"
    FULL_ROUND = "full-round"


class Aim(Enum):
    SELF = "self"
    OTHER = "other"
    PARTNER = "partner"
    """One of those it is grappling with; the only one needs no naming."""


class Shown(IntEnum):
    """Where a maneuver stands among a creature's buttons."""

    NEVER = 0
    IF_LEGAL = 1
    MORE = 2
    LEAD_IF_LEGAL = 3
    LEAD = 4


@dataclass(frozen=True, slots=True)
class Setting:
    """An option of an act."""

    name: str
    type: type = bool
    choices: tuple[str, ...] = ()
    toggle: bool = False
    """Offered beside the buttons."""
    names_creature: bool = False
    gm_only: bool = False


CHARGING = Setting("charging", toggle=True)
UNARMED = Setting("unarmed", toggle=True)
NTH_ATTACK = Setting("attack", int, toggle=True)
"""Which attack of a full attack it replaces, from 1."""
WEAPON = Setting("weapon", str)
ITEM = Setting("item", str)
LETHAL = Setting("lethal", toggle=True)
SEEN = Setting("seen", gm_only=True)
"""It has already happened on the table, so it is judged but never refused."""
GRANT = Setting("grant", str, gm_only=True)
"""On any act: the creatures, parted by "|", that get an AoO whatever the rules say."""


@dataclass(slots=True)
class Attempt:
    """One creature's try at a maneuver."""

    maneuver: "Maneuver"
    actor: Fighter
    aimed_at: Fighter | None = None
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    path: tuple[Position, ...] = ()
    anyway: bool = False
    reaction: bool = False
    """Made out of turn, at no cost: an AoO or a readied action."""
    bonus: Modifiers = ()
    """What its attack rolls get from how it came about, such as being a second attack."""
    target_dodges: Modifiers = ()

    @property
    def fight(self) -> Fight:
        return self.actor.fight

    @property
    def target(self) -> Fighter:
        assert self.aimed_at, "an act that needs a target is refused without one"
        return self.aimed_at

    @property
    def granted(self) -> list[Fighter]:
        ids = self.text(GRANT).split("|")
        return [
            fighter for fighter in self.fight if fighter.id in ids and fighter is not self.actor
        ]

    def flag(self, setting: Setting) -> bool:
        return bool(self.options.get(setting.name))

    def text(self, setting: Setting) -> str:
        return str(self.options.get(setting.name, setting.choices[0] if setting.choices else ""))

    def number(self, setting: Setting) -> int:
        return int(self.options.get(setting.name, 0))

    def with_options(self, options: Mapping[str, OptionValue]) -> "Attempt":
        return replace(self, options={**self.options, **options})


class Firmly(NamedTuple):
    """A bar that not even the GM can lift. Nothing after it is looked at."""

    reason: Words


Bars = Iterator[Words | Firmly]
"""The reasons why an attempt is not legal, if there are any."""


class Variant(NamedTuple):
    """One way to do a maneuver, such as with which item."""

    label: Words
    options: Mapping[str, OptionValue]


def _no_bars(attempt: Attempt) -> Bars:
    yield from ()


@dataclass(frozen=True, slots=True)
class Maneuver:
    verb: str
    perform: Callable[[Attempt], Procedure[Outcome]]
    bars: Callable[[Attempt], Bars] = _no_bars
    cost: Cost | Callable[[Attempt], Cost] = Cost.ATTACK
    aim: Aim = Aim.OTHER
    settings: tuple[Setting, ...] = ()
    name: str = ""
    """Its key in the wording, if not the verb."""
    applies: Callable[[Fighter, Fighter | None], bool] | None = None
    """Where maneuvers share a verb: whether this is the one meant. Else it is one with none."""
    shown: Shown | Callable[[Fighter], Shown] = Shown.MORE
    order: int = 50
    variants: Callable[[Attempt], Iterable[Variant]] | None = None
    second_thoughts: tuple[Variant, ...] = ()
    """What its actor may still say it was, while others are being asked about it."""
    follows_hit_with: Callable[[Attack], bool] | None = None
    """It is offered after the sheet has rolled such an attack."""
    as_opportunity: bool = False
    provokes_from_all: bool = False
    """Although it has a target."""
    while_grappling: bool = False
    """Open to a creature in an SRD grapple."""
    while_pinned: bool = False
    is_action: bool | Callable[[Attempt], bool] = True
    """If not, it is a fact that is reported, and even the dead may be its subject."""
    pays_late: bool = False
    """Its cost must be affordable at the start, but the procedure itself spends it, or not."""
    gm_only: bool = False
    has_odds: bool = True

    def setting(self, name: str) -> Setting | None:
        return next((s for s in (*self.settings, GRANT) if s.name == name), None)

    @property
    def key(self) -> str:
        return self.name or self.verb

    @property
    def title(self) -> Words:
        return words(f"maneuver.{self.key}")


class Edge(NamedTuple):
    """What a mark does to the next attack between its bearer and its `other`, which uses it up."""

    label: str
    attack: int = 0
    ac: int = 0
    denies_dexterity: bool = False


Timer = Callable[[Fighter, Mark], Procedure[Outcome]]
AfterHit = Callable[[Fighter, Fighter, Attack], Procedure[Outcome | None]]

MANEUVERS: list[Maneuver] = []
BY_VERB: dict[str, list[Maneuver]] = {}
EDGES: dict[str, Edge] = {}
TIMERS: dict[str, Timer] = {}
AFTER_A_HIT: list[AfterHit] = []
STANDING_ANSWERS: dict[str, tuple[str, ...]] = {}
"""The topics that a creature may have an answer ready for, each with its values, default first."""


def enter(*maneuvers: Maneuver) -> None:
    MANEUVERS.extend(maneuvers)
    MANEUVERS.sort(key=lambda maneuver: (maneuver.order, maneuver.key))
    for maneuver in maneuvers:
        BY_VERB.setdefault(maneuver.verb, []).append(maneuver)


def good_at(*feats: Feat) -> Callable[[Fighter], Shown]:
    """Lead with it for a creature that has one of these feats."""
    return lambda fighter: Shown.LEAD if any(map(fighter.has, feats)) else Shown.MORE


def when_due(kind: str) -> Callable[[Timer], Timer]:
    """Run the decorated procedure when the time is up for a mark of this kind."""
    return lambda timer: TIMERS.setdefault(kind, timer)


def after_a_hit(procedure: AfterHit) -> AfterHit:
    AFTER_A_HIT.append(procedure)
    return procedure


def maneuver_for(verb: str, actor: Fighter, target: Fighter | None) -> Maneuver | None:
    general = None
    for maneuver in BY_VERB.get(verb, ()):
        if maneuver.applies is None:
            general = maneuver
        elif maneuver.applies(actor, target):
            return maneuver
    return general
