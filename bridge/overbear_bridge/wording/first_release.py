"""Phrases for the module of the first release, which would show a later phrase as its bare key."""

from functools import cache
from pathlib import Path

from msgspec import convert
from pydantic import JsonValue

from ..protocol.phrases import plain
from ..protocol.views import Phrase
from .language import spoken

FIRST_RELEASE = "0.1.0"


@cache
def released_keys() -> frozenset[str]:
    """Each line of the file is a branch of that module's wording, and then the leaves on it."""
    lines = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
    branches = (line.split(": ") for line in lines)
    return frozenset(branch + leaf for branch, leaves in branches for leaf in leaves.split(", "))


def for_first_release(sent: JsonValue) -> object:
    """A message's JSON, with each phrase that this module lacks spelt out as text."""
    if isinstance(sent, list):
        return [for_first_release(each) for each in sent]
    if not isinstance(sent, dict):
        return sent
    if sent.keys() == {*Phrase.__struct_fields__} and sent["key"] not in released_keys():
        return plain(spoken(convert(sent, Phrase)))
    return {name: for_first_release(value) for name, value in sent.items()}
