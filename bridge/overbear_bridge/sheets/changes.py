"""What D35E has added to a sheet's totals, and which part of that the rules add for themselves."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from .schema import Entry, Sheet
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


def changes_of(item: Entry) -> list[Change]:
    found = [Change(target, constant(value), kind) for value, _, target, kind in item.changes]
    for enhancement in item.enhancements:
        for formula, _, target, kind in enhancement.changes:
            value = constant(formula.replace("@enhancement", str(enhancement.bonus)))
            found.append(Change(target, value, kind))
    return found


def _of_conditions(table: dict[str, dict[str, int]], conditions: Iterable[str]) -> list[Change]:
    return [Change(*pair) for name in conditions for pair in table.get(name, {}).items()]


class Changes:
    """A sheet's changes in two heaps: the lasting stay in its numbers, the passing come out."""

    def __init__(self, sheet: Sheet) -> None:
        self._conditions = on = sheet.conditions
        self._lasting = _of_conditions(_LASTING, on - {"fatigued"} if "exhausted" in on else on)
        passing = _of_conditions(_PASSING, on)
        self.flags: set[str] = set()
        """The lasting change flags."""
        self.denied_dexterity = bool(on & _DENY_DEXTERITY)
        for item in sheet.items:
            if not item.in_force:
                continue
            self.denied_dexterity |= "loseDexToAC" in item.change_flags
            if item.ours and item.type == "buff":
                passing += changes_of(item)
            else:
                self._lasting += changes_of(item)
                self.flags |= item.change_flags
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
        return not self._conditions.isdisjoint(_ZEROED_BY.get(ability, ()))

    def lasting(self, *targets: str, start: int = 0) -> int:
        """Work out a total that D35E has overwritten. Of one type, the best and worst count."""
        kinds: dict[str, list[int]] = {}
        for target, value, kind in self._lasting:
            if target in targets and value is not None:
                kinds.setdefault(kind, []).append(value)
        total = max(kinds.pop("replace", [start]))
        for kind, values in kinds.items():
            total += sum(values) if kind in _STACKING else max(0, *values) + min(0, *values)
        return total

    def has_formula(self, target: str) -> bool:
        return any(change.target == target and change.value is None for change in self._lasting)
