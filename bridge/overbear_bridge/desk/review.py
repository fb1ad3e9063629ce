"""The override dialog: an exchange step by step, and what applying it would change."""

from collections.abc import Iterator

from overbear_rules.combat.book import EDGES, TIMERS
from overbear_rules.combat.opportunity import AOO
from overbear_rules.engine.changes import (
    Change,
    SetCondition,
    SetHold,
    SetItem,
    SetMark,
    Shift,
    Wound,
)
from overbear_rules.engine.inputs import Inputs
from overbear_rules.engine.play import Played
from overbear_rules.engine.rolling import Entry
from overbear_rules.engine.steps import Question
from overbear_rules.model.words import Named, Words, words

from ..options import step_input_as_sent
from ..protocol.views import Choice, Phrase, Review, ReviewStep
from ..table.audiences import gm_audience
from ..table.records import Exchange
from ..table.table import Table
from ..telling.audience import Audience
from ..telling.story import title_of


def review_of(
    table: Table,
    exchange: Exchange,
    inputs: Inputs,
    played: Played,
    changes: list[Change],
    later: list[Phrase],
) -> Review:
    hear, outcome = gm_audience(table), played.outcome.words if played.outcome else None
    steps = {
        step.key: step
        for entry in reversed(played.entries)
        for step in reversed(list(_steps(entry, hear)))
    }
    asked = played.waiting.questions if played.waiting else {}
    open_questions = [
        _question(key, 0, q, None, hear) for key, q in asked.items() if q.topic != "roll"
    ]
    told = [said for change in changes for said in _in_words(change)]
    told += [words("review.asks", question=question.text) for question in asked.values()]
    return Review(
        exchange=exchange.id,
        title=hear.hears(title_of(exchange.situation, exchange.act)),
        outcome=hear.hears(outcome) if outcome else None,
        steps=[*reversed(steps.values()), *open_questions],
        inputs={key: step_input_as_sent(said) for key, said in inputs.overrides.items()},
        changes=[hear.hears(said) for said in told],
        later=later,
        held=exchange.to_hold and exchange.is_open,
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


def _in_words(change: Change) -> Iterator[Words]:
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
        case SetMark(_, mark, on) if mark.kind == AOO:
            yield words("review.spends_aoo" if on else "review.regains_aoo", who=who)
        case SetMark(_, mark, on) if mark.kind in TIMERS or mark.kind in EDGES:
            yield words(
                "review.timer_starts" if on else "review.timer_stops", who=who, what=mark.kind
            )
