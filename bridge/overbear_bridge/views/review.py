"""The override dialog: an exchange step by step, and what applying it would change."""

from collections.abc import Iterator

from overbear_rules.api import Entry, Question, Rulebook, mark_in_words
from overbear_rules.model.changes import (
    Change,
    SetCondition,
    SetHold,
    SetItem,
    SetMark,
    Shift,
    Wound,
)
from overbear_rules.model.words import Named, Words, words

from ..exchanges.history import History
from ..exchanges.trial import Trial, version_of
from ..options import step_input_as_sent
from ..protocol.views import Choice, Phrase, Review, ReviewStep
from ..wording.audience import Audience
from ..world.world import World
from .audiences import gm_audience
from .cards import title_of_exchange, titles_of


def review_of(world: World, history: History, trial: Trial) -> Review:
    exchange, result, changes, later = trial
    hear, outcome = gm_audience(world), result.outcome.words if result.outcome else None
    steps = {
        step.key: step
        for entry in reversed(result.entries)
        for step in reversed(list(_steps(entry, hear)))
    }
    asked = [(wait, key, q) for wait in result.waits for key, q in wait.questions.items()]
    open_questions = [_question(key, 0, q, None, hear) for w, key, q in asked if w.dice is None]
    told = [said for change in changes for said in change_in_words(world.rulebook, change)]
    told += [words("review.asks", question=question.text) for _, _, question in asked]
    return Review(
        exchange=exchange.id,
        title=hear.hears(title_of_exchange(world, exchange)),
        outcome=hear.hears(outcome) if outcome else None,
        steps=[*reversed(steps.values()), *open_questions],
        inputs={key: step_input_as_sent(said) for key, said in exchange.inputs.overrides.items()},
        changes=[hear.hears(said) for said in told],
        later=titles_of(world, history, later),
        held=exchange.is_withheld,
        version=version_of(exchange, later),
    )


def _steps(entry: Entry, hear: Audience) -> Iterator[ReviewStep]:
    if entry.question:
        yield _question(entry.key, entry.depth, entry.question, entry.answer, hear)
    for roll in entry.rolls:
        yield ReviewStep(
            key=roll.key,
            depth=entry.depth,
            text=hear.hears(entry.text),
            roll=hear.sees(roll),
            verdict=hear.hears(entry.verdict) if entry.verdict and roll is entry.rolls[0] else None,
            can_force=roll.decides,
        )


def _question(
    key: str, depth: int, question: Question, answer: str | None, hear: Audience
) -> ReviewStep:
    def label(text: Words, group: Words | None) -> Phrase:
        return hear.hears(words("hud.with", what=text, variant=group) if group else text)

    choices = [
        Choice(value=option.id, label=label(option.label, option.group))
        for option in question.options
    ]
    return ReviewStep(
        key=key, depth=depth, text=hear.hears(question.text), choices=choices, answer=answer
    )


def change_in_words(rulebook: Rulebook, change: Change) -> Iterator[Words]:
    who = Named(change.who)
    match change:
        case SetCondition(_, condition, on):
            key = "review.becomes" if on else "review.no_longer"
            yield words(key, who=who, condition=words(f"condition.{condition}"))
        case Wound(_, hp, nonlethal, temporary):
            if hp + temporary:
                yield words("review.hit_points", who=who, change=f"{hp + temporary:+}")
            if nonlethal:
                yield words("review.nonlethal", who=who, change=f"{nonlethal:+}")
        case Shift():
            yield words("review.moves", who=who)
        case SetItem(_, _, _, item) if item:
            place = words(f"place.{item.place}")
            yield words("review.item", who=who, item=item.name, place=place, damage=item.damage)
        case SetHold(_, hold, on) if hold.holder == change.who:
            yield words("review.holds" if on else "review.lets_go", who=who, other=Named(hold.held))
        case SetMark() if said := mark_in_words(rulebook, change):
            yield said
