"""What a user may ask. Most requests come ready-made on a `Button`, to be sent back as they are."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from .base import MAX_WAYPOINTS, Coordinate, Id, Message, Options, Small, Text


class ReadyMade(Message):
    """The kinds that the daemon may send down. Every client knows them, so no more are added."""


class DoAct(ReadyMade):
    """Have a token do something. The verbs and options are those of scenario files."""

    kind: Literal["act"]
    actor: Id
    verb: Id
    target: Id | None = None
    options: Options = Field(default={})
    anyway: bool = False
    """Let it through although the rules refuse it. From a player, this asks the GM to."""


class ShowHud(ReadyMade):
    """Replies with `hud`, or for the kind "odds" with `odds` for the same buttons."""

    kind: Literal["hud", "odds"]
    token: Id
    targets: list[Id] = Field(default=[], max_length=200)
    options: Options = Field(default={})
    """The present values of the HUD's toggles."""
    hurry: bool = False
    """For odds: put off all that are not quickly found. See `Hud.drops_odds`."""
    only: list[Id] = Field(default=[], max_length=200)
    """For odds: of those that were put off, the ones now wanted. The first is always settled."""


class DropOdds(Message):
    """This user's HUD has closed before its odds came. See `Hud.drops_odds`."""

    kind: Literal["drop-odds"]


QuestionId = Annotated[str, Field(max_length=2000)]
MOST_ANSWERED = 200


class Answer(ReadyMade):
    kind: Literal["answer"]
    question: QuestionId
    """The id of a prompt's question, or of one that a panel on the board asks."""
    answer: Text
    always: bool = False
    """Make it the creature's standing answer too. See `Question.always`."""
    for_its_kind: bool = False
    """With `always`: for every token of its actor. See `Question.has_kin`."""
    others: Annotated[dict[QuestionId, Text], Field(max_length=MOST_ANSWERED)] = Field(default={})
    """By question, more answers to the same prompt. See `Prompt.for_all`."""


class Waypoint(Message):
    x: Coordinate
    y: Coordinate
    elevation: Coordinate = 0
    level: Id | None = None
    action: Text | None = None


class Moved(ReadyMade):
    """A token's whole journey, unless we wrote it. Sent before any `Sync` that shows it."""

    kind: Literal["moved"]
    token: Id
    path: list[Waypoint] = Field(min_length=2, max_length=1 + MAX_WAYPOINTS)
    """The origin, then each grid space entered."""
    method: Text = "dragging"
    free: bool = False
    """The mover held the key for a move that does not provoke."""
    by: Id | None = None
    """The user who moved it."""


class PreviewMove(Message):
    """Replies with `preview`: what a move would provoke, if it were made now."""

    kind: Literal["preview"]
    token: Id
    path: list[Waypoint] = Field(min_length=1, max_length=1 + MAX_WAYPOINTS)
    """As in `Moved`, but it may be the origin alone."""
    free: bool = False
    sees: list[Id] = Field(default=[], max_length=500)
    """The tokens that this user can see. No other is taken into account."""
    drawn: list[Id] = Field(default=[], max_length=500)
    """The tokens whose zones have come already, during this drag."""


class ShowReach(Message):
    """For the GM. Replies with `preview`, which has a zone for each of these tokens."""

    kind: Literal["reach"]
    tokens: list[Id] = Field(max_length=20)


class UsedItem(ReadyMade):
    """A creature used an attack or cast a spell from its sheet. Sent by the acting client."""

    kind: Literal["used"]
    token: Id
    use: Literal["cast", "ranged", "melee"]
    item: Id
    name: Text = ""
    """The item's base weapon type, or else its name."""
    level: Small = 0
    swift: bool = False
    """A quickened or swift spell."""
    ray: bool = False
    """A spell that makes a ranged attack."""
    power_attack: Annotated[int, Field(ge=0, le=1000)] = 0
    defensively: bool = False
    """The attack was rolled as fighting defensively."""
    attacks: Annotated[int, Field(ge=0, le=1000)] = 0
    """How many attacks were rolled at once. With 0, none is counted."""
    routine: Literal["", "flurry", "two-weapons"] = ""
    targets: list[Id] = Field(default=[], max_length=200)


class Applied(Message):
    """The game system has settled an attack from a sheet. It is sent before any damage lands."""

    kind: Literal["applied"]
    token: Id
    """The attacker."""
    target: Id | None = None
    """A natural 1 has none. It misses whoever it was aimed at, and is never applied."""
    hit: bool
    hurts: bool = False
    """Hit points will follow."""


class Redeclare(ReadyMade):
    """Say what a move or act just made really was, such as a withdrawal. It is judged afresh."""

    kind: Literal["redeclare"]
    exchange: Id
    options: Options


class AddedModifier(Message):
    label: Annotated[str, Field(min_length=1, max_length=100)]
    value: Annotated[int, Field(ge=-1000, le=1000)] = 0
    dice: Text | None = None
    """A formula such as "5d6" or "2d6+1", which is rolled and added to `value`."""

    @model_validator(mode="after")
    def _has_an_amount(self) -> Self:
        if self.dice is None and "value" not in self.model_fields_set:
            raise ValueError("a modifier needs a value, or dice such as 5d6")
        return self


class StepInput(Message):
    """What replaces or alters the input of one step of an exchange."""

    faces: list[Annotated[int, Field(ge=1, le=100)] | None] = Field(default=[], max_length=1000)
    """The step's dice, in order; null leaves a die as it fell."""
    total: Small | None = None
    """The whole result, in place of every modifier but those in `add`."""
    sheet_excess: Small = 0
    """By how much the total that was rolled on a sheet was above what the sheet should give."""
    rerolls: Annotated[int, Field(ge=0, le=1000)] = 0
    add: list[AddedModifier] = Field(default=[], max_length=20)
    strike: list[Text] = Field(default=[], max_length=40)
    """The `id` of each modifier to leave out."""
    force: bool | None = None
    """Make this roll succeed or fail."""
    answer: Text | None = None


StepKey = Annotated[str, Field(min_length=1, max_length=2000)]


class Override(ReadyMade):
    """A "review" replies with `review` and changes nothing; an "override" applies the same."""

    kind: Literal["review", "override"]
    exchange: Id
    inputs: Annotated[dict[StepKey, StepInput], Field(max_length=200)] | None = None
    """All of the GM's overrides, by step key; null keeps those in force."""
    with_later: bool = False
    """First undo the later exchanges that built on this one."""
    seen: Id | None = None
    """The `version` of the review that the GM saw. If it is stale, the reply is a fresh review."""


class AboutExchange(ReadyMade):
    kind: Literal["card", "undo", "land", "scenario", "extend", "stop-clock", "why"]
    exchange: Id
    with_later: bool = False
    seen: Id | None = None
    """The version of the panel that this request came on. If it is stale, a fresh one is sent."""
    redo: bool = False
    """For the kind "land": the exchange has been undone, and is to land again."""


class AboutTable(ReadyMade):
    kind: Literal["why-last", "pause", "resume", "forget"]


class ShowForm(ReadyMade):
    kind: Literal["form"]
    form: Literal["rulings", "creature", "first-use"]
    token: Id | None = None
    verb: Id | None = None
    """With `target`, an act of the creature. The form then asks for that act's options."""
    target: Id | None = None


class SaveForm(ReadyMade):
    kind: Literal["save"]
    form: Literal["rulings", "creature", "first-use"]
    token: Id | None = None
    verb: Id | None = None
    target: Id | None = None
    values: Annotated[dict[Id, Text], Field(max_length=500)] = Field(default={})
    """The text of each field, by name."""
    shown: Annotated[dict[Id, Text], Field(max_length=500)] | None = None
    """The text that each field was shown with. Only those that differ from it are then saved."""


Ask = Annotated[
    DoAct
    | ShowHud
    | Answer
    | Moved
    | UsedItem
    | Redeclare
    | Override
    | AboutExchange
    | AboutTable
    | ShowForm
    | SaveForm
    | Applied
    | DropOdds
    | PreviewMove
    | ShowReach,
    Field(discriminator="kind"),
]
