"""What D35E adds to an attack only as it is rolled, so that no total on the sheet holds it."""

import re
from copy import copy
from dataclasses import dataclass, field

from overbear_rules.model.weapons import Weapon

from .features import Features
from .item_schema import Entry
from .schema import Sheet
from .training import favored_enemy
from .values import constant

MAX_SPELL_BONUS = 5

_FOR_ONE_WEAPON = "@self.custom.weaponname"
_READ_BY_NAME = re.compile(
    r"(greater |epic )?weapon (focus|specialization)|improved critical|weapon finesse"
    r"|(greater )?magic (weapon|fang)( greater)?|sneak attack|favored enemy|bracers of archery.*"
)


@dataclass(slots=True)
class Additions:
    attack: int = 0
    damage: int = 0
    confirm: int = 0
    effects: list[str] = field(default_factory=list)


def _spell_bonus(buff: Entry, spell: str) -> int:
    """A greater spell's bonus is in its buff's name or rows, or else follows its caster level."""
    if buff.title == spell:
        return 1
    if buff.title not in (f"{spell} greater", f"greater {spell}"):
        return 0
    stated = [*re.findall(r"\+[0-9]", buff.english), *(row[4] for row in buff.combat_changes)]
    bonus = next(filter(None, map(constant, stated)), buff.level // 4)
    return max(1, min(MAX_SPELL_BONUS, bonus))


def _too_much_favor(sheet: Sheet, target: str) -> int:
    """The compendium's Divine Favor starts from +1, where the SRD gives +1 for each 3 levels."""
    given, due = [0], [0]
    for item in filter(lambda item: item.in_force, sheet.items):
        for formula, _, changed, kind in item.changes:
            if (changed, kind) != (target, "luck"):
                continue
            generous = item.title == "divine favor" and "1+floor" in formula.replace(" ", "")
            steps, plain = item.level // 3, constant(formula) or 0
            given.append(min(3, 1 + steps) if generous else plain)
            due.append(max(1, min(3, steps)) if generous else plain)
    return max(given) - max(due)


class RollTime:
    def __init__(self, sheet: Sheet, features: Features) -> None:
        buffs = [buff for buff in sheet.of_type("buff") if buff.active]
        self.magic_weapon = max((_spell_bonus(buff, "magic weapon") for buff in buffs), default=0)
        self.magic_fang = max((_spell_bonus(buff, "magic fang") for buff in buffs), default=0)
        self._features = features
        self._excess = _too_much_favor(sheet, "attack"), _too_much_favor(sheet, "wdamage")
        rows = [
            (item, row)
            for item in sheet.of_type("feat", "buff", "aura", "equipment", "weapon")
            for row in item.combat_changes
            if row[0] == "attack" and item.in_force
        ]
        self._automatic = rows
        self._rows = [(item, row) for item, row in rows if not _READ_BY_NAME.fullmatch(item.title)]
        self._unknown_enemies = [
            feat.name
            for feat in sheet.of_type("feat")
            if feat.title == "favored enemy" and not favored_enemy(feat)
        ]

    def without_spells(self) -> "RollTime":
        """As D35E has it: with no Magic Weapon or Magic Fang, and too much Divine Favor."""
        bare = copy(self)
        bare.magic_weapon, bare.magic_fang, bare._excess = 0, 0, (0, 0)
        return bare

    def applies(self, feat: str, roll: Entry) -> bool:
        """Whether D35E applies the feat to this attack, without a tick.

        A change that is applied only once, as by default, comes too late to widen a threat range.
        """
        return any(
            _FOR_ONE_WEAPON not in row[2] or roll.base_weapon in [c.value for c in item.custom]
            for item, row in self._automatic
            if item.title == feat and not (row[3] == "isKeen" and item.changes_once)
        )

    def on_fists(self, *, armed: bool, clawed: bool) -> int:
        """A spell is on the unarmed strike if it has nothing else to be on."""
        weapon = self.magic_weapon if self._features.monk and not armed else 0
        return max(weapon, 0 if clawed else self.magic_fang)

    def additions(self, weapon: Weapon, name: str, action: str) -> Additions:
        """Of the rows that need no tick, plain numbers count and the others are named."""
        found = Additions(-self._excess[0], -self._excess[1], effects=[*self._unknown_enemies])
        for item, (_, only_for, condition, target, formula) in self._rows:
            if only_for not in ("", action or "mwak"):
                continue
            if _FOR_ONE_WEAPON in condition:
                if not self._features.with_weapon({item.title: 1}, weapon, name):
                    continue
                condition = "" if condition.count("@") == 2 else condition
            number = None if condition else constant(formula)
            if number is not None and target == "featAttackBonus":
                found.attack += number
            elif number is not None and target == "featDamageBonus":
                found.damage += number
            elif number is not None and target == "featCritConfirmBonus":
                found.confirm += number
            else:
                found.effects.append(item.name)
        return found
