"""Turns, rounds and minutes going by, and the marks whose time they bring."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..combat.carrying import a_round_in_its_holds
from ..combat.conditions import end, lift
from ..combat.passengers import kind_of
from ..engine.fight import Combatant, Fight
from ..engine.steps import Outcome, Procedure, story_of
from ..entries.maneuver import WHICH, ActOption, Attempt, Firmly, Refusals, Shown
from ..model.changes import Change, SetMark
from ..model.conditions import Condition
from ..model.creature import Creature, Mark, Until
from ..model.situation import ROUND_SECONDS, Act, OptionValue
from ..model.words import words
from ..rulebook import Rulebook
from .fact import FACT

TIME = "time"
"""The verb of an act that nobody does. Its options say what has just happened."""

TIME_OPTIONS: dict[str, tuple[type, ...]] = {
    **dict.fromkeys(("ended", "new_round", "began", "combat_begins", "combat_ends"), (str, bool)),
    "begins_afresh": (bool,),
    "rounds_back": (int,),
}

TIMER = ActOption("timer", str)

_UNTIL_ITS_TURN = (Condition.FLAT_FOOTED, Condition.SURPRISED, Condition.TOTAL_DEFENSE)


def time_passes(
    *,
    ended: str | None = None,
    new_round: bool = False,
    began: str | None = None,
    combat_begins: bool = False,
    combat_ends: bool = False,
    begins_afresh: bool = False,
    rounds_back: int = 0,
) -> Act:
    """With no argument, only the clock has moved. A fight that has been wound back may begin
    afresh, with every action and AoO unspent."""
    said: dict[str, OptionValue | None] = {
        "ended": ended,
        "new_round": new_round,
        "began": began,
        "combat_begins": combat_begins,
        "combat_ends": combat_ends,
        "begins_afresh": begins_afresh,
        "rounds_back": rounds_back,
    }
    return Act(TIME, options={name: value for name, value in said.items() if value})


def is_overdue(mark: Mark, now: int, in_combat: bool) -> bool:
    """In combat, turns and rounds end a mark, unless it lasts by the clock."""
    return mark.due <= now and (mark.until is Until.TIME or not in_combat)


def is_surprise_round(round: int, combatants: Iterable[Creature]) -> bool:
    return round <= 1 and any(Condition.SURPRISED in c.conditions for c in combatants)


def pass_time(fight: Fight, act: Act) -> Procedure[Outcome]:
    told: list[Outcome] = []

    def lapse(until: Until, turn_of: object = None) -> Procedure[None]:
        def is_up(mark: Mark) -> bool:
            too_soon = until is Until.COUNT and mark.due > fight.now
            return mark.until is until and turn_of in (None, mark.turn_of) and not too_soon

        told.extend((yield from _lapse(fight, is_up)))

    if act.options.get("combat_begins"):
        yield from (combatant.becomes(Condition.FLAT_FOOTED) for combatant in fight)
    if ended := act.options.get("ended"):
        yield from lapse(Until.TURN_ENDS, ended)
    if act.options.get("new_round"):
        yield from lapse(Until.ROUND_STARTS)
    if act.options.get("combat_ends"):
        for combatant in fight:
            yield from end(combatant, _UNTIL_ITS_TURN)
    if _ends_every_turn(act):
        yield from _lapse(fight, lambda mark: mark.kind not in fight.rulebook.timers)
    if rounds := act.options.get("rounds_back"):
        yield from _keep_the_rounds_left(fight, int(rounds))
    told += yield from _lapse(fight, lambda mark: is_overdue(mark, fight.now, fight.in_combat))
    if began := act.options.get("began"):
        yield from _begin_turn(fight, str(began))
        yield from lapse(Until.TURN_STARTS, began)
        yield from lapse(Until.COUNT, began)
        if acting := fight.combatants.get(str(began)):
            told += yield from _turn_in_a_hold(acting)
    return Outcome(story_of(told))


def _ends_every_turn(time: Act) -> bool:
    return bool(time.options.get("combat_ends") or time.options.get("begins_afresh"))


def _keep_the_rounds_left(fight: Fight, rounds_back: int) -> Procedure[None]:
    """The clock has gone back, but what lasts for some rounds lasts no longer for that."""
    for bearer in fight:
        for mark in bearer.all_marks:
            if mark.until is Until.COUNT:
                sooner = replace(mark, due=mark.due - rounds_back * ROUND_SECONDS)
                yield from (SetMark(bearer.id, mark, False), SetMark(bearer.id, sooner, True))


def as_time_has_left(
    rulebook: Rulebook, changes: Iterable[Change], since: Sequence[Act]
) -> list[Change]:
    """Changes that come late, less the marks whose time has come since. So an AoO that is answered
    in the next round is not charged to that round. A timer stays, since it has work to do."""
    left: list[Change] = []
    for change in changes:
        if not (since and isinstance(change, SetMark)) or change.mark.kind in rulebook.timers:
            left.append(change)
        elif mark := _mark_after(change.mark, since):
            left.append(replace(change, mark=mark))
    return left


def has_missed_its_time(mark: Mark, since: Iterable[Act], now: int) -> bool:
    """Whether a timer that is set late would have run out in the turns since."""
    if mark.until is Until.COUNT:
        mark = replace(mark, until=Until.TURN_STARTS) if mark.due <= now else mark
    return _mark_after(mark, (time for time in since if not _ends_every_turn(time))) is None


def _mark_after(mark: Mark, since: Iterable[Act]) -> Mark | None:
    for time in since:
        began, ended = (time.options.get(event) == mark.turn_of for event in ("began", "ended"))
        is_up = {
            Until.TURN_STARTS: began,
            Until.TURN_ENDS: ended,
            Until.ROUND_STARTS: time.options.get("new_round"),
        }
        if _ends_every_turn(time) or is_up.get(mark.until):
            return None
        if began and mark.until is Until.NEXT_TURN_ENDS:
            mark = replace(mark, until=Until.TURN_ENDS)
    return mark


def _begin_turn(fight: Fight, id: str) -> Procedure[None]:
    combatant = fight.combatants.get(id)
    if combatant and not (fight.surprise_round and combatant.is_(Condition.SURPRISED)):
        yield from end(combatant, _UNTIL_ITS_TURN)
    for bearer in fight:
        for mark in bearer.all_marks:
            if mark.until is Until.NEXT_TURN_ENDS and mark.turn_of == id:
                yield SetMark(bearer.id, mark, False)
                yield SetMark(bearer.id, replace(mark, until=Until.TURN_ENDS), True)


def _turn_in_a_hold(acting: Combatant) -> Procedure[list[Outcome]]:
    told = yield from a_round_in_its_holds(acting)
    for ability in acting.abilities:
        if ability.on_turn_in_hold and acting.holds:
            with acting.fight.part(ability.id.replace(" ", "-"), acting):
                told.append((yield from ability.on_turn_in_hold(acting)))
    return told


def _lapse(fight: Fight, is_up: Callable[[Mark], bool]) -> Procedure[list[Outcome]]:
    told = []
    for bearer in fight:
        for mark in bearer.all_marks:
            if is_up(mark) and mark in bearer.all_marks:
                told.append((yield from expire(bearer, mark)))
    return told


def expire(bearer: Combatant, mark: Mark) -> Procedure[Outcome]:
    yield from lift(bearer, [mark])
    timer = bearer.fight.rulebook.timers.get(mark.kind)
    if timer is None:
        return Outcome(None)
    with bearer.fight.part(mark.kind.replace(" ", "-"), bearer):
        return (yield from timer.when_due(bearer, mark))


def timer_fired(bearer: str, mark: Mark) -> Act:
    """With nobody counting turns, the GM says when a timer's time is up."""
    which = {WHICH.name: mark.effect.id} if mark.effect else {}
    return Act("elapse", bearer, options={TIMER.name: mark.kind, **which})


def fires_a_timer(act: Act) -> bool:
    return act.verb == "elapse"


def _timers_named(attempt: Attempt) -> list[Mark]:
    marks, which = attempt.actor.marks(attempt.text(TIMER)), attempt.text(WHICH)
    return [mark for mark in marks if not which or (mark.effect and mark.effect.id == which)]


def elapse(attempt: Attempt) -> Procedure[Outcome]:
    return (yield from expire(attempt.actor, _timers_named(attempt)[0]))


def _elapse_refusals(attempt: Attempt) -> Refusals:
    kind = attempt.text(TIMER)
    if kind not in attempt.fight.rulebook.timers or not _timers_named(attempt):
        yield Firmly(words("upkeep.refused.no_timer"))


def next_round(attempt: Attempt) -> Procedure[Outcome]:
    """A gizzard does not wait for a combat, so the GM may say that its holder's turn has come."""
    return Outcome(story_of((yield from _turn_in_a_hold(attempt.actor))))


def _if_its_holds_take_a_toll(holder: Combatant) -> Shown:
    own = (hold for hold in holder.all_holds if hold.holder == holder.id)
    by_its_kind = any(hold.kind and kind_of(hold, holder).each_round for hold in own)
    if not (
        by_its_kind or any(a.takes_a_toll and a.takes_a_toll(holder) for a in holder.abilities)
    ):
        return Shown.NEVER
    return Shown.MORE if holder.fight.in_combat else Shown.LEAD


ENTRIES = (
    replace(FACT, verb="next-round", perform=next_round, shown=_if_its_holds_take_a_toll, order=0),
    replace(FACT, verb="elapse", perform=elapse, refusals=_elapse_refusals, options=(TIMER, WHICH)),
)
