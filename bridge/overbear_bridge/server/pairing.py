"""The pairing code. Any web page can reach a loopback port, so this is all that keeps them out."""

import hmac
import os
import re
import secrets
from pathlib import Path

_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
"""None that is easily taken for another."""
_GROUPS, _GROUP = 5, 4
"""98 bits: too many to guess, so wrong tries need no lock-out, which a stranger could abuse."""


def new_code() -> str:
    return "-".join(
        "".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(_GROUPS)
    )


def _bare(code: str) -> bytes:
    return re.sub(r"[\s-]", "", code).upper().encode(errors="replace")


def matches(code: str, given: str) -> bool:
    return hmac.compare_digest(_bare(code), _bare(given))


def stored_code(folder: Path, replace: bool = False) -> str:
    """It is made on first use, in a file that only this user can read."""
    path = folder / "pairing-code"
    if not replace and path.exists():
        code = path.read_text(encoding="utf-8-sig", errors="replace").strip()
        if len(_bare(code)) >= _GROUPS * _GROUP:
            return code
    code, draft = new_code(), path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
        file.write(f"{code}\n")
    draft.replace(path)
    return code
