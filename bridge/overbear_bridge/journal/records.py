"""The journal's format: what is stored, as types that belong to the journal alone.

A record is made from the daemon's or the rules' value by the names of its fields. If one of those
is renamed, rename the record's too and give it `field(name="as it is stored")`, and the file stays
as it is. To change a record so that stored JSON no longer fits, add a step to `migrations`. Ids,
such as a condition's or a verb's, are plain text here. Cards, batches and tokens are kept as the
protocol has them, since that only ever grows.

A field's default is what a record meant before it had that field. It may differ from the value's
own default, so every field is always written, and always passed on when it is read.
"""

from typing import Any

from msgspec import Struct, field


class Record(Struct, gc=False):
    """None is ever part of a cycle, so the garbage collector need not know of it."""


ByName = Any
"""An object with whatever fields its value has. It is checked as that value is read back."""
Square = tuple[int, int]
Modifier = tuple[str, int, bool]
"""Its label, its value, and whether the GM typed it."""
Wall = tuple[int, int, int, int, bool, list[str]]
Terrain = tuple[list[list[tuple[int, int]]], list[str], int | None, int | None, list[str]]
"""Its outlines, whom it hinders, its bottom and its top, and its floors."""


# A creature


class Dice(Record):
    dice: list[int]
    flat: int


class Weapon(Record):
    name: str
    grip: str
    deals: list[str]
    threat: int
    multiplier: int
    hardness: int
    hit_points: int
    reach: str
    trips: bool
    disarms: int
    finesse: bool
    nonlethal: bool


class Attack(Record):
    id: str
    name: str
    weapon: Weapon
    bonus: list[Modifier]
    damage: Dice | None
    extra_damage: Dice
    counts_as: list[str]
    touch: bool
    free_trip: bool
    grabs: str | None
    constrict: Dice | None
    energy: list[tuple[str, Dice]] = []
    damage_type: str = ""
    properties: list[str] = []
    bane: list[str] = []
    effects: list[str] = []
    reach: int | None = None
    on_sheet: str = ""
    critical_on_sheet: str = ""
    confirm_bonus: int = 0
    strength_multiple: float | None = None


class Defenses(Record):
    resistances: list[tuple[str, int]] = []
    immunities: list[str] = []
    vulnerabilities: list[str] = []
    regeneration: list[str] | None = None
    miss_chance: int = 0
    mirror_images: int | None = 0
    fortification: int = 0
    illusory: bool = False
    force_armor: int = 0


class Flight(Record):
    wings: bool
    maneuverability: str


class DamageReduction(Record):
    amount: int
    bypass: list[str]
    needs_all: bool


class Limb(Record):
    attack: str
    count: int
    role: str
    later: list[int] | None
    bonus: int


class Stats(Record):
    size: str
    hit_dice: int
    max_hp: int
    strength: int | None
    dexterity: int | None
    base_attack: int
    ac: int
    touch_ac: int
    flat_footed_ac: int
    fortitude: int
    reflex: int
    reach: int
    unarmed: Attack
    attacks: list[Attack]
    rake: Attack | None
    type: str
    intelligence: int | None
    legs: int
    flight: Flight | None
    speed: int
    traits: list[str]
    feats: list[str]
    skills: ByName
    damage_reduction: list[DamageReduction]
    armor: int
    natural_armor: int
    strength_checks: int
    dexterity_checks: int
    grapple_checks: int
    subtypes: list[str] = []
    constitution: int | None = 10
    defenses: Defenses = field(default_factory=Defenses)
    blindsight: int = 0
    sneak_attack: int = 0
    rogue_level: int = 0
    uncanny_level: int = 0
    favored_enemies: list[tuple[str, int]] = []
    extra_aoos: int = 0
    proficiencies: list[str] | None = None
    uncounted: list[tuple[str, list[str], list[str]]] = []
    full_attacks: list[list[Limb]] = []
    particulars: list[tuple[str, str]] = []


class Footing(Record):
    kind: str
    dc: int | None
    slope: bool
    mount: str | None
    mount_flying: bool
    assumed: bool


class Position(Record):
    at: Square
    elevation: int
    footing: Footing
    off_grid: tuple[float, float] | None
    floor: tuple[str, int] = ("", 0)
    hexes: str = ""
    flipped: bool = False


class Item(Record):
    id: str
    name: str
    kind: str
    place: str
    weapon: Weapon | None
    dice: Dice | None
    hardness: int
    hit_points: int
    damage: int
    secured: bool
    square: Square | None
    owner: str | None
    floor: str = ""
    size: str | None = None
    enhancement: int = 0
    material: str = ""
    elevation: int = 0


class Hold(Record):
    holder: str
    held: str
    grab: str
    one_limb: bool
    kind: str = ""
    carrier: str = ""
    reach: int = 0


class Effect(Record):
    name: str
    kind: str
    size: str
    check: list[Modifier]
    touch: list[Modifier]
    unerring: bool
    damage: str
    seizes_gently: bool
    is_a_spell: bool
    repeats: bool
    concentration: bool
    source: str
    aimed_at: str
    range: int
    direction: str
    at: list[int]
    radius: int
    floor: str
    elevation: int = 0


class Mark(Record):
    kind: str
    until: str
    turn_of: str
    other: str
    numbers: list[int]
    due: int
    had_before: list[str] = []
    effect: Effect | None = None


class Creature(Record):
    id: str
    stats: Stats
    health: tuple[int, int, int]
    """Its hit points, nonlethal damage and temporary hit points."""
    position: Position
    side: str
    conditions: list[str]
    items: list[Item]
    holds: list[Hold]
    marks: list[Mark]
    hidden: bool
