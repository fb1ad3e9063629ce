"""Sunder: strike a weapon, a shield or a worn object."""

from ..combat.armor_class import denied_dexterity
from ..combat.attack import attack_bonus, use_up_bonuses
from ..combat.hooks import bonus_on, damage_bonus
from ..combat.legality import not_the_dead
from ..combat.provoking import cut_short, goes_on_after_provoking
from ..combat.threat import out_of_reach
from ..combat.weapons import chosen_attack, name_of
from ..engine.attack_roll import AttackRoll
from ..engine.contests import Difficulty
from ..engine.damage import ItemDamage
from ..engine.opposed import Contender, Opposed
from ..engine.steps import Outcome, Procedure
from ..entries.ability import RollKind
from ..entries.maneuver import (
    CHARGING,
    ITEM,
    NTH_ATTACK,
    ROUTINE,
    WEAPON,
    Attempt,
    Firmly,
    Maneuver,
    Refusals,
)
from ..entries.topic import AOO
from ..model.creature import Item, Place
from ..model.damage import DamagePart
from ..model.modifiers import modifiers
from ..model.size import SIZES, resized
from ..model.stats import Attack
from ..model.words import words
from .disarm import item_aimed_at, items_to_aim_at, leverage, parrying


def sunder(attempt: Attempt) -> Procedure[Outcome]:
    attacker, bearer = attempt.actor, attempt.target

    goes_on = yield from goes_on_after_provoking(attempt)
    weapon, item = chosen_attack(attempt), item_aimed_at(attempt)
    if item is None or not goes_on:
        return cut_short(attempt)

    name = name_of(item, bearer)
    struck = yield from _strike_at(attempt, weapon, item)
    yield from use_up_bonuses(attacker, bearer)
    if not struck:
        return Outcome(words("sunder.misses", who=attacker, target=bearer, item=name), False)

    text = words("sunder.damage", item=name)  # Objects take no criticals.
    cuts_through = "adamantine" in weapon.counts_as and item.hardness < 20
    dealt = DamagePart(
        weapon.damage,
        modifiers=damage_bonus(attacker, weapon),
        reduction=0 if cuts_through else item.hardness,
    )
    attacker.leaves_uncounted("objects")
    attacker.names_as_uncounted(energy.name for energy in weapon.energy)
    blow = ItemDamage("damage", text, attacker, bearer, (dealt,), item_id=item.id)
    if not (yield from blow):
        return Outcome(words("sunder.glances", target=bearer, item=name), False)
    if not blow.has_broken_it:
        return Outcome(words("sunder.damaged", target=bearer, item=name), True)
    yield bearer.puts(blow.item, Place.BROKEN)
    return Outcome(words("sunder.broken", target=bearer, item=name), True)


def _strike_at(attempt: Attempt, weapon: Attack, item: Item) -> Procedure[bool]:
    """Opposed attack rolls against what is held; an ordinary attack against what is worn."""
    attacker, bearer = attempt.actor, attempt.target
    bonus = attack_bonus(attempt, weapon) + bonus_on(RollKind.SUNDER, attacker, bearer)
    if item.kind != "worn":
        own = Contender(attacker, bonus + leverage(attacker, bearer, weapon))
        parry = Contender(bearer, parrying(bearer, attacker, item))
        return (yield from Opposed("rolls", words("disarm.rolls"), own, (parry,))).won

    # No sheet gives an object's size, so it is taken to be two sizes below its bearer.
    dexterity = min(0, bearer.dexterity) if denied_dexterity(bearer, attacker) else bearer.dexterity
    parts = modifiers(ac=10, size=SIZES[resized(bearer.size, -2)].attack, dexterity=dexterity)
    text = words("sunder.attack", item=name_of(item, bearer))
    roll = AttackRoll(
        "attack", text, attacker, bonus, Difficulty(words("attack.ac"), parts, bearer)
    )
    return (yield from roll).hit


def refusals(attempt: Attempt) -> Refusals:
    attacker, bearer, weapon = attempt.actor, attempt.target, chosen_attack(attempt)
    if item_aimed_at(attempt) is None:
        yield Firmly(words("disarm.refused.nothing", target=bearer))
    if not {"slashing", "bludgeoning"} & {*weapon.weapon.deals}:
        yield words("sunder.refused.piercing", weapon=name_of(weapon, attacker))
    yield from not_the_dead(bearer)
    yield from out_of_reach(attacker, weapon, bearer)


ENTRIES = (
    Maneuver(
        "sunder",
        sunder,
        refusals,
        options=(CHARGING, ROUTINE, NTH_ATTACK, WEAPON, ITEM),
        order=32,
        variants=items_to_aim_at,
        answers=(AOO,),
    ),
)
