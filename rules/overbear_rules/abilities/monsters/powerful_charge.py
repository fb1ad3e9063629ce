"""Powerful charge: at the end of a charge, one natural attack deals more damage."""

from dataclasses import replace

from ...combat.attack import melee_attack
from ...combat.routines import SECONDARY_ATTACK
from ...combat.threat import out_of_reach
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure
from ...entries.ability import Ability
from ...entries.maneuver import CHARGING, Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ...model.arms import strength_to_damage
from ...model.dice import Dice
from ...model.particulars import ATTACKS, DICE, Particular
from ...model.stats import Attack, Stats
from ...model.weapons import Grip
from ...model.words import words

POWERFUL_CHARGE = "powerful charge"


def _its_horns(stats: Stats) -> tuple[Attack, ...]:
    """Its gore, or else its first natural attack."""
    natural = [attack for attack in stats.attacks if attack.weapon.grip is Grip.NATURAL]
    return tuple(sorted(natural, key=lambda attack: not attack.goes_by("gore"))[:1])


def _besides_strength(attack: Attack, stats: Stats) -> int:
    """What a spell or a feat adds to the attack's damage, where that can be told."""
    if attack.damage is None or attack.strength_multiple is None:
        return 0
    return attack.damage.flat - strength_to_damage(stats.strength, attack.strength_multiple)


def _twice_the_usual(stats: Stats) -> Dice:
    for attack in ATTACK.of(stats):
        if attack.damage:
            return attack.damage.plus(-_besides_strength(attack, stats)).times(2)
    return Dice()


ATTACK = Particular(POWERFUL_CHARGE, "attack", ATTACKS, _its_horns)
DAMAGE = Particular(POWERFUL_CHARGE, "damage", DICE, _twice_the_usual)


def _with_its_weight_behind_it(charger: Combatant, attack: Attack) -> Attack:
    """The attack is made alone, so it is never a secondary one."""
    stats = charger.stats
    if all(attack.id != own.id for own in ATTACK.of(stats)):
        return attack
    bonus = tuple(part for part in attack.bonus if part.label != SECONDARY_ATTACK)
    damage = attack.damage and DAMAGE.of(stats).plus(_besides_strength(attack, stats))
    return replace(attack, bonus=bonus, damage=damage, on_sheet="")


def powerful_charge(attempt: Attempt) -> Procedure[Outcome]:
    horns = ATTACK.of(attempt.actor.stats)[0]
    return melee_attack(attempt.with_options({CHARGING.name: True}), horns)


def refusals(attempt: Attempt) -> Refusals:
    if horns := ATTACK.of(attempt.actor.stats):
        yield from out_of_reach(attempt.actor, horns[0], attempt.target)
    else:
        yield Firmly(words("powerful_charge.refused.no_attack", who=attempt.actor))


ENTRIES = (
    Ability(
        POWERFUL_CHARGE,
        "trait",
        particulars=(ATTACK, DAMAGE),
        on_a_charge=_with_its_weight_behind_it,
    ),
    Maneuver(
        "powerful-charge",
        powerful_charge,
        refusals,
        Cost.CHARGE,
        needs=POWERFUL_CHARGE,
        shown=Shown.LEAD,
        order=7,
        tolerates=(CHARGING.name,),
    ),
)
