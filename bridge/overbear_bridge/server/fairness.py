"""Having the tables' threads take turns at the interpreter, and keeping those turns short."""

import gc
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import Event

TURN_SECONDS = 0.0002
"""A thread waits this long for a busy one after each call to a socket or the journal, and one
input makes dozens of those. Python's own 5 ms would add up to a fifth of a second."""
MANY, MOST_WALKED = 7000, 12_000
"""Of long-lived objects. The garbage collector stops every thread while it walks them."""
_THRESHOLDS = 2500, 0, 0
"""New objects are never left to pile up, and most inputs still set off no collection."""
_OLDEST = 2
_freezing_is_due = Event()


@contextmanager
def sharing_the_interpreter() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)


def keep_collections_short() -> None:
    """From now on, what is long-lived is frozen whenever there is much of it, and not walked again.

    A frozen object is still freed with its last reference. Only cycles wait for `thaw`.
    """
    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    gc.callbacks.append(_count_survivors)


def _count_survivors(phase: str, about: Mapping[str, int]) -> None:
    if phase == "stop" and about["generation"] == _OLDEST:
        survivors = _number_walked()
        if survivors > MOST_WALKED:
            _freeze()
        elif survivors > MANY:
            _freezing_is_due.set()


def _number_walked() -> int:
    """The list is made, counted and dropped in one call, so that no other thread runs meanwhile.

    It refers to the tuples that other threads are building, and CPython raises SystemError if it
    must resize a tuple with a second reference. `len(gc.get_objects())` would let that happen.
    """
    every_generation = [None]
    return sum(map(len, map(gc.get_objects, every_generation)))


def freeze_if_due() -> None:
    """Call it between inputs. Freezing in the middle of one would keep the cycles that it uses."""
    if _freezing_is_due.is_set():
        gc.collect()
        _freeze()


def _freeze() -> None:
    gc.freeze()
    _freezing_is_due.clear()


def thaw() -> None:
    """Free the cycles among what was frozen. It walks everything, so nobody should be playing."""
    if _count_survivors in gc.callbacks:
        gc.unfreeze()
        gc.collect()
