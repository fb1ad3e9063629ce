"""The kinds of field that a scenario's creatures, attacks and items share."""

from typing import Annotated

from pydantic import (
    AfterValidator,
    Field,
    ValidationInfo,
)

from overbear_rules.api import Rulebook
from overbear_rules.model.damage import ENERGIES, OVERCOMES
from overbear_rules.model.size import Size
from overbear_rules.model.stats import CreatureType
from overbear_rules.model.weapons import weapon_named

from ..lenient import (
    AsList,
    Count,
    Number,
    spelling,
    word,
)

SizeName = Annotated[Size, word("size", Size)]
Overcomes = Annotated[list[Annotated[str, word("kind of weapon", OVERCOMES)]], AsList]
Square = tuple[Number, Number]
Energy = Annotated[str, word("kind of energy", ENERGIES)]
Percent = Annotated[Count, Field(le=100)]
Name = Annotated[str, Field(min_length=1, max_length=200)]
_TYPES = {spelling(type): str(type) for type in CreatureType}


def _kind(given: str) -> str:
    names = given.strip().casefold().split(" and ")
    return " and ".join(_TYPES.get(spelling(name), name) for name in names)


def _proficiency(given: str) -> str:
    return weapon.name if (weapon := weapon_named(given)) else given.strip().casefold()


Kind = Annotated[Name, AfterValidator(_kind)]
"""A type, a subtype or an alignment, or several with "and" between them."""
Proficiency = Annotated[Name, AfterValidator(_proficiency)]


def rulebook_of(info: ValidationInfo) -> Rulebook:
    """A creature is validated with the rulebook as its context."""
    assert isinstance(info.context, Rulebook)
    return info.context
