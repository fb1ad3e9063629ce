"""What a maneuver is, and what one creature's attempt at it is."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum
from typing import NamedTuple

from ..engine.fight import Combatant, Fight
from ..engine.steps import Outcome, Procedure
from ..grid.space import DIRECTIONS
from ..model.changes import Change
from ..model.copies import replace
from ..model.creature import Position
from ..model.modifiers import Modifiers
from ..model.situation import OptionValue
from ..model.stats import Attack
from ..model.words import Words, words
from .routine import Replaced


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
class ActOption:
    """Something that whoever asks for an act may say about it."""

    name: str
    type: type = bool
    choices: tuple[str, ...] = ()
    toggle: bool = False
    """It is offered beside the buttons."""
    names_creature: bool = False
    signed: bool = False
    """It is a number that may be below 0."""
    default: str = ""
    """Its value if none is given, where that is not the first of its choices."""
    gm_only: bool = False
    names_creatures: bool = False
    """It names any number of them, with "|" between."""

    @property
    def usual(self) -> str:
        return self.default or (self.choices[0] if self.choices else "")


CHARGING = ActOption("charging", toggle=True)
UNARMED = ActOption("unarmed", toggle=True)
NTH_ATTACK = ActOption("attack", int, toggle=True)
"""Which attack of a full attack the act replaces, from 1."""
ROUTINE = ActOption("routine", str, toggle=True)
"""The id or the kind of the full attack that the act is part of, such as "flurry"."""
WEAPON = ActOption("weapon", str)
ITEM = ActOption("item", str)
WHICH = ActOption("effect", str)
"""The name or the id of one of several effects that are going on."""
AMONG = ActOption("among", str, names_creatures=True)
"""The further creatures, parted by "|", that an act with a spread is aimed at."""
AREA = ActOption("area", str, ("sparing", "centered", *DIRECTIONS), toggle=True)
"""How an area lies around its targets: on the fewest others, evenly, or all to one side."""
LETHAL = ActOption("lethal", toggle=True)
SEEN = ActOption("seen", gm_only=True)
"""The act has already happened on the table, so it is judged but never refused."""
GRANT = ActOption("grant", str, gm_only=True, names_creatures=True)
"""On any act: the creatures, parted by "|", that get an AoO whatever the rules say."""


@dataclass
class Attempt:
    """One creature's try at a maneuver."""

    maneuver: "Maneuver"
    actor: Combatant
    aimed_at: Combatant | None = None
    options: Mapping[str, OptionValue] = field(default_factory=dict)
    path: tuple[Position, ...] = ()
    anyway: bool = False
    reaction: bool = False
    """It is made out of turn, at no cost: an AoO or a readied action."""
    bonus: Modifiers = ()
    """What its attack rolls get from how it came about, such as being a second attack."""
    target_dodges: Modifiers = ()
    replaces: Replaced | None = None
    """The strike of a full attack whose place it takes, if it costs an attack."""

    @property
    def fight(self) -> Fight:
        return self.actor.fight

    @property
    def target(self) -> Combatant:
        assert self.aimed_at, "an act that needs a target is refused without one"
        return self.aimed_at

    @property
    def granted(self) -> list[Combatant]:
        if GRANT.name not in self.options:
            return []
        ids = self.text(GRANT).split("|")
        return [
            combatant
            for combatant in self.fight
            if combatant.id in ids and combatant is not self.actor
        ]

    def flag(self, option: ActOption) -> bool:
        return bool(self.options.get(option.name))

    def text(self, option: ActOption) -> str:
        return str(self.options.get(option.name, option.usual))

    def number(self, option: ActOption) -> int:
        return int(self.options.get(option.name, 0))

    def with_options(self, options: Mapping[str, OptionValue]) -> "Attempt":
        return replace(self, options={**self.options, **options})


class Firmly(NamedTuple):
    """A refusal that not even the GM can lift. Nothing after it is looked at."""

    reason: Words


Refusals = Iterator[Words | Firmly]
"""The reasons why an attempt is not legal, if there are any."""


class Variant(NamedTuple):
    """One way to do a maneuver, such as with which item."""

    label: Words
    options: Mapping[str, OptionValue]


def _no_refusals(attempt: Attempt) -> Refusals:
    yield from ()


@dataclass(frozen=True, slots=True, eq=False)
class Maneuver:
    verb: str
    perform: Callable[[Attempt], Procedure[Outcome]]
    refusals: Callable[[Attempt], Refusals] = _no_refusals
    cost: Cost | Callable[[Attempt], Cost] = Cost.ATTACK
    aim: Aim = Aim.OTHER
    options: tuple[ActOption, ...] = ()
    name: str = ""
    """Its key in the wording, if that is not the verb."""
    applies: Callable[[Combatant, Combatant | None], bool] | None = None
    """Whether it is the one meant, where maneuvers share a verb. One with none is the fallback."""
    needs: str = ""
    """The id of an ability without which a creature is neither offered it nor allowed it."""
    ruled_out: Callable[[Combatant], Words | None] | None = None
    """Why a creature could never do it. It is then not offered, though the GM may allow it."""
    shown: Shown | Callable[[Combatant], Shown] = Shown.MORE
    order: int = 50
    variants: Callable[[Attempt], Iterable[Variant]] | None = None
    second_thoughts: tuple[Variant, ...] = ()
    """What its actor may still say it was, while others are being asked about it."""
    follows_hit_with: Callable[[Attack], bool] | None = None
    """It is offered after the sheet has rolled such an attack."""
    answers: tuple[str, ...] = ()
    """The topics of the questions that it can be the answer to, such as an AoO."""
    answers_only_movement: bool = False
    """As an AoO, it is only for a creature that is leaving a square of its own accord."""
    decided_by: str = ""
    """The key of a contest that, once won, makes it a success whatever follows. A button's odds
    go no further, and it is an error for the act to fail afterwards."""
    already_done: Callable[[Attempt], Iterable[Change]] | None = None
    """If it is `SEEN`, the changes that the table has made before it is judged."""
    at_range: bool = False
    """It reaches far, so a target must be named, or else be close by."""
    spread: int = 0
    """How many squares from its target it may catch others. It then takes several targets."""
    form: tuple[ActOption, ...] = ()
    """The options that the GM fills in. With any, it is offered as a dialog and not a button."""
    needs_path: bool = False
    path_for_target: bool = False
    """With a path, it needs no target."""
    tolerates: tuple[str, ...] = ()
    """The names of options that a scenario may give it, although it has no use for them."""
    while_grappling: bool = False
    """It is open to a creature in an SRD grapple."""
    while_pinned: bool = False
    is_action: bool | Callable[[Attempt], bool] = True
    """If not, it is a fact that is reported, and even the dead may be its subject."""
    corrects: bool = False
    """It says how things were all along, so it counts for exchanges that are already waiting."""
    pays_late: bool = False
    """Its cost must be affordable at the start, but the procedure itself spends it, or not."""
    gm_only: bool = False
    has_odds: bool = True

    def takes(self, option: str) -> bool:
        return any(own.name == option for own in (*self.options, GRANT))

    @property
    def key(self) -> str:
        return self.name or self.verb

    @property
    def title(self) -> Words:
        return words(f"maneuver.{self.key}")
