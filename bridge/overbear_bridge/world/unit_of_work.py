"""State that notices its own changes, so that one input is stored whole or taken back whole.

Every value in a store is frozen, and is changed by putting another in its place.
"""

from collections.abc import Callable, ItemsView, Iterator, KeysView, Mapping, Sequence, ValuesView
from contextlib import contextmanager
from typing import Any, Generic, TypeVar, overload

T = TypeVar("T")
Other = TypeVar("Other")
_Replaced = tuple["Store[Any]", str, Any]
"""A store, a key, and the value that it had."""


class UnitOfWork:
    """All that has changed since the last commit."""

    def __init__(self) -> None:
        self.stores: dict[str, Store[Any]] = {}
        self._undo: list[_Replaced] = []

    def store(
        self,
        kind: str,
        values: Mapping[str, T] | None = None,
        on_change: Callable[[str, T | None, T | None], None] | None = None,
    ) -> "Store[T]":
        """`on_change` is given the key, the old value and the new, to keep an index in step."""
        store = self.stores[kind] = Store(self._undo.append, values or {}, on_change)
        return store

    def cell(self, kind: str, value: T) -> "Cell[T]":
        return Cell(self.store(kind, {"": value}))

    @property
    def is_untouched(self) -> bool:
        return not self._undo

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If an exception leaves the block, every change that was made in it is taken back."""
        mark = len(self._undo)
        try:
            yield
        except BaseException:
            self._go_back_to(mark)
            raise

    @contextmanager
    def only_supposing(self) -> Iterator[None]:
        """Every change that is made in the block is taken back at its end."""
        mark = len(self._undo)
        try:
            yield
        finally:
            self._go_back_to(mark)

    def _go_back_to(self, mark: int) -> None:
        while len(self._undo) > mark:
            store, key, old = self._undo.pop()
            store.load(key, old)

    def finish(self) -> None:
        """What has changed is now simply how things are. The old values go one at a time, since
        no other thread runs while one is being freed."""
        for store in self.stores.values():
            store.finish()
        while self._undo:
            self._undo.pop()

    def discard(self) -> None:
        """Let go of everything. The stores are of no use afterwards."""
        self.finish()
        for store in self.stores.values():
            store.discard()


class Store(Mapping[str, T]):
    def __init__(
        self,
        remember: Callable[[_Replaced], None],
        values: Mapping[str, T],
        on_change: Callable[[str, T | None, T | None], None] | None,
    ) -> None:
        self._remember, self._on_change = remember, on_change
        self._values: dict[str, T] = {}
        self._at_the_start: dict[str, T | None] = {}
        self._changes: Sequence[tuple[str, T | None, T | None]] | None = ()
        """None when they have yet to be worked out."""
        for key, value in values.items():
            self.load(key, value)

    def __getitem__(self, key: str) -> T:
        return self._values[key]

    def __contains__(self, key: object) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    # Mapping would supply these, at five times the cost.

    @overload
    def get(self, key: str, /) -> T | None: ...
    @overload
    def get(self, key: str, /, default: T | Other) -> T | Other: ...
    def get(self, key: str, /, default: object = None) -> object:
        return self._values.get(key, default)

    def keys(self) -> KeysView[str]:
        return self._values.keys()

    def values(self) -> ValuesView[T]:
        return self._values.values()

    def items(self) -> ItemsView[str, T]:
        return self._values.items()

    def put(self, key: str, value: T | None) -> None:
        """None removes the key."""
        old = self._values.get(key)
        if value is not old:
            self._at_the_start.setdefault(key, old)
            self._remember((self, key, old))
            self.load(key, value)

    def clear(self) -> None:
        for key in list(self._values):
            self.put(key, None)

    def load(self, key: str, value: T | None) -> None:
        """Bring a value into memory, or drop it from there, which is no change."""
        old = self._values.get(key)
        if key in self._at_the_start:
            self._changes = None
        if value is None:
            self._values.pop(key, None)
        else:
            self._values[key] = value
        if self._on_change:
            self._on_change(key, old, value)

    def changes(self) -> Sequence[tuple[str, T | None, T | None]]:
        """Each key whose value is not what it was at the last commit, with the old and the new."""
        if self._changes is None:
            pairs = ((key, old, self.get(key)) for key, old in self._at_the_start.items())
            self._changes = [(key, a, b) for key, a, b in pairs if a is not b and a != b]
        return self._changes

    def finish(self) -> None:
        self._at_the_start, self._changes = {}, ()

    def discard(self) -> None:
        """One value at a time, as in `UnitOfWork.finish`."""
        self._on_change = None
        while self._values:
            self._values.popitem()


class Cell(Generic[T]):
    """A store of one value."""

    def __init__(self, store: Store[T]) -> None:
        self._store = store

    @property
    def value(self) -> T:
        return self._store[""]

    def set(self, value: T) -> None:
        self._store.put("", value)

    @property
    def has_changed(self) -> bool:
        return bool(self._store.changes())
