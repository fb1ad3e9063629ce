"""Remembering what took long to work out, where `lru_cache` cannot make the key by itself."""

from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """It keeps the values that were used last. Threads may share it, and none waits for another's
    value to be worked out."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, work_out: Callable[[], T]) -> T:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
                return self._values[key]
        value = work_out()
        with self._lock:
            self._values[key] = value
            if len(self._values) > self._size:
                self._values.popitem(last=False)
        return value


class LastFew(Generic[T]):
    """For one thread, and for questions that can be compared but not hashed."""

    def __init__(self, size: int) -> None:
        self._kept: deque[tuple[object, T]] = deque(maxlen=size)

    def get(self, question: object, work_out: Callable[[], T]) -> T:
        for asked, answer in self._kept:
            if asked == question:
                return answer
        answer = work_out()
        self._kept.append((question, answer))
        return answer
