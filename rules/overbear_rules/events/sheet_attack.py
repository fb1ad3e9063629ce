"""What the table must be told of an attack from a sheet, before its result is applied.

A sheet knows nothing of a feint, an aid or a stance, and little of a pin.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..combat.armor_class import armor_class
from ..combat.attack import use_up_bonuses
from ..combat.hooks import as_used_in_a_charge
from ..combat.passengers import carried_as, carrier_of, is_inside, shields, shut_off
from ..combat.shooting import grapplers_in_the_line_of_fire
from ..combat.turns import CHARGED, DEFENSIVELY, POWER_ATTACK, stance_of
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, story_of
from ..entries.maneuver import ActOption, Attempt
from ..model.conditions import HELPLESS, Condition
from ..model.words import Secret, Words, words
from .fact import FACT

RANGED = ActOption("ranged")
_FOR_THE_GM = words("reported.for_the_gm")


def sheet_attack(attempt: Attempt) -> Procedure[Outcome]:
    attacker, target, is_melee = attempt.actor, attempt.aimed_at, not attempt.flag(RANGED)
    told = [_secret_of(attacker, said) for said in _what_the_roll_lacks(attempt)]
    if target:
        told += _what_the_sheets_ac_lacks(target, attacker, is_melee)
        told += _what_is_in_the_way(attacker, target)
    if target and not is_melee and len(grapplers_in_the_line_of_fire(target, attacker)) > 1:
        told.append(words("reported.into_a_grapple", target=target))
    if target and is_melee:
        told += _from_a_feint_or_an_aid(attacker, target)
        yield from use_up_bonuses(attacker, target)
    return Outcome(story_of(map(Outcome, told)))


def _secret_of(owner: Combatant, said: Words, instead: Words = _FOR_THE_GM) -> Words:
    return words("text", text=Secret(owner.id, said, instead))


def _what_the_roll_lacks(attempt: Attempt) -> Iterator[Words]:
    """The act's options say what was chosen in the sheet's dialog."""
    attacker = attempt.actor
    if expertise := stance_of(attacker, "expertise"):
        yield words("reported.expertise", who=attacker, penalty=expertise)
    points = stance_of(attacker, POWER_ATTACK.name)
    if points > attempt.number(POWER_ATTACK) and not attempt.flag(RANGED):
        lacking = points - attempt.number(POWER_ATTACK)
        yield words("reported.power_attack", who=attacker, points=points, penalty=lacking)
    if stance_of(attacker, DEFENSIVELY.name) and not attempt.flag(DEFENSIVELY):
        yield words("reported.defensively", who=attacker)
    for attack in attacker.stats.attacks if attacker.marks(CHARGED) else ():
        if (charging := as_used_in_a_charge(attacker, attack)) != attack:
            yield words("reported.charge", weapon=attack.name, figures=charging.figures)


def _what_the_sheets_ac_lacks(
    target: Combatant, attacker: Combatant, is_melee: bool
) -> Iterator[Words]:
    parts = armor_class(target, attacker, ranged=not is_melee).parts

    def worth(*labels: str) -> int:
        return sum(part.value for part in parts if part.label in labels)

    if dodge := worth("expertise", "defensively"):
        yield _secret_of(target, words("reported.dodging", target=target, bonus=dodge))
    if target.is_(Condition.PINNED) and not target.is_any(HELPLESS):
        further = -worth("pinned")
        lower = further - worth("no_dexterity")
        exactly = words("reported.pinned", who=attacker, target=target, penalty=lower)
        key = "reported.pinned_and_open" if further else "reported.pinned_still"
        yield _secret_of(target, exactly, words(key, target=target))


def _what_is_in_the_way(attacker: Combatant, target: Combatant) -> Iterator[Words]:
    if shut_off(attacker, target) or is_inside(target):
        inner = target if is_inside(target) else attacker
        yield words("carried.sheet.inside", who=inner, other=carrier_of(inner) or inner)
    elif is_inside(attacker) and not _is_an_ordinary_attack(attacker, target):
        yield words("carried.sheet.from_inside", who=attacker, target=target)
    if trapped := shields(target, attacker):
        yield words("carried.sheet.shared", target=target, other=trapped)


def _is_an_ordinary_attack(passenger: Combatant, carrier: Combatant) -> bool:
    """It is one from inside a cube, and not from inside a gizzard."""
    meant = passenger.fight.rulebook.maneuver_for("attack", passenger, carrier)
    return "attack" in carried_as(passenger).passenger_may and not (meant and meant.applies)


def _from_a_feint_or_an_aid(attacker: Combatant, target: Combatant) -> Iterator[Words]:
    for kind, bonus in attacker.fight.rulebook.next_attack_bonuses.items():
        bearer, other = (target, attacker) if bonus.ac else (attacker, target)
        if count := len(bearer.marks(kind, other)):
            what = "denied" if bonus.denies_dexterity else "ac" if bonus.ac else "attack"
            worth = count * (bonus.ac or bonus.attack)
            yield words(f"reported.{what}", who=attacker, target=target, bonus=worth)


_OPTIONS = (RANGED, POWER_ATTACK, DEFENSIVELY)
ENTRIES = (replace(FACT, verb="sheet-attack", perform=sheet_attack, options=_OPTIONS),)
