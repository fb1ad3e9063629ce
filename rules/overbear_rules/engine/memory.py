"""Sparing the rules from working the same thing out twice."""

from collections.abc import Callable, Hashable
from functools import wraps
from operator import attrgetter
from typing import TypeVar, cast

from .fight import Combatant, Memory

Question = TypeVar("Question", bound=Callable[..., Hashable])
"""Its answer is shared, so the type checker refuses one that is a list, a set or a dict."""
Answer = TypeVar("Answer", bound=Hashable)
T = TypeVar("T")
OfOne = Callable[[Combatant], T]
_UNKNOWN = object()


def remembered(question: Question) -> Question:
    """Keep a function's answers until the fight changes. Odds come back to them in later runs.

    Its first argument is a creature. It may depend only on its arguments and on how the creatures
    stand, and nobody may use a creature in its answer as more than a name.
    """

    @wraps(question)
    def ask(first: Combatant, *more: object, **named: object) -> object:
        key: tuple[object, ...] = question, first.id
        for each in more:
            key += (each.id if type(each) is Combatant else each,)
        if named:
            key += tuple(named.items())
        memory = first.fight.memory
        if (answer := memory.get(key, _UNKNOWN)) is _UNKNOWN:
            answer = memory[key] = question(first, *more, **named)
        return answer

    return cast(Question, ask)


def remembered_alone(question: OfOne[Answer]) -> OfOne[Answer]:
    """Keep for longer an answer that depends on one creature, and not on any other."""
    return _kept_in(attrgetter("own_memory"), question)


def remembered_by_gear(question: OfOne[Answer]) -> OfOne[Answer]:
    """Keep for longer still an answer that depends only on one creature's statistics and items."""
    return _kept_in(attrgetter("gear_memory"), question)


def _kept_in(memory_of: OfOne[Memory], question: OfOne[Answer]) -> OfOne[Answer]:
    @wraps(question)
    def ask(combatant: Combatant) -> Answer:
        memory = memory_of(combatant)
        if question not in memory:
            memory[question] = question(combatant)
        answer: Answer = memory[question]
        return answer

    return ask
