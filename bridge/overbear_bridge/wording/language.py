"""Phrases as plain text, from the module's own language file."""

import json
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from ..assets import MODULE
from ..protocol.phrases import phrase
from ..protocol.views import Phrase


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
    return _continued("", said)


def _continued(text: str, said: Phrase) -> str:
    """What stands for a name, such as "A creature", has another form in mid-sentence."""
    sentence = wording()[said.key]
    if said.key.startswith("name.") and re.search(r"[\w,] $", text):
        sentence = wording().get(said.key.replace("name.", "name.in_mid_sentence."), sentence)
    for index, piece in enumerate(re.split(r"\{(\w+)\}", sentence)):
        value = said.values[piece] if index % 2 else piece
        text = _continued(text, value) if isinstance(value, Phrase) else f"{text}{value}"
    return text


def composed(sentence: str, values: Mapping[str, str | int | Phrase]) -> Phrase:
    """A sentence that the module does not know, made of phrases that it does. A stored card then
    stays readable after the rule that wrote it has been taken away."""
    pieces = re.split(r"\{(\w+)\}", sentence)
    first, *rest = [values[piece] if index % 2 else piece for index, piece in enumerate(pieces)]
    whole = phrase("text", text=first)
    for piece in rest:
        whole = whole if piece == "" else phrase("joined", first=whole, second=piece)
    return whole
