"""What the schemas of actors and items share. Each field has a path, and may be missing."""

from typing import Annotated, Any, TypeVar

from pydantic import AliasPath, BaseModel, BeforeValidator, Field, model_validator

from .values import (
    Flag,
    Text,
    listed,
)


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
