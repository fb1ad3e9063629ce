"""Wielding a weapon that the sheet has no attack for, such as one taken from a foe."""

from dataclasses import replace

from ..engine.fight import Combatant
from ..entries.ability import Rule
from ..model.arms import is_trained_with, melee_bonus, strength_to_damage
from ..model.creature import Item
from ..model.modifiers import modifiers
from ..model.size import steps_larger
from ..model.stats import Attack, Stats
from ..model.weapons import Grip, Weapon
from .hooks import is_exempt, stature

_GRIPS = (Grip.LIGHT, Grip.ONE_HANDED, Grip.TWO_HANDED)


def attack_with_a_strange_weapon(wielder: Combatant, item: Item, weapon: Weapon) -> Attack | None:
    """Each size between the weapon and its wielder costs 2, and shifts its grip by one. If that
    takes it past light or two-handed, it cannot be wielded at all."""
    stats = wielder.stats
    made_for = item.size or stats.size
    too_big_by = min(
        (steps_larger(made_for, own) for own in (stats.size, stature(wielder))), key=abs
    )
    if weapon.grip in _GRIPS:
        if not 0 <= (grip := _GRIPS.index(weapon.grip) + too_big_by) < len(_GRIPS):
            return None
        weapon = replace(weapon, grip=_GRIPS[grip])
    proficient = _is_proficient(stats, weapon)
    unknown = [item.name] * (item.enhancement > 0)  # A magic weapon may have other powers.
    unknown += [f"Proficiency with the {weapon.name}"] * (proficient is None)
    bonus = melee_bonus(
        weapon,
        base_attack=stats.base_attack,
        size=stats.size,
        strength=stats.strength,
        dexterity=stats.dexterity,
        finesse=is_exempt(wielder, Rule.ATTACKS_BY_STRENGTH),
    ) + modifiers(
        enhancement=item.enhancement,
        wrong_size=-2 * abs(too_big_by),
        not_proficient=-4 if proficient is False else 0,
    )
    strength = strength_to_damage(stats.strength, 1.5 if weapon.grip is Grip.TWO_HANDED else 1)
    return Attack(
        item.id,
        item.name,
        weapon,
        bonus,
        item.dice and item.dice.plus(strength + item.enhancement - (item.material == "silver")),
        counts_as=tuple(filter(None, ["magic" * (item.enhancement > 0), item.material])),
        effects=tuple(unknown),
    )


def _is_proficient(stats: Stats, weapon: Weapon) -> bool | None:
    """None if its training is not known."""
    if weapon.name in (attack.weapon.name for attack in stats.attacks):
        return True
    return None if stats.proficiencies is None else is_trained_with(stats.proficiencies, weapon)
