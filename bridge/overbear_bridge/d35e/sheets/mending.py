"""Which attacks follow the SRD, where a sheet departs from it.

A monster's do only while its sheet is the compendium's own. Once someone has edited it, nobody can
tell a fault from an intention, so its attacks are what D35E rolls. A feat that leaves the attacks
alone, such as Snatch, is no such edit.
"""

import re
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from .item_schema import Entry
from .plans import table_lines
from .schema import Sheet
from .values import constant


@dataclass(frozen=True, slots=True)
class Printed:
    """What an attack's sheet lacks. The head of `printed.txt` explains the fields."""

    hit: str = "0"
    damage: str = ""
    dice: str = ""
    strength: str = ""
    plus: str = ""
    energy: str = ""
    threat: str = ""
    multiplier: str = ""

    def written_on(self, roll: Entry) -> Entry:
        main, *riders = roll.damage or [("", "", "", "")]
        if self.damage:
            riders.append((self.damage, "", "", ""))
        if self.energy:
            dice, kind = self.energy.split("/")
            riders = [*(row for row in riders if kind not in row[2]), (dice, kind, "", "")]
        fields: dict[str, Any] = {
            "attack_bonus": str((constant(roll.attack_bonus) or 0) + int(self.hit)),
            "damage": ((self.dice or main[0], *main[1:]), *riders),
            "damage_multiple": float(self.strength) if self.strength else roll.damage_multiple,
            "enhancement": int(self.plus or roll.enhancement),
            "threat": int(self.threat) if self.threat else roll.threat,
            "multiplier": int(self.multiplier) if self.multiplier else roll.multiplier,
        }
        return roll.model_copy(update=fields)


GRAPPLE = "grapple"
_FEATS_FOR_ATTACKS = re.compile(
    r"weapon (focus|specialization|finesse)|improved (critical|natural attack)|multiattack"
    r"|weapon fighting"
)
PRINTED = {
    (monster, attack): Printed(**dict(fact.split("=") for fact in facts.split()))
    for monster, attacks, facts in (line.split(": ") for line in table_lines("printed.txt"))
    for attack in attacks.split(", ")
}
UNEDITED = {
    fingerprint: monster
    for monster, fingerprints in (line.split(": ") for line in table_lines("unedited.txt"))
    for fingerprint in fingerprints.split()
}

MONSTERS = frozenset(UNEDITED.values())


def _digest(*facts: object) -> str:
    return blake2b(repr(facts).encode(errors="replace"), digest_size=5).hexdigest()


def _terms(roll: Entry) -> tuple[object, ...]:
    return (
        (roll.english, roll.base_weapon, roll.attack_type, roll.action, roll.primary, roll.touch),
        (roll.attack_ability, roll.attack_bonus, roll.enhancement, roll.masterwork),
        (roll.proficient, roll.finesse, roll.damage_ability, roll.damage_multiple),
        [(formula, kind) for formula, _, kind, _ in roll.damage if formula],
    )


def _feature(item: Entry) -> tuple[object, ...]:
    chosen = [custom.value for custom in item.custom]
    rows = item.changes, item.combat_changes, sorted(item.change_flags)
    return item.english, item.levels, chosen, rows


def _leaves_attacks_alone(item: Entry) -> bool:
    """Whether it is a feat, and one that no attack's figures count unless it is ticked."""
    if item.type != "feat" or item.feat_type not in ("feat", ""):
        return False
    return not (
        _FEATS_FOR_ATTACKS.search(item.title)
        or item.change_flags
        or any(row[0] == "attack" for row in item.combat_changes)
        or any(row[1] in ("attack", "damage", "ability") for row in item.changes)
    )


def _is_a_weapons(roll: Entry) -> bool:
    return roll.attack_type in ("weapon", "")


def fingerprints(sheet: Sheet, family: str) -> tuple[str, dict[str, str]]:
    """Of all that a monster's natural attacks come from; and of each weapon's attack, by its id.

    Wounds, conditions, buffs, gear and its name are left out, since play changes those.
    """
    rolls = [roll for roll in sheet.of_type("attack") if roll.action in ("mwak", "msak")]
    features = sheet.of_type("class", "race", "feat")
    parts = [_feature(item) for item in features if not _leaves_attacks_alone(item)]
    parts += [_terms(roll) for roll in rolls if not _is_a_weapons(roll)]
    scores = sheet.strength.value, sheet.dexterity.value, sheet.base_attack, sheet.base_size
    body = _digest(family, scores, sorted(map(repr, parts)))
    return body, {roll.id: _digest(body, _terms(roll)) for roll in rolls if _is_a_weapons(roll)}


@dataclass(frozen=True, slots=True)
class Mending:
    """With no arguments, nothing is mended."""

    by_rule: bool = False
    """It is a player character or has changed shape, so no entry of the SRD prints its attacks."""
    monster: str = ""
    """Its name in the compendium, if it is unedited."""
    edited_weapons: frozenset[str] = frozenset()
    """The ids of the attack items that an unedited monster has gained or had changed."""

    @classmethod
    def of(cls, sheet: Sheet, family: str) -> "Mending":
        shapes = (buff.active and buff.buff_type == "shapechange" for buff in sheet.of_type("buff"))
        if sheet.type == "character" or any(shapes):
            return cls(by_rule=True)
        body, weapons = fingerprints(sheet, family)
        edited = frozenset(id for id, fingerprint in weapons.items() if fingerprint not in UNEDITED)
        return cls(monster=UNEDITED.get(body, ""), edited_weapons=edited)

    def covers(self, roll: Entry) -> bool:
        """A typed bonus may already make up for what D35E misses. An attack that is not on the
        sheet has no roll to keep to."""
        if roll.type != "attack":
            return True
        if self.by_rule:
            return constant(roll.attack_bonus) in (0, None)
        return bool(self.monster) and roll.id not in self.edited_weapons

    @property
    def grapple_checks(self) -> int:
        """What an unedited monster's grapple checks lack, mostly for base attack."""
        return int(PRINTED.get((self.monster, GRAPPLE), Printed()).hit)

    def as_printed(self, roll: Entry) -> Entry:
        printed = PRINTED.get((self.monster, roll.english))
        return printed.written_on(roll) if printed and self.covers(roll) else roll
