"""The envelopes: each websocket message is one of these, as JSON text."""

from typing import Annotated, Literal

from pydantic import Field

from .base import MAX_WALL_PARTS, MAX_WALLS, MAX_WAYPOINTS, MAX_WRITTEN, Id, Message, Sent, Text
from .mirror import CombatData, LimitedWall, Line, SceneData, TokenData, UserData
from .previews import Preview
from .requests import Ask
from .views import Board, Card, Form, Hud, Notice, Odds, Panel, Phrase, Review
from .writes import Batch, Written

WRONG_CODE = 4001
UPDATE_MODULE = 4002
UPDATE_DAEMON = 4003
BAD_HELLO = 4004
OVER_LIMIT = 4005
NO_JOURNAL = 4006
FROZEN = 4007
"""With the six above, close codes; the close frame's reason says more."""


class Hello(Message):
    """The first message of a connection."""

    type: Literal["hello"]
    protocol: int
    version: Text
    code: Text
    world: Id
    user: Id


class Presence(Message):
    """This tab has lost Foundry's server, and gives up the lease; or has found it again."""

    type: Literal["presence"]
    in_foundry: bool


class Sync(Message):
    """What changed in Foundry. A part that is left out stays as it was.

    Only the holder of the lease sends it. On getting the lease it sends a snapshot: users and
    scenes, then the tokens a few at a time, then the combats and the time with `ready`.
    """

    type: Literal["sync"]
    users: list[UserData] | None = Field(default=None, max_length=500)
    scenes: list[SceneData] = Field(default=[], max_length=100)
    tokens: list[TokenData] = Field(default=[], max_length=200)
    removed: list[Id] = Field(default=[], max_length=10_000)
    """The UUIDs of deleted tokens."""
    scene_ids: list[Id] | None = Field(default=None, max_length=10_000)
    """Every scene of the world, in play or not. The tokens of any other have been deleted."""
    combats: list[CombatData] | None = Field(default=None, max_length=100)
    """All that are running."""
    world_time: Annotated[float, Field(ge=-1e15, le=1e15)] | None = None
    ready: bool = False
    card_is_gone: bool = False
    """With `ready`: the chat lacks the message that `Lease.card` named."""
    cards: Annotated[dict[Id, int], Field(max_length=500)] | None = None
    """With `ready`: by message id, the revision of each of the last 500 cards, oldest first."""


class Walls(Message):
    """Some of a scene's walls, ahead of the `Sync` that has it. See `Welcome.takes_walls`."""

    type: Literal["walls"]
    scene: Id
    number: Annotated[int, Field(ge=0, lt=MAX_WALL_PARTS)]
    """Its place among the parts, from 0."""
    walls: list[Line] = Field(default=[], max_length=MAX_WALLS, fail_fast=True)
    limited_walls: list[LimitedWall] = Field(default=[], max_length=MAX_WALLS, fail_fast=True)


class Request(Message):
    """Sent again, with the same id, until it has a `Reply`."""

    type: Literal["request"]
    id: Id
    relayed_for: Id | None = None
    """The sender, as Foundry's server names it, if this came over Foundry's socket. The reply
    then holds no secret."""
    ask: Ask


class Confirm(Message):
    type: Literal["confirm"]
    batch: Id
    written: list[Written] = Field(default=[], max_length=MAX_WRITTEN)
    tokens: list[TokenData] = Field(default=[], max_length=200)
    """Each token that was written to, as it is now."""
    more: bool = False
    """These are only some of the tokens. The rest of the confirmation follows at once."""


class Ping(Message):
    type: Literal["ping"]
    answers_calls: bool = False
    """From now on this tab answers each `Pong.call`, and may be taken for frozen if it does not."""


Upward = Annotated[
    Hello | Presence | Sync | Walls | Request | Confirm | Ping, Field(discriminator="type")
]


class Welcome(Sent, tag="welcome"):
    version: str
    actor_paths: list[str]
    """With `item_paths`, the dotted paths to keep of a sheet. A path takes all below it."""
    item_paths: list[str]
    item_types: list[str]
    spell_paths: list[str] | None = None
    """The paths to keep of each spell. An older daemon leaves this out, and is sent no spells."""
    calls: bool = True
    """This daemon knows `Ping.answers_calls`. An older one leaves this out."""
    longest_path: int = MAX_WAYPOINTS
    """The most grid spaces that a `Moved` may enter. An older daemon omits it, and takes 499."""
    takes_walls: bool = True
    """This daemon knows `Walls`. An older one leaves this out."""


class Lease(Sent, tag="lease"):
    """Whether this connection is the one that mirrors, writes and relays."""

    held: bool
    card: str | None = None
    """The id of the latest card's chat message. If that is gone, the world may have gone back."""


class Reply(Sent):
    """The answer to a request. The module shows whichever parts are there."""

    id: str
    refusal: Phrase | None = None
    """If a `panel` comes with it, that says the same, with buttons."""
    exchange: str | None = None
    panel: Panel | None = None
    standing: bool = False
    """The `panel` is among the board's too, so a client that draws those passes over it."""
    form: Form | None = None
    hud: Hud | None = None
    odds: dict[str, Odds] | None = None
    """By the id of an offer or a pick. One that is secret or unknown is left out. There are none
    at all if the request was dropped, since its user was no longer looking."""
    odds_put_off: list[str] | None = None
    """The ids whose odds were not found in time, and can be asked for with `only`."""
    card: Card | None = None
    review: Review | None = None
    preview: Preview | None = None
    clipboard: str | None = None


class Frame(Sent, tag="frame"):
    """All that follows from one input."""

    reply: Reply | None = None
    batches: list[Batch] = []
    """For the holder of the lease only."""
    board: Board | None = None
    """The GM's board, which is never relayed."""
    public_board: Board | None = None
    """The players' board, for the holder of the lease to relay."""
    notices: list[Notice] = []


class Fault(Sent, tag="fault"):
    """A message could not be taken. The link stays open."""

    error: str
    request: str | None = None
    """Its id, if it was a request, which should not be sent again."""


class Pong(Sent, tag="pong"):
    call: bool = False
    """It answers no ping, but asks for one at once."""


Downward = Welcome | Lease | Frame | Fault | Pong
