"""Feint: a Bluff that leaves the foe open to one's next melee attack."""

from ..combat.book import EDGES, Attempt, Bars, Cost, Edge, Maneuver, enter, good_at
from ..combat.checks import skill
from ..combat.threat import out_of_reach
from ..combat.weapons import usual_attack
from ..engine.contests import Opposed, Side
from ..engine.steps import Outcome, Procedure
from ..model.creature import Until
from ..model.modifiers import modifiers
from ..model.situation import ROUND_SECONDS
from ..model.stats import CreatureType, Feat
from ..model.words import words

FEINTED = "feinted"
EDGES[FEINTED] = Edge("feinted", denies_dexterity=True)


def feint(attempt: Attempt) -> Procedure[Outcome]:
    feinter, target = attempt.actor, attempt.target
    animal_wits = (target.stats.intelligence or 0) <= 2
    strange = target.stats.type is not CreatureType.HUMANOID and not animal_wits
    penalty = modifiers(animal_wits=-8 * animal_wits, nonhumanoid=-4 * strange)
    bluff = Side(feinter, skill(feinter, "bluff") + penalty)
    wary = Side(
        target, skill(target, "sense_motive") + modifiers(base_attack=target.stats.base_attack)
    )
    if not (yield from Opposed("check", words("feint.check"), bluff, (wary,))):
        return Outcome(words("feint.fails", who=feinter, target=target), False)
    yield from feinter.forgets(FEINTED, target)
    yield feinter.is_marked(FEINTED, Until.NEXT_TURN_ENDS, other=target, seconds=2 * ROUND_SECONDS)
    return Outcome(words("feint.works", who=feinter, target=target), True)


def bars(attempt: Attempt) -> Bars:
    if attempt.target.stats.intelligence is None:
        yield words("feint.refused.mindless", target=attempt.target)
    yield from out_of_reach(attempt.actor, usual_attack(attempt.actor), attempt.target)


enter(
    Maneuver(
        "feint",
        feint,
        bars,
        lambda attempt: Cost.MOVE if attempt.actor.has(Feat.IMPROVED_FEINT) else Cost.STANDARD,
        shown=good_at(Feat.IMPROVED_FEINT),
        order=34,
    )
)
