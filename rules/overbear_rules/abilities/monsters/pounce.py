"""Pounce: a charge ends in a full attack, with its rakes if the creature has any."""

from collections.abc import Iterator
from dataclasses import replace

from ...combat.attack import melee_attack
from ...combat.full_attack import blows_of, progress_of
from ...combat.holds import is_grappling
from ...combat.threat import out_of_reach
from ...combat.turns import is_charging_up
from ...engine.steps import Outcome, Procedure
from ...entries.ability import Ability, Rule
from ...entries.maneuver import (
    CHARGING,
    ActOption,
    Attempt,
    Cost,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ...model.conditions import DOWN
from ...model.modifiers import Modifiers, modifiers
from ...model.particulars import YES_OR_NO, Particular
from ...model.stats import Attack
from ...model.words import words
from .rake import CLAWS, MOST_CLAWS, RAKED

POUNCE = "pounce"
LEAPS = Particular(POUNCE, "leaps", YES_OR_NO, "no")
"""In the first round of a combat, any move will do in place of a charge."""
LEAP = ActOption("leap")


def _blows(attempt: Attempt) -> list[tuple[Attack, Modifiers]]:
    cat = attempt.actor
    rakes = [(cat.stats.rake, ())] * min(MOST_CLAWS, CLAWS.of(cat.stats)) if cat.stats.rake else []
    return [*blows_of(progress_of(cat).routine), *rakes]


def pounce(attempt: Attempt) -> Procedure[Outcome]:
    """Each attack has the charge's +2. It stops once the prey is down."""
    cat, prey, made = attempt.actor, attempt.target, list[Outcome]()
    attempt = attempt.with_options({CHARGING.name: not attempt.flag(LEAP)})
    was_up = not prey.is_any(DOWN)
    for number, (attack, penalties) in enumerate(_blows(attempt), 1):
        if (was_up and prey.is_any(DOWN)) or not cat.can_attack:
            break
        if any(out_of_reach(cat, attack, prey)):
            continue
        is_a_rake = attack is cat.stats.rake
        if is_a_rake and not cat.marks(RAKED):
            yield cat.is_marked(RAKED)
        hampered = modifiers(in_a_grapple=-4 * (is_grappling(cat) and not is_a_rake))
        with cat.fight.part(str(number)):
            made.append(
                (yield from melee_attack(replace(attempt, bonus=penalties), attack, hampered))
            )
    hits = sum(bool(outcome.success) for outcome in made)
    return Outcome(words("pounce.ends", who=cat, target=prey, hits=hits, made=len(made)), hits > 0)


def refusals(attempt: Attempt) -> Refusals:
    cat = attempt.actor
    if attempt.flag(LEAP) and not LEAPS.of(cat.stats):
        yield words("refused.no_such_ability", who=cat)
    reasons = [next(out_of_reach(cat, blow, attempt.target), None) for blow, _ in _blows(attempt)]
    if reasons[0] and all(reasons):
        yield reasons[0]


def _ways(attempt: Attempt) -> Iterator[Variant]:
    if LEAPS.of(attempt.actor.stats) and not is_charging_up(attempt.actor):
        yield Variant(words("pounce.charge"), {})
        yield Variant(words("pounce.leap"), {LEAP.name: True})


ENTRIES = (
    Ability(POUNCE, "trait", particulars=(LEAPS,), exempt_from=(Rule.ONE_ATTACK_AFTER_A_CHARGE,)),
    Maneuver(
        POUNCE,
        pounce,
        refusals,
        lambda attempt: Cost.STANDARD if attempt.flag(LEAP) else Cost.CHARGE,
        options=(LEAP,),
        needs=POUNCE,
        shown=Shown.LEAD,
        order=7,
        variants=_ways,
        tolerates=(CHARGING.name,),
    ),
)
