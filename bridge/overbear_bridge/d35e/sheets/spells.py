"""The spells on a sheet that Overbear plays, with the caster level and key ability of each."""

from collections.abc import Iterator
from typing import NamedTuple

from overbear_rules.api import Rulebook
from overbear_rules.model.particulars import with_particulars
from overbear_rules.model.stats import Stats

from .item_schema import Spell
from .normal import Normal
from .schema import Sheet


class WithSpells(NamedTuple):
    stats: Stats
    read: frozenset[str]
    """The keys of the particulars that its sheet gives."""


def _numbers_of(spell: Spell, sheet: Sheet, normal: Normal) -> dict[str, int | None]:
    """As D35E works them out. A book with no class has no caster level."""
    book = getattr(sheet, f"{spell.book}_book", None)
    if book is None or book.level <= 0:
        return {}
    ability = normal.abilities.get(book.ability)
    return {
        "caster level": max(1, book.level + spell.level_offset - sheet.negative_levels),
        "key modifier": ability.modifier if ability else None,
    }


def _agreed(
    id: str, copies: list[dict[str, int | None]], rulebook: Rulebook
) -> Iterator[tuple[str, str]]:
    """If two books give a spell different numbers, the GM is asked when it is cast."""
    for particular in rulebook.abilities[id].particulars:
        value, *others = {numbers.get(particular.name) for numbers in copies}
        if value is not None and not others:
            try:
                yield particular.key, particular.checked(str(value))
            except ValueError:
                continue


def read_spells(stats: Stats, sheet: Sheet, normal: Normal, rulebook: Rulebook) -> WithSpells:
    """A spell is known by part of its name, since many tables put its inventor's first."""
    texts: dict[str, str] = {}
    for id in rulebook.spells:
        if copies := [_numbers_of(one, sheet, normal) for one in sheet.spells if id in one.english]:
            stats = rulebook.abilities[id].given_to(stats)
            texts.update(_agreed(id, copies, rulebook))
    return WithSpells(with_particulars(stats, texts), frozenset(texts))
