"""Attacks and items as a scenario file writes them."""

from typing import Annotated, Literal

from pydantic import (
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from overbear_rules.model.creature import Place
from overbear_rules.model.damage import MATERIALS
from overbear_rules.model.weapons import WEAPONS, Grip, Reach, weapon_named

from ..errors import unknown
from ..lenient import (
    AsList,
    Count,
    Formula,
    Lenient,
    Number,
    one_of,
    rekeyed,
    word,
)
from ..wording.language import wording
from .fields import Energy, Kind, Name, Overcomes, SizeName, Square, rulebook_of


def _property(given: object, info: ValidationInfo) -> str:
    return one_of("property", rulebook_of(info).ids_of("property"), given)


class Qualities(Lenient):
    """How a weapon differs from the SRD's of its name; or for any other weapon, what it is."""

    grip: Annotated[Grip, word("grip", Grip)] | None = None
    deals: Overcomes | None = None
    threat: Annotated[Count, Field(ge=2, le=21)] | None = None
    multiplier: Annotated[Count, Field(ge=1, le=10)] | None = None
    hardness: Count | None = None
    hit_points: Count | None = None
    reach: Annotated[Reach, word("reach", Reach)] | None = None
    trips: bool | None = None
    disarms: Number | None = None
    finesse: bool | None = None
    nonlethal: bool | None = None


class Armed(Lenient):
    qualities: Qualities | None = None

    @model_validator(mode="after")
    def _weapon_is_known(self) -> "Armed":
        name = getattr(self, "weapon", None)
        if name and not weapon_named(name) and not (self.qualities and self.qualities.grip):
            raise ValueError(unknown("weapon", name, WEAPONS))
        return self


class AttackSpec(Armed):
    weapon: Annotated[str, Field(min_length=1)]
    bonus: Number
    damage: Formula | None
    threat: Annotated[Count, Field(ge=2, le=21)] | None = None
    multiplier: Annotated[Count, Field(ge=1, le=10)] | None = None
    trips: bool = False
    grabs: SizeName | None = None
    constrict: Formula | None = None
    id: str | None = None
    name: str | None = None
    bonus_parts: dict[str, Number] | None = None
    extra_damage: Formula | None = None
    counts_as: Overcomes = []
    touch: bool = False
    energy: dict[Energy, Formula] = {}
    damage_type: Energy | None = None
    properties: Annotated[list[Annotated[str, BeforeValidator(_property)]], AsList] = []
    bane: Annotated[list[Kind], AsList] = []
    effects: Annotated[list[Name], AsList] = []
    reach: Annotated[Count, Field(le=500)] | None = None
    on_sheet: str = ""
    critical_on_sheet: str = ""
    confirm_bonus: Number = 0
    strength_multiple: Annotated[float, Field(ge=0, le=10)] | None = None

    @field_validator("threat", mode="before")
    @classmethod
    def _lowest_face(cls, threat: object) -> object:
        return (
            threat.replace("\N{EN DASH}", "-").removesuffix("-20")
            if isinstance(threat, str)
            else threat
        )

    @field_validator("multiplier", mode="before")
    @classmethod
    def _without_the_cross(cls, times: object) -> object:
        return times.lstrip("xX\N{MULTIPLICATION SIGN}") if isinstance(times, str) else times

    @field_validator("bonus_parts")
    @classmethod
    def _named_modifiers(
        cls, parts: dict[str, int] | None, info: ValidationInfo
    ) -> dict[str, int] | None:
        keys = (*wording(), *rulebook_of(info).wording) if parts else ()
        labels = [key.removeprefix("mod.") for key in keys if key.startswith("mod.")]
        return parts and rekeyed("modifier", labels, parts)


class ItemSpec(Armed):
    name: Annotated[str, Field(min_length=1)]
    id: str | None = None
    kind: (
        Annotated[Literal["weapon", "shield", "worn"], word("kind", ("weapon", "shield", "worn"))]
        | None
    ) = None
    place: Annotated[Place, word("place", Place)] | None = None
    weapon: str | None = None
    dice: Formula | None = None
    hardness: Count | None = None
    hit_points: Count | None = None
    damage: Count = 0
    secured: bool = False
    square: Square | None = None
    floor: str = ""
    elevation: Number = 0
    size: SizeName | None = None
    enhancement: Number | None = None
    material: Annotated[str, word("material", MATERIALS)] | None = None
    owner: str | None = None

    @classmethod
    def shorthand(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data
