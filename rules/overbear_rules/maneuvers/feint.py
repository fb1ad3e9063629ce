"""Feint: a Bluff that leaves the foe open to one's next melee attack."""

from ..combat.checks import skill
from ..combat.legality import not_the_dead
from ..combat.threat import out_of_reach
from ..combat.weapons import usual_attack
from ..engine.opposed import Contender, Opposed
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import Attempt, Cost, Maneuver, Refusals
from ..entries.marks import NextAttackBonus
from ..model.conditions import DOWN
from ..model.creature import Until
from ..model.modifiers import modifiers
from ..model.situation import ROUND_SECONDS
from ..model.stats import CreatureType
from ..model.words import words

FEINTED = "feinted"


def feint(attempt: Attempt) -> Procedure[Outcome]:
    feinter, target = attempt.actor, attempt.target
    animal_wits = (target.stats.intelligence or 0) <= 2
    strange = target.stats.type is not CreatureType.HUMANOID and not animal_wits
    penalty = modifiers(animal_wits=-8 * animal_wits, nonhumanoid=-4 * strange)
    bluff = Contender(feinter, skill(feinter, "bluff") + penalty)
    wary = Contender(
        target, skill(target, "sense_motive") + modifiers(base_attack=target.stats.base_attack)
    )
    if not (yield from Opposed("check", words("feint.check"), bluff, (wary,))):
        return Outcome(words("feint.fails", who=feinter, target=target), False)
    yield from feinter.forgets(FEINTED, target)
    yield feinter.is_marked(FEINTED, Until.NEXT_TURN_ENDS, other=target, seconds=2 * ROUND_SECONDS)
    return Outcome(words("feint.works", who=feinter, target=target), True)


def refusals(attempt: Attempt) -> Refusals:
    yield from not_the_dead(attempt.target)
    if attempt.target.is_any(DOWN):
        yield words("feint.refused.unconscious", target=attempt.target)
    if attempt.target.stats.intelligence is None:
        yield words("feint.refused.mindless", target=attempt.target)
    yield from out_of_reach(attempt.actor, usual_attack(attempt.actor), attempt.target)


ENTRIES = (
    NextAttackBonus(FEINTED, "feinted", denies_dexterity=True, sign="opening"),
    Maneuver("feint", feint, refusals, Cost.STANDARD, order=34),
)
