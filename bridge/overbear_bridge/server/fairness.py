"""Having the tables' threads take turns at the interpreter."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

TURN_SECONDS = 0.0002
"""A thread waits this long for a busy one after each call to a socket or the journal, and one
input makes dozens of those. Python's own 5 ms would add up to a fifth of a second."""


@contextmanager
def sharing_the_interpreter() -> Iterator[None]:
    usual = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
