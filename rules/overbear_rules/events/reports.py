"""How the table tells the rules of what happened. Each report is an act, to be resolved."""

from .edits import (
    decides_where_it_stands,
    deleted,
    displaced,
    edited,
    is_worse_than_it_looks,
    needs_a_look,
    only_settles_a_fact,
    wounded,
)
from .observed import (
    act_shown_by,
    amended,
    as_its_own_doing,
    granting_an_aoo,
    is_a_pass,
    is_observed,
    is_repositioning,
    moved,
    repositioned,
)
from .sheet_hit import hit_from_a_sheet
from .sheet_use import SheetUse, aoo_made_from_sheet
from .time import (
    TIME,
    TIME_OPTIONS,
    fires_a_timer,
    has_missed_its_time,
    is_overdue,
    is_surprise_round,
    time_passes,
    timer_fired,
)

__all__ = [
    "TIME",
    "TIME_OPTIONS",
    "SheetUse",
    "act_shown_by",
    "amended",
    "aoo_made_from_sheet",
    "as_its_own_doing",
    "decides_where_it_stands",
    "deleted",
    "displaced",
    "edited",
    "fires_a_timer",
    "granting_an_aoo",
    "has_missed_its_time",
    "hit_from_a_sheet",
    "is_a_pass",
    "is_observed",
    "is_overdue",
    "is_repositioning",
    "is_surprise_round",
    "is_worse_than_it_looks",
    "moved",
    "needs_a_look",
    "only_settles_a_fact",
    "repositioned",
    "time_passes",
    "timer_fired",
    "wounded",
]  # fmt: skip
