"""A melee attack from a sheet has hurt its target, which may set off a free attempt or an AoO."""

from dataclasses import replace

from ..combat.attack import others_follow_up
from ..combat.sheet_blows import after_a_sheets_damage
from ..combat.weapons import every_attack, reaches
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import ActOption, Aim, Attempt
from ..model.situation import Act
from .fact import FACT

DAMAGE = ActOption("damage", int)


def hit_from_a_sheet(attacker: str, victim: str, damage: int) -> Act:
    """The damage has been applied already."""
    return Act("sheet-hit", attacker, victim, {DAMAGE.name: damage})


def sheet_hit(attempt: Attempt) -> Procedure[Outcome]:
    attacker, victim, damage = attempt.actor, attempt.target, attempt.number(DAMAGE)
    if damage > 0 and any(reaches(attacker, attack, victim) for attack in every_attack(attacker)):
        yield from after_a_sheets_damage(attacker, victim, damage)
        yield from others_follow_up(attacker, victim)
    return Outcome(None)


ENTRIES = (replace(FACT, verb="sheet-hit", perform=sheet_hit, aim=Aim.OTHER, options=(DAMAGE,)),)
