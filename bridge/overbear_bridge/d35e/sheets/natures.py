"""What the SRD prints of a family's alignment and defenses, and the compendium leaves out."""

from dataclasses import dataclass, replace
from typing import Any

from overbear_rules.model.stats import Stats, Uncounted

from .plans import table_lines
from .schema import Sheet
from .shape import Shape
from .values import words

_REACTION = "What magical energy does to a golem"


@dataclass(frozen=True, slots=True)
class Nature:
    """The head of `natures.txt` explains the fields."""

    alignment: tuple[str, ...] | None = None
    subtype: tuple[str, ...] = ()
    lethal: tuple[str, ...] | None = None
    immune: tuple[str, ...] = ()
    resists: tuple[str, ...] = ()
    invisible: tuple[str, ...] = ()
    carries: tuple[str, ...] = ()
    energy: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    has: tuple[str, ...] = ()
    silent: tuple[str, ...] = ()
    reacts: tuple[str, ...] = ()

    def carriers_of(self, effect: str) -> list[str]:
        pairs = (entry.partition("@") for entry in self.carries)
        return [attack for name, _, attack in pairs if name == effect]


def _facts() -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for line in table_lines("natures.txt"):
        fact, _, names = line.partition(": ")
        key, _, text = fact.partition("=")
        for name in names.split(", "):
            found.setdefault(name, {})[key] = tuple(filter(None, text.split(", ")))
    return found


FACTS = _facts()


def nature_of(sheet: Sheet, shape: Shape) -> Nature:
    """A skeleton or a vampire has lost its family's nature, and is evil."""
    family = shape.plan.name
    if shape.reanimated:
        return Nature(alignment=("evil",))
    nature = Nature()
    said = (*sorted(shape.subtypes), *words(sheet.babele_name or sheet.name))
    for key in (family, *(f"{start}/{word}" for start in (family, "*") for word in said)):
        nature = replace(nature, **FACTS.get(key, {}))
    return nature


def with_its_nature(stats: Stats, nature: Nature) -> Stats:
    """Its energy is named with its first attack, unless that deals some."""
    attacks = stats.attacks
    if nature.energy and attacks and not attacks[0].energy:
        effects = (*attacks[0].effects, *(kind.title() for kind in nature.energy))
        attacks = (replace(attacks[0], effects=effects), *attacks[1:])
    named = (Uncounted(_REACTION, ("damage",), nature.reacts),) if nature.reacts else ()
    traits = stats.traits.union(nature.traits)
    return replace(stats, attacks=attacks, traits=traits, uncounted=stats.uncounted + named)
