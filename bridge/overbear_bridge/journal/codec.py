"""Between a value and its record. An id that this release does not know is left out, alone."""

import zlib
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

T = TypeVar("T")
_Location = tuple[int | str, ...]


class Decoded(NamedTuple, Generic[T]):
    value: T | None
    """None if it makes no sense without what was left out."""
    left_out: list[str]


class Codec(Generic[T]):
    def __init__(self, record: Any, value: type[T]) -> None:
        self._types = record, value

    @cached_property
    def _record(self) -> TypeAdapter[Any]:
        return TypeAdapter(self._types[0])

    @cached_property
    def _value(self) -> TypeAdapter[T]:
        return TypeAdapter(self._types[1])

    def encode(self, value: T) -> bytes:
        return self._record.dump_json(self._record.validate_python(value, from_attributes=True))

    def decode(self, body: bytes) -> Decoded[T]:
        """Raises ValueError if the body is not such a record at all."""
        left_out: list[str] = []
        record = _validated(self._record, from_json(body), left_out, ("union_tag_invalid",))
        plain = self._record.dump_python(record, mode="json")
        try:
            return Decoded(_validated(self._value, plain, left_out, _UNKNOWN_IDS), left_out)
        except ValidationError:
            return Decoded(None, left_out)


class DeflatingCodec(Codec[T]):
    """For large records. They repeat themselves, so this takes less time than the disk saves."""

    def encode(self, value: T) -> bytes:
        return zlib.compress(super().encode(value), zlib.Z_BEST_SPEED)

    def decode(self, body: bytes) -> Decoded[T]:
        try:
            return super().decode(zlib.decompress(body))
        except zlib.error as error:
            raise ValueError(str(error)) from error


_UNKNOWN_IDS = ("enum", "literal_error", "missing")


def _validated(adapter: TypeAdapter[T], data: Any, left_out: list[str], kinds: Sequence[str]) -> T:
    """Take out what causes these kinds of error, and then whatever cannot do without it."""
    while True:
        try:
            return adapter.validate_python(data)
        except ValidationError as error:
            fault = _most_telling(error, kinds)
            if fault is None or not _take_out(data, fault["loc"]):
                raise
            if fault["type"] != "missing":
                given = fault["input"]
                left_out.append(str(given.get("kind") if isinstance(given, dict) else given))


def _most_telling(error: ValidationError, kinds: Sequence[str]) -> Any:
    return next((fault for fault in error.errors() if fault["type"] in kinds), None)


def _take_out(data: Any, location: _Location) -> bool:
    """Remove the deepest thing on the way to a location. Its steps may also name types."""
    parent, key = None, None
    for step in location:
        is_index = isinstance(data, list) and isinstance(step, int) and step < len(data)
        if is_index or (isinstance(data, dict) and step in data):
            parent, key, data = data, step, data[step]
    if parent is not None:
        del parent[key]
    return parent is not None
