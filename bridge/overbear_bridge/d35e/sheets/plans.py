"""Body plans: what the SRD says of a family of creatures, and D35E's sheets do not."""

from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any

from overbear_rules.model.size import SIZES, Size, resized
from overbear_rules.model.stats import CreatureType


@dataclass(frozen=True, slots=True)
class Plan:
    """One family. The head of `families.txt` explains the fields."""

    name: str
    type: CreatureType
    legs: int = 2
    long: bool = False
    reach: tuple[str, ...] = ()
    wings: str = ""
    floats: str = ""
    airborne: bool = False
    swims: bool = False
    primary: tuple[str, ...] = ()
    paired: bool = False
    mighty: bool = False
    secondary: bool = False
    finesse: bool = False
    lacks: tuple[str, ...] = ()
    trips: tuple[str, ...] = ()
    grabs: tuple[str, ...] = ()
    upto: str = "-1"
    constrict: str = ""
    far: tuple[str, ...] = ()
    sneak: int = 0
    heads: bool = False
    grapple: int = 0
    reduction: str = ""
    traits: tuple[str, ...] = ()

    def largest_grabbed(self, size: Size) -> Size:
        return Size(self.upto) if self.upto.isalpha() else resized(size, int(self.upto))

    def reach_with(self, attack: str, size: Size) -> int:
        """In feet, for an attack whose reach is not that of the rest; otherwise 0."""
        for entry in self.far:
            name, _, where = entry.partition("/")
            feet, _, at = where.partition("@")
            if name == attack.partition(" ")[0] and at in ("", size):
                return int(feet) if feet else max(5, SIZES[size].tall_reach)
        return 0

    def unusual_reach(self, size: Size) -> int | None:
        pairs = (entry.partition("@") for entry in self.reach)
        return next((int(feet) for feet, _, at in pairs if at == size), None)


def _with(plan: Plan, facts: str) -> Plan:
    fields: dict[str, Any] = {}
    for fact in facts.split():
        key, _, text = fact.partition("=")
        default = getattr(plan, key)
        if isinstance(default, tuple):
            fields[key] = tuple(text.replace("_", " ").split(","))
        else:
            fields[key] = text != "no" if isinstance(default, bool) else type(default)(text)
    return replace(plan, **fields)


def table_lines(name: str) -> list[str]:
    text = files(__package__).joinpath(name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def _families() -> tuple[dict[CreatureType, Plan], dict[str, Plan]]:
    by_type: dict[CreatureType, Plan] = {}
    families: dict[str, Plan] = {}
    for line in table_lines("families.txt"):
        names, _, facts = line.partition(":")
        if names.startswith("["):
            kind = CreatureType(names.strip("[]"))
            by_type[kind] = _with(Plan("", kind), facts)
        else:
            plan = _with(Plan("", kind), facts)
            families |= {name: replace(plan, name=name) for name in names.split(", ")}
    return by_type, families


BY_TYPE, FAMILIES = _families()

ID_LENGTH = 6
BY_COMPENDIUM_ID = {
    start: FAMILIES[name]
    for name, _, starts in (line.partition(":") for line in table_lines("compendium.txt"))
    for start in starts.split()
}
