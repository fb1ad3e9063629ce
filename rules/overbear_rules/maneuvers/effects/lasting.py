"""An effect from round to round: how it begins, acts again, is turned elsewhere, and ends.

Beside the mark that lasts as long as the effect, its bearer has one that is due each round. So
undoing the card that began an effect ends it, however many rounds it has had.
"""

from dataclasses import replace

from ...combat.effects import cannot_hold, lies_in_the_area
from ...combat.grips import is_free_of, is_gripped_by, loosen
from ...engine.fight import Combatant, Fight
from ...engine.steps import Outcome, Procedure, note, story_of
from ...entries.marks import Timer
from ...model.changes import SetMark
from ...model.conditions import DOWN, TAKES_NO_ACTIONS, Condition
from ...model.creature import LASTING, Mark, Until
from ...model.effects import Effect
from ...model.situation import ROUND_SECONDS
from ...model.words import words
from .kinds import act_on, cannot_act_on

NEXT_ROUND = "effect's next round"
"""Its number is 1 if the effect has acted in this round."""
ENDLESS = 10**8
"""The rounds of a hold that only an escape ends."""


def mark_of(bearer: Combatant, effect: Effect, kind: str = LASTING) -> Mark | None:
    return next((m for m in bearer.marks(kind) if m.effect and m.effect.id == effect.id), None)


def _replace_mark(bearer: Combatant, effect: Effect, mark: Mark) -> Procedure[None]:
    if old := mark_of(bearer, effect, mark.kind):
        yield SetMark(bearer.id, old, False)
    yield SetMark(bearer.id, mark, True)


def _await_the_next_round(bearer: Combatant, lasting: Mark, has_acted: bool) -> Procedure[None]:
    assert lasting.effect
    due = bearer.fight.now + ROUND_SECONDS
    mark = replace(lasting, kind=NEXT_ROUND, numbers=(int(has_acted),), due=due)
    return _replace_mark(bearer, lasting.effect, mark)


def begin(
    effect: Effect,
    bearer: Combatant,
    target: Combatant,
    rounds: int,
    item: str = "",
    numbers: tuple[int, ...] = (),
) -> Procedure[Outcome]:
    """It acts at once, and then on the same count of each later round. `numbers` are kept."""
    fight = bearer.fight
    due, count = fight.now + rounds * ROUND_SECONDS, effect.source or fight.turn or bearer.id
    mark = Mark(LASTING, Until.COUNT, count, target.id, numbers, due, effect=effect)
    if rounds:
        yield from _replace_mark(bearer, effect, mark)
        yield from _await_the_next_round(bearer, mark, has_acted=True)
    if effect.radius:
        return (yield from _sweep(fight, effect, due))
    outcome = yield from act_on(effect, target, due, item)
    if rounds == ENDLESS and not is_gripped_by(target, effect):
        yield from end(bearer, effect)
    return outcome


def direct(
    effect: Effect, source: Combatant, target: Combatant, item: str = ""
) -> Procedure[Outcome]:
    """Turn an effect that is going on to another target or use. It acts only once a round."""
    old, this_round = mark_of(source, effect), mark_of(source, effect, NEXT_ROUND)
    assert old
    for other in source.fight:
        keeps_hold = other is target and effect.kind in ("hold", "pin")
        if is_gripped_by(other, effect) and not keeps_hold:
            yield from loosen(other, effect)
            yield note("text", text=is_free_of(other, effect.name))
    mark = replace(old, other=target.id, effect=effect)
    yield from _replace_mark(source, effect, mark)
    yield from _await_the_next_round(source, mark, has_acted=True)
    if effect.repeats and source.fight.in_combat and this_round and this_round.numbers == (1,):
        return Outcome(words("effect.next_round", name=effect.name, target=target))
    return (yield from act_on(effect, target, mark.due, item))


def _sweep(fight: Fight, effect: Effect, ends: int) -> Procedure[Outcome]:
    """It goes for each creature in its area, friend or foe. It succeeds if it does against any."""
    told = []
    for victim in [one for one in fight if lies_in_the_area(effect, one)]:
        if victim.hidden:
            victim.names_as_uncounted([f"{effect.name} on a creature that is hidden"])
        elif victim.is_any(DOWN) and not victim.is_(Condition.DEAD):
            told.append(Outcome(words("effect.down", name=effect.name, target=victim)))
        elif not any(cannot_hold(effect, victim)):
            with fight.part("effect", victim):
                told.append((yield from act_on(effect, victim, ends)))
    return Outcome(story_of(told), any(one.success for one in told))


def _next_round(bearer: Combatant, due: Mark) -> Procedure[Outcome]:
    assert due.effect
    fight, mark = bearer.fight, mark_of(bearer, due.effect)
    if not (mark and (effect := mark.effect)):
        return (yield from end(bearer, due.effect, quietly=True))
    if fight.now >= due.due + ROUND_SECONDS:
        _name_skipped_rounds(bearer, due, mark)
    if mark.due <= fight.now:
        return Outcome(None)
    target = fight.combatants.get(mark.other)
    if _has_lapsed(effect, bearer, mark):
        return (yield from end(bearer, effect))
    only_holds = target and is_gripped_by(target, effect) and not effect.damage
    acts = effect.repeats and target and not (only_holds or any(cannot_act_on(effect, target)))
    yield from _await_the_next_round(bearer, mark, has_acted=bool(acts))
    if effect.radius:
        return (yield from _sweep(fight, effect, mark.due))
    if effect.concentration:
        return Outcome(words("effect.concentrate", who=bearer, name=effect.name))
    return (yield from act_on(effect, target, mark.due)) if acts and target else Outcome(None)


def _name_skipped_rounds(bearer: Combatant, due: Mark, lasting: Mark) -> None:
    """Outside combat it acts at most once for each jump of the clock, however long."""
    effect = lasting.effect
    if effect and effect.damage and due.due < lasting.due and not bearer.fight.in_combat:
        bearer.names_as_uncounted([f"The rounds of {effect.name} that the clock skipped"])


def _has_lapsed(effect: Effect, bearer: Combatant, mark: Mark) -> bool:
    """A trap stays where it went off, and an endless hold is over once it is broken."""
    if mark.due - bearer.fight.now > ENDLESS:
        return not any(is_gripped_by(one, effect) for one in bearer.fight)
    if not effect.source:
        return bearer.position.at != effect.at
    return effect.concentration and bearer.is_any(TAKES_NO_ACTIONS)


def end(bearer: Combatant, effect: Effect, quietly: bool = False) -> Procedure[Outcome]:
    """If `quietly`, only those whom it lets go of are spoken of."""
    for kind in (LASTING, NEXT_ROUND):
        if mark := mark_of(bearer, effect, kind):
            yield SetMark(bearer.id, mark, False)
    told = [] if quietly else [Outcome(words("effect.ends", name=effect.name))]
    for victim in bearer.fight:
        if is_gripped_by(victim, effect):
            yield from loosen(victim, effect)
            told.append(Outcome(is_free_of(victim, effect.name)))
    return Outcome(story_of(told))


def end_what_it_cannot_keep_up(bearer: Combatant, gone: bool) -> Procedure[Outcome]:
    """All of a creature's effects if it is gone, or else those that need its concentration."""
    told = []
    for effect in [mark.effect for mark in bearer.marks(LASTING) if mark.effect]:
        if gone or (effect.concentration and bearer.is_any(TAKES_NO_ACTIONS)):
            told.append((yield from end(bearer, effect)))
    return Outcome(story_of(told))


def _time_is_up(bearer: Combatant, mark: Mark) -> Procedure[Outcome]:
    assert mark.effect
    if due := mark_of(bearer, mark.effect, NEXT_ROUND):
        _name_skipped_rounds(bearer, due, mark)
    return end(bearer, mark.effect)


ENTRIES = (Timer(LASTING, _time_is_up), Timer(NEXT_ROUND, _next_round))
