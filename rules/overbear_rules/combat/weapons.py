"""What a creature can strike with at this moment, and how far."""

from dataclasses import replace

from ..engine.fight import Combatant
from ..engine.memory import remembered_by_gear
from ..engine.steps import Procedure
from ..entries.ability import Rule
from ..entries.maneuver import UNARMED, WEAPON, Attempt
from ..grid.space import feet_between
from ..model.changes import SetItem
from ..model.creature import Creature, Item, Place
from ..model.situation import FEET
from ..model.stats import Attack
from ..model.weapons import UNARMED_STRIKE, Grip, Reach, Weapon
from ..model.words import Secret, Value
from .hooks import is_exempt
from .strange_weapons import attack_with_a_strange_weapon

WORN_WEAPONS = ("armor spikes", "spiked gauntlet", "gauntlet")
"""They are ready without being in hand, and cannot be taken or dropped."""


def attack_with(combatant: Combatant, item: Item) -> Attack | None:
    """The sheet's attack with this weapon; or for a stranger's weapon, one worked out now."""
    if item.weapon is None or item.weapon.grip is Grip.RANGED:
        return None
    listed = next((attack for attack in combatant.stats.attacks if attack.id == item.id), None)
    return listed or attack_with_a_strange_weapon(combatant, item, item.weapon)


@remembered_by_gear
def armed_attacks(combatant: Combatant) -> tuple[Attack, ...]:
    """The melee attacks with which it counts as armed, the weapon in hand first."""
    held = combatant.weapon_in_hand
    wielded = attack_with(combatant, held) if held else None
    ready = [wielded] if wielded else []
    for attack in combatant.stats.attacks:
        if attack is not wielded and (
            attack.weapon.grip is Grip.NATURAL or _worn(combatant, attack)
        ):
            ready.append(attack)
    if is_exempt(combatant, Rule.UNARMED_IS_NOT_ARMED):
        ready.append(fists(combatant))
    return tuple(ready)


def fists(combatant: Combatant) -> Attack:
    """An unarmed strike that is listed among its attacks has numbers of its own."""
    listed = (
        attack for attack in combatant.stats.attacks if attack.weapon.name == "unarmed strike"
    )
    return next(listed, combatant.stats.unarmed)


def _worn(combatant: Combatant, attack: Attack) -> bool:
    if attack.weapon.name not in WORN_WEAPONS or attack.weapon.grip is Grip.UNARMED:
        return False
    item = combatant.item(attack.id)
    return item is not None and item.place in (Place.HAND, Place.BELT)


@remembered_by_gear
def every_attack(combatant: Combatant) -> tuple[Attack, ...]:
    armed, unarmed = armed_attacks(combatant), fists(combatant)
    return armed if unarmed in armed else (*armed, unarmed)


def usual_attack(combatant: Combatant) -> Attack:
    return every_attack(combatant)[0]


def chosen_attack(attempt: Attempt) -> Attack:
    """The one that the act names by id or by name, or else its strike's, or else the usual one."""
    if attempt.flag(UNARMED):
        return fists(attempt.actor)
    attacks, named = every_attack(attempt.actor), attempt.text(WEAPON)
    if attempt.replaces:
        ready = {attack.id for attack in attacks} | {
            item.id for item in attempt.actor.items if item.place in (Place.HAND, Place.BELT)
        }
        attacks = (*(a for a in attempt.replaces.strike.weapons if a.id in ready), *attacks)
    chosen = next((a for a in attacks if named in (a.id, a.name, a.weapon.name)), None)
    return chosen or _or_a_longer_limb(attempt, attacks[0])


def _or_a_longer_limb(attempt: Attempt, usual: Attack) -> Attack:
    """An act that may use any attack falls back on one with a reach of its own, as a tail's."""
    actor, target = attempt.actor, attempt.aimed_at
    among = attempt.replaces.strike.weapons if attempt.replaces else actor.stats.attacks
    limbs = [attack for attack in among if attack.reach is not None]
    if not (limbs and target) or reaches(actor, usual, target):
        return usual
    return next((limb for limb in limbs if reaches(actor, limb, target)), usual)


def reach_of(combatant: Combatant, attack: Attack) -> tuple[int, int]:
    """The least and the greatest distance at which it strikes, in feet."""
    natural = combatant.stats.reach if attack.reach is None else attack.reach
    return _reach(natural, attack.weapon, combatant.fight.rulings.halberd_reach)


def _reach(natural: int, weapon: Weapon, halberd_reach: bool) -> tuple[int, int]:
    kind = Reach.POLE if weapon.name == "halberd" and halberd_reach else weapon.reach
    if kind is Reach.NATURAL or not natural:
        return 0, natural
    if kind is Reach.WHIP:
        return 0, 3 * natural
    return natural + FEET if kind is Reach.POLE else 0, 2 * natural


def longest_reach(creature: Creature) -> int:
    """How many squares away it could strike or barge, with any of its weapons and any ruling."""
    weapons = [UNARMED_STRIKE, *(item.weapon for item in creature.items if item.weapon)]
    weapons += [attack.weapon for attack in creature.stats.attacks]
    feet = max([_reach(creature.stats.reach, weapon, halberd_reach=True)[1] for weapon in weapons])
    return max(1, feet // FEET, *((attack.reach or 0) // FEET for attack in creature.stats.attacks))


def distance_for(combatant: Combatant, attack: Attack, target: Combatant) -> int:
    ruling = combatant.fight.rulings.diagonal_reach
    exception = ruling == "all" or (
        ruling == "weapons-only" and combatant.stats.reach == FEET < reach_of(combatant, attack)[1]
    )
    return feet_between(combatant.space, target.space, exception)


def reaches(combatant: Combatant, attack: Attack, target: Combatant) -> bool:
    least, most = reach_of(combatant, attack)
    same_floor = combatant.space.floor == target.space.floor
    return same_floor and least <= distance_for(combatant, attack, target) <= most


def name_of(thing: Attack | Item, owner: Combatant) -> Value:
    """What a sheet calls a weapon may give away its magic; its kind is plain to see."""
    plain = thing.weapon.name if thing.weapon else thing.name
    return Secret(owner.id, thing.name, plain)


def is_fastened(combatant: Combatant, item: Item) -> bool:
    worn = item.weapon is not None and item.weapon.name in WORN_WEAPONS
    return worn or is_exempt(combatant, Rule.CAN_DROP_ITS_WEAPON)


def drop(combatant: Combatant, item: Item) -> SetItem:
    return lands_under(combatant, combatant, item)


def lands_under(creature: Combatant, bearer: Combatant, item: Item) -> SetItem:
    """It lands on what the creature stands on. From a flyer or a climber it falls all the way."""
    body = creature.mount or creature
    aloft = body.footing.kind in ("flying", "climbing") or body.footing.mount_flying
    lying = replace(item, elevation=0 if aloft else body.position.elevation)
    return bearer.puts(lying, Place.GROUND, creature.space)


def acquire(taker: Combatant, bearer: Combatant, item: Item) -> Procedure[None]:
    """Take an item in hand. A stranger's stays on its owner's list, and the taker lists a copy."""
    if item.kind == "weapon" and (held := taker.weapon_in_hand):
        yield taker.puts(held, Place.BELT)
    place = Place.HAND if item.kind != "worn" else Place.BELT
    if taker is bearer:
        yield taker.puts(item, place)
        return
    if item.owner is None:
        yield bearer.puts(item, Place.TAKEN)
        item = replace(item, id=f"{bearer.id}/{item.id}", owner=bearer.id)
    else:
        yield SetItem(bearer.id, item.id, item, None)
    if item.owner == taker.id:
        item = replace(item, id=item.id.removeprefix(f"{taker.id}/"), owner=None)
    yield taker.puts(item, place)
