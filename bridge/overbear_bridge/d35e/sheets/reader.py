"""Putting the parts of a sheet together."""

from collections.abc import Mapping
from dataclasses import dataclass

from overbear_rules.api import Rulebook, standard_rulebook
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Health, Item, Place
from overbear_rules.model.stats import Stats

from .alignment import read_kinds
from .attacks import AttackBuilder
from .conditions import buff_conditions, is_elsewhere, ticked_conditions
from .corrections import with_sheet_figures
from .defenses import Protection
from .features import Features, read_reduction, read_traits, usual_reduction
from .full_attacks import with_full_attacks
from .gear import attack_items, read_arms, read_equipment
from .mending import Mending
from .natural import lost_corrections, read_natural
from .natures import nature_of, with_its_nature
from .normal import Normal
from .particulars import read_particulars
from .proficiency import read_proficiencies
from .roll_time import RollTime
from .schema import Sheet, parse
from .shape import Speeds, read_shape
from .spells import read_spells
from .training import trained, with_flurry
from .uncounted import with_uncounted
from .unidentified import without_secrets


@dataclass(frozen=True, slots=True)
class Reading:
    name: str
    stats: Stats
    health: Health
    conditions: frozenset[Condition]
    buff_conditions: frozenset[Condition]
    """Those of its conditions that an active buff or its nature gives it."""
    items: tuple[Item, ...]
    speeds: Speeds
    long: bool
    """A long body rather than a tall one."""
    family: str | None
    """The body plan that matched."""
    guessed: frozenset[str]
    """What the sheet does not say, and so comes from the family or else the creature's type."""
    elsewhere: bool
    """It is banished, ethereal or the like, and so out of the fight."""
    attack_items: Mapping[str, str]
    """By a weapon's id, the id of the item that D35E rolls for it."""
    particulars_read: frozenset[str]
    """The keys of the particulars that are on its sheet. The rest are guessed."""


def _with_distinct_ids(sheet: Sheet) -> Sheet:
    """Foundry's ids are distinct, but a sheet that someone typed may have none."""
    seen = {"", "unarmed"}
    items = []
    for position, item in enumerate(sheet.items):
        if item.type and item.id in seen:
            item = item.model_copy(update={"id": f"item-{position}"})
        seen.add(item.id)
        items.append(item)
    return sheet.model_copy(update={"items": tuple(items)})


def read_sheet(
    actor: object, *, token_name: str | None = None, rulebook: Rulebook | None = None
) -> Reading:
    """Read a D35E actor, as exported or as the module sends it. Raises only `SheetError`."""
    sheet = without_secrets(_with_distinct_ids(parse(actor)))
    shape = read_shape(sheet, token_name)
    normal = Normal(sheet, shape.sizes, "incorporeal" in shape.subtypes)
    rulebook = rulebook or standard_rulebook()
    features = Features(sheet, shape.plan, rulebook)
    listed_reduction = read_reduction(sheet)
    reduction = listed_reduction or usual_reduction(shape.plan)
    is_monster = sheet.type != "character"
    roll_time = RollTime(sheet, features)
    proficiencies = read_proficiencies(sheet)
    builder = AttackBuilder(
        sheet.base_attack,
        shape,
        normal,
        features,
        reduction,
        set(),
        is_monster,
        roll_time,
        None if is_monster else proficiencies,
        Mending.of(sheet, shape.plan.name),
    )

    arms = read_arms(sheet, builder)
    natural, rake = read_natural(sheet, builder)
    held = [arm.attack for arm in arms if arm.attack and arm.item.place is Place.HAND]
    stowed = [arm.attack for arm in arms if arm.attack and arm.item.place is not Place.HAND]
    ac, touch_ac, flat_footed_ac = normal.armor_classes()
    max_hp, speeds = max(1, sheet.max_hp or 0), shape.speeds
    grapple = normal.grapple_checks()
    lacking = shape.plan.grapple if grapple < shape.plan.grapple else 0
    lacking += builder.mending.grapple_checks
    nature = nature_of(sheet, shape)
    protection = Protection(sheet, shape, nature)
    kinds = read_kinds(sheet, shape, nature)
    stats = Stats(
        size=shape.size,
        hit_dice=max(1, sheet.hit_dice or sum(features.levels.values())),
        max_hp=max_hp,
        strength=normal.strength.score,
        dexterity=normal.dexterity.score,
        constitution=normal.abilities["con"].score,
        base_attack=sheet.base_attack,
        ac=ac,
        touch_ac=touch_ac,
        flat_footed_ac=flat_footed_ac,
        fortitude=normal.save("fort", sheet.fortitude, "con"),
        reflex=normal.save("ref", sheet.reflex, "dex"),
        reach=shape.reach,
        unarmed=builder.unarmed(roll_time.on_fists(armed=bool(held), clawed=bool(natural))),
        attacks=(*held, *natural, *stowed),
        rake=rake,
        type=shape.type,
        intelligence=normal.abilities["int"].score,
        legs=shape.legs,
        flight=shape.flight,
        speed=speeds.land or max(speeds.fly, speeds.swim, speeds.climb),
        traits=read_traits(sheet, shape, features, normal.changes.flags),
        feats=features.feats,
        skills=normal.skills(),
        damage_reduction=reduction,
        subtypes=kinds.subtypes,
        defenses=protection.defenses,
        blindsight=protection.blindsight,
        armor=normal.armor,
        natural_armor=sheet.natural_armor,
        strength_checks=normal.strength.checks,
        dexterity_checks=normal.dexterity.checks,
        grapple_checks=grapple + lacking,
        proficiencies=proficiencies,
    )
    stats = with_its_nature(with_sheet_figures(stats, sheet, builder), nature)
    stats = trained(stats, sheet, features, shape.plan, builder.guessed)
    stats, guessed_abilities, particulars_read = read_particulars(stats, sheet, builder, rulebook)
    stats, spell_numbers_read = read_spells(stats, sheet, normal, rulebook)
    stats = with_full_attacks(with_flurry(stats, sheet, features), sheet, builder)
    left_out = (*protection.uncounted, *kinds.uncounted, *lost_corrections(sheet, builder, natural))
    stats = with_uncounted(stats, sheet, nature, *left_out, unedited=bool(builder.mending.monster))
    guesses = {
        "hit points": sheet.blank,
        "alignment": kinds.guessed,
        "stable": "stable" in shape.plan.traits and not features.has("stability"),
        "untrippable": "untrippable" in shape.plan.traits,
        "damage reduction": reduction != listed_reduction,
        "finesse": shape.plan.finesse and not features.has("weapon finesse"),
        "grapple": lacking != 0,
    }
    guessed = {name for name, guess in guesses.items() if guess} | protection.guessed
    by_buffs = buff_conditions(sheet) | protection.conditions
    hp = max_hp if sheet.hp is None or (sheet.blank and not sheet.hp) else sheet.hp
    return Reading(
        name=token_name or sheet.name or "Unnamed",
        stats=stats,
        health=Health(hp, max(0, sheet.nonlethal or 0), max(0, sheet.temporary_hp or 0)),
        conditions=ticked_conditions(sheet) | by_buffs,
        buff_conditions=by_buffs,
        items=(*(arm.item for arm in arms), *read_equipment(sheet, shape.size)),
        speeds=speeds,
        long=shape.long,
        family=shape.plan.name or None,
        guessed=shape.guessed | normal.guessed | builder.guessed | guessed | guessed_abilities,
        elsewhere=is_elsewhere(sheet),
        attack_items=attack_items(sheet),
        particulars_read=particulars_read | spell_numbers_read,
    )
