"""Descriptions of what to draw. Each has been filtered for its reader, the GM or the players."""

from typing import Literal

from .base import Sent
from .requests import Answer, ReadyMade, SaveForm, StepInput

Tone = Literal["good", "bad", "plain"]


class Phrase(Sent):
    """A key of `lang/en.json` below `OVERBEAR`, with values for its slots. Never markup."""

    key: str
    values: "dict[str, str | int | Phrase]" = {}


class SheetAttack(Sent):
    """An attack on a creature's sheet, and the token to aim it at."""

    token: str
    item: str
    target: str


class Button(Sent):
    label: Phrase
    request: ReadyMade
    hint: Phrase | None = None
    """Small print, such as the action that it costs."""
    opens: SheetAttack | None = None
    """Once the request is taken, the game system's own dialog for this attack is opened."""


class Line(Sent):
    text: Phrase
    buttons: list[Button] = []
    token: str | None = None
    """The creature that it is about."""


class Panel(Sent):
    """A small window of lines and buttons. Pressing any of its buttons closes it."""

    title: Phrase
    lines: list[Line] = []
    buttons: list[Button] = []


class Die(Sent):
    faces: int
    result: int


class Part(Sent):
    """One modifier, by name."""

    id: str
    label: Phrase
    value: int
    struck: bool = False


class RollView(Sent):
    """One side of a contest: dice and modifiers, or a number to beat, which has no dice."""

    label: Phrase
    dice: list[Die]
    parts: list[Part]
    total: int | None
    """Null, with no parts, where it is a secret."""
    entered: bool = False
    """Its owner rolled it and typed it in."""
    overridden: bool = False
    token: str | None = None
    """Whose roll it is, unless that creature is hidden from this reader."""


class Entry(Sent):
    """One step on a card: a contest with its rolls and verdict, or just a sentence."""

    text: Phrase
    depth: int = 0
    rolls: list[RollView] = []
    verdict: Phrase | None = None
    tone: Tone = "plain"


class Card(Sent, kw_only=True):
    exchange: str
    message: str
    """The `_id` of its chat message."""
    revision: int
    gm_only: bool = False
    """To be whispered to the GMs. The stored view of such a card says next to nothing."""
    title: Phrase
    outcome: Phrase | None
    headline: Phrase | None = None
    """The result in a line or two, or the result so far. Older cards lack it."""
    tone: Tone = "plain"
    state: Literal["waiting", "held", "done", "undone"]
    tags: list[Phrase] = []
    entries: list[Entry] = []
    uncounted: Phrase | None = None
    """On the GM's card alone: what bore on the rolls and was not played."""
    buttons: list[Button] = []


class Square(Sent):
    """A place that a prompt offers, of any shape. Its points are in the scene's pixels."""

    letter: str
    """It stands for the place on the map and in the prompt."""
    outline: list[float]
    """The x and the y of each corner in turn."""
    center: tuple[float, float]


class AnswerGroup(Sent, kw_only=True):
    label: Phrase | None = None
    buttons: list[Button]
    square: str | None = None
    """The letter of the square that it is for."""
    target: Phrase | None = None
    """Whom it is aimed at, if its question has groups for several."""


class NumberField(Sent):
    minimum: int
    maximum: int
    request: Answer
    """To be sent with what was typed as its `answer`."""
    total: bool = False
    """A second, optional field takes a sheet's total; the answer is then "die=total"."""


class Question(Sent, kw_only=True):
    """One creature's part of a prompt."""

    id: str
    text: Phrase
    detail: Phrase | None = None
    groups: list[AnswerGroup]
    """With several, the user picks a group (a square, say) and the first is the default."""
    number: NumberField | None = None
    token: str | None = None
    """The creature that is asked, unless it is hidden from this reader."""
    squares: dict[str, str] = {}
    """By letter, the answer that picking a square gives. These squares are not those of groups."""
    always: list[str] = []
    """The answers that may be sent with `always`."""
    has_kin: bool = False
    """They may be sent with `for_its_kind` too."""
    caution: Phrase | None = None
    """How an answer could hurt a friend or a neutral creature."""


class AnswerForAll(Sent):
    """One button that answers every question of a prompt."""

    label: Phrase
    answers: dict[str, list[str]]
    """By question, the answer to give for each of its groups."""


class PromptMap(Sent):
    """What a prompt marks on the map."""

    scene: str
    squares: list[Square]
    mover: str | None = None
    path: list[float] = []
    """The x and the y of each step of the mover's way, for those who see the mover."""


class Prompt(Sent):
    id: str
    users: list[str]
    """The players it is for. In the GM's list, one with users is theirs to answer first."""
    title: Phrase
    questions: list[Question]
    buttons: list[Button] = []
    seconds_left: float | None = None
    """For display only: the deadline runs in the daemon."""
    map: PromptMap | None = None
    for_all: list[AnswerForAll] = []


class Badge(Sent):
    """A label to show on a token, to those who see the token."""

    token: str
    text: Phrase
    kind: Literal["waiting", "hold"]


class Sign(Sent):
    """Something that lasts on a creature, for those who see its token."""

    token: str
    icon: str
    """The name of a small picture. A client shows one that it does not know as a dot."""
    text: Phrase
    count: int | None = None


class Lying(Sent):
    """Something on the ground, for those who see the place."""

    scene: str
    center: tuple[float, float]
    """In the scene's pixels."""
    elevation: float
    level: str | None
    name: Phrase


class FilledArea(Lying):
    """Ground that a spell fills, for those who see any of it."""

    outline: list[float]
    """The x and the y of each corner in turn."""


class StandingAnswer(Sent):
    """An answer that is given without asking, and the button that takes it back."""

    users: list[str]
    """The players whose creature it is. With none, it is the GM's."""
    line: Line


class Notice(Sent):
    """A panel to show unasked. It replaces an earlier one of the same topic."""

    topic: str
    users: list[str] | None
    """The players to show it to; null for the GMs, and then never to be relayed."""
    panel: Panel | None
    """Null takes the topic's panel down."""
    standing: bool = False
    """It is among the board's `panels` too, so a client that draws those passes over it."""
    brief: bool = False
    """It is only news, and goes by itself after a while."""


class Board(Sent):
    """All that is open now. Each board replaces the last."""

    prompts: list[Prompt] = []
    badges: list[Badge] = []
    paused: bool = False
    watched: list[str] = []
    """The scenes whose movement is watched, where D35E's own notice should be kept quiet."""
    previews: bool = False
    """This daemon knows `PreviewMove` and `ShowReach`. An older one leaves this out."""
    ready: bool = False
    """Whether the daemon has a whole snapshot of the world."""
    unreadable: list[Phrase] = []
    """For the GM: a line for each creature whose sheet cannot be read, up to the first twenty."""
    panels: list[Notice] = []
    """The reminders and the questions that wait on someone, outside any exchange."""
    numbers: dict[str, int] = {}
    """By token, the number that tells it from others of its name, as in "Wolf 2"."""
    signs: list[Sign] = []
    lying: list[Lying] = []
    areas: list[FilledArea] = []
    standing_answers: list[StandingAnswer] = []


class Pick(Sent):
    id: str
    button: Button
    """Its label and its hint say all that the fields below do."""
    label: Phrase | None = None
    """The button's, without the place."""
    place: Phrase | None = None
    """Where its target stands, if another goes by the same name."""
    refusal: Phrase | None = None


class Offer(Sent, kw_only=True):
    """One button of the HUD. Pressing it sends `request`, or if that is null shows `picks`."""

    id: str
    label: Phrase
    hint: Phrase | None = None
    lead: bool
    """Shown at once; the others are behind "More"."""
    refusal: Phrase | None = None
    """Why it is not legal now. It is listed under that reason, and can still be pressed."""
    request: ReadyMade | None
    picks: list[Pick] = []
    has_odds: bool = True
    """If not, no room need be kept for them."""


class Choice(Sent):
    value: str
    label: Phrase


class Toggle(Sent):
    """An option of the HUD's acts: a tick box, or with `choices` a list, the default first."""

    name: str
    label: Phrase
    choices: list[Choice] = []


class Hud(Sent):
    lines: list[Phrase]
    offers: list[Offer]
    toggles: list[Toggle]
    tools: list[Button]
    drops_odds: bool = True
    """This daemon knows `DropOdds`, `hurry` and `only`. An older one leaves this out."""


class Odds(Sent):
    success: float
    backfire: float


class FormField(Sent, kw_only=True):
    """A list of `choices`, or with none a box to type in."""

    name: str
    label: Phrase
    hint: Phrase | None = None
    value: str
    choices: list[Choice] = []
    tag: Phrase | None = None
    """Where the value comes from: read, guessed or corrected."""
    source: Literal["read", "guessed", "corrected"] | None = None
    """What `tag` says."""


class FormSection(Sent, kw_only=True):
    title: Phrase
    lines: list[Phrase] = []
    fields: list[FormField]
    folded: bool = False
    """Only its title and its tag show until it is opened."""
    tag: Phrase | None = None


class Form(Sent):
    title: Phrase
    sections: list[FormSection]
    request: SaveForm
    """To be sent with every field's text in `values`."""
    submit: Phrase | None = None
    """The label of its button, if that is not "Save"."""


class ReviewStep(Sent):
    """A roll or an answer that the GM may alter, by a `StepInput` under its key."""

    key: str
    depth: int
    text: Phrase
    roll: RollView | None = None
    verdict: Phrase | None = None
    can_force: bool = False
    choices: list[Choice] = []
    answer: str | None = None
    """For a question. With no `choices`, it is a number."""


class Review(Sent):
    """An exchange step by step, as it would go with `inputs`."""

    exchange: str
    title: Phrase
    outcome: Phrase | None
    steps: list[ReviewStep]
    inputs: dict[str, StepInput]
    changes: list[Phrase]
    """What applying would change in Foundry, and who would be asked."""
    later: list[Phrase]
    """Later exchanges that built on this one. Applying then needs `with_later`."""
    held: bool
    """Nothing has landed yet; applying lands it."""
    version: str = ""
    """To be sent back as `seen`."""
