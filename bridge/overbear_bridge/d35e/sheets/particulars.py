"""Which monsters have an ability, and their own numbers for it.

Each file in `by_ability/` is named for an ability, with hyphens for spaces. Its lines are:

    items: swallow whole, gulp      The titles of the sheet's items that give the ability.
    sheet: damage=damage dc=dc      Such an item's `damage`, `dice`, `energy` or `dc` comes first.
    purple worm, remorhaz: largest=-1 damage=2d8+1.5*str
    dragon/huge+, dragon/red old: damage=2d8+1.5*str~2d6+1.5*str
    dragon turtle: no               It lacks the ability, whatever its sheet says.

A line that names a family of `families.txt` gives it the ability. After a slash come a size, which
with "+" covers all above it, or words that must be in the creature's name, or in its name in the
compendium while it is unedited. A later line outranks an earlier one. An underscore in a value is a
space. After "~" stands what the compendium's item says by mistake, so that only an item that
someone has changed comes first.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from overbear_rules.api import Rulebook
from overbear_rules.model.particulars import Particular, with_particulars
from overbear_rules.model.size import Size, steps_larger
from overbear_rules.model.stats import Stats

from .attacks import AttackBuilder
from .item_schema import Entry
from .plans import table_lines
from .schema import Sheet
from .values import words

LACKS = "no"
SPECIAL_ATTACK_STRENGTH = 1.5

_MODIFIER = re.compile(r"@abilities\.(str|dex|con|int|wis|cha)\.mod")
_HALF_HIT_DICE = "floor(@attributes.hd.total/2)"


class Line(NamedTuple):
    family: str
    narrowed_to: tuple[str, ...]
    facts: Mapping[str, str] | None
    """None if such a creature lacks the ability."""

    def fits(self, size: Size, name: list[str]) -> bool:
        def holds(word: str) -> bool:
            if word.removesuffix("+") not in tuple(Size):
                return word in name
            above = steps_larger(size, Size(word.removesuffix("+")))
            return above == 0 or (above > 0 and word.endswith("+"))

        return all(map(holds, self.narrowed_to))


@dataclass(slots=True)
class Table:
    items: tuple[str, ...] = ()
    from_sheet: Mapping[str, str] = field(default_factory=dict)
    lines: dict[str, list[Line]] = field(default_factory=dict)
    """By family."""


def _facts(text: str) -> dict[str, str]:
    pairs = (fact.partition("=") for fact in text.split())
    return {name: value.replace("_", " ") for name, _, value in pairs}


def table_from(lines: list[str]) -> Table:
    table = Table()
    for head, _, text in (line.partition(":") for line in lines):
        if head == "items":
            table.items = tuple(text.strip().split(", "))
        elif head == "sheet":
            table.from_sheet = _facts(text)
        else:
            facts = None if text.strip() == LACKS else _facts(text)
            for family, _, narrowed_to in (key.partition("/") for key in head.split(", ")):
                line = Line(family, tuple(narrowed_to.split()), facts)
                table.lines.setdefault(family, []).append(line)
    return table


@cache
def tables() -> dict[str, Table]:
    """By the name of its file, each ability's table."""
    names = (file.name for file in files(__package__).joinpath("by_ability").iterdir())
    return {
        name.removesuffix(".txt"): table_from(table_lines(f"by_ability/{name}"))
        for name in names
        if name.endswith(".txt")
    }


def _on_the_item(what: str, item: Entry, stats: Stats, builder: AttackBuilder) -> str | None:
    if what == "dc":
        formula = item.save_dc.replace(" ", "").replace(_HALF_HIT_DICE, str(stats.hit_dice // 2))
        scores = builder.normal.abilities
        formula = _MODIFIER.sub(lambda found: str(scores[found[1]].modifier), formula)
        return None if formula == "0" else formula.replace("+-", "-")
    if what == "energy":
        return next((str(dice) for _, dice in builder.damage(item, None).energy), None)
    dice = builder.damage(item, None).own if item.damage else None
    if dice and what == "damage":
        dice = dice.plus(builder.ability_damage(item, SPECIAL_ATTACK_STRENGTH))
    return str(dice) if dice else None


def _readable(particular: Particular[Any], texts: list[str | None]) -> Iterator[str]:
    for text in filter(None, texts):
        try:
            yield particular.checked(text)
        except ValueError:
            continue


class WithParticulars(NamedTuple):
    stats: Stats
    guessed: frozenset[str]
    """The abilities that its sheet does not list, and those whose numbers it does not give."""
    read: frozenset[str]
    """The keys of the particulars that its sheet does give."""


def read_particulars(
    stats: Stats, sheet: Sheet, builder: AttackBuilder, rulebook: Rulebook
) -> WithParticulars:
    shape = builder.shape
    name = words(sheet.babele_name or sheet.name) + words(builder.mending.monster)
    family = "" if shape.reanimated else shape.plan.name
    by_title: dict[str, list[Entry]] = {}
    for item in sheet.of_type("attack", "feat", "buff"):
        if item.in_force and not item.melded:
            by_title.setdefault(item.title, []).append(item)
    guessed: set[str] = set()
    read: set[str] = set()
    for id, ability in rulebook.abilities.items():
        if (table := tables().get(id.replace(" ", "-"))) is None:
            continue
        lines = [line for line in table.lines.get(family, ()) if line.fits(shape.size, name)]
        items = [
            item
            for title in table.items or (" ".join(words(id)),)
            for item in by_title.get(title, ())
            if ability.kind == "feat" or not (item.type == "feat" and item.feat_type == "feat")
        ]
        listed = ability.is_had_by(stats) or bool(items and not ability.had_by)
        has = lines[-1].facts is not None if lines and not ability.had_by else listed
        stats = ability.given_to(stats) if has else ability.taken_from(stats)
        if has != listed:
            guessed.add(id)
        facts = {key: text for line in lines for key, text in (line.facts or {}).items()}
        texts: dict[str, str] = {}
        for particular in ability.particulars if has else ():
            text, _, mistake = facts.get(particular.name, "").partition("~")
            what = table.from_sheet.get(particular.name)
            said = [_on_the_item(what, item, stats, builder) for item in items] if what else []
            own = next(_readable(particular, said), None)
            wrong = mistake and particular.value(mistake, stats)
            if own and not (mistake and particular.value(own, stats) == wrong):
                read.add(particular.key)
                text = own
            elif text or not ability.had_by:
                guessed.add(f"numbers for {id}")
            texts |= {particular.key: particular.checked(text)} if text else {}
        stats = with_particulars(stats, texts)
    return WithParticulars(stats, frozenset(guessed), frozenset(read))
