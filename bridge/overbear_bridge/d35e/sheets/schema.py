"""The fields of a D35E actor that are read, each with its path. Anything may be missing."""

from typing import Annotated, Any, TypeVar

from pydantic import AliasPath, BaseModel, BeforeValidator, Field, ValidationError, model_validator

from .values import (
    Critical,
    Flag,
    FlagOn,
    HitPoints,
    Lines,
    MaybeNumber,
    MaybeReal,
    Number,
    Present,
    Rows,
    Text,
    Texts,
    Ticked,
    WideRows,
    listed,
    words,
)

MAX_ITEMS = 5000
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


class SheetError(ValueError):
    """A sheet cannot be read. The message names the field and the cause."""


def at(path: str, default: object = None) -> Any:
    return Field(default, validation_alias=AliasPath(*path.split(".")))


class Part(BaseModel, frozen=True, defer_build=True):
    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, value: object) -> object:
        """Null is an empty part. Before version 10, Foundry called `system` `data`."""
        if isinstance(value, dict) and "data" in value and not value.get("system"):
            return value | {"system": value["data"]}
        return value or {}


P = TypeVar("P", bound=Part)
Many = Annotated[tuple[P, ...], BeforeValidator(lambda value: listed(value))]


class Ability(Part, frozen=True):
    value: MaybeNumber = None
    total: MaybeNumber = None
    mod: MaybeNumber = None
    damage: Number = 0
    drain: Number = 0
    penalty: Number = 0
    user_penalty: Number = at("userPenalty", 0)
    check: Number = at("checkMod", 0)


class Skill(Part, frozen=True):
    mod: MaybeNumber = None
    from_ability: MaybeNumber = at("abilityModifier")
    rank: MaybeReal = None
    points: MaybeReal = None


class Resistance(Part, frozen=True):
    uid: Text = ""
    value: Number = 0
    either: Flag = at("or", False)
    lethal: Flag = False


class Ward(Part, frozen=True):
    """What a creature does to one kind of energy. On an item it is a row, and may be a formula."""

    value: Text = ""
    uid: Text = ""
    immunity: Flag = False
    vulnerable: Flag = False
    half: Flag = False
    lethal: Flag = False

    @model_validator(mode="before")
    @classmethod
    def _from_row(cls, value: object) -> object:
        if isinstance(value, dict) and "0" not in value:
            return value
        return dict(zip(cls.model_fields, listed(value), strict=False))


class Reduction(Part, frozen=True):
    any: Number = 0
    types: Many[Resistance] = ()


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


class Entry(Part, frozen=True):
    """An item of any type: a weapon, an attack, a feat, a class."""

    id: Text = at("_id", "")
    type: Text = ""
    name: Text = ""
    original_name: Text = at("originalName", "")
    babele_name: Text = at("flags.babele.originalName", "")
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
    def english(self) -> str:
        """The name before any translation, in lower case."""
        return (self.babele_name or self.original_name or self.name).casefold()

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


def _entries(value: object) -> list[object]:
    """Blank out the types that are not read, so that errors still give the right position."""
    return [
        None if isinstance(item, dict) and item.get("type") not in ITEM_TYPES else item
        for item in listed(value, MAX_ITEMS)
    ]


class Spell(Part, frozen=True):
    """A caster may have hundreds, so only these few fields of each are sent."""

    type: Text = ""
    name: Text = ""
    original_name: Text = at("originalName", "")
    babele_name: Text = at("flags.babele.originalName", "")
    book: Text = at("system.spellbook", "primary")
    level_offset: Number = at("system.clOffset", 0)

    @property
    def english(self) -> str:
        return (self.babele_name or self.original_name or self.name).casefold()


def _spells(value: object) -> list[object]:
    items = listed(value, MAX_ITEMS)
    return [item for item in items if isinstance(item, dict) and item.get("type") == "spell"]


class Spellbook(Part, frozen=True):
    level: Number = at("cl.total", 0)
    ability: Text = ""


def _book(name: str) -> Any:
    return at(f"system.attributes.spells.spellbooks.{name}", Spellbook())


class Sheet(Part, frozen=True):
    id: Text = at("_id", "")
    type: Text = ""
    name: Text = ""
    babele_name: Text = at("flags.babele.originalName", "")
    source: Text = at("_stats.compendiumSource", "")
    legacy_source: Text = at("flags.core.sourceId", "")
    items: Annotated[tuple[Entry, ...], BeforeValidator(_entries)] = ()
    spells: Annotated[tuple[Spell, ...], BeforeValidator(_spells)] = at("items", ())

    strength: Ability = at("system.abilities.str", Ability())
    dexterity: Ability = at("system.abilities.dex", Ability())
    constitution: Ability = at("system.abilities.con", Ability())
    intelligence: Ability = at("system.abilities.int", Ability())
    wisdom: Ability = at("system.abilities.wis", Ability())
    charisma: Ability = at("system.abilities.cha", Ability())

    hit_dice: Number = at("system.attributes.hd.total", 0)
    hp: HitPoints = at("system.attributes.hp.value")
    max_hp: HitPoints = at("system.attributes.hp.max")
    temporary_hp: HitPoints = at("system.attributes.hp.temp")
    nonlethal: HitPoints = at("system.attributes.hp.nonlethal")
    conditions: Ticked = at("system.attributes.conditions", frozenset())
    negative_levels: Number = at("system.attributes.energyDrain", 0)

    base_attack: Number = at("system.attributes.bab.total", 0)
    attack: Number = at("system.attributes.attack.general", 0)
    melee: Number = at("system.attributes.attack.melee", 0)
    damage: Number = at("system.attributes.damage.general", 0)
    weapon_damage: Number = at("system.attributes.damage.weapon", 0)
    sneak_attack: Number = at("system.attributes.sneakAttackDiceTotal", 0)
    weapon_groups: Texts = at("system.traits.weaponProf.value", ())
    other_weapons: Text = at("system.traits.weaponProf.custom", "")
    grapple: MaybeNumber = at("system.attributes.cmb.total")

    ac: MaybeNumber = at("system.attributes.ac.normal.total")
    touch_ac: MaybeNumber = at("system.attributes.ac.touch.total")
    flat_footed_ac: MaybeNumber = at("system.attributes.ac.flatFooted.total")
    max_dexterity: MaybeNumber = at("system.attributes.maxDexBonus")
    natural_armor: Number = at("system.attributes.naturalACTotal", 0)
    fortification: Number = at("system.attributes.fortification.total", 0)
    fortitude: MaybeNumber = at("system.attributes.savingThrows.fort.total")
    reflex: MaybeNumber = at("system.attributes.savingThrows.ref.total")
    merged_reduction: Reduction = at("system.combinedDR", Reduction())
    typed_reduction: Reduction = at("system.damageReduction", Reduction())
    reduction: Reduction = at("system.attributes.damageReduction", Reduction())
    merged_wards: Many[Ward] = at("system.combinedResistances", ())
    typed_wards: Many[Ward] = at("system.energyResistance", ())
    regeneration: Text = at("system.traits.regen", "")
    total_regeneration: Text = at("system.traits.regenTotal", "")
    concealment: Number = at("system.attributes.concealment.total", 0)

    blindsight: Number = at("system.senses.blindsight", 0)
    typed_blindsight: Number = at("system.attributes.senses.blindsight", 0)
    truesight: Number = at("system.senses.truesight", 0)
    typed_truesight: Number = at("system.attributes.senses.truesight", 0)
    senses: Text = at("system.traits.senses", "")
    alignment: Text = at("system.details.alignment", "")
    alignment_code: Text = at("system.details.alignmentCode", "")

    land: MaybeNumber = at("system.attributes.speed.land.total")
    swim: Number = at("system.attributes.speed.swim.total", 0)
    climb: Number = at("system.attributes.speed.climb.total", 0)
    fly: Number = at("system.attributes.speed.fly.total", 0)
    maneuverability: Text = at("system.attributes.speed.fly.maneuverability", "")

    creature_type: Text = at("system.attributes.creatureType", "")
    subtypes: Text = at("system.details.type", "")
    quadruped: Flag = at("system.attributes.quadruped", False)
    size: Text = at("system.traits.actualSize", "")
    base_size: Text = at("system.traits.size", "")
    reach: Text = at("system.traits.reach", "")
    incorporeal: Flag = at("system.traits.incorporeal", False)

    primary_book: Spellbook = _book("primary")
    secondary_book: Spellbook = _book("secondary")
    tertiary_book: Spellbook = _book("tertiary")
    spelllike_book: Spellbook = _book("spelllike")

    ride: Skill = at("system.skills.rid", Skill())
    climbing: Skill = at("system.skills.clm", Skill())
    escape_artist: Skill = at("system.skills.esc", Skill())
    tumble: Skill = at("system.skills.tmb", Skill())
    bluff: Skill = at("system.skills.blf", Skill())
    sense_motive: Skill = at("system.skills.sen", Skill())
    concentration: Skill = at("system.skills.coc", Skill())

    @property
    def blank(self) -> bool:
        """Whether D35E has yet to work out its totals."""
        return (self.max_hp or 0) <= 0

    def of_type(self, *types: str) -> list[Entry]:
        return [item for item in self.items if item.type in types]


def parse(actor: object) -> Sheet:
    if not isinstance(actor, dict):
        raise SheetError("the sheet is not a JSON object")
    try:
        sheet = Sheet.model_validate(actor)
    except ValidationError as error:
        first = error.errors()[0]
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "model_type":
            cause = "this is not a JSON object"
        raise SheetError(f"{'.'.join(map(str, first['loc']))}: {cause}") from None
    if sheet.type not in ("character", "npc", ""):
        raise SheetError(f"type: {sheet.type!r} is not a character or an npc")
    if not isinstance(actor.get("system") or actor.get("data") or {}, dict):
        raise SheetError("system: this is not a JSON object")
    if not sheet.type and "system" not in actor and "data" not in actor:
        raise SheetError("system: this is missing, so the file is not a D35E actor")
    return sheet
