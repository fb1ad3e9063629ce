"""Disarm: opposed attack rolls knock a weapon away, or snatch an item."""

from collections.abc import Iterator

from ..combat.attack import attack_bonus, circumstances, use_up_bonuses
from ..combat.friends import if_a_friend
from ..combat.holds import is_grappling, pinned_by
from ..combat.hooks import bonus_on, stature, target_may
from ..combat.legality import can_go_on, not_the_dead
from ..combat.provoking import cut_short, provoke_target
from ..combat.routines import weapons_held
from ..combat.threat import can_strike_back, out_of_reach
from ..combat.weapons import WORN_WEAPONS, acquire, attack_with, chosen_attack, drop, name_of
from ..engine.fight import Combatant
from ..engine.opposed import Contender, Opposed
from ..engine.steps import Outcome, Procedure, agrees, note
from ..entries.ability import RollKind
from ..entries.maneuver import (
    CHARGING,
    ITEM,
    NTH_ATTACK,
    ROUTINE,
    UNARMED,
    WEAPON,
    Attempt,
    Firmly,
    Maneuver,
    Refusals,
    Variant,
)
from ..entries.topic import AOO, Topic
from ..model.conditions import Condition
from ..model.creature import Item, Place
from ..model.modifiers import Modifiers, modifiers
from ..model.size import steps_larger
from ..model.stats import Attack
from ..model.weapons import Grip
from ..model.words import Words, words
from .gear import named


def disarm(attempt: Attempt) -> Procedure[Outcome]:
    attacker, defender = attempt.actor, attempt.target

    aoo = yield from provoke_target(attempt)
    if aoo.hurt or not can_go_on(attempt):
        return cut_short(attempt)

    weapon, item = _disarming_weapon(attempt), item_aimed_at(attempt)
    if item is None:
        return cut_short(attempt)
    loose = modifiers(loosely_worn=4 * (item.kind == "worn" and not item.secured))
    wrench = _wrenching(attacker, defender, weapon, attack_bonus(attempt, weapon) + loose)
    grip = keeping(defender, attacker, item)
    won = yield from Opposed("rolls", words("disarm.rolls"), wrench, (grip,))
    yield from use_up_bonuses(attacker, defender)
    if won:
        return Outcome((yield from _lose(defender, item, attacker, weapon)), True)

    kept = Outcome(words("disarm.fails", who=attacker, target=defender), False)
    if target_may(attempt, "counter_disarm") and (
        loss := (yield from _counter(defender, item, attacker, weapon))
    ):
        return Outcome(words("trip.backfires", fall=loss), False, backfire=True)
    return kept


def _counter(
    defender: Combatant, item: Item, attacker: Combatant, weapon: Attack
) -> Procedure[Words | None]:
    """By the same rolls, with no AoO. It cannot be countered in turn."""
    own_weapon, at_stake = attack_with(defender, item), attacker.item(weapon.id)

    def possible() -> bool:
        return can_strike_back(defender) and at_stake in _within_grasp(attacker)

    question = words("disarm.ask.counter", who=defender, target=attacker)
    caution = if_a_friend(defender, attacker)
    if not (
        own_weapon
        and at_stake
        and (
            yield from agrees(
                defender, "counter_disarm", question, while_=possible, caution=caution
            )
        )
    ):
        return None
    yield note("disarm.counters", who=defender, target=attacker)
    with attacker.fight.part("counter"):
        bonus = defender.rolls_with(own_weapon) + circumstances(defender, attacker)
        wrench = _wrenching(defender, attacker, own_weapon, bonus)
        grip = keeping(
            attacker, defender, at_stake, modifiers(disarming_weapon=weapon.weapon.disarms)
        )
        if (yield from Opposed("rolls", words("disarm.rolls"), wrench, (grip,))):
            return (yield from _lose(attacker, at_stake, defender, own_weapon))
    return None


def leverage(combatant: Combatant, other: Combatant, weapon: Attack | None) -> Modifiers:
    """What the grip and a greater size add to an opposed attack roll."""
    return modifiers(
        two_handed=4 * (weapon is not None and weapon.weapon.grip is Grip.TWO_HANDED),
        light_weapon=-4 * (weapon is not None and weapon.weapon.light),
        larger=4 * max(0, steps_larger(stature(combatant), stature(other))),
    )


def parrying(defender: Combatant, attacker: Combatant, item: Item) -> Modifiers:
    """The defender's attack roll, with the item if that is a melee weapon."""
    weapon = attack_with(defender, item)
    bonus = defender.rolls_with(weapon or defender.stats.unarmed)
    return bonus + circumstances(defender, attacker) + leverage(defender, attacker, weapon)


def _wrenching(
    attacker: Combatant, defender: Combatant, weapon: Attack, bonus: Modifiers
) -> Contender:
    knack = modifiers(disarming_weapon=weapon.weapon.disarms)
    knack += bonus_on(RollKind.DISARM, attacker, defender)
    return Contender(attacker, bonus + leverage(attacker, defender, weapon) + knack)


def keeping(
    defender: Combatant, attacker: Combatant, item: Item, more: Modifiers = ()
) -> Contender:
    grip = modifiers(
        not_a_melee_weapon=-4 * (attack_with(defender, item) is None),
        well_secured=4 * _is_secured(item),
    )
    if item.kind == "weapon":
        grip += bonus_on(RollKind.KEEP_WEAPON, defender, attacker)
    return Contender(defender, parrying(defender, attacker, item) + grip + more)


def _lose(loser: Combatant, item: Item, winner: Combatant, weapon: Attack) -> Procedure[Words]:
    """It lands in the loser's square, or in the winner's hand if that hand was bare."""
    name = name_of(item, loser)
    if weapon.weapon.grip is Grip.UNARMED and (item.kind == "worn" or not winner.weapon_in_hand):
        yield from acquire(winner, loser, item)
        return words("disarm.taken", who=winner, target=loser, item=name)
    yield drop(loser, item)
    return words("disarm.knocked_away", target=loser, item=name)


def _is_secured(item: Item) -> bool:
    return item.secured or item.kind == "shield"


def _within_grasp(bearer: Combatant) -> list[Item]:
    """What it holds or wears: the weapon first. A spiked gauntlet cannot be taken."""
    held = weapons_held(bearer)
    items = [
        item
        for item in bearer.items
        if item in held or item.place is (Place.BELT if item.kind == "worn" else Place.HAND)
        if not (item.weapon and item.weapon.name in WORN_WEAPONS)
    ]
    kinds = ("weapon", "shield", "worn")
    return sorted(items, key=lambda item: (kinds.index(item.kind), item.place is not Place.HAND))


def loosely_held(bearer: Combatant) -> list[Item]:
    """What can be knocked away from it without pinning it first."""
    return [item for item in _within_grasp(bearer) if not _is_secured(item)]


def item_aimed_at(attempt: Attempt) -> Item | None:
    return named(attempt, _within_grasp(attempt.target))


def items_to_aim_at(attempt: Attempt) -> Iterator[Variant]:
    for item in _within_grasp(attempt.target):
        yield Variant(words("text", text=name_of(item, attempt.target)), {"item": item.id})


def _disarming_weapon(attempt: Attempt) -> Attack:
    return attempt.actor.stats.unarmed if is_grappling(attempt.actor) else chosen_attack(attempt)


def refusals(attempt: Attempt) -> Refusals:
    attacker, defender, item = attempt.actor, attempt.target, item_aimed_at(attempt)
    if item is None:
        yield Firmly(words("disarm.refused.nothing", target=defender))
    elif _is_secured(item) and not defender.is_(Condition.PINNED):
        yield words("disarm.refused.secured", item=name_of(item, defender))
    if is_grappling(attacker) and defender not in pinned_by(attacker):
        yield words("refused.grappling", who=attacker)
    yield from not_the_dead(defender)
    yield from out_of_reach(attacker, _disarming_weapon(attempt), defender)


ENTRIES = (
    Topic("counter_disarm", is_free=True),
    Maneuver(
        "disarm",
        disarm,
        refusals,
        options=(CHARGING, UNARMED, ROUTINE, NTH_ATTACK, WEAPON, ITEM),
        order=31,
        decided_by="rolls",
        variants=items_to_aim_at,
        answers=(AOO,),
        while_grappling=True,
    ),
)
