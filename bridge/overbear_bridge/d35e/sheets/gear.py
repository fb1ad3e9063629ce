"""What a creature carries: weapons with their attacks, shields and worn items."""

from dataclasses import dataclass, replace

from overbear_rules.model.arms import made_as, shield_item, weapon_item
from overbear_rules.model.creature import Item, Place
from overbear_rules.model.modifiers import total
from overbear_rules.model.size import Size, resized
from overbear_rules.model.stats import Attack
from overbear_rules.model.weapons import Grip

from .attacks import AttackBuilder, enhancement
from .item_schema import Entry
from .kinds import kind_of
from .schema import Sheet
from .sizes import SIZE_BY_KEY
from .values import words

_SECURE_SLOTS = frozenset({"ring", "wrists", "hands", "feet", "body", "chest", "belt"})
_SECURE_NAMES = frozenset(
    {"ring", "bracers", "bracelet", "boots", "slippers", "gloves", "gauntlet", "gauntlets", "belt"}
    | {"robe", "vest", "shirt", "outfit"}
)
_METAL = frozenset({"ring", "amulet", "circlet", "crown", "helm", "helmet", "brooch", "gauntlets"})


@dataclass(frozen=True, slots=True)
class Arm:
    item: Item
    attack: Attack | None
    """None for a ranged weapon or a broken one."""
    rolled: bool
    """Whether the sheet has an attack item for it. D35E makes one when it is first equipped."""


def _paired(sheet: Sheet) -> list[tuple[Entry | None, Entry | None]]:
    """Each weapon item with the attack item that rolls it; then attacks that have no weapon."""
    rolls = [
        roll
        for roll in sheet.of_type("attack")
        if roll.attack_type in ("weapon", "") and roll.action in ("mwak", "rwak")
    ]
    rolls.sort(key=lambda roll: (roll.action != "mwak", not roll.primary))
    items = sheet.of_type("weapon")
    ids = {item.id for item in items}
    by_weapon: dict[str, Entry] = {}
    by_name: dict[str, Entry] = {}
    by_kind: dict[str, Entry] = {}
    for roll in rolls:
        if roll.weapon_id in ids:
            by_weapon.setdefault(roll.weapon_id, roll)
        else:
            by_name.setdefault(roll.english, roll)
            by_kind.setdefault(kind_of(roll).name, roll)

    pairs: list[tuple[Entry | None, Entry | None]] = []
    names = {item.english for item in items}
    kinds = set()
    for item in items:
        kinds.add(kind := kind_of(item).name)
        alike = by_kind.get(kind)
        if alike and (alike.english in names or alike.enhancement > item.enhancement):
            alike = None
        match = by_weapon.get(item.id) or by_name.get(item.english) or alike
        if sheet.type == "npc" and (own := by_name.get(item.english)) and not own.weapon_id:
            match = own  # Equipping a monster's weapon again adds a second attack, of Medium dice.
        if item.at_hand:
            pairs.append((item, match))
    for kind, roll in by_kind.items():
        if kind not in kinds and roll.english not in names and not roll.melded:
            pairs.append((None, roll))
    return pairs


def _made_for(item: Entry | None, builder: AttackBuilder) -> Size:
    """The size of wielder that a weapon suits. It grows and shrinks with its owner."""
    stated = item and SIZE_BY_KEY.get(item.weapon_size)
    if not stated or (builder.is_monster and stated is Size.MEDIUM):
        return builder.shape.size
    return resized(stated, builder.shape.sizes.growth)


def attack_items(sheet: Sheet) -> dict[str, str]:
    """By a weapon's id, the id of the item that D35E rolls for it."""
    return {item.id: roll.id for item, roll in _paired(sheet) if item and roll}


def _arm(
    item: Entry | None, roll: Entry | None, builder: AttackBuilder, spell: int = 0
) -> Arm | None:
    entries = [entry for entry in (item, roll) if entry]
    weapon, first = kind_of(*entries), entries[0]
    if not weapon.manufactured:
        return None
    roll = roll and builder.mending.as_printed(roll)
    attack, damage = None, builder.damage(roll, item)
    if weapon.grip is not Grip.RANGED and not first.broken:
        in_two_hands = weapon.grip is Grip.TWO_HANDED and not (roll and builder.as_rolled(roll))
        multiple = 1.5 if in_two_hands else 1
        attack = builder.attack(
            first.id, weapon, roll, item, damage=damage, multiple=multiple, spell=spell
        )
    place = Place.BELT if item is None or item.equipped else Place.PACK
    if first.broken:
        place = Place.BROKEN
    plus = max(0, enhancement(item, roll)) if first.identified else 0
    name = first.name or weapon.name
    size = _made_for(item, builder)
    made = weapon_item(first.id, name, weapon, damage.own, size, place, plus)
    return Arm(made_as(made, attack), attack, rolled=roll is not None)


def _merit(arm: Arm) -> tuple[int, float]:
    """A melee weapon before a ranged one, then the one that hits best and hardest."""
    if arm.attack is None:
        return 1, 0
    damage = arm.attack.damage
    average = damage.flat + sum(faces + 1 for faces in damage.dice) / 2 if damage else 0
    worn = arm.attack.weapon.name in ("armor spikes", "spiked gauntlet")
    return 0 if worn else 2, average + total(arm.attack.bonus)


def read_arms(sheet: Sheet, builder: AttackBuilder) -> list[Arm]:
    """D35E lets many weapons be equipped at once. The best is taken to be in hand, and is first."""
    built = [(arm, pair) for pair in _paired(sheet) if (arm := _arm(*pair, builder))]
    arms = [arm for arm, _ in built]
    ready = [arm for arm in arms if arm.item.place is Place.BELT]
    if not ready:
        return arms
    if len(ready) > 1:
        builder.guessed.add("weapon in hand")
    best = max(ready, key=_merit)
    held = best
    if spell := builder.roll_time.magic_weapon:
        held = _arm(*built[arms.index(best)][1], builder, spell) or best
        if len(arms) > 1:
            builder.guessed.add("magic weapon")
    held = replace(held, item=replace(held.item, place=Place.HAND))
    return [held, *(arm for arm in arms if arm is not best)]


def _shield(entry: Entry, size: Size) -> Item:
    said = {*words(entry.english), entry.equipment_subtype.removesuffix("Shield")}
    weight = "heavy" if "heavy" in said else "light"
    kind = f"{weight} {'wooden' if said & {'wooden', 'darkwood'} else 'steel'} shield"
    if "tower" in said:
        kind = "tower shield"
    elif "buckler" in said or not said & {"light", "heavy"}:
        kind = "buckler"
    plus = max(0, entry.armor_enhancement) if entry.identified else 0
    return shield_item(entry.id, entry.name, kind, size, plus)


def _worn(entry: Entry) -> Item:
    said = set(words(entry.english))
    hardness, hit_points = (10, 2) if said & _METAL or entry.slot == "ring" else (2, 5)
    secured = entry.slot in _SECURE_SLOTS or bool(said & _SECURE_NAMES)
    item = Item(entry.id, entry.name, "worn", Place.BELT, secured=secured)
    return replace(item, hardness=hardness, hit_points=hit_points)


def _equipment(entry: Entry, size: Size) -> Item:
    item = _shield(entry, size) if entry.equipment_type == "shield" else _worn(entry)
    return replace(item, place=Place.BROKEN) if entry.broken else item


def read_equipment(sheet: Sheet, size: Size) -> list[Item]:
    return [
        _equipment(entry, size)
        for entry in sheet.of_type("equipment")
        if entry.equipped and entry.at_hand and entry.equipment_type != "armor"
    ]
