"""From a creature as written to a creature as the rules know it."""

from dataclasses import replace
from typing import Any

from overbear_rules.api import Rulebook
from overbear_rules.model.arms import (
    SHIELDS,
    made_as,
    melee_bonus,
    shield_item,
    unarmed_strike,
    weapon_item,
)
from overbear_rules.model.conditions import DOWN, Condition
from overbear_rules.model.creature import Creature, Floor, Footing, Health, Item, Place, Position
from overbear_rules.model.damage import BonusDice
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import Modifier, modifiers
from overbear_rules.model.particulars import with_particulars
from overbear_rules.model.size import SIZES
from overbear_rules.model.stats import (
    Attack,
    CreatureType,
    DamageReduction,
    Defenses,
    Flight,
    Skills,
    Stats,
    Uncounted,
)
from overbear_rules.model.weapons import UNARMED_STRIKE, Grip, Weapon, weapon_named

from .arms import AttackSpec, ItemSpec, Qualities
from .creatures import CreatureSpec, DefensesSpec, FloorSpec, FootingSpec

USUAL_INTELLIGENCE = {
    CreatureType.ANIMAL: 2,
    CreatureType.CONSTRUCT: None,
    CreatureType.OOZE: None,
    CreatureType.VERMIN: None,
}


def creature_from(
    rulebook: Rulebook, id: str, spec: CreatureSpec, settled: bool = False
) -> Creature:
    """Unless its conditions are `settled`, those that its wounds bring are added."""
    stats = _with_its_particulars(rulebook, stats_from(rulebook, spec), spec)
    health = Health(spec.hp, spec.nonlethal, spec.temporary_hp)
    conditions = frozenset(spec.conditions)
    if not settled:
        conditions |= rulebook.conditions_from_wounds(health, stats)
        conditions |= {Condition.PRONE} if conditions & DOWN else set()
    items = {item.id: item for item in usual_items(stats)}
    items |= {item.id: item for item in (_item(written, stats, items) for written in spec.items)}
    footing, floor = footing_from(spec.footing), floor_from(spec.floor)
    position = Position(
        spec.at, spec.elevation, footing, spec.off_grid, floor, flipped=spec.flipped
    )
    side = f"only {id}" if spec.side is None else spec.side.strip().casefold()
    return Creature(
        id, stats, health, position, side, conditions, tuple(items.values()), hidden=spec.hidden
    )


def _with_its_particulars(rulebook: Rulebook, stats: Stats, spec: CreatureSpec) -> Stats:
    """To have numbers for an ability is to have the ability."""
    for id, texts in spec.particulars.items():
        ability = rulebook.abilities[id]
        own = {one.key: texts[one.name] for one in ability.particulars if one.name in texts}
        stats = with_particulars(ability.given_to(stats), own)
    return stats


def floor_from(spec: FloorSpec | None) -> Floor:
    return Floor(spec.name, spec.height) if spec else Floor()


def footing_from(spec: FootingSpec | None) -> Footing:
    return Footing(**dict(spec)) if spec else Footing()


def stats_from(rulebook: Rulebook, spec: CreatureSpec) -> Stats:
    feats = frozenset(filter(None, spec.feats))
    bare_handed = melee_bonus(
        UNARMED_STRIKE,
        base_attack=spec.base_attack,
        size=spec.size,
        strength=spec.strength,
        dexterity=spec.dexterity,
        finesse=rulebook.gives_finesse(feats),
    )
    unarmed = unarmed_strike(bare_handed, spec.size, spec.strength)
    given_wits = "intelligence" in spec.model_fields_set
    return Stats(
        size=spec.size,
        hit_dice=spec.hit_dice,
        max_hp=spec.hp if spec.max_hp is None else spec.max_hp,
        strength=spec.strength,
        dexterity=spec.dexterity,
        base_attack=spec.base_attack,
        ac=spec.ac,
        touch_ac=spec.touch_ac,
        flat_footed_ac=spec.flat_footed_ac,
        fortitude=spec.fortitude,
        reflex=spec.reflex,
        reach=SIZES[spec.size].tall_reach if spec.reach is None else spec.reach,
        unarmed=_attack(spec.unarmed) if spec.unarmed else unarmed,
        attacks=tuple(_attack(attack) for attack in (spec.attack, *spec.other_attacks) if attack),
        full_attacks=tuple(tuple(one.limb() for one in limbs) for limbs in spec.full_attacks),
        rake=_attack(spec.rake) if spec.rake else None,
        type=spec.type,
        constitution=spec.constitution,
        intelligence=spec.intelligence if given_wits else USUAL_INTELLIGENCE.get(spec.type, 10),
        legs=(0 if spec.type is CreatureType.OOZE else 2) if spec.legs is None else spec.legs,
        flight=Flight(**dict(spec.flight)) if spec.flight else None,
        speed=spec.speed,
        traits=frozenset(spec.traits),
        feats=feats,
        skills=Skills(**dict(spec.skills or {})),
        damage_reduction=tuple(
            DamageReduction(dr.amount, tuple(dr.bypass), dr.needs_all)
            for dr in spec.damage_reduction
        ),
        armor=spec.armor,
        natural_armor=spec.natural_armor,
        strength_checks=spec.strength_checks,
        dexterity_checks=spec.dexterity_checks,
        grapple_checks=spec.grapple_checks,
        subtypes=tuple(spec.subtypes),
        defenses=_defenses(spec.defenses) if spec.defenses else Defenses(),
        blindsight=spec.blindsight,
        sneak_attack=spec.sneak_attack,
        rogue_level=spec.rogue_level,
        uncanny_level=spec.uncanny_level,
        favored_enemies=tuple(spec.favored_enemies.items()),
        extra_aoos=spec.extra_aoos,
        proficiencies=None if spec.proficiencies is None else tuple(spec.proficiencies),
        uncounted=tuple(
            Uncounted(one.name, tuple(one.bears_on), tuple(one.against)) for one in spec.uncounted
        ),
    )


def _defenses(spec: DefensesSpec) -> Defenses:
    return Defenses(
        resistances=tuple(spec.resistances.items()),
        immunities=tuple(spec.immunities),
        vulnerabilities=tuple(spec.vulnerabilities),
        regeneration=None if spec.regeneration is None else tuple(spec.regeneration),
        miss_chance=spec.miss_chance,
        mirror_images=spec.mirror_images,
        fortification=spec.fortification,
        illusory=spec.illusory,
        force_armor=spec.force_armor,
    )


def usual_weapon(name: str) -> Weapon:
    return weapon_named(name) or Weapon(name, Grip.ONE_HANDED)


def _weapon(name: str, qualities: Qualities | None, **critical: int | None) -> Weapon:
    given: dict[str, Any] = {
        k: v for k, v in [*(qualities or ()), *critical.items()] if v is not None
    }
    if "deals" in given:
        given["deals"] = tuple(given["deals"])
    return replace(usual_weapon(name), **given)


def _dice(formula: str | None) -> Dice | None:
    return None if formula is None else Dice.parse(formula)


def _attack(spec: AttackSpec) -> Attack:
    weapon = _weapon(spec.weapon, spec.qualities, threat=spec.threat, multiplier=spec.multiplier)
    parts = tuple(Modifier(*part) for part in (spec.bonus_parts or {}).items())
    # `bonus` has the last word, so that editing it is never in vain.
    rest = spec.bonus - sum(part.value for part in parts)
    return Attack(
        id=spec.id or weapon.name,
        name=spec.name or weapon.name,
        weapon=weapon,
        bonus=parts + modifiers(attack_bonus=rest),
        damage=_dice(spec.damage),
        extra_damage=_dice(spec.extra_damage) or Dice(),
        counts_as=tuple(spec.counts_as),
        touch=spec.touch,
        free_trip=spec.trips,
        grabs=spec.grabs,
        constrict=_dice(spec.constrict),
        energy=tuple(BonusDice(kind, Dice.parse(dice)) for kind, dice in spec.energy.items()),
        damage_type=spec.damage_type or "",
        properties=tuple(dict.fromkeys([*spec.properties, *["bane"] * bool(spec.bane)])),
        bane=tuple(spec.bane),
        effects=tuple(spec.effects),
        reach=spec.reach,
        on_sheet=spec.on_sheet,
        critical_on_sheet=spec.critical_on_sheet,
        confirm_bonus=spec.confirm_bonus,
        strength_multiple=spec.strength_multiple,
    )


def usual_items(stats: Stats) -> list[Item]:
    """Each attack's manufactured weapon: in hand for the first attack, else on the belt."""
    return [
        made_as(
            weapon_item(
                attack.id,
                attack.name,
                attack.weapon,
                attack.damage and Dice(attack.damage.dice),
                stats.size,
                Place.BELT if index else Place.HAND,
            ),
            attack,
        )
        for index, attack in enumerate(stats.attacks)
        if attack.weapon.manufactured
    ]


def _item(spec: ItemSpec, stats: Stats, usual: dict[str, Item]) -> Item:
    """What is not said follows from the name: a weapon, a shield, or else something worn."""
    id, name = spec.id or spec.name.casefold(), spec.name
    arm = spec.weapon or (name if spec.kind in (None, "weapon") and weapon_named(name) else None)
    if arm:
        item = usual.get(id) or weapon_item(
            id, name, usual_weapon(arm), None, stats.size, Place.BELT
        )
        item = replace(
            item, weapon=_weapon(arm, spec.qualities), dice=_dice(spec.dice) or item.dice
        )
    elif name.casefold() in SHIELDS and spec.kind != "worn":
        item = shield_item(id, name, name.casefold(), stats.size)
    else:
        item = Item(id, name, "worn", Place.BELT)
    said = (
        "name",
        "kind",
        "place",
        "hardness",
        "hit_points",
        "damage",
        "secured",
        "square",
        "floor",
        "elevation",
        "size",
        "enhancement",
        "material",
        "owner",
    )
    return replace(
        item, **{key: value for key in said if (value := getattr(spec, key)) is not None}
    )
