"""The buttons that answer for a whole pack at once, such as "All attack" and "All pass"."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from overbear_rules.api import Question, kind_of_answer
from overbear_rules.model.words import Words, words

from ..protocol.requests import MOST_ANSWERED
from ..protocol.views import AnswerForAll
from ..wording.audience import Audience


def answers_for_all(questions: Mapping[str, Question], hear: Audience) -> Iterator[AnswerForAll]:
    """One for the usual answer and one for declining, if each question, by its id, has it."""
    if not 1 < len(questions) <= MOST_ANSWERED:
        return
    first = next(iter(questions.values()))
    for kind in dict.fromkeys(filter(None, [first.default, first.on_timeout])):
        label = words(f"prompt.for_all.{kind}")
        answers = {id: _by_group(question, kind) for id, question in questions.items()}
        if hear.has_words_for(label.key) and all(answers.values()):
            yield AnswerForAll(label=hear.hears(label), answers=answers)


def _by_group(question: Question, kind: str) -> list[str]:
    """Where a group has no answer of this kind, the creature takes its first chance for one."""
    fitting = [option for option in question.options if kind_of_answer(option) == kind]
    labels = (option.group for option in question.options if option.group)
    groups: list[Words | None] = [label for label, _ in groupby(labels)] or [None]
    if not fitting:
        return []
    return [next((o for o in fitting if o.group == label), fitting[0]).id for label in groups]
