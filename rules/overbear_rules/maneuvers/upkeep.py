"""Following the table: what the rules make of things that were done by hand."""

from dataclasses import replace

from ..combat.book import TIMERS, Aim, Attempt, Bars, Cost, Firmly, Maneuver, Setting, Shown, enter
from ..combat.clock import expire
from ..combat.falling import go_limp
from ..combat.holds import PIN, leave_every_hold, unpin, whole_grapple
from ..combat.placing import carry, enter_space, in_contact, step_away
from ..combat.threat import STALLED
from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure, chooses
from ..model.conditions import DOWN, Condition
from ..model.creature import Footing, Position
from ..model.words import words
from .twilight.sleeper import ASLEEP

RELEASED = Setting("released")
"""Its status was taken off by hand."""
GONE = Setting("gone")
"""Its token was deleted."""
TIMER = Setting("timer", str)


def follow(attempt: Attempt) -> Procedure[Outcome]:
    """Make holds, pins, timers and saddles agree with the state that the creature is now in."""
    fighter, partners = attempt.actor, attempt.actor.partners
    gone = attempt.flag(GONE)
    if not fighter.is_(Condition.UNCONSCIOUS):
        yield from fighter.forgets(ASLEEP)
    if fighter.footing.kind != "flying":
        yield from fighter.forgets(STALLED)
    if fighter.marks(PIN) and not fighter.is_(Condition.PINNED):
        yield from unpin(fighter)
    if gone:
        yield from (rider.goes_to(footing=Footing()) for rider in fighter.riders)
    elif fighter.riders and fighter.is_any(DOWN):
        yield from go_limp(fighter)
    if partners and (gone or attempt.flag(RELEASED) or fighter.is_any(DOWN)):
        yield from leave_every_hold(fighter)
        if attempt.flag(RELEASED):
            yield from step_away(fighter, partners[0])
        return Outcome(words("upkeep.grapple_ends", who=fighter))
    return (yield from dragged_off(fighter, fighter.position)) or Outcome(None)


def dragged_off(fighter: Fighter, to: Position) -> Procedure[Outcome | None]:
    """If that place is away from those it grapples with, the GM says what happens."""

    def left_behind() -> list[Fighter]:
        on_foot = [
            p for p in fighter.partners if "riding" not in (p.footing.kind, fighter.footing.kind)
        ]
        with fighter.imagined_at(to):
            return [partner for partner in on_foot if not in_contact(fighter, partner)]

    if not fighter.now.holds:
        return None
    ruling = yield from chooses(
        fighter,
        "dragged",
        words("upkeep.ask.dragged", who=fighter),
        lambda: ["back", "both", "end"] if left_behind() else [],
        "back",
        for_gm=True,
    )
    if ruling == "back":
        yield from enter_space(fighter, left_behind()[0])
        return Outcome(words("upkeep.put_back", who=fighter))
    if ruling == "both":
        yield from carry(fighter, to)
        for other in whole_grapple(fighter)[1:]:
            yield other.goes_to(elevation=to.elevation)
            yield from enter_space(other, fighter)
        return Outcome(words("upkeep.brought_along", who=fighter))
    if ruling == "end":
        yield from leave_every_hold(fighter)
    yield from carry(fighter, to)
    return Outcome(words("upkeep.grapple_ends", who=fighter) if ruling else None)


def put_back(attempt: Attempt) -> Procedure[Outcome]:
    """A result would put a creature on a square, but play has run ahead since."""
    mover = attempt.actor
    question = words("upkeep.ask.put_back", who=mover)
    ruling = yield from chooses(
        mover, "put_back", question, lambda: ["back", "leave"], "back", for_gm=True
    )
    if ruling != "back":
        apart = yield from dragged_off(mover, mover.position)
        return apart or Outcome(words("upkeep.left", who=mover))
    yield from carry(mover, attempt.path[-1])
    return Outcome(words("upkeep.put_back", who=mover))


def _needs_a_path(attempt: Attempt) -> Bars:
    if not attempt.path:
        yield Firmly(words("move.refused.no_path"))


def elapse(attempt: Attempt) -> Procedure[Outcome]:
    """With nobody counting turns, the GM says when a timer's time is up."""
    return (yield from expire(attempt.actor, attempt.actor.marks(attempt.text(TIMER))[0]))


def _elapse_bars(attempt: Attempt) -> Bars:
    kind = attempt.text(TIMER)
    if kind not in TIMERS or not attempt.actor.marks(kind):
        yield Firmly(words("upkeep.refused.no_timer"))


def wait(attempt: Attempt) -> Procedure[Outcome]:
    yield from ()
    return Outcome(None)


FACT = Maneuver(
    "",
    wait,
    cost=Cost.FREE,
    aim=Aim.SELF,
    shown=Shown.NEVER,
    is_action=False,
    gm_only=True,
    has_odds=False,
)
"""What entries have in common that are not a creature's own doing."""

enter(
    replace(FACT, verb="wait"),
    replace(FACT, verb="follow", perform=follow, settings=(RELEASED, GONE)),
    replace(FACT, verb="put-back", perform=put_back, bars=_needs_a_path),
    replace(FACT, verb="elapse", perform=elapse, bars=_elapse_bars, settings=(TIMER,)),
)
