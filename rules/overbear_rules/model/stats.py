"""A creature's statistics: what its sheet says, and a fight does not change.

The numbers are the creature's normal ones. The rules add conditions, holds, flanking and the like.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from .damage import BonusDice
from .dice import Dice
from .limbs import FullAttack
from .modifiers import Modifiers, total
from .size import Size
from .weapons import Weapon


class CreatureType(StrEnum):
    ABERRATION = "aberration"
    ANIMAL = "animal"
    CONSTRUCT = "construct"
    DRAGON = "dragon"
    ELEMENTAL = "elemental"
    FEY = "fey"
    GIANT = "giant"
    HUMANOID = "humanoid"
    MAGICAL_BEAST = "magical beast"
    MONSTROUS_HUMANOID = "monstrous humanoid"
    OOZE = "ooze"
    OUTSIDER = "outsider"
    PLANT = "plant"
    UNDEAD = "undead"
    VERMIN = "vermin"


Maneuverability = Literal["clumsy", "poor", "average", "good", "perfect"]


@dataclass(frozen=True, slots=True)
class Flight:
    wings: bool = True
    maneuverability: Maneuverability = "average"


@dataclass(frozen=True, slots=True)
class Skills:
    """Total modifiers. None stands for the key ability's modifier."""

    ride: int | None = None
    climb: int | None = None
    escape_artist: int | None = None
    tumble: int | None = None
    bluff: int | None = None
    sense_motive: int | None = None
    concentration: int | None = None


@dataclass(frozen=True, slots=True)
class DamageReduction:
    amount: int
    bypass: tuple[str, ...] = ()
    """What overcomes it, such as "slashing" or "cold iron". Empty if nothing does."""
    needs_all: bool = False
    """Whether it reads "silver and good" rather than "silver or good"."""


@dataclass(frozen=True, slots=True)
class Attack:
    """One creature's attack with one weapon."""

    id: str
    """For a manufactured weapon, the id of its `Item`."""
    name: str
    weapon: Weapon
    bonus: Modifiers
    """The whole attack bonus, part by part."""
    damage: Dice | None
    """With Strength and the like. None if the sheet's formula cannot be read."""
    extra_damage: Dice = Dice()  # noqa: RUF009 - frozen
    """Damage of no known kind, which is neither multiplied on a critical nor reduced."""
    counts_as: tuple[str, ...] = ()
    """What it overcomes besides its kinds of damage: "magic", "silver", "good"."""
    touch: bool = False
    free_trip: bool = False
    grabs: Size | None = None
    """Improved Grab: the largest size that this attack takes."""
    constrict: Dice | None = None
    energy: tuple[BonusDice, ...] = ()
    """Such as a flaming weapon's fire. Each is named for its kind of energy."""
    damage_type: str = ""
    """The kind of energy that its own damage is, if it is not a weapon's."""
    properties: tuple[str, ...] = ()
    """The ids of the weapon's abilities, such as "holy". The rulebook says what each does."""
    bane: tuple[str, ...] = ()
    """For a bane weapon, the kinds of creature that are its foes."""
    effects: tuple[str, ...] = ()
    """The names of what else a hit does, such as "Poison". They are left to the GM."""
    reach: int | None = None
    """Its natural reach in feet, if that is not its owner's, as with a dragon's bite."""
    on_sheet: str = ""
    """The figures that its sheet rolls, if the SRD's are used in their place. The GM is told."""
    critical_on_sheet: str = ""
    """The same for its threat range and multiplier."""
    confirm_bonus: int = 0
    """What a roll to confirm a critical hit adds to the attack bonus."""
    strength_multiple: float | None = None
    """How much of its owner's Strength bonus is in its damage. None is what its grip implies."""

    def goes_by(self, name: str) -> bool:
        """A tail slap goes by "tail", and an attack called "Left Arm" by "arm"."""
        return any(f" {name} " in f" {own.casefold()} " for own in (self.weapon.name, self.name))

    @property
    def figures(self) -> str:
        """Such as "+9 (1d8+4, 1d6 fire)"."""
        damage = [f"{'?' if self.damage is None else self.damage} {self.damage_type}".strip()]
        damage += [str(self.extra_damage)] * (self.extra_damage != Dice())
        damage += [f"{dice} {kind}" for kind, dice in self.energy]
        return f"{total(self.bonus):+} ({', '.join(damage)})"

    @property
    def critical(self) -> str:
        """Such as "19-20/x2"."""
        threat = self.weapon.threat
        return f"{f'{threat}-' * (threat < 20)}20/x{self.weapon.multiplier}"

    @property
    def correction(self) -> tuple[str, str] | None:
        """The figures that are used and those that its sheet rolls, if they differ."""
        if self.critical_on_sheet:
            rolled = self.on_sheet or self.figures
            return f"{self.figures} {self.critical}", f"{rolled} {self.critical_on_sheet}"
        return (self.figures, self.on_sheet) if self.on_sheet else None


@dataclass(frozen=True, slots=True)
class Defenses:
    resistances: tuple[tuple[str, int], ...] = ()
    immunities: tuple[str, ...] = ()
    vulnerabilities: tuple[str, ...] = ()
    """Its resistances, immunities and vulnerabilities each name a kind of energy."""
    regeneration: tuple[str, ...] | None = None
    """If it regenerates: each thing that still deals it lethal damage, such as "fire" or "silver
    and good"."""
    miss_chance: int = 0
    """The percent of its own concealment, as from blur or displacement."""
    mirror_images: int | None = 0
    """None if it has some, and their number is not known."""
    fortification: int = 0
    illusory: bool = False
    """Its miss chance is an illusion, which true seeing pierces as it does not pierce fog."""
    force_armor: int = 0
    """The part of its AC that is force, as mage armor is, and so stops an incorporeal touch."""


Bearing = Literal[
    "attacks",
    "defense",
    "maneuvers",
    "narrow hits",  # Hits on it that 1 more of dodge would have stopped.
    "damage",  # The damage of a blow that has hit it.
    "charges",  # Its attack at the end of a charge.
    "reactions",  # Its attacks out of turn.
    "objects",  # Its damage to an object.
    "grapples",  # Its grapple checks.
    "throws",  # Its attacks with a thrown weapon.
    "missiles",  # A thrown weapon's attack on it.
    "openings",  # Another's hit on a foe that it threatens.
]
EVERY_ROLL: tuple[Bearing, ...] = ("attacks", "defense", "maneuvers")


class Uncounted(NamedTuple):
    """Something on a sheet that is not played, and the rolls that it may bear on."""

    name: str
    bears_on: tuple[Bearing, ...] = EVERY_ROLL
    against: tuple[str, ...] = ()
    """If it counts only against some kinds of foe, those kinds. For what bears on damage, they are
    kinds of damage and weapons' abilities."""


@dataclass(frozen=True, slots=True)
class Stats:
    size: Size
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
    """Natural reach, in feet."""
    unarmed: Attack
    attacks: tuple[Attack, ...] = ()
    """Melee attacks with natural and manufactured weapons, the preferred one first."""
    rake: Attack | None = None
    type: CreatureType = CreatureType.HUMANOID
    intelligence: int | None = 10
    constitution: int | None = 10
    """It only sets the DCs of its own abilities."""
    legs: int = 2
    flight: Flight | None = None
    speed: int = 30
    traits: frozenset[str] = frozenset()
    feats: frozenset[str] = frozenset()
    """Its traits and its feats are ids of abilities. The rulebook says what each does."""
    skills: Skills = Skills()
    damage_reduction: tuple[DamageReduction, ...] = ()
    armor: int = 0
    natural_armor: int = 0
    strength_checks: int = 0
    """What a Strength check adds besides the ability's modifier."""
    dexterity_checks: int = 0
    grapple_checks: int = 0
    """What a grapple check adds besides base attack, Strength, size and Improved Grapple."""
    subtypes: tuple[str, ...] = ()
    """With the parts of its alignment: "goblinoid", "chaotic", "evil"."""
    defenses: Defenses = Defenses()
    blindsight: int = 0
    """Its range, in feet."""
    sneak_attack: int = 0
    """How many d6."""
    rogue_level: int = 0
    uncanny_level: int = 0
    """With improved uncanny dodge, the levels that a rogue must pass by four to flank it."""
    favored_enemies: tuple[tuple[str, int], ...] = ()
    extra_aoos: int = 0
    """Those that it has besides what its abilities give, such as for a hydra's heads."""
    proficiencies: tuple[str, ...] | None = None
    """For a weapon that it takes up: "simple", "martial", and names. None if they are not known."""
    uncounted: tuple[Uncounted, ...] = ()
    full_attacks: tuple[FullAttack, ...] = ()
    """Those that it has besides what base attack and a second weapon give anyone."""
    particulars: tuple[tuple[str, str], ...] = ()
    """Its own numbers for its abilities, as keys and texts. A `Particular` reads them."""

    def has(self, ability: str) -> bool:
        return ability in self.feats or ability in self.traits

    def is_a(self, kind: str) -> bool:
        """A kind is a type, a subtype or an alignment, or several with "and" between them."""
        return all(name == self.type or name in self.subtypes for name in kind.split(" and "))
