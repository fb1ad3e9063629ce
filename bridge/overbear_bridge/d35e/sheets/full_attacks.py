"""A creature's full attacks: those that its sheet lists, or else what the SRD gives it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from overbear_rules.model.limbs import FullAttack, Limb, Role
from overbear_rules.model.stats import Attack, Stats
from overbear_rules.model.weapons import Grip

from .attacks import AttackBuilder
from .gear import attack_items
from .item_schema import Entry
from .kinds import kind_of
from .plans import table_lines
from .schema import Sheet
from .training import MAX_HEADS
from .values import constant

MAX_COUNT, MAX_LATER = 100, 10

_IN_PAIRS = ("claw", "talon", "hoof", "pincer", "wing", "tentacle")
_LIMB = re.compile(r"(?:([0-9]+) )?([a-z -]+?)(?: ([+-][0-9]+))?(?: (once|thrice|primary))?")
_LATER = {"once": (), "thrice": (-5, -10)}


class Printed(NamedTuple):
    """The head of `full_attacks.txt` explains these."""

    full_attacks: tuple[str, ...] = ()
    outranks_the_sheet: bool = False


PRINTED = {
    monster: Printed(tuple(text.split(" or ")), names.startswith("!"))
    for names, text in (line.split(": ") for line in table_lines("full_attacks.txt"))
    for monster in names.removeprefix("!").split("; ")
}


def _is_natural(attack: Attack) -> bool:
    return attack.weapon.grip is Grip.NATURAL


def _bare_name(roll: Entry) -> str:
    return roll.english.strip("0123456789#() ").removesuffix("s")


class _Reader:
    def __init__(self, stats: Stats, sheet: Sheet, builder: AttackBuilder) -> None:
        self._stats, self._sheet, self._builder = stats, sheet, builder
        self._rolls = {roll.id: roll for roll in sheet.of_type("attack")}
        self._roll_ids = attack_items(sheet)
        self.attacks = [one for one in stats.attacks if one.weapon.grip is not Grip.RANGED]

    def _roll_of(self, attack: Attack) -> Entry:
        return self._rolls.get(self._roll_ids.get(attack.id, attack.id)) or Entry()

    def _attack_for(self, roll: Entry | None) -> Attack | None:
        """Of several attack items that are alike, only one is read as an attack."""
        if roll is None or roll.action not in ("mwak", "msak") or roll.melded:
            return None
        kind = kind_of(roll, natural=roll.attack_type in ("natural", "racialAbility"))
        own = (attack for attack in self.attacks if self._roll_of(attack) is roll)
        alike = (a for a in (*self.attacks, self._stats.unarmed) if a.weapon.name == kind.name)
        return next(own, None) or next(alike, None)

    def _later(self, attack: Attack, roll: Entry) -> tuple[int, ...] | None:
        """A weapon's further attacks are typed in when it is first equipped, and go stale. They
        count only where D35E would not work them out afresh and the SRD's are not wanted."""
        typed = [constant(row[0]) for row in roll.later_attacks if "speed" not in row[1].lower()]
        fixed = roll.scaling == "never" or (typed and self._builder.as_rolled(roll))
        if roll.scaling == "always" or not (fixed or (typed and _is_natural(attack))):
            return None
        return tuple(penalty for penalty in typed[:MAX_LATER] if penalty is not None)

    def _role_beside(self, lead: Attack, attack: Attack) -> Role:
        """Beside a manufactured weapon, every natural one is secondary."""
        demoted = _is_natural(attack) and not _is_natural(lead) and attack.strength_multiple != 0.5
        roll = self._roll_of(attack)
        return "secondary" if demoted and not self._builder.as_rolled(roll) else "primary"

    def listed(self, item: Entry) -> FullAttack:
        """Empty if it is led by a ranged attack, or by one that the sheet has lost."""
        slots = [slot for slot in item.slots if slot.id]
        limbs: list[tuple[Attack, Limb]] = []
        for slot in sorted(slots, key=lambda slot: slot.mode.startswith("offhand")):
            roll = self._rolls.get(slot.id)
            if not (roll and (attack := self._attack_for(roll))):
                if not limbs:
                    return ()
                continue
            role = self._role_beside(limbs[0][0] if limbs else attack, attack)
            if limbs and slot.mode.startswith("offhand") and not _is_natural(attack):
                role = "off hand"
            later = None if role == "off hand" else self._later(attack, roll)
            count = max(1, min(MAX_COUNT, slot.count))
            limbs.append((attack, Limb(attack.id, count, role, later)))
        return tuple(limb for _, limb in limbs)

    def printed(self, text: str) -> FullAttack:
        """Empty if it lacks the first attack. The head of `full_attacks.txt` explains the text."""
        limbs: list[tuple[Attack, Limb]] = []
        for part in text.split(", "):
            match = _LIMB.fullmatch(part)
            assert match, f"full_attacks.txt cannot say {part!r}"
            count, name, bonus, how = match.groups("")
            called = (attack for attack in self.attacks if attack.name.casefold() == name)
            alike = (attack for attack in self.attacks if attack.goes_by(name))
            if attack := next(called, None) or next(alike, None):
                role = self._role_beside(limbs[0][0] if limbs else attack, attack)
                role = "primary" if how == "primary" else role
                limb = Limb(attack.id, int(count or 1), role, _LATER.get(how), int(bonus or 0))
                limbs.append((attack, limb))
            elif not limbs:
                return ()
        return tuple(limb for _, limb in limbs)

    def _count(self, attack: Attack) -> int:
        """Its name may say, as "2 Claws" does; or it is listed twice; or such limbs are paired."""
        roll, plan = self._roll_of(attack), self._builder.shape.plan
        if stated := re.search(r"^([0-9]{1,2}) |[(x]([0-9]{1,2})\)?$", roll.english):
            return max(1, int(stated[1] or stated[2]))
        copies = sum(_bare_name(other) == _bare_name(roll) for other in self._rolls.values())
        if copies > 1 or self._later(attack, roll) is not None:
            return max(1, copies)
        is_paired = attack.weapon.name in _IN_PAIRS and attack.strength_multiple != 1.5
        if not (plan.heads or plan.paired or is_paired):
            return 1
        self._builder.guessed.add("full attack")
        return min(MAX_HEADS, self._stats.hit_dice) if plan.heads else 2

    def by_rule(self, lead: Attack) -> FullAttack:
        """A weapon takes up the hands, and so the claws and the slams."""
        in_hands = () if _is_natural(lead) else ("claw", "slam", "talon")
        natural = [a for a in self.attacks if _is_natural(a) and a.weapon.name not in in_hands]
        return tuple(
            Limb(
                attack.id,
                self._count(attack) if _is_natural(attack) else 1,
                self._role_beside(lead, attack),
                self._later(attack, self._roll_of(attack)),
            )
            for attack in (natural if _is_natural(lead) else (lead, *natural))
        )


def _full_attacks(reader: _Reader, sheet: Sheet, monster: str) -> Iterator[FullAttack]:
    printed = PRINTED.get(monster, Printed())
    found = [*filter(None, map(reader.listed, sheet.of_type("full-attack")))]
    if printed.outranks_the_sheet or not found:
        found = [*filter(None, map(reader.printed, printed.full_attacks))] or found
    yield from found

    leads = {limbs[0].attack for limbs in found if all(it.role != "off hand" for it in limbs)}
    natural = [attack for attack in reader.attacks if _is_natural(attack)]
    if natural and leads.isdisjoint(attack.id for attack in natural):
        yield reader.by_rule(natural[0])
    for weapon in reader.attacks:
        if not _is_natural(weapon) and weapon.id not in leads:
            limbs = reader.by_rule(weapon)
            yield from [limbs] * (limbs != (Limb(weapon.id),))


def with_full_attacks(stats: Stats, sheet: Sheet, builder: AttackBuilder) -> Stats:
    found = _full_attacks(_Reader(stats, sheet, builder), sheet, builder.mending.monster)
    return replace(stats, full_attacks=tuple(dict.fromkeys(found)))
