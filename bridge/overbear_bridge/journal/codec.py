"""Between a value and its record. An id that this release does not know is left out, alone."""

import zlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar, get_type_hints

import msgspec
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from ..protocol.base import as_json
from .exchange_records import KINDS_OF_CHANGE

T = TypeVar("T")
_Location = tuple[int | str, ...]


class Decoded(NamedTuple, Generic[T]):
    value: T | None
    """None if it makes no sense without what was left out."""
    left_out: list[str]


class Codec(Generic[T]):
    def __init__(self, record: Any, value: type[T]) -> None:
        self._record, self._type = record, value

    @cached_property
    def _value(self) -> TypeAdapter[T]:
        return TypeAdapter(self._type)

    def encode(self, value: T) -> bytes:
        try:
            return self._recorded(value)
        except msgspec.ValidationError:  # A True may stand for a number, which a record refuses.
            return self._recorded(self._value.validate_json(as_json(value)))

    def _recorded(self, value: T) -> bytes:
        return as_json(msgspec.convert(value, self._record, from_attributes=True))

    def decode(self, body: bytes) -> Decoded[T]:
        """Raises ValueError if the body is not such a record at all."""
        left_out: list[str] = []
        try:
            record = msgspec.json.decode(body, type=self._record)
        except msgspec.ValidationError:
            known = _without_unknown_changes(msgspec.json.decode(body), left_out)
            record = msgspec.convert(known, self._record)
        try:
            return Decoded(_validated(self._value, self._plain(record), left_out), left_out)
        except ValidationError:
            if not left_out:
                raise
            return Decoded(None, left_out)

    def _plain(self, record: Any) -> Any:
        return msgspec.json.decode(as_json(record))


class BulkyCodec(Codec[T]):
    """For large records. They repeat themselves, so deflating takes less time than the disk saves.

    msgspec reads the fields that are their `bulk`. It is several times quicker than pydantic, but
    cannot tell one kind of change from another, nor find an unknown id.
    """

    def __init__(self, record: Any, value: type[T], bulk: Iterable[str]) -> None:
        super().__init__(record, value)
        types = get_type_hints(value)
        self._bulk = {name: types[name] for name in bulk}

    def _plain(self, record: Any) -> Any:
        try:
            bulk = {
                name: msgspec.convert(getattr(record, name), kind, from_attributes=True)
                for name, kind in self._bulk.items()
            }
        except msgspec.ValidationError:
            return super()._plain(record)
        return super()._plain(msgspec.structs.replace(record, **dict.fromkeys(bulk))) | bulk

    def encode(self, value: T) -> bytes:
        return zlib.compress(super().encode(value), zlib.Z_BEST_SPEED)

    def decode(self, body: bytes) -> Decoded[T]:
        try:
            return super().decode(zlib.decompress(body))
        except zlib.error as error:
            raise ValueError(str(error)) from error


def _without_unknown_changes(data: Any, left_out: list[str]) -> Any:
    if isinstance(data, dict):
        return {name: _without_unknown_changes(each, left_out) for name, each in data.items()}
    if not isinstance(data, list):
        return data
    unknown = [each for each in data if _is_an_unknown_change(each)]
    left_out += [str(change["kind"]) for change in unknown]
    return [_without_unknown_changes(each, left_out) for each in data if each not in unknown]


def _is_an_unknown_change(data: Any) -> bool:
    is_a_change = isinstance(data, dict) and "who" in data and "kind" in data
    return is_a_change and data["kind"] not in KINDS_OF_CHANGE


def _validated(adapter: TypeAdapter[T], data: Any, left_out: list[str]) -> T:
    """Take out each unknown id, and then whatever cannot do without it."""
    while True:
        try:
            return adapter.validate_python(data)
        except ValidationError as error:
            kinds = ("enum", "literal_error", *(["missing"] if left_out else []))
            fault = next((each for each in _faults_in(error) if each["type"] in kinds), None)
            if fault is None or not _take_out(data, fault["loc"]):
                raise
            if fault["type"] != "missing":
                left_out.append(str(fault["input"]))


def _faults_in(error: ValidationError) -> Iterator[ErrorDetails]:
    """A change is tried as every kind in turn. Only the faults that it has as its own count."""
    faults = error.errors()
    other_kinds = {
        fault["loc"][:-1]
        for fault in faults
        if fault["loc"][-1:] == ("kind",) and fault["input"] in KINDS_OF_CHANGE
    }
    for fault in faults:
        if not any(fault["loc"][:end] in other_kinds for end in range(len(fault["loc"]))):
            yield fault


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
