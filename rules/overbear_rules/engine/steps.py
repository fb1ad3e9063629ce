"""What a procedure may yield, besides contests and changes; and what it returns."""

from collections.abc import Callable, Generator, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from ..model.creature import Position
from ..model.words import Named, Secret, Words, words

if TYPE_CHECKING:
    from .fight import Fight

T = TypeVar("T")

Procedure = Generator[object, Any, T]


class Refused(Exception):
    """The rules do not allow the act. It is raised before anything has changed."""

    def __init__(self, reason: Words, firm: bool = False) -> None:
        self.reason = reason
        self.firm = firm
        """Not even the GM can let it through, as there is nothing to resolve."""


class NoOdds(Exception):
    """Exact odds cannot be found. Its text says why."""


class RulesFault(Exception):
    """A procedure has broken a promise on which its odds rest."""


class HouseRuleFault(Exception):
    """A house rule cannot be loaded, or has failed in play."""

    def __init__(self, rule: str, cause: str, place: str = "") -> None:
        self.rule = rule
        self.details = f"{place}: {cause}" if place else cause
        super().__init__(f"the house rule {rule!r} failed: {self.details}")

    @property
    def words(self) -> Words:
        """The details are nobody's own secret, so only the GM is given them."""
        told = words("house_rule.failed_because", name=self.rule, details=self.details)
        return words("text", text=Secret("", told, words("house_rule.failed", name=self.rule)))


class Outcome(NamedTuple):
    words: Words | None
    """None if nothing happened that is worth a card."""
    success: bool | None = None
    backfire: bool = False


def story_of(outcomes: Iterable[Outcome]) -> Words | None:
    """Their sentences, one after another."""
    story = None
    for outcome in outcomes:
        if outcome.words:
            story = words("and", first=story, second=outcome.words) if story else outcome.words
    return story


class Note(NamedTuple):
    """A sentence for the card."""

    words: Words


def note(key: str, /, **values: Any) -> Note:
    return Note(Words(key, values))


@dataclass(frozen=True, slots=True)
class Episode(Generic[T]):
    """One of a series of parts, each of which depends only on how the creatures stand.

    Odds search it by itself, on another `Fight`. So its terms may hold no `Combatant`, and its
    procedure must use nothing else. Ways that end with like creatures and one gist go on as one.
    """

    key: str
    series: object
    fight: "Fight"
    procedure: Callable[..., Procedure[T]]
    terms: tuple[Hashable, ...]
    """What the procedure is given after a fight."""
    gist: Callable[[T], Hashable]
    """All that the caller will make of this result and the series' earlier ones, but for words."""

    def __iter__(self) -> Procedure[T]:
        found: tuple[T] | None = yield self
        return found[0] if found else (yield from self.played_in(self.fight))

    def played_in(self, fight: "Fight") -> Procedure[T]:
        return self.procedure(fight, *self.terms)


class AttackOnASheet(NamedTuple):
    attack: str
    victim: str
    stances: tuple[Words, ...] = ()
    """What must be chosen in the sheet's dialog, since the sheet does not remember it."""


@dataclass(frozen=True, slots=True)
class SheetBlow:
    """A blow that the game system has rolled and applied."""

    key: str
    hit: bool
    victim: str

    def __iter__(self) -> Procedure[int]:
        """Bring in what it did. Returns its damage, which is a fact and has no odds to upset."""
        harm: int = yield self
        return harm


class Site(NamedTuple):
    """A place on the map where a creature would be, if an option were chosen."""

    who: str
    position: Position


class Option(NamedTuple):
    id: str
    label: Words
    group: Words | None = None
    meaning: Any = None
    """Plain data for the procedure. Never a `Combatant`, as `odds` keeps it from run to run."""
    on_a_sheet: "AttackOnASheet | None" = None
    """Its owner may roll this from the creature's sheet, and say what came of it."""
    rolled: "SheetBlow | None" = None
    """In an answer: that has been done."""
    site: Site | None = None
    in_place_of: str = ""
    """In an answer: the standing answer that was not legal, for which this one stands in."""


@dataclass(frozen=True, slots=True)
class Question:
    who: Named
    topic: str
    """The kind of question, such as "aoo". A standing answer of this name settles it."""
    text: Words
    options: tuple[Option, ...]
    default: str
    """The answer when nobody is there to ask, or a standing answer is not legal."""
    detail: Words | None = None
    number: tuple[int, int] | None = None
    """The range of the answer, if it is a number and not one of the options."""
    for_gm: bool = False
    on_timeout: str | None = None
    """A question with none waits for as long as it takes."""
    guessing: bool = False
    """Its default is a mere guess, so there are no odds for what follows."""
    caution: Words | None = None
    """How a friend or a bystander could be hurt. A standing answer settles it only by declining."""

    def option(self, answer: str) -> Option:
        if self.number:
            return Option(answer, words(f"answer.{self.topic}", number=int(answer)))
        return next(option for option in self.options if option.id == answer)

    def accepts(self, answer: str) -> bool:
        if self.number is None:
            return any(option.id == answer for option in self.options)
        digits = answer.isascii() and answer.isdecimal() and len(answer) < 10
        return digits and self.number[0] <= int(answer) <= self.number[1]


@dataclass(frozen=True, slots=True)
class Choice:
    """Questions to one creature, or to several at once. Yields the answers by creature."""

    key: str
    title: Words
    questions: Callable[[], list[Question]]
    """It gives the questions as things stand, since the fight may be edited during the wait. It
    changes no creature."""

    def __iter__(self) -> Procedure[dict[str, Option]]:
        answers: dict[str, Option] = yield self
        return answers


UNANSWERED = "unanswered"


@dataclass(frozen=True, slots=True)
class Poll(Choice):
    """Questions to several creatures, whose answers are each needed only when their time comes.

    It does not wait. For a question that is still open it yields the first option, with the id
    `UNANSWERED`. Each creature's answer must then be collected, or its question be withdrawn.
    """

    question_for: Callable[[str], Question | None]
    """By its id, one creature's question as things stand."""


@dataclass(frozen=True, slots=True)
class Collect:
    """Wait for one creature's answer to a poll. Yields None if its question has fallen away."""

    poll: Poll
    who: str
    answer: Option
    """What the poll yielded for that creature."""

    @property
    def key(self) -> str:
        return f"{self.poll.key}-due:{self.who}"

    def __iter__(self) -> Procedure[Option | None]:
        answer: Option | None = yield self
        return answer


class Withdraw(NamedTuple):
    """A poll's questions that are still open are no longer asked."""

    poll: Poll


def chooses(
    who: Named,
    topic: str,
    text: Words,
    options: Callable[[], list[str]],
    default: str,
    *,
    for_gm: bool = False,
    labels: Mapping[str, Words] | None = None,
    sites: Mapping[str, Site] | None = None,
    caution: Words | None = None,
) -> Procedure[str | None]:
    """Ask one creature. None if no options are left to choose from."""

    def option(id: str) -> Option:
        label = labels[id] if labels else words(f"answer.{topic}.{id}")
        return Option(id, label, site=sites.get(id) if sites else None)

    def questions() -> list[Question]:
        legal = tuple(map(option, options()))
        question = Question(who, topic, text, legal, default, for_gm=for_gm, caution=caution)
        return [question] if legal else []

    answers = yield from Choice(topic, words(f"topic.{topic}"), questions)
    return answers[who.id].id if answers else None


def agrees(
    who: Named,
    topic: str,
    text: Words,
    *,
    while_: Callable[[], bool],
    default: bool = True,
    caution: Words | None = None,
) -> Procedure[bool]:
    """Ask yes or no. The question is not put, or is withdrawn, unless `while_` holds."""
    answer = yield from chooses(
        who,
        topic,
        text,
        lambda: ["yes", "no"] if while_() else [],
        "yes" if default else "no",
        caution=caution,
    )
    return answer == "yes"


def gm_says(
    about: Named, topic: str, text: Words, most: int, default: int, *, guessing: bool = False
) -> Procedure[int]:
    """Ask the GM for a number that nobody gave."""
    question = Question(
        about, topic, text, (), str(default), number=(0, most), for_gm=True, guessing=guessing
    )
    answers = yield from Choice(topic, words(f"topic.{topic}"), lambda: [question])
    return int(answers[about.id].id)
