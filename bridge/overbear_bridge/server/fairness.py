"""Having the tables' threads take turns at the interpreter, and keeping those turns short."""

import gc
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

TURN_SECONDS = 0.0002
"""A thread waits this long for a busy one after each call to a socket or the journal, and one
input makes dozens of those. Python's own 5 ms would add up to a fifth of a second."""
MOST_WALKED = 8000
"""Of long-lived objects. The garbage collector stops every thread while it walks them."""
_THRESHOLDS = 4000, 0, 0
"""An ordinary input sets off no collection, and new objects are never left to pile up."""
_OLDEST = 2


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
    gc.callbacks.append(_freeze_if_many)


def _freeze_if_many(phase: str, about: Mapping[str, int]) -> None:
    is_whole = phase == "stop" and about["generation"] == _OLDEST
    if is_whole and len(gc.get_objects()) > MOST_WALKED:
        gc.freeze()


def thaw() -> None:
    """Free the cycles among what was frozen. It walks everything, so nobody should be playing."""
    if _freeze_if_many in gc.callbacks:
        gc.unfreeze()
        gc.collect()
