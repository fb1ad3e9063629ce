"""Finding the answers to questions among an exchange's inputs, and which are still open."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

from ..model.words import Named, words
from .inputs import ASK, NOTHING, Inputs, StepInput
from .rolling import Entry, Waiting
from .steps import UNANSWERED, Choice, Collect, Option, Poll, Question, SheetBlow

_DECLINING = ("no", "pass")


def standing_answer(
    question: Question, standing: Mapping[str, Mapping[str, str]], usual: str | None = None
) -> str | None:
    """One that is not legal now becomes the question's default."""
    if len(question.options) == 1:
        return question.options[0].id
    answer = standing.get(question.who.id, {}).get(question.topic, usual)
    if answer == ASK and not question.accepts(ASK):
        return None
    return answer if answer is None or question.accepts(answer) else question.default


@dataclass(slots=True)
class _OpenPoll:
    poll: Poll
    key: str
    unanswered: list[str]

    def waiting(self) -> Waiting:
        questions = ((id, self.poll.question_for(id)) for id in self.unanswered)
        still_open = {f"{self.key}:{id}": question for id, question in questions if question}
        return Waiting(self.poll.title, still_open, poll=self.key)


class Asker:
    def __init__(self, inputs: Inputs, record: Callable[[Entry], None]) -> None:
        self._inputs, self._record = inputs, record
        self._polls: list[_OpenPoll] = []

    def answer_ready(self, key: str, who: Named, topic: str) -> str | None:
        own_key, inputs = f"{key}:{who.id}", self._inputs
        if inputs.lists_every_option or own_key in inputs.overrides or own_key in inputs.given:
            return None
        return inputs.standing.get(who.id, {}).get(topic, "" if inputs.unattended else None)

    def choose(self, key: str, choice: Choice) -> dict[str, Option]:
        """Raises Waiting if a question is open, unless it is a poll's."""
        chosen, still_open = {}, {}
        for question in choice.questions():
            own_key = f"{key}:{question.who.id}"
            if (option := self._answer(own_key, question)) is None:
                still_open[own_key] = question
                option = question.options[0]._replace(id=UNANSWERED) if question.options else None
            if option:
                chosen[question.who.id] = option
        if still_open and isinstance(choice, Poll) and not self._inputs.waits_for_all:
            unanswered = [question.who.id for question in still_open.values()]
            self._polls.append(_OpenPoll(choice, key, unanswered))
        elif still_open:
            raise Waiting(choice.title, still_open)
        return chosen

    def collect(self, step: Collect) -> Option | None:
        """Raises Waiting, with all of the poll's open questions, if this one is among them."""
        if step.answer.id != UNANSWERED:
            return step.answer
        asked = next(each for each in self._polls if each.poll is step.poll)
        question = step.poll.question_for(step.who)
        option = self._answer(f"{asked.key}:{step.who}", question) if question else None
        if question and not option:
            raise replace(asked.waiting(), held_up_by=step.who)
        asked.unanswered.remove(step.who)
        return option

    def withdraw(self, poll: Poll) -> None:
        self._polls = [each for each in self._polls if each.poll is not poll]

    def also_waiting(self, waiting: Waiting) -> Iterator[Waiting]:
        """The open questions of each poll, besides those that hold the exchange up."""
        for asked in self._polls:
            if asked.key != waiting.poll and (other := asked.waiting()).questions:
                yield other

    def _answer(self, key: str, question: Question) -> Option | None:
        said = self._said(key, question)
        if said.answer is None:
            return None
        option = question.option(said.answer)
        if wanted := self._thwarted(key, question):
            option = option._replace(in_place_of=wanted)
        if len(question.options) != 1:
            told = "answer.timed_out" if said.timed_out else "answer.given"
            text = words(told, who=question.who, answer=option.label)
            self._record(
                Entry(
                    text, key=key, question=question, answer=said.answer, timed_out=said.timed_out
                )
            )
        # If the GM has moved the attack, or changed its weapon, the sheet's roll still stands.
        hit = (self._inputs.given.get(key, said) if said.sheet_hit is None else said).sheet_hit
        if hit is None or not option.on_a_sheet:
            return option
        return option._replace(rolled=SheetBlow(key, hit, option.on_a_sheet.victim))

    def _thwarted(self, key: str, question: Question) -> str:
        """The creature's standing answer, if it is not legal and nobody has given another."""
        wanted = self._inputs.standing.get(question.who.id, {}).get(question.topic, ASK)
        is_moot = wanted == ASK or question.accepts(wanted) or self._given(key, question)
        return "" if is_moot else wanted

    def _given(self, key: str, question: Question) -> StepInput | None:
        for source in (self._inputs.overrides, self._inputs.given):
            said = source.get(key, NOTHING)
            if said.answer is not None and question.accepts(said.answer):
                return said
        return None

    def _said(self, key: str, question: Question) -> StepInput:
        if given := self._given(key, question):
            return given
        standing = standing_answer(
            question, self._inputs.standing, self._inputs.usual.get(question.topic)
        )
        if self._inputs.unattended:
            return StepInput(answer=question.default if standing is None else standing)
        return (
            NOTHING
            if question.caution and standing not in _DECLINING
            else StepInput(answer=standing)
        )
