"""Field types that take what people type, and refuse a misspelling with the nearest match."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any
from unicodedata import normalize

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from overbear_rules.model.dice import Dice

from .errors import unknown


@lru_cache(maxsize=4096)
def spelling(text: str) -> str:
    """Without letter case, and with spaces, hyphens and underscores alike."""
    return re.sub(r"[\s_-]+", "", normalize("NFKC", text).casefold())


@lru_cache(maxsize=256)
def _by_spelling(names: tuple[str, ...]) -> dict[str, str]:
    return {spelling(name): str(name) for name in names}


def one_of(what: str, names: Iterable[str], given: object) -> str:
    known = _by_spelling(tuple(names))
    if not isinstance(given, str) or spelling(given) not in known:
        raise ValueError(unknown(what, given, known.values()))
    return known[spelling(given)]


def word(what: str, names: Iterable[str]) -> BeforeValidator:
    choices = tuple(names)
    return BeforeValidator(lambda given: one_of(what, choices, given))


def rekeyed(what: str, names: Iterable[str], data: Mapping[str, Any]) -> dict[str, Any]:
    known = tuple(names)
    found = {one_of(what, known, key): value for key, value in data.items()}
    if len(found) < len(data):
        raise ValueError(f"a {what} is given twice, spelt in two ways")
    return found


class Lenient(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _as_spelt(cls, data: object) -> object:
        data = cls.shorthand(data)
        return rekeyed("field", cls.model_fields, data) if isinstance(data, dict) else data

    @classmethod
    def shorthand(cls, data: object) -> object:
        return data


def whole(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("a number is needed, not true or false")
    if isinstance(value, str):
        return re.sub(r"[\N{MINUS SIGN}\N{EN DASH}]", "-", value).strip().removeprefix("+")
    return value


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else [] if value is None else value


def _formula(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError("a dice formula such as 2d4+4 is needed")
    return str(Dice.parse(str(value)))


def or_else(validator: Callable[[object], object], blank: Iterable[str]) -> BeforeValidator:
    """Null for any of these ways of writing "none"."""
    blanks = tuple(blank)
    return BeforeValidator(
        lambda value: None if value is None or value in blanks else validator(value)
    )


Number = Annotated[int, BeforeValidator(whole), Field(ge=-100_000, le=100_000)]
Count = Annotated[int, BeforeValidator(whole), Field(ge=0, le=100_000)]
Score = Annotated[Count | None, or_else(whole, ("-", "\N{EN DASH}", "\N{EM DASH}"))]
Formula = Annotated[str, BeforeValidator(_formula)]
AsList = BeforeValidator(_listed)
