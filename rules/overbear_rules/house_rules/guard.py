"""Running a house rule's functions, so that whatever goes wrong is a fault in its name.

All that they give back is checked here, since a card that cannot be drawn would fail far from its
cause.
"""

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from ..engine.steps import HouseRuleFault, Note, Outcome, Procedure, Refused, Withdraw
from ..model.changes import Change
from ..model.modifiers import Modifiers
from ..model.words import Words
from .source import Source, cause_of
from .wording import checked_modifiers, checked_words, kind_of

T = TypeVar("T")
MOST_STEPS = 2000


@dataclass(frozen=True, slots=True)
class Guard:
    source: Source
    sentences: Mapping[str, str]

    def refusals(self, function: Callable[..., Any] | None, *arguments: object) -> list[Words]:
        """Only the first reason is ever shown."""
        if function is None:
            return []
        with self._answering_for(function):
            reasons = function(*arguments) or ()
            for reason in [reasons] if isinstance(reasons, Words | str) else reasons:
                return [self.words(reason)]
            return []

    def bonus(self, function: Callable[..., Any], *arguments: object) -> Modifiers:
        with self._answering_for(function):
            return checked_modifiers(function(*arguments) or (), self.sentences)

    def play(
        self, function: Callable[..., Any], check: Callable[[object], T], *arguments: object
    ) -> Procedure[T]:
        """A function that takes no step may return its result at once."""
        with self._answering_for(function):
            steps = function(*arguments)
            return check((yield from self._steps(steps)) if isinstance(steps, Generator) else steps)

    def words(self, said: object) -> Words:
        return checked_words(said, self.sentences)

    def outcome(self, result: object) -> Outcome:
        if not isinstance(result, Outcome):
            raise TypeError(f"it must return an Outcome, not {kind_of(result)}")
        success = None if result.success is None else bool(result.success)
        return Outcome(self.words(result.words), success)

    def outcome_if_any(self, result: object) -> Outcome | None:
        return None if result is None else self.outcome(result)

    def _steps(self, steps: Procedure[object]) -> Procedure[object]:
        """A bad step is thrown back in, so that the error has the line that yielded it."""
        reply = None
        try:
            for _ in range(MOST_STEPS):
                step = steps.send(reply)
                try:
                    self._check(step)
                except (TypeError, ValueError) as error:
                    steps.throw(error)
                    raise
                reply = yield step
        except StopIteration as end:
            return end.value
        raise ValueError(f"it has not ended after {MOST_STEPS} steps")

    def _check(self, step: object) -> None:
        if isinstance(step, Note):
            self.words(step.words)
        elif isinstance(step, Words) or not (
            isinstance(step, Change | Withdraw) or hasattr(step, "key")
        ):
            raise TypeError(f"it yields {kind_of(step)}; play each step with `yield from`")

    @contextmanager
    def _answering_for(self, function: Callable[..., Any]) -> Iterator[None]:
        """Where no line of its own is to blame, the fault is put at the function's first."""
        try:
            yield
        except (Refused, HouseRuleFault):
            raise
        except (Exception, SystemExit) as error:
            place, code = self.source.place_of(error), getattr(function, "__code__", None)
            if code and not place:
                place = self.source.place(code.co_filename, code.co_firstlineno)
            raise HouseRuleFault(self.source.name, cause_of(error), place) from error
