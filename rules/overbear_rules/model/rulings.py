"""The points on which a table may read the rules its own way."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, NamedTuple

RulingValue = bool | int | str


@dataclass(frozen=True, slots=True)
class Rulings:
    """What a table has chosen. Each field but `house` is a ruling of the standard rulebook."""

    grapple_rules: Literal["twilight", "srd"] = "twilight"
    stable_legs: Literal["more-than-two", "more-than-four"] = "more-than-two"
    halberd_reach: bool = False
    armed_trip_provokes: bool = True
    drop_weapon: Literal["before-roll", "after-roll"] = "before-roll"
    diagonal_reach: Literal["all", "weapons-only", "none"] = "all"
    aoo_refill: Literal["own-turn", "round"] = "own-turn"
    creatures_give_cover: bool = True
    feat_spares_grasp_aoo: bool = False
    grasp_favors: Literal["larger", "smaller"] = "larger"
    break_uses_size: bool = False
    size_limit_stops_grasp: bool = False
    monsters_ignore_size_limit: bool = False
    reversals: bool = True
    sleeper_dc: Literal["hit-dice", "check-total"] | int = "hit-dice"
    house: tuple[tuple[str, RulingValue], ...] = ()
    """By name, those of house rules. One outlasts its house rule, which may be loaded again."""

    def by_name(self) -> dict[str, RulingValue]:
        return dict(self.house) | {name: getattr(self, name) for name in STANDARD_RULINGS}

    def but(self, changed: Mapping[str, RulingValue]) -> "Rulings":
        values = self.by_name() | dict(changed)
        standard: dict[str, Any] = {name: values.pop(name) for name in STANDARD_RULINGS}
        return Rulings(**standard, house=tuple(sorted(values.items())))


STANDARD_RULINGS = tuple(field.name for field in fields(Rulings) if field.name != "house")


class NumberField(NamedTuple):
    name: str
    suggested: int


NUMBER_FIELDS = {"sleeper_dc": NumberField("fixed_dc", 15)}
"""By each ruling that is either a choice or a number, the field in which that number is given."""
