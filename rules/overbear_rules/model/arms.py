"""Working out an attack from its parts, for those who build creatures."""

from dataclasses import replace

from .creature import Item, Place
from .damage import MATERIALS
from .dice import Dice, scaled
from .modifiers import Modifiers, ability_modifier, modifiers
from .size import SIZES, Size
from .stats import Attack
from .weapons import UNARMED_STRIKE, Grip, Weapon


def melee_bonus(
    weapon: Weapon,
    *,
    base_attack: int,
    size: Size,
    strength: int | None,
    dexterity: int | None,
    finesse: bool,
) -> Modifiers:
    """Base attack, ability and size. Dexterity serves if `finesse` makes it the better."""
    strong, nimble = ability_modifier(strength), ability_modifier(dexterity)
    if strength is None or (finesse and (weapon.light or weapon.finesse) and nimble > strong):
        return modifiers(base_attack=base_attack, dexterity=nimble, size=SIZES[size].attack)
    return modifiers(base_attack=base_attack, strength=strong, size=SIZES[size].attack)


def strength_to_damage(strength: int | None, multiple: float) -> int:
    """A bonus is multiplied, by 1.5 for two hands say; a penalty counts once."""
    modifier = ability_modifier(strength)
    return int(modifier * multiple) if modifier > 0 or not multiple else modifier


def usual_strength(weapon: Weapon) -> float:
    return 1.5 if weapon.grip is Grip.TWO_HANDED else 1


def with_strength(attack: Attack, strength: int | None, multiple: float) -> Attack:
    """The attack, with no more than this multiple of the Strength bonus in its damage."""
    own = attack.strength_multiple
    if own is None:
        own = usual_strength(attack.weapon)
    if own <= multiple or attack.damage is None:
        return attack
    lost = strength_to_damage(strength, own) - strength_to_damage(strength, multiple)
    return replace(attack, damage=attack.damage.plus(-lost), strength_multiple=multiple)


_SIMPLE = (
    "club", "dagger", "gauntlet", "heavy mace", "light mace", "longspear", "morningstar",
    "punching dagger", "quarterstaff", "shortspear", "sickle", "spear", "spiked gauntlet",
)  # fmt: skip
_EXOTIC = (
    "bastard sword", "dire flail", "dwarven urgrosh", "dwarven waraxe", "gnome hooked hammer",
    "kama", "nunchaku", "orc double axe", "sai", "siangham", "spiked chain", "two-bladed sword",
    "whip",
)  # fmt: skip


def is_trained_with(proficiencies: tuple[str, ...], weapon: Weapon) -> bool:
    """The proficiencies are "simple", "martial", and the names of weapons."""
    group = "simple" if weapon.name in _SIMPLE else "" if weapon.name in _EXOTIC else "martial"
    return weapon.name in proficiencies or group in proficiencies


_MONK_DICE = ("1d6", "1d8", "1d10", "2d6", "2d8", "2d10")
"""For a Medium monk, by four levels."""


def monk_damage(level: int, size: Size) -> Dice | None:
    """None for a creature with no levels of monk."""
    medium = _MONK_DICE[min(level // 4, len(_MONK_DICE) - 1)]
    return Dice.parse(scaled(medium, SIZES[size].steps)) if level else None


def unarmed_strike(
    bonus: Modifiers, size: Size, strength: int | None, monk_dice: Dice | None = None
) -> Attack:
    """A monk's strike is lethal, and has dice of its own."""
    weapon = replace(UNARMED_STRIKE, nonlethal=False) if monk_dice else UNARMED_STRIKE
    dice = monk_dice or Dice.parse(SIZES[size].unarmed)
    return Attack("unarmed", weapon.name, weapon, bonus, dice.plus(ability_modifier(strength)))


def sized_hit_points(hit_points: int, size: Size) -> int:
    """An item's hit points double for each size above Medium, and halve for each below."""
    return max(1, int(hit_points * 2.0 ** SIZES[size].steps))


def weapon_item(
    id: str,
    name: str,
    weapon: Weapon,
    dice: Dice | None,
    size: Size,
    place: Place,
    enhancement: int = 0,
) -> Item:
    """Each point of enhancement adds 2 to a weapon's hardness and 10 to its hit points."""
    hardness = weapon.hardness + 2 * enhancement
    hit_points = sized_hit_points(weapon.hit_points, size) + 10 * enhancement
    made = Item(id, name, "weapon", place, weapon, dice, hardness, hit_points)
    return replace(made, size=size, enhancement=enhancement)


SHIELDS = {
    "buckler": (10, 5),
    "light wooden shield": (5, 7),
    "heavy wooden shield": (5, 15),
    "light steel shield": (10, 10),
    "heavy steel shield": (10, 20),
    "tower shield": (5, 20),
}
"""Hardness and hit points."""


def shield_item(id: str, name: str, kind: str, size: Size, enhancement: int = 0) -> Item:
    hardness, hit_points = SHIELDS[kind]
    hardness += 2 * enhancement
    hit_points = sized_hit_points(hit_points, size) + 10 * enhancement
    return Item(id, name, "shield", Place.HAND, hardness=hardness, hit_points=hit_points)


def made_as(item: Item, attack: Attack | None) -> Item:
    """The weapon, with the material that its owner's attack shows."""
    materials = (name for name in MATERIALS if attack and name in attack.counts_as)
    return replace(item, material=next(materials, ""))
