"""What D35E has added to a sheet's totals, and which part of that the rules add for themselves."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from overbear_rules.model.conditions import Condition as C

from .conditions import condition_of
from .item_schema import Entry
from .schema import Sheet
from .sizes import resizing_steps
from .values import constant


class Change(NamedTuple):
    target: str
    value: int | None
    """None for a formula, which only D35E can work out."""
    kind: str = "penalty"


_AFRAID = {"attack": -2, "allSavingThrows": -2, "skills": -2, "allChecks": -2}
_PASSING = {
    "blind": {"ac": -2},
    "dazzled": {"attack": -1},
    "fear": _AFRAID,
    "grappled": {"dex": -4, "attack": -2, "cmb": -2},
    "shaken": _AFRAID,
    "sickened": _AFRAID | {"wdamage": -2},
    "stunned": {"ac": -2},
}
_LASTING = {
    "entangled": {"dex": -4},
    "exhausted": {"str": -6, "dex": -6},
    "fatigued": {"str": -2, "dex": -2},
}
_DENY_DEXTERITY = frozenset({"blind", "pinned", "stunned"})
_ZEROED_BY = {"str": {"paralyzed"}, "dex": {"paralyzed", "helpless"}}
_STACKING = ("untyped", "dodge", "penalty", "")
_PENALIZED_BY_THE_RULES = (C.COWERING, C.FRIGHTENED, C.SHAKEN, C.SICKENED, C.STUNNED)
_SIZE_TARGETS = ("ac", "attack", "mattack", "cmb")


def changes_of(item: Entry) -> list[Change]:
    found = [Change(target, constant(value), kind) for value, _, target, kind in item.changes]
    for enhancement in item.enhancements:
        for formula, _, target, kind in enhancement.changes:
            value = constant(formula.replace("@enhancement", str(enhancement.bonus)))
            found.append(Change(target, value, kind))
    return found


def _of_conditions(table: dict[str, dict[str, int]], conditions: Iterable[str]) -> list[Change]:
    return [Change(*pair) for name in conditions for pair in table.get(name, {}).items()]


def _stacked(changes: Iterable[Change]) -> int:
    """Of a type that does not stack, only the best bonus and the worst penalty count."""
    kinds: dict[str, list[int]] = {}
    for _, value, kind in changes:
        kinds.setdefault(kind, []).append(value or 0)
    return sum(
        sum(values) if kind in _STACKING else max(0, *values) + min(0, *values)
        for kind, values in kinds.items()
    )


class Changes:
    """A sheet's changes in two heaps: the lasting stay in its numbers, the passing come out."""

    def __init__(self, sheet: Sheet) -> None:
        self._conditions = on = sheet.conditions
        self._lasting = _of_conditions(_LASTING, on - {"fatigued"} if "exhausted" in on else on)
        passing = _of_conditions(_PASSING, on)
        self.flags: set[str] = set()
        """The lasting change flags."""
        self.denied_dexterity = bool(on & _DENY_DEXTERITY)
        self._passing_flags: set[str] = set()
        self._of_size: list[Change] = []
        for item in sheet.items:
            if not item.in_force:
                continue
            self.denied_dexterity |= "loseDexToAC" in item.change_flags
            ours, condition = item.ours and item.type == "buff", condition_of(item)
            heap = passing if ours or condition in _PENALIZED_BY_THE_RULES else self._lasting
            heap.extend(changes_of(item))
            (self._passing_flags if ours or condition else self.flags).update(item.change_flags)
            if resizing_steps(item):
                self._of_size += [c for c in changes_of(item) if c.target in _SIZE_TARGETS]
        self._passing: Counter[str] = Counter()
        for change in passing:
            self._passing[change.target] += change.value or 0
        self._dodge: Counter[str] = Counter()
        if self.denied_dexterity and "loseDexToAC" not in self.flags:
            for change in self._lasting:
                if change.kind == "dodge":
                    self._dodge[change.target] += change.value or 0

    def passing(self, *targets: str, dodge: bool = True) -> int:
        """By how much a total is off for now. Denied Dexterity, it also lacks its dodge bonuses."""
        return sum([self._passing[target] - dodge * self._dodge[target] for target in targets])

    def zeroed(self, ability: str) -> bool:
        """Whether a condition has overwritten the score with 0."""
        by_box = not self._conditions.isdisjoint(_ZEROED_BY.get(ability, ()))
        return by_box or f"no{ability.title()}" in self._passing_flags

    def for_size(self, *targets: str, modifier: int = 0) -> int:
        """What a total holds for size: D35E's own `modifier`, with what resizing buffs add."""
        added = [change for change in self._of_size if change.target in targets]
        return _stacked([Change("", modifier, "size"), *added])

    def lasting(self, *targets: str, start: int = 0) -> int:
        """Work out a total that D35E has overwritten."""
        found = [c for c in self._lasting if c.target in targets and c.value is not None]
        base = max((c.value or 0 for c in found if c.kind == "replace"), default=start)
        return base + _stacked(c for c in found if c.kind != "replace")

    def has_formula(self, target: str) -> bool:
        return any(change.target == target and change.value is None for change in self._lasting)
