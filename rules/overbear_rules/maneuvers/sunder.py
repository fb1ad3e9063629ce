"""Sunder: strike a weapon, a shield or a worn object."""

from ..combat.armor_class import denied_dexterity
from ..combat.attack import attack_bonus, use_up_edges
from ..combat.book import (
    CHARGING,
    ITEM,
    NTH_ATTACK,
    WEAPON,
    Attempt,
    Bars,
    Firmly,
    Maneuver,
    enter,
    good_at,
)
from ..combat.legality import can_go_on
from ..combat.opportunity import cut_short, provoke_target
from ..combat.threat import out_of_reach
from ..combat.weapons import chosen_attack, name_of
from ..engine.contests import AttackRoll, Blow, Opposed, Side, Target
from ..engine.harm import Breaking
from ..engine.steps import Outcome, Procedure
from ..model.creature import Item, Place
from ..model.modifiers import modifiers
from ..model.size import SIZES, resized
from ..model.stats import Attack, Feat, Trait
from ..model.words import words
from .disarm import item_aimed_at, items_to_aim_at, leverage, parrying


def sunder(attempt: Attempt) -> Procedure[Outcome]:
    attacker, bearer = attempt.actor, attempt.target

    yield from provoke_target(attempt, unless=attacker.has(Feat.IMPROVED_SUNDER))
    weapon, item = chosen_attack(attempt), item_aimed_at(attempt)
    if item is None or not can_go_on(attempt):
        return cut_short(attempt)

    name = name_of(item, bearer)
    struck = yield from _strike_at(attempt, weapon, item)
    yield from use_up_edges(attacker, bearer)
    if not struck:
        return Outcome(words("sunder.misses", who=attacker, item=name), False)

    text = words("sunder.damage", item=name)  # Objects take no criticals.
    blow = Breaking(
        "damage", text, attacker, bearer, weapon.damage, (), item.hardness, item_id=item.id
    )
    if not (yield from blow):
        return Outcome(words("sunder.glances", target=bearer, item=name), False)
    if blow.item.damage < item.hit_points:
        return Outcome(words("sunder.damaged", target=bearer, item=name), True)
    yield bearer.puts(blow.item, Place.BROKEN)
    return Outcome(words("sunder.broken", target=bearer, item=name), True)


def _strike_at(attempt: Attempt, weapon: Attack, item: Item) -> Procedure[bool]:
    """Opposed attack rolls against what is held; an ordinary attack against what is worn."""
    attacker, bearer = attempt.actor, attempt.target
    feat = modifiers(improved_sunder=4 * attacker.has(Feat.IMPROVED_SUNDER))
    bonus = attack_bonus(attempt, weapon) + feat
    if item.kind != "worn":
        own = Side(attacker, bonus + leverage(attacker, bearer, weapon))
        parry = Side(bearer, parrying(bearer, attacker, item))
        return (yield from Opposed("rolls", words("disarm.rolls"), own, (parry,))).won

    # No sheet gives an object's size, so it is taken to be two sizes below its bearer.
    dexterity = min(0, bearer.dexterity) if denied_dexterity(bearer, attacker) else bearer.dexterity
    parts = modifiers(ac=10, size=SIZES[resized(bearer.size, -2)].attack, dexterity=dexterity)
    text = words("sunder.attack", item=name_of(item, bearer))
    roll = AttackRoll("attack", text, attacker, bonus, Target(words("attack.ac"), parts, bearer))
    return (yield from roll).blow is not Blow.MISS


def bars(attempt: Attempt) -> Bars:
    attacker, bearer, weapon = attempt.actor, attempt.target, chosen_attack(attempt)
    if item_aimed_at(attempt) is None:
        yield Firmly(words("disarm.refused.nothing", target=bearer))
    for fighter in (bearer, attacker):
        if fighter.has(Trait.INCORPOREAL):
            yield words("refused.incorporeal", who=fighter)
    if not {"slashing", "bludgeoning"} & {*weapon.weapon.deals}:
        yield words("sunder.refused.piercing", weapon=name_of(weapon, attacker))
    yield from out_of_reach(attacker, weapon, bearer)


enter(
    Maneuver(
        "sunder",
        sunder,
        bars,
        settings=(CHARGING, NTH_ATTACK, WEAPON, ITEM),
        shown=good_at(Feat.IMPROVED_SUNDER),
        order=32,
        variants=items_to_aim_at,
        as_opportunity=True,
    )
)
