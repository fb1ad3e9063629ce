"""Aid another: distract a foe, for the sake of an ally's next attack or its defense."""

from collections.abc import Iterator

from ..combat.attack import attack_bonus
from ..combat.book import (
    EDGES,
    Attempt,
    Bars,
    Cost,
    Edge,
    Firmly,
    Maneuver,
    Setting,
    Variant,
    enter,
)
from ..combat.threat import out_of_reach
from ..combat.weapons import every_attack, reaches, usual_attack
from ..engine.contests import AttackRoll, Blow, Target
from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure
from ..model.modifiers import modifiers
from ..model.words import words

ALLY = Setting("ally", str, names_creature=True)
HELP = Setting("help", str, ("attack", "defense"))
EDGES["aided attack"] = Edge("aided", attack=2)
EDGES["aided defense"] = Edge("aided", ac=2)


def aid(attempt: Attempt) -> Procedure[Outcome]:
    aider, foe, ally, help = attempt.actor, attempt.target, _ally(attempt), attempt.text(HELP)
    assert ally
    bonus = attack_bonus(attempt, usual_attack(aider))
    ten = Target(words("attack.ac"), modifiers(ac=10))
    if (yield from AttackRoll("attack", words("aid.roll"), aider, bonus, ten)).blow is Blow.MISS:
        return Outcome(words("aid.fails", who=aider, ally=ally), False)
    yield ally.is_marked(f"aided {help}", of=aider, other=foe)
    return Outcome(words(f"aid.gives.{help}", ally=ally, target=foe), True)


def _engaged_allies(attempt: Attempt) -> list[Fighter]:
    aider, foe = attempt.actor, attempt.target

    def can_strike(one: Fighter, other: Fighter) -> bool:
        return any(reaches(one, attack, other) for attack in every_attack(one))

    return [
        ally
        for ally in attempt.fight
        if ally not in (aider, foe) and ally.is_ally_of(aider) and not ally.now.hidden
        if can_strike(ally, foe) or can_strike(foe, ally)
    ]


def _ally(attempt: Attempt) -> Fighter | None:
    return next((a for a in _engaged_allies(attempt) if attempt.text(ALLY) in ("", a.id)), None)


def bars(attempt: Attempt) -> Bars:
    if _ally(attempt) is None:
        yield Firmly(words("aid.refused.no_ally", who=attempt.actor, target=attempt.target))
    yield from out_of_reach(attempt.actor, usual_attack(attempt.actor), attempt.target)


def _ways_to_help(attempt: Attempt) -> Iterator[Variant]:
    for ally in _engaged_allies(attempt):
        for help in HELP.choices:
            yield Variant(words(f"aid.way.{help}", ally=ally), {"ally": ally.id, "help": help})


enter(
    Maneuver(
        "aid", aid, bars, Cost.STANDARD, settings=(ALLY, HELP), order=35, variants=_ways_to_help
    )
)
