"""Aid another: distract a foe, for the sake of an ally's next attack or its defense."""

from collections.abc import Iterator

from ..combat.attack import attack_bonus
from ..combat.legality import not_the_dead
from ..combat.threat import out_of_reach
from ..combat.weapons import every_attack, reaches, usual_attack
from ..engine.attack_roll import AttackRoll
from ..engine.contests import Difficulty
from ..engine.fight import Combatant
from ..engine.memory import remembered
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import ActOption, Attempt, Cost, Firmly, Maneuver, Refusals, Variant
from ..entries.marks import NextAttackBonus
from ..model.conditions import Condition
from ..model.modifiers import modifiers
from ..model.words import words

ALLY = ActOption("ally", str, names_creature=True)
HELP = ActOption("help", str, ("attack", "defense"))


def aid(attempt: Attempt) -> Procedure[Outcome]:
    aider, foe, ally, help = attempt.actor, attempt.target, _ally(attempt), attempt.text(HELP)
    assert ally
    bonus = attack_bonus(attempt, usual_attack(aider))
    ten = Difficulty(words("attack.ac"), modifiers(ac=10))
    if not (yield from AttackRoll("attack", words("aid.roll"), aider, bonus, ten)).hit:
        return Outcome(words("aid.fails", who=aider, ally=ally), False)
    yield ally.is_marked(f"aided {help}", of=aider, other=foe)
    return Outcome(words(f"aid.gives.{help}", ally=ally, target=foe), True)


def _engaged_allies(attempt: Attempt) -> list[Combatant]:
    aider, foe = attempt.actor, attempt.target

    def can_strike(one: Combatant, other: Combatant) -> bool:
        return any(reaches(one, attack, other) for attack in every_attack(one))

    return [
        ally
        for ally in (attempt.fight[id] for id in _ids_of_allies(aider))
        if ally is not foe and (can_strike(ally, foe) or can_strike(foe, ally))
    ]


@remembered
def _ids_of_allies(aider: Combatant) -> tuple[str, ...]:
    allies = (one for one in aider.fight if one is not aider and one.is_ally_of(aider))
    return tuple(ally.id for ally in allies if not (ally.hidden or ally.is_(Condition.DEAD)))


def _ally(attempt: Attempt) -> Combatant | None:
    return next((a for a in _engaged_allies(attempt) if attempt.text(ALLY) in ("", a.id)), None)


def refusals(attempt: Attempt) -> Refusals:
    if _ally(attempt) is None:
        yield Firmly(words("aid.refused.no_ally", who=attempt.actor, target=attempt.target))
    yield from not_the_dead(attempt.target)
    yield from out_of_reach(attempt.actor, usual_attack(attempt.actor), attempt.target)


def _ways_to_help(attempt: Attempt) -> Iterator[Variant]:
    for ally in _engaged_allies(attempt):
        for help in HELP.choices:
            yield Variant(words(f"aid.way.{help}", ally=ally), {"ally": ally.id, "help": help})


ENTRIES = (
    NextAttackBonus("aided attack", "aided", attack=2, sign="boost"),
    NextAttackBonus("aided defense", "aided", ac=2, sign="boost"),
    Maneuver(
        "aid", aid, refusals, Cost.STANDARD, options=(ALLY, HELP), order=35, variants=_ways_to_help
    ),
)
