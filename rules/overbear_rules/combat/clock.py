"""Turns, rounds and minutes going by, and the marks whose time they bring."""

from collections.abc import Callable
from dataclasses import replace

from ..engine.changes import SetMark
from ..engine.fight import Fight, Fighter
from ..engine.steps import Outcome, Procedure, story_of
from ..model.conditions import Condition
from ..model.creature import Mark, Until
from ..model.situation import Act
from .book import TIMERS

TIME = "time"
"""The verb of an act that nobody does. Its options say what has just happened."""

_UNTIL_ITS_TURN = (Condition.FLAT_FOOTED, Condition.SURPRISED, Condition.TOTAL_DEFENSE)


def time_passes(
    *,
    ended: str | None = None,
    new_round: bool = False,
    began: str | None = None,
    combat_begins: bool = False,
    combat_ends: bool = False,
) -> Act:
    """With no argument, only the clock has moved."""
    said = {
        "ended": ended,
        "new_round": new_round,
        "began": began,
        "combat_begins": combat_begins,
        "combat_ends": combat_ends,
    }
    return Act(TIME, options={name: value for name, value in said.items() if value})


def pass_time(fight: Fight, act: Act) -> Procedure[Outcome]:
    situation, told = fight.situation, list[Outcome]()

    def lapse(until: Until, turn_of: object = None) -> Procedure[None]:
        told.extend(
            (yield from _lapse(fight, lambda m: m.until is until and turn_of in (None, m.turn_of)))
        )

    if act.options.get("combat_begins"):
        yield from (fighter.becomes(Condition.FLAT_FOOTED) for fighter in fight)
    if ended := act.options.get("ended"):
        yield from lapse(Until.TURN_ENDS, ended)
    if act.options.get("new_round"):
        yield from lapse(Until.ROUND_STARTS)
    if act.options.get("combat_ends"):
        yield from (fighter.is_no_longer(c) for fighter in fight for c in _UNTIL_ITS_TURN)
        yield from _lapse(fight, lambda mark: mark.kind not in TIMERS)

    def overdue(mark: Mark) -> bool:
        return mark.due <= situation.now and (mark.until is Until.TIME or not situation.in_combat)

    told += yield from _lapse(fight, overdue)
    if began := act.options.get("began"):
        yield from _begin_turn(fight, str(began))
        yield from lapse(Until.TURN_STARTS, began)
    return Outcome(story_of(told))


def _begin_turn(fight: Fight, id: str) -> Procedure[None]:
    fighter = fight.fighters.get(id)
    if fighter and not (fight.situation.surprise_round and fighter.is_(Condition.SURPRISED)):
        yield from map(fighter.is_no_longer, _UNTIL_ITS_TURN)
    for bearer in fight:
        for mark in bearer.now.marks:
            if mark.until is Until.NEXT_TURN_ENDS and mark.turn_of == id:
                yield SetMark(bearer.id, mark, False)
                yield SetMark(bearer.id, replace(mark, until=Until.TURN_ENDS), True)


def _lapse(fight: Fight, is_up: Callable[[Mark], bool]) -> Procedure[list[Outcome]]:
    told = []
    for bearer in fight:
        for mark in bearer.now.marks:
            if is_up(mark) and mark in bearer.now.marks:
                told.append((yield from expire(bearer, mark)))
    return told


def expire(bearer: Fighter, mark: Mark) -> Procedure[Outcome]:
    yield SetMark(bearer.id, mark, False)
    if mark.kind not in TIMERS:
        return Outcome(None)
    with bearer.fight.part(mark.kind.replace(" ", "-"), bearer):
        return (yield from TIMERS[mark.kind](bearer, mark))
