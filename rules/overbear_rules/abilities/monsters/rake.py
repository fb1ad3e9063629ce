"""Rake: extra claw attacks on a grappled foe, without the usual -4, from the next turn on."""

from dataclasses import replace

from ...combat.attack import melee_attack
from ...combat.holds import JUST_SEIZED, hold_between
from ...combat.threat import out_of_reach
from ...combat.turns import CHARGED
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, story_of
from ...entries.ability import Ability
from ...entries.maneuver import Aim, Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ...maneuvers.grapple.twilight.size_limit import size_limit_stops_ability
from ...model.conditions import DOWN
from ...model.particulars import NUMBER, YES_OR_NO, Particular
from ...model.words import words

RAKE = "rake"
RAKED = "raked"
MOST_CLAWS = 12

CLAWS = Particular(RAKE, "claws", NUMBER, "2")
WHILE_SWIMMING = Particular(RAKE, "while_swimming", YES_OR_NO, "no")
"""In the water it needs no hold."""


def rake(attempt: Attempt) -> Procedure[Outcome]:
    raker, victim, claws, outcomes = attempt.actor, attempt.target, attempt.actor.stats.rake, []
    assert claws
    yield raker.is_marked(RAKED)
    count = min(MOST_CLAWS, CLAWS.of(raker.stats))
    names = ["left", "right"] if count == 2 else [f"claw-{n + 1}" for n in range(count)]
    for name in names:
        if hold_between(raker, victim) or (_swims_at(raker) and not victim.is_any(DOWN)):
            with attempt.fight.part(name):
                outcomes.append((yield from melee_attack(attempt, claws)))
    return Outcome(story_of(outcomes), any(outcome.success for outcome in outcomes))


def _swims_at(raker: Combatant, _: Combatant | None = None) -> bool:
    return raker.footing.kind == "swimming" and not raker.holds and WHILE_SWIMMING.of(raker.stats)


def _refusals(attempt: Attempt) -> Refusals:
    raker, victim = attempt.actor, attempt.target
    if raker.stats.rake is None:
        yield Firmly(words("refused.no_such_ability", who=raker))
        return
    hold = hold_between(raker, victim)
    if hold:
        yield from size_limit_stops_ability(raker, victim)
    if not hold or hold.reach:
        yield from out_of_reach(raker, raker.stats.rake, victim)
    if raker.marks(JUST_SEIZED, victim) and not raker.marks(CHARGED):
        yield words("grapple.refused.rake_too_soon", who=raker)
    if raker.marks(RAKED):
        yield words("grapple.refused.raked", who=raker)


_IN_A_HOLD = Maneuver(
    RAKE,
    rake,
    _refusals,
    Cost.FREE,
    Aim.PARTNER,
    shown=lambda raker: Shown.LEAD_IF_LEGAL if raker.stats.rake else Shown.NEVER,
    order=2,
    while_grappling=True,
)

ENTRIES = (
    Ability(
        RAKE,
        "attack",
        particulars=(CLAWS, WHILE_SWIMMING),
        had_by=lambda stats: stats.rake is not None,
    ),
    _IN_A_HOLD,
    replace(_IN_A_HOLD, aim=Aim.OTHER, applies=_swims_at),
)
