"""The fields of a D35E item that are read, each with its path. Anything may be missing."""

from .parts import Many, Part, Ward, at
from .values import (
    Critical,
    Flag,
    FlagOn,
    HitPoints,
    Lines,
    MaybeReal,
    Number,
    Present,
    Rows,
    Text,
    Ticked,
    WideRows,
    words,
)

ITEM_TYPES = (
    "attack",
    "aura",
    "buff",
    "class",
    "equipment",
    "feat",
    "full-attack",
    "loot",
    "race",
    "weapon",
)


class Enhancement(Part, frozen=True):
    name: Text = ""
    original_name: Text = at("originalName", "")
    kind: Text = at("system.enhancementType", "")
    dice: Text = at("system.weaponData.damageRoll", "")
    deals: Text = at("system.weaponData.damageType", "")
    deals_id: Text = at("system.weaponData.damageTypeId", "")
    optional: Flag = at("system.weaponData.optionalDamage", False)
    bonus: Number = at("system.enh", 0)
    changes: Rows = at("system.changes", ())
    reduction: Rows = at("system.damageReduction", ())
    wards: Many[Ward] = at("system.resistances", ())
    attack_notes: Lines = at("system.attackNotes", ())
    effect_notes: Lines = at("system.effectNotes", ())


class Custom(Part, frozen=True):
    value: Text = ""


class Titled(Part, frozen=True):
    name: Text = ""


class Material(Part, frozen=True):
    name: Text = ""
    qualities: Ticked = at("system", frozenset())


class Slot(Part, frozen=True):
    """One attack item's place in a full attack."""

    id: Text = ""
    count: Number = 0
    mode: Text = at("attackMode", "")


class _Item(Part, frozen=True):
    type: Text = ""
    name: Text = ""
    original_name: Text = at("originalName", "")
    babele_name: Text = at("flags.babele.originalName", "")

    @property
    def english(self) -> str:
        """The name before any translation, in lower case."""
        return (self.babele_name or self.original_name or self.name).casefold()


class Entry(_Item, frozen=True):
    """An item of any type: a weapon, an attack, a feat, a class."""

    id: Text = at("_id", "")
    ours: Present = at("flags.overbear", False)

    active: Flag = at("system.active", False)
    equipped: Flag = at("system.equipped", False)
    carried: FlagOn = at("system.carried", True)
    melded: Flag = at("system.melded", False)
    quantity: MaybeReal = at("system.quantity")
    identified: FlagOn = at("system.identified", True)
    unidentified_name: Text = at("system.unidentified.name", "")
    hp: HitPoints = at("system.hp.value")
    max_hp: HitPoints = at("system.hp.max")
    size_override: Text = at("system.sizeOverride", "")
    size_change: Number = at("system.sizeChange", 0)
    changes: Rows = at("system.changes", ())
    change_flags: Ticked = at("system.changeFlags", frozenset())
    enhancements: Many[Enhancement] = at("system.enhancements.items", ())
    reduction: Rows = at("system.damageReduction", ())
    wards: Many[Ward] = at("system.resistances", ())
    wears_down: Flag = at("system.damagePool.enabled", False)
    custom: Many[Custom] = at("system.customAttributes", ())
    levels: Number = at("system.levels", 0)
    creature_type: Text = at("system.creatureType", "")
    subtypes: Rows = at("system.subTypes", ())
    feat_type: Text = at("system.featType", "")
    buff_type: Text = at("system.buffType", "")

    equipment_type: Text = at("system.equipmentType", "")
    equipment_subtype: Text = at("system.equipmentSubtype", "")
    slot: Text = at("system.slot", "")
    armor: Number = at("system.armor.value", 0)
    armor_enhancement: Number = at("system.armor.enh", 0)

    base_weapon: Text = at("system.baseWeaponType", "")
    weapon_subtype: Text = at("system.weaponSubtype", "")
    enhancement: Number = at("system.enh", 0)
    masterwork: Flag = at("system.masterwork", False)
    material: Material = at("system.material", Material())
    properties: Ticked = at("system.properties", frozenset())
    weapon_dice: Text = at("system.weaponData.damageRoll", "")
    weapon_size: Text = at("system.weaponData.size", "")
    weapon_damage_bonus: Text = at("system.weaponData.damageFormula", "")
    weapon_attack_bonus: Text = at("system.weaponData.attackFormula", "")
    weapon_deals: Text = at("system.weaponData.damageType", "")
    weapon_deals_id: Text = at("system.weaponData.damageTypeId", "")
    weapon_threat: Critical = at("system.weaponData.critRange")
    weapon_multiplier: Critical = at("system.weaponData.critMult")
    weapon_alignment: Ticked = at("system.weaponData.alignment", frozenset())

    attack_type: Text = at("system.attackType", "")
    action: Text = at("system.actionType", "")
    attack_ability: Text = at("system.ability.attack", "str")
    damage_ability: Text = at("system.ability.damage", "str")
    damage_multiple: MaybeReal = at("system.ability.damageMult")
    threat: Critical = at("system.ability.critRange")
    multiplier: Critical = at("system.ability.critMult")
    touch: Flag = at("system.ability.vsTouchAc", False)
    attack_bonus: Text = at("system.attackBonus", "")
    later_attacks: Rows = at("system.attackParts", ())
    scaling: Text = at("system.autoScaleOption", "")
    slots: Many[Slot] = at("system.attacks", ())
    confirm_bonus: Text = at("system.critConfirmBonus", "")
    keen_already: Flag = at("system.threatRangeExtended", False)
    damage: Rows = at("system.damage.parts", ())
    other_damage: Rows = at("system.damage.alternativeParts", ())
    magic: Flag = at("system.magic", False)
    epic: Flag = at("system.epic", False)
    attack_notes: Lines = at("system.attackNotes", ())
    effect_notes: Lines = at("system.effectNotes", ())
    special_actions: Many[Titled] = at("system.specialActions", ())
    save: Text = at("system.save.type", "")
    save_dc: Text = at("system.save.dc", "")
    save_text: Text = at("system.save.description", "")
    table: Text = at("system.rollTableDraw.id", "")
    metamagic: Ticked = at("system.metamagicFeats", frozenset())
    primary: FlagOn = at("system.primaryAttack", True)
    proficient: FlagOn = at("system.proficient", True)
    finesse: Flag = at("system.finesseable", False)
    nonlethal: Flag = at("system.nonLethal", False)
    alignment: Ticked = at("system.alignment", frozenset())
    ghost_touch: Flag = at("system.incorporeal", False)
    conditionals: Many[Titled] = at("system.conditionals", ())
    combat_changes: WideRows = at("system.combatChanges", ())
    changes_once: FlagOn = at("system.combatChangesApplySpecialActionsOnce", True)
    level: Number = at("system.level", 0)
    weapon_id: Text = at("system.originalWeaponId", "")
    weapon_properties: Ticked = at("system.originalWeaponProperties", frozenset())

    @property
    def title(self) -> str:
        """The English name's words before any bracket: "shaken" for "Shaken (Fear)"."""
        return " ".join(words(self.english.partition("(")[0]))

    @property
    def broken(self) -> bool:
        return self.hp is not None and self.hp <= 0 < (self.max_hp or 0)

    @property
    def at_hand(self) -> bool:
        return self.carried and not self.melded and self.quantity != 0

    @property
    def in_force(self) -> bool:
        if self.type in ("buff", "aura"):
            return self.active
        if self.type in ("weapon", "equipment"):
            return self.equipped and not self.melded and not self.broken
        return True


class Spell(_Item, frozen=True):
    """A caster may have hundreds, so only these few fields of each are sent."""

    book: Text = at("system.spellbook", "primary")
    level_offset: Number = at("system.clOffset", 0)
