"""Acts that provoke where they stand: from their target, or from everyone who threatens."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import Attempt
from ..model.modifiers import Modifiers
from ..model.words import Figure, Words, words
from .hooks import why_spared_the_aoo
from .openings import Opening, Plan
from .opportunity import NOT_PROVOKED, TARGET_ONLY, why_not_watching
from .striking import Offers, strike


class Answered(NamedTuple):
    """What came of provoking."""

    outcomes: list[Outcome]
    wounds: list[Figure]
    """The damage of each blow that hurt."""

    @property
    def hurt(self) -> bool:
        return bool(self.wounds)

    @property
    def succeeded(self) -> bool:
        return any(outcome.success for outcome in self.outcomes)


def provoke(
    attempt: Attempt,
    how: Words,
    why_not_provoked: Callable[[Combatant], Words | None],
    *,
    bonus: Modifiers = (),
    may_stray_to: Combatant | None = None,
) -> Procedure[Answered]:
    """Offer an AoO to each creature that the act provokes, and to any that the GM grants one."""
    provoker, granted = attempt.actor, attempt.granted

    def openings(foe: Combatant) -> Iterator[Opening | Words]:
        reason = None if foe in granted else why_not_provoked(foe)
        yield reason or Opening(foe, provoker, granted=foe in granted)

    offers, answered = Offers(provoker, how), Answered([], [])
    yield from offers.make(openings)
    for foe in offers.foes_at(0):
        if plan := (yield from offers.plan_of(foe, 0)):
            times_hurt, damage_taken = provoker.times_hurt, provoker.damage_taken
            bystander = may_stray_to if may_stray_to and foe != may_stray_to.id else None
            if outcome := (yield from strike(attempt.fight, plan, bonus, may_stray_to=bystander)):
                answered.outcomes.append(outcome)
            if provoker.times_hurt > times_hurt:
                answered.wounds.append(provoker.damage_taken - damage_taken)
    return answered


def provoke_target(
    attempt: Attempt, bonus: Modifiers = (), *, unless: bool = False, and_all_foes: bool = False
) -> Procedure[Answered]:
    """A maneuver's own AoO is offered even outside combat. Other foes may hit the target."""
    spared = NOT_PROVOKED if unless else why_spared_the_aoo(attempt)

    def why_not_provoked(foe: Combatant) -> Words | None:
        if foe is attempt.target:
            return spared
        return why_not_watching(foe, attempt.actor) if and_all_foes else TARGET_ONLY

    stray = attempt.target if and_all_foes else None
    return provoke(attempt, by_maneuver(attempt), why_not_provoked, bonus=bonus, may_stray_to=stray)


def provoke_everyone(
    attempt: Attempt, how: Words, *, but: Combatant | None = None
) -> Procedure[Answered]:
    spared = None if attempt.aimed_at else why_spared_the_aoo(attempt)

    def why_not_provoked(foe: Combatant) -> Words | None:
        return NOT_PROVOKED if foe is but else spared or why_not_watching(foe, attempt.actor)

    return provoke(attempt, how, why_not_provoked)


def opening_for(foe: Combatant, victim: Combatant, how: Words) -> Procedure[Plan | None]:
    """Offer one foe an AoO that an ability of its own gives it. Returns its plan, to `strike`."""
    offers = Offers(victim, how)
    yield from offers.make(lambda other: [Opening(foe, victim) if other is foe else NOT_PROVOKED])
    return (yield from offers.plan_of(foe.id, 0)) if offers.foes_at(0) else None


def by_maneuver(attempt: Attempt) -> Words:
    what = attempt.maneuver.title
    return words("aoo.by_maneuver", who=attempt.actor, target=attempt.target, what=what)


def cut_short(attempt: Attempt) -> Outcome:
    stopped = words("aoo.cut_short", who=attempt.actor, what=attempt.maneuver.title)
    return Outcome(stopped, False, backfire=True)
