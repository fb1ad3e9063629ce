"""The conditions that a sheet shows, by its ticked boxes and by the names of its active buffs."""

from overbear_rules.model.conditions import Condition

from .item_schema import Entry
from .schema import Sheet

C = Condition

RENAMED = {C.BLINDED: "blind", C.FRIGHTENED: "fear"}
"""The conditions whose boxes D35E calls something else."""
_BY_BOX = {c.value: c for c in C} | {box: condition for condition, box in RENAMED.items()}
_BY_BUFF = {
    "cowering": C.COWERING,
    "dazed": C.DAZED,
    "doom": C.SHAKEN,
    "fascinated": C.DAZED,
    "fatigue": C.FATIGUED,
    "frightened": C.FRIGHTENED,
    "held": C.PARALYZED,
    "hideous laughter": C.DAZED,
    "hold animal": C.PARALYZED,
    "hold monster": C.PARALYZED,
    "hold person": C.PARALYZED,
    "nauseated": C.NAUSEATED,
    "panicked": C.FRIGHTENED,
    "paralyzed": C.PARALYZED,
    "petrified": C.UNCONSCIOUS,
    "shaken": C.SHAKEN,
    "sickened": C.SICKENED,
    "slow": C.STAGGERED,
    "sound burst": C.STUNNED,
    "stinking cloud": C.NAUSEATED,
    "stunned": C.STUNNED,
    "temporal stasis": C.PARALYZED,
    "tree shape": C.PARALYZED,
}
"""Buffs that do not reliably tick a box. Where the rules lack a state, it is the nearest one."""

_ELSEWHERE = frozenset(
    {"banished", "ethereal jaunt", "etherealness", "meld into stone", "trapped in maze"}
)


def condition_of(item: Entry) -> Condition | None:
    """The condition that an active buff stands for."""
    return _BY_BUFF.get(item.title) if item.type == "buff" and item.active else None


def buff_conditions(sheet: Sheet) -> frozenset[Condition]:
    return frozenset(filter(None, map(condition_of, sheet.items)))


def ticked_conditions(sheet: Sheet) -> frozenset[Condition]:
    return frozenset(filter(None, map(_BY_BOX.get, sheet.conditions)))


def is_elsewhere(sheet: Sheet) -> bool:
    """Whether magic has taken the creature out of the fight, though its token is still there."""
    buffs = {buff.title for buff in sheet.of_type("buff") if buff.active}
    return "banished" in sheet.conditions or bool(buffs & _ELSEWHERE)
