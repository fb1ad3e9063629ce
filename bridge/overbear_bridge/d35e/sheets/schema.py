"""The fields of a D35E actor that are read, each with its path. Anything may be missing."""

from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationError

from .item_schema import ITEM_TYPES, Entry, Spell
from .parts import Many, Part, Ward, at
from .values import (
    Flag,
    HitPoints,
    MaybeNumber,
    MaybeReal,
    Number,
    Text,
    Texts,
    Ticked,
    listed,
)

MAX_ITEMS = 5000


class SheetError(ValueError):
    """A sheet cannot be read. The message names the field and the cause."""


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


class Reduction(Part, frozen=True):
    any: Number = 0
    types: Many[Resistance] = ()


def _entries(value: object) -> list[object]:
    """Blank out the types that are not read, so that errors still give the right position."""
    return [
        None if isinstance(item, dict) and item.get("type") not in ITEM_TYPES else item
        for item in listed(value, MAX_ITEMS)
    ]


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
