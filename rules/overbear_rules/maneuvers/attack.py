"""One ordinary melee attack. At the table the sheet rolls these, except in a grapple."""

from collections.abc import Iterator

from ..combat.attack import melee_attack
from ..combat.grappling import out_of_reach_in_holds
from ..combat.holds import is_grappling, pinned_by, whole_grapple
from ..combat.hooks import is_exempt
from ..combat.legality import can_go_on
from ..combat.provoking import by_maneuver, cut_short, provoke_everyone, provoke_target
from ..combat.weapons import armed_attacks, chosen_attack, every_attack, name_of
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..entries.ability import Rule
from ..entries.maneuver import (
    CHARGING,
    LETHAL,
    NTH_ATTACK,
    ROUTINE,
    UNARMED,
    WEAPON,
    ActOption,
    Attempt,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ..entries.topic import AOO
from ..model.modifiers import modifiers
from ..model.stats import Attack
from ..model.weapons import Grip, Reach
from ..model.words import words

NONLETHAL = ActOption("nonlethal")


def refusals(attempt: Attempt) -> Refusals:
    attacker, target, weapon = attempt.actor, attempt.target, chosen_attack(attempt)
    yield from out_of_reach_in_holds(attacker, weapon, target)
    if not is_grappling(attacker):
        return
    if target not in whole_grapple(attacker):
        yield words("refused.not_grappling_it", who=attacker, target=target)
    elif pinned_by(attacker):
        yield words("refused.pinning", who=attacker)
    elif not weapon.weapon.light:
        yield words("refused.not_light", weapon=name_of(weapon, attacker))


def attack(attempt: Attempt) -> Procedure[Outcome]:
    attacker, weapon = attempt.actor, chosen_attack(attempt)

    if weapon.weapon.reach is Reach.WHIP:
        yield from provoke_everyone(attempt, by_maneuver(attempt))
    else:
        yield from provoke_target(attempt, unless=_is_armed_with(attacker, weapon))
    if chosen_attack(attempt).id != weapon.id or not can_go_on(attempt):
        return cut_short(attempt)

    usually_nonlethal = weapon.weapon.nonlethal
    switched = attempt.flag(LETHAL if usually_nonlethal else NONLETHAL)
    practiced = weapon.weapon.grip is Grip.UNARMED and is_exempt(
        attacker, Rule.UNARMED_SWITCHING_PENALTY
    )
    penalties = modifiers(
        switching=-4 * (switched and not practiced), in_a_grapple=-4 * is_grappling(attacker)
    )
    return (
        yield from melee_attack(attempt, weapon, penalties, nonlethal=usually_nonlethal != switched)
    )


def _is_armed_with(attacker: Combatant, weapon: Attack) -> bool:
    return weapon.weapon.manufactured or weapon.id in (own.id for own in armed_attacks(attacker))


def _light_weapons(attempt: Attempt) -> Iterator[Variant]:
    for weapon in every_attack(attempt.actor):
        if weapon.weapon.light:
            yield Variant(words("text", text=name_of(weapon, attempt.actor)), {"weapon": weapon.id})


ENTRIES = (
    Maneuver(
        "attack",
        attack,
        refusals,
        options=(CHARGING, UNARMED, ROUTINE, NTH_ATTACK, WEAPON, LETHAL, NONLETHAL),
        shown=lambda combatant: Shown.LEAD_IF_LEGAL if is_grappling(combatant) else Shown.NEVER,
        order=1,
        variants=_light_weapons,
        answers=(AOO,),
        while_grappling=True,
    ),
)
