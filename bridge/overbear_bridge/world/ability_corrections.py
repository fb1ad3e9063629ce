"""The fields of the creature dialog that give or take away an ability, and set its numbers."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from overbear_rules.api import Rulebook
from overbear_rules.model.particulars import NONE, Particular, with_particulars
from overbear_rules.model.stats import Stats


def correctable_abilities(rulebook: Rulebook) -> list[str]:
    return [
        id
        for id, ability in rulebook.abilities.items()
        if ability.correctable or (ability.particulars and ability.kind in ("feat", "trait"))
    ]


def particulars_of(rulebook: Rulebook, stats: Stats) -> list[Particular[Any]]:
    """Those of the abilities that it has."""
    had = (a for a in rulebook.abilities.values() if a.particulars and a.is_had_by(stats))
    return [particular for ability in had for particular in ability.particulars]


def ability_fields(rulebook: Rulebook, stats: Stats) -> dict[str, str]:
    had = {id: "yes" if stats.has(id) else "no" for id in correctable_abilities(rulebook)}
    return had | {key: one.text_for(stats) for key, one in rulebook.particulars.items()}


def as_a_correction(particular: Particular[Any], text: str, stats: Stats) -> str:
    """The text to keep. Raises ValueError if it is unreadable, or names no attack that it has."""
    text = particular.checked(text)
    if text != NONE and particular.value(text, stats) == ():
        raise ValueError(f"it has no attack called {text!r}")
    return text


def with_ability_corrections(rulebook: Rulebook, stats: Stats, said: Mapping[str, str]) -> Stats:
    """A text that a changed house rule can no longer read is left out."""
    for id in said.keys() & correctable_abilities(rulebook):
        ability = rulebook.abilities[id]
        stats = ability.given_to(stats) if said[id] == "yes" else ability.taken_from(stats)
    texts = {}
    for particular in particulars_of(rulebook, stats):
        with suppress(ValueError):
            texts[particular.key] = particular.checked(said.get(particular.key, ""))
    return with_particulars(stats, texts)
