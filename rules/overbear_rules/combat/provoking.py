"""Acts that provoke where they stand: from their target, or from everyone who threatens."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import Attempt
from ..model.conditions import DOWN, Condition
from ..model.modifiers import Modifiers
from ..model.words import Figure, Words, words
from .hooks import why_spared_the_aoo
from .legality import can_go_on
from .openings import Opening, Plan
from .opportunity import NOT_PROVOKED, TARGET_ONLY, why_not_watching
from .striking import Blow, Offers

WhyNotProvoked = Callable[[Combatant], Words | None]


class Answered(NamedTuple):
    """What came of provoking."""

    blows: tuple[Blow, ...] = ()

    @property
    def outcomes(self) -> list[Outcome]:
        return [blow.outcome for blow in self.blows if blow.outcome]

    @property
    def wounds(self) -> list[Figure]:
        """The damage of each blow that hurt."""
        return [blow.wound for blow in self.blows if blow.wound is not None]

    @property
    def hurt(self) -> bool:
        return bool(self.wounds)

    @property
    def succeeded(self) -> bool:
        return any(outcome.success for outcome in self.outcomes)

    def gist_with(self, blow: Blow) -> Hashable:
        answered = Answered((*self.blows, blow))
        return bool(answered.outcomes), len(answered.wounds), answered.succeeded


def _offers(
    attempt: Attempt,
    how: Words,
    why_not_provoked: WhyNotProvoked,
    may_stray_to: Combatant | None = None,
) -> Procedure[Offers]:
    """Offer an AoO to each creature that the act provokes, and to any that the GM grants one."""
    provoker, granted = attempt.actor, attempt.granted

    def openings(foe: Combatant) -> list[Opening] | Words:
        reason = None if foe in granted else why_not_provoked(foe)
        return reason or [Opening(foe, provoker, granted=foe in granted)]

    offers = Offers(provoker, how, may_stray_to)
    yield from offers.make(openings)
    return offers


def provoke(
    attempt: Attempt, how: Words, why_not_provoked: WhyNotProvoked, bonus: Modifiers = ()
) -> Procedure[Answered]:
    offers, answered = (yield from _offers(attempt, how, why_not_provoked)), Answered()
    for foe in offers.foes_at(0):
        if plan := (yield from offers.plan_of(foe, 0)):
            blow = yield from offers.strike(plan, answered.gist_with, bonus)
            answered = Answered((*answered.blows, blow))
    return answered


def _by_a_maneuver(attempt: Attempt, unless: bool, and_all_foes: bool = False) -> WhyNotProvoked:
    """A maneuver's own AoO is offered even outside combat."""
    spared = NOT_PROVOKED if unless else why_spared_the_aoo(attempt)

    def why_not_provoked(foe: Combatant) -> Words | None:
        if foe is attempt.target:
            return spared
        return why_not_watching(foe, attempt.actor) if and_all_foes else TARGET_ONLY

    return why_not_provoked


def provoke_target(
    attempt: Attempt, bonus: Modifiers = (), *, unless: bool = False
) -> Procedure[Answered]:
    """For a maneuver that a hit or a wound spoils."""
    return provoke(attempt, by_maneuver(attempt), _by_a_maneuver(attempt, unless), bonus)


def goes_on_after_provoking(
    attempt: Attempt, *, unless: bool = False, and_all_foes: bool = False
) -> Procedure[bool]:
    """For a maneuver that damage alone does not spoil. Other foes' blows may hit its target."""
    actor, target = attempt.actor, attempt.target
    provoked = _by_a_maneuver(attempt, unless, and_all_foes)
    offers = yield from _offers(
        attempt, by_maneuver(attempt), provoked, target if and_all_foes else None
    )

    def gist(blow: Blow) -> Hashable:
        return attempt.anyway and actor.times_hurt + (blow.wound is not None)

    def is_past_saving() -> bool:
        has_no_target = and_all_foes and target.is_(Condition.DEAD) and not can_go_on(attempt)
        return not attempt.anyway and (actor.is_any(DOWN) or has_no_target)

    for foe in offers.foes_at(0):
        if attempt.fight.verdicts_only and is_past_saving():
            break
        if plan := (yield from offers.plan_of(foe, 0)):
            yield from offers.strike(plan, gist)
    return can_go_on(attempt)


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
    yield from offers.make(lambda other: [Opening(foe, victim)] if other is foe else NOT_PROVOKED)
    return (yield from offers.plan_of(foe.id, 0)) if offers.foes_at(0) else None


def by_maneuver(attempt: Attempt) -> Words:
    what = attempt.maneuver.title
    return words("aoo.by_maneuver", who=attempt.actor, target=attempt.target, what=what)


def cut_short(attempt: Attempt) -> Outcome:
    stopped = words("aoo.cut_short", who=attempt.actor, what=attempt.maneuver.title)
    return Outcome(stopped, False, backfire=True)
