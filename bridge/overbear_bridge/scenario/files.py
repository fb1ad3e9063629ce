"""Reading JSON as people really save it."""

import json
from pathlib import Path
from typing import Any

from ..errors import BadInput

MAX_FILE_BYTES = 32 * 1024 * 1024


def read_json(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise BadInput(f"larger than {MAX_FILE_BYTES >> 20} MB")
        raw = path.read_bytes()
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot be read: {getattr(error, 'strerror', None) or error}") from error
    text = _decoded(raw).rstrip("\x1a\0")
    if not text.strip():
        raise BadInput("the file is empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        found = text[error.pos : error.pos + 12].split("\n")[0].strip()
        where = f"line {error.lineno}, column {error.colno}" + (f", at {found!r}" if found else "")
        raise BadInput(f"not JSON ({where}): {_cause(text, error)}") from error
    except (RecursionError, ValueError) as error:
        raise BadInput("not usable JSON: it nests too deeply, or a number is too long") from error


def _cause(text: str, error: json.JSONDecodeError) -> str:
    before, after = text[: error.pos].rstrip(), text[error.pos :]
    if before.endswith(",") and after.startswith(("}", "]")):
        return "remove the comma before it"
    return "JSON has no comments" if after.startswith(("//", "/*", "#")) else error.msg


def _decoded(raw: bytes) -> str:
    """UTF-8, 16 or 32, with or without a byte order mark; failing those, Windows' Western."""
    try:
        return raw.decode(json.detect_encoding(raw)).lstrip("\ufeff")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise BadInput(f"{key}: given twice, with different values")
        found[key] = value
    return found
