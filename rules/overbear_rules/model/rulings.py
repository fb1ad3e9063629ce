"""The points on which a table may read the rules its own way."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Rulings:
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
