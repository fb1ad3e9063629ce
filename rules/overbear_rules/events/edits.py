"""What the rules make of things that were done by hand."""

from dataclasses import replace

from ..combat.conditions import forget_what_was_cured
from ..combat.dragging import DRAGGED, dragged_off
from ..combat.falling import go_limp, reel
from ..combat.grips import grips_on, is_free_of
from ..combat.holds import leave_every_hold, let_go, slump_from_its_holds
from ..combat.passengers import passengers_of
from ..combat.placing import carry, step_away
from ..combat.threat import STALLED
from ..combat.wounds import show_the_wound
from ..engine.steps import Outcome, Procedure, Question, Site, chooses, story_of
from ..entries.maneuver import ActOption, Attempt, Firmly, Refusals
from ..entries.topic import Topic
from ..maneuvers.effects.lasting import end_what_it_cannot_keep_up
from ..model.conditions import DOWN, Condition
from ..model.creature import Creature, Footing, Position
from ..model.situation import Act
from ..model.words import words
from ..rulebook import Rulebook
from .fact import FACT

RELEASED = ActOption("released")
"""Its status was taken off by hand."""
GONE = ActOption("gone")
"""Its token was deleted."""
PUT_BACK = "put_back"


def edited(creature: str, *, released: bool = False) -> Act:
    """A creature was changed by hand. If `released`, its grapple's status was taken off."""
    return Act("follow", creature, options={RELEASED.name: released})


def needs_a_look(before: Creature, after: Creature, is_ridden: bool) -> bool:
    """Whether a change by hand may bear on a hold, a mark or a rider."""
    changed = (before.conditions, before.position.spot) != (after.conditions, after.position.spot)
    return changed and (is_ridden or bool(after.holds or after.marks))


def deleted(creature: str) -> Act:
    return Act("follow", creature, options={GONE.name: True})


def displaced(creature: str, belongs_at: Position) -> Act:
    """A result would put a creature on a square, but play has run ahead since."""
    return Act("put-back", creature, path=(belongs_at,))


def decides_where_it_stands(act: Act) -> bool:
    """While such an act waits, there is no use in asking again where its actor belongs."""
    return act.verb in ("move", "follow", "put-back")


def only_settles_a_fact(question: Question) -> bool:
    """The token has been moved already, so there is no act to call off, only an answer to give."""
    return question.topic in (DRAGGED, PUT_BACK)


def follow(attempt: Attempt) -> Procedure[Outcome]:
    """Make holds, pins, timers and saddles agree with the state that the creature is now in."""
    combatant, partners = attempt.actor, attempt.actor.partners
    gone, grips = attempt.flag(GONE), grips_on(combatant)
    ended = yield from end_what_it_cannot_keep_up(combatant, gone)
    yield from forget_what_was_cured(combatant)
    if combatant.footing.kind != "flying":
        yield from combatant.forgets(STALLED)
    passengers = passengers_of(combatant) if gone else []
    if gone:
        yield from (rider.goes_to(footing=Footing()) for rider in combatant.riders)
        for passenger in passengers:
            yield from let_go(combatant, passenger)
    elif combatant.riders and combatant.is_any(DOWN):
        yield from go_limp(combatant)
    if gone or attempt.flag(RELEASED):
        yield from leave_every_hold(combatant)
    elif combatant.is_any(DOWN):
        yield from slump_from_its_holds(combatant)
    if passengers:
        return Outcome(story_of(Outcome(words("upkeep.grapple_ends", who=p)) for p in passengers))
    if partners and not combatant.partners:
        if attempt.flag(RELEASED):
            yield from step_away(combatant, partners[0])
        return Outcome(words("upkeep.grapple_ends", who=combatant))
    if grips and not grips_on(combatant):
        return Outcome(ended.words or is_free_of(combatant, grips[0].name))
    return (yield from dragged_off(combatant, combatant.position)) or ended


def is_worse_than_it_looks(rulebook: Rulebook, creature: Creature) -> bool:
    """A blow that lands late may add to wounds that it knew nothing of."""
    due = rulebook.conditions_from_wounds(creature.health, creature.stats)
    lacking = due - creature.conditions - {Condition.STAGGERED}
    return bool(lacking) and Condition.DEAD not in creature.conditions


def wounded(creature: str) -> Act:
    return Act("wounded", creature)


def succumb(attempt: Attempt) -> Procedure[Outcome]:
    victim, was_up = attempt.actor, not attempt.actor.is_any(DOWN)
    yield from show_the_wound(victim, frozenset(), was_up)
    yield from reel(victim, was_up, hurt=False)
    return Outcome(words("upkeep.wounds_add_up", who=victim))


def put_back(attempt: Attempt) -> Procedure[Outcome]:
    mover = attempt.actor
    question = words("upkeep.ask.put_back", who=mover)
    sites = {"back": Site(mover.id, attempt.path[-1])}
    ruling = yield from chooses(
        mover, PUT_BACK, question, lambda: ["back", "leave"], "back", for_gm=True, sites=sites
    )
    if ruling != "back":
        apart = yield from dragged_off(mover, mover.position)
        return apart or Outcome(words("upkeep.left", who=mover))
    yield from carry(mover, attempt.path[-1])
    return Outcome(words("upkeep.put_back", who=mover))


def _needs_a_path(attempt: Attempt) -> Refusals:
    if not attempt.path:
        yield Firmly(words("move.refused.no_path"))


ENTRIES = (
    Topic(DRAGGED, ("back", "both", "end"), for_gm=True),
    Topic(PUT_BACK, ("back", "leave"), for_gm=True),
    replace(FACT, verb="wounded", perform=succumb),
    replace(FACT, verb="follow", perform=follow, options=(RELEASED, GONE), corrects=True),
    replace(FACT, verb="put-back", perform=put_back, refusals=_needs_a_path),
)
