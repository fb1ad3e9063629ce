"""Copying a journal safely, whether its daemon is running, has stopped or was killed.

Its latest commits are in the -wal file beside it, so a plain copy of the journal lacks them.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from .database import JournalError, checked_format, draft_of, explaining


def back_up(journal: Path, copy: Path) -> None:
    """Write all that has been committed to one new file, which appears only once it is whole."""
    try:
        if not journal.is_file():
            raise JournalError(
                f"There is no journal at {journal}. Name its folder with --data-dir."
            )
        if copy.exists():
            raise JournalError(f"{copy} exists already. Choose another name for the backup.")
        with (
            draft_of(copy) as draft,
            explaining(journal),
            closing(sqlite3.connect(journal, timeout=2)) as source,
        ):
            if not checked_format(source, journal):
                raise JournalError(f"{journal} is empty, so there is nothing to back up.")
            with explaining(copy), closing(sqlite3.connect(draft)) as target:
                source.backup(target)
    except OSError as error:
        raise JournalError(f"{copy} cannot be written: {error.strerror}.") from error
