"""Phrases as plain text, from the module's own language file."""

import json
import re
from functools import cache
from typing import Any

from ..assets import MODULE
from ..protocol.views import Phrase


def phrase(key: str, /, **values: str | int | Phrase) -> Phrase:
    return Phrase(key=key, values=values)


def plain(text: str) -> Phrase:
    """Someone's own text, such as a name."""
    return phrase("text", text=text)


@cache
def wording() -> dict[str, str]:
    def flat(prefix: str, branch: dict[str, Any]) -> dict[str, str]:
        leaves: dict[str, str] = {}
        for name, value in branch.items():
            leaves |= (
                flat(f"{prefix}{name}.", value)
                if isinstance(value, dict)
                else {prefix + name: value}
            )
        return leaves

    return flat("", json.loads((MODULE / "lang" / "en.json").read_bytes())["OVERBEAR"])


def spoken(said: Phrase) -> str:
    def slot(match: re.Match[str]) -> str:
        value = said.values[match[1]]
        return spoken(value) if isinstance(value, Phrase) else str(value)

    return re.sub(r"\{(\w+)\}", slot, wording()[said.key])
