"""The rulebook that Overbear comes with."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Literal, get_args, get_origin, get_type_hints

from . import abilities, combat, events, maneuvers
from .entries.ruling import Ruling
from .model.rulings import STANDARD_RULINGS, Rulings
from .rulebook import Rulebook


@cache
def standard_rulebook() -> Rulebook:
    """It is made of the `ENTRIES` of every file of rules, so a new file needs no listing."""
    files = [
        import_module(found.name)
        for package in (combat, maneuvers, events, abilities)
        for found in walk_packages(package.__path__, f"{package.__name__}.")
    ]
    entries = (entry for file in files for entry in getattr(file, "ENTRIES", ()))
    return Rulebook((*entries, *_rulings()))


def _rulings() -> Iterator[Ruling]:
    """One for each field of `Rulings`, with the values that its type allows."""
    hints = get_type_hints(Rulings)
    for name in STANDARD_RULINGS:
        kinds = [hints[name]] if get_origin(hints[name]) is Literal else get_args(hints[name])
        choices = tuple(choice for kind in kinds for choice in get_args(kind))
        yield Ruling(name, getattr(Rulings(), name), choices, range(1000) if int in kinds else None)
