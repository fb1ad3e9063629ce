"""Which of a creature's conditions its timers account for, when no act is being played."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from .model.changes import SetMark
from .model.conditions import Condition
from .model.creature import Creature, Mark
from .rulebook import Rulebook


def conditions_caused_by(rulebook: Rulebook, marks: Iterable[Mark]) -> set[Condition]:
    timers = (rulebook.timers.get(mark.kind) for mark in marks)
    return {condition for timer in timers if timer for condition in timer.causes}


def outlasts_holds(rulebook: Rulebook, mark: Mark) -> bool:
    """Whether a mark is a timer that runs on after every hold has ended."""
    return mark.kind in rulebook.timers and not rulebook.timers[mark.kind].ends_with_hold


def with_no_loose_pin(rulebook: Rulebook, before: Creature, after: Creature) -> Creature:
    """What lasts only as long as a hold does not come back without that hold."""
    for mark in after.marks:
        timer = rulebook.timers.get(mark.kind)
        if not (timer and timer.ends_with_hold):
            continue
        if mark not in before.marks and mark.other not in after.partners:
            of_its_holds = (other for other in after.marks if other.other in after.partners)
            still_caused = conditions_caused_by(rulebook, of_its_holds)
            caused = set(timer.causes) - before.conditions - still_caused
            after = SetMark(after.id, mark, False).applied_to(after)
            after = after.but(conditions=after.conditions - caused)
    return after


class Uncaused(NamedTuple):
    """Conditions that a creature shows again, although the timers that caused them are gone."""

    ended: set[Condition]
    """They came with a hold, and so are over."""
    untimed: set[Condition]
    """They ran on a timer, and nothing says how long it had left."""


def sort_the_uncaused(
    rulebook: Rulebook, conditions: Collection[Condition], was_held: bool, borne: Collection[str]
) -> Uncaused:
    """`borne` has each kind of mark that the creature is known to have had."""
    ended, untimed = set[Condition](), set[Condition]()
    for kind, timer in rulebook.timers.items() if conditions else ():
        if timer.causes and timer.causes[0] in conditions:
            if timer.ends_with_hold and was_held:
                ended |= set(timer.causes).intersection(conditions)
            elif kind in borne:
                untimed |= set(timer.causes).intersection(conditions)
    return Uncaused(ended, untimed - ended)
