"""A creature's normal numbers: the sheet's totals, less what the rules add for themselves."""

from typing import NamedTuple

from overbear_rules.model.modifiers import ability_modifier
from overbear_rules.model.size import SIZES
from overbear_rules.model.stats import Skills

from .changes import Changes, changes_of
from .item_schema import Entry
from .schema import Ability, Sheet, Skill
from .sizes import Sizes


class Score(NamedTuple):
    score: int | None
    """The normal score, after lasting penalties. None if the creature lacks the ability."""
    shown: int
    """The modifier that the sheet shows now."""
    zeroed: bool
    """Whether a condition has set it to 0."""
    checks: int

    @property
    def modifier(self) -> int:
        return ability_modifier(self.score)

    @property
    def lost(self) -> int:
        """How far the modifier shown falls short of the normal one."""
        return 0 if self.score is None else self.modifier - self.shown


def gives_powerful_build(item: Entry) -> bool:
    """The compendium's half-giant has the trait only in its description."""
    return item.title in ("powerful build", "half giant")


class Normal:
    def __init__(self, sheet: Sheet, sizes: Sizes, incorporeal: bool) -> None:
        self._sheet = sheet
        self._size, self._shown_size = SIZES[sizes.actual], SIZES[sizes.shown]
        self.changes = changes = Changes(sheet)
        self.guessed: set[str] = set()
        self.negative_levels = abs(sheet.negative_levels)
        self.abilities = {
            "str": self._score("str", sheet.strength, incorporeal),
            "dex": self._score("dex", sheet.dexterity),
            "con": self._score("con", sheet.constitution),
            "int": self._score("int", sheet.intelligence),
            "wis": self._score("wis", sheet.wisdom),
            "cha": self._score("cha", sheet.charisma),
        }
        self.strength, self.dexterity = self.abilities["str"], self.abilities["dex"]
        self.attack = sheet.attack + sheet.melee - changes.passing("attack", "mattack")
        self.attack -= changes.for_size("attack", "mattack")
        self.damage = sheet.damage + sheet.weapon_damage - changes.passing("damage", "wdamage")
        worn = [item for item in sheet.of_type("equipment") if item.in_force]
        self.armor, self._shield = (
            max([0] + [i.armor + i.armor_enhancement for i in worn if i.equipment_type == kind])
            for kind in ("armor", "shield")
        )

    def _score(self, key: str, ability: Ability, bodiless: bool = False) -> Score:
        changes = self.changes
        base = 10 if ability.value is None else ability.value
        total = base if ability.total is None else ability.total
        score = total - abs(ability.penalty) - ability.user_penalty
        shown = ability_modifier(max(0, score)) if ability.mod is None else ability.mod
        zeroed = total == 0 and changes.zeroed(key)
        if zeroed:
            checks = changes.lasting("allChecks", f"{key}Checks")
            unharmed = changes.lasting(key, start=base - abs(ability.damage) - abs(ability.drain))
            score = unharmed - ability.user_penalty
            if changes.has_formula(key):
                self.guessed.add("abilities")
        else:
            checks = ability.check - changes.passing("allChecks", f"{key}Checks")
            if ability_modifier(max(0, score)) != shown:
                score = total + 2 * (shown - ability_modifier(total))
            score -= changes.passing(key)
        lacking = total == 0 and (base == 0 or bodiless or f"no{key.title()}" in changes.flags)
        normal = None if lacking else max(0, score)
        return Score(normal, shown, zeroed, checks - self.negative_levels)

    def _dexterity_in_ac(self, modifier: int, denied: bool) -> tuple[int, int]:
        """What D35E puts into AC and touch AC, and what into flat-footed AC."""
        limit = self._sheet.max_dexterity
        bonus = modifier if limit is None else min(modifier, limit)
        if denied and modifier >= 0:
            return 0, 0
        uncanny = "uncannyDodge" in self.changes.flags and not denied
        return bonus, bonus * ((modifier < 0) + uncanny)

    def armor_classes(self) -> tuple[int, int, int]:
        """Normal, touch and flat-footed."""
        sheet, changes, dexterity = self._sheet, self.changes, self.dexterity
        denied = "loseDexToAC" in changes.flags
        due, due_flat = self._dexterity_in_ac(dexterity.shown + dexterity.lost, denied)
        had, had_flat = self._dexterity_in_ac(dexterity.shown, changes.denied_dexterity)
        cover = self.armor + self._shield + sheet.natural_armor
        if sheet.ac is None or (sheet.blank and sheet.ac == 0):
            self.guessed.add("ac")
            bare = 10 + self._size.attack
            return bare + cover + due, bare + due, bare + cover + due_flat
        resized = self._size.attack - changes.for_size("ac", modifier=self._shown_size.attack)
        regained = due - had + resized - changes.passing("ac")
        ac = sheet.ac + regained
        touch = ac - cover if sheet.touch_ac is None else sheet.touch_ac + regained
        if sheet.flat_footed_ac is None:
            return ac, touch, ac - due + due_flat
        flat_footed = sheet.flat_footed_ac + due_flat - had_flat + resized
        return ac, touch, flat_footed - changes.passing("ac", dodge=False)

    def save(self, key: str, total: int | None, ability: str) -> int:
        score = self.abilities[ability]
        if total is None or (self._sheet.blank and total == 0):
            return score.modifier
        # D35E leaves a zeroed ability out of saves and grapple checks, rather than counting -5.
        regained = score.modifier if score.zeroed else score.lost
        return total + regained - self.changes.passing("allSavingThrows", key)

    def grapple_checks(self) -> int:
        sheet, strength = self._sheet, self.strength
        if sheet.grapple is None or sheet.blank:
            return 0
        feat = sum(
            change.value or 0
            for item in sheet.of_type("feat")
            if item.english == "improved grapple"
            for change in changes_of(item)
            if change.target == "cmb"
        )
        build = sum(
            change.value or 0
            for item in filter(gives_powerful_build, sheet.of_type("feat", "race"))
            for change in changes_of(item)
            if change.target == "cmb"
        )
        counted = sheet.base_attack + feat + build  # The rules add these two themselves.
        counted += self.changes.for_size("cmb", modifier=self._shown_size.special)
        counted += 0 if strength.zeroed else strength.shown
        return sheet.grapple - counted - self.changes.passing("cmb")

    def _skill(self, key: str, skill: Skill, ability: str) -> int | None:
        if skill.mod is None:
            return None
        passing = self.changes.passing("skills", f"{ability}Skills", f"skill.{key}")
        score = self.abilities[ability]
        # D35E's skills do not always follow an ability that a condition has zeroed.
        if score.zeroed and skill.from_ability is not None:
            return skill.mod - skill.from_ability + score.modifier - passing
        return skill.mod + score.lost - passing

    def skills(self) -> Skills:
        sheet = self._sheet
        return Skills(
            ride=self._skill("rid", sheet.ride, "dex"),
            climb=self._skill("clm", sheet.climbing, "str"),
            escape_artist=self._skill("esc", sheet.escape_artist, "dex"),
            tumble=self._skill("tmb", sheet.tumble, "dex"),
            bluff=self._skill("blf", sheet.bluff, "cha"),
            sense_motive=self._skill("sen", sheet.sense_motive, "wis"),
            concentration=self._skill("coc", sheet.concentration, "con"),
        )
