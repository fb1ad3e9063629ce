"""What protects a creature from a blow besides its AC, and what it senses without sight."""

import re
from collections.abc import Iterator

from overbear_rules.model.conditions import Condition
from overbear_rules.model.damage import ENERGIES
from overbear_rules.model.size import Size, steps_larger
from overbear_rules.model.stats import Defenses, Uncounted

from .changes import changes_of
from .damage import ENERGY_BY_WORD
from .features import BYPASS_BY_ID
from .item_schema import Entry
from .natures import Nature
from .parts import Ward
from .schema import Sheet
from .shape import Shape
from .values import constant, words

_ENERGY_BY_ID = {f"energy-{word}": energy for word, energy in ENERGY_BY_WORD.items()}
_OPPOSITES = {"fire": "cold", "cold": "fire"}
_MISS_CHANCES = {
    "blur": 20,
    "cloak of displacement minor": 20,
    "concealing aura": 40,
    "displacement": 50,
    "prismatic blur": 50,
}
_ILLUSIONS = ("blur", "cloak of displacement minor", "displacement")
_BRACERS = re.compile(r"bracers of armor\W*([0-9]{1,2})")
_POOLED = re.compile(r"stoneskin|protection from (acid|cold|electricity|energy|fire|sonic)")
_AGAINST_MISSILES = "entropic shield"
_RANGE = re.compile(r"blindsight\W*([0-9]{1,4})")


class Protection:
    def __init__(self, sheet: Sheet, shape: Shape, nature: Nature) -> None:
        self._sheet, self._shape, self._nature = sheet, shape, nature
        self._items = [item for item in sheet.items if item.type and item.in_force]
        self._named = {
            item.title: item
            for item in self._items
            if item.type in ("feat", "buff", "aura", "equipment") and item.identified
        }
        self.guessed: set[str] = set()
        self.uncounted: list[Uncounted] = []
        wards = list(self._wards())
        immunities, miss_chance = self._immunities(wards), self._miss_chance()
        self.defenses = Defenses(
            resistances=self._resistances(wards),
            immunities=tuple(sorted(immunities)),
            vulnerabilities=tuple(sorted(self._vulnerabilities(wards) - immunities)),
            regeneration=self._regeneration(wards),
            miss_chance=miss_chance,
            illusory=0 < miss_chance <= self._best_illusion(),
            mirror_images=None if "mirror image" in self._named else 0,
            # Full fortification is the trait "immune to criticals", which needs no roll.
            fortification=sheet.fortification if 0 < sheet.fortification < 100 else 0,
            force_armor=self._force_armor(),
        )
        self.blindsight = self._blindsight()
        self.conditions = self._conditions()
        """Those that it has by nature, with no box ticked."""
        if "swarm" in shape.subtypes and steps_larger(shape.size, Size.TINY) > 0:
            self._leave("The size of the swarm's members")
        self.uncounted += filter(None, map(_wearing_down, self._items))

    def _leave(self, name: str) -> None:
        self.uncounted.append(Uncounted(name, ("defense",)))

    def _wards(self) -> Iterator[tuple[str, Ward]]:
        """D35E's merged list has the items' formulas worked out, but an export may lack it."""
        sheet = self._sheet
        merged = {ward.uid for ward in sheet.merged_wards}
        of_items = [ward for item in self._items for ward in item.wards]
        of_items += [w for item in self._items for one in item.enhancements for w in one.wards]
        for ward in (*sheet.merged_wards, *sheet.typed_wards, *of_items):
            if energy := _ENERGY_BY_ID.get(ward.uid):
                yield energy, ward
                if ward.half or (constant(ward.value) is None and ward.uid not in merged):
                    self._leave(f"Resistance to {energy}")

    def _of_subtypes(self) -> set[str]:
        subtypes = self._shape.subtypes
        return {kind for kind in _OPPOSITES if kind in subtypes or f"{kind} subtype" in self._named}

    def _immunities(self, wards: list[tuple[str, Ward]]) -> set[str]:
        found = {energy for energy, ward in wards if ward.immunity} | self._of_subtypes()
        for energy in ENERGIES:
            if self._named.keys() & {f"immunity to {energy}", f"immune to {energy}"}:
                found.add(energy)
        listed = {energy for energy, ward in wards if ward.vulnerable or constant(ward.value)}
        if usual := set(self._nature.immune) - found - listed:
            self.guessed.add("immunities")
        return found | usual

    def _resistances(self, wards: list[tuple[str, Ward]]) -> tuple[tuple[str, int], ...]:
        """Resistances to one kind of energy do not stack."""
        amounts = [(energy, constant(ward.value) or 0) for energy, ward in wards]
        listed = {energy for energy, amount in amounts if amount}
        for energy, amount in map(str.split, self._nature.resists):
            if energy not in listed:
                self.guessed.add("resistances")
                amounts.append((energy, int(amount)))
        return tuple({energy: amount for energy, amount in sorted(amounts) if amount > 0}.items())

    def _vulnerabilities(self, wards: list[tuple[str, Ward]]) -> set[str]:
        ticked = {energy for energy, ward in wards if ward.vulnerable}
        return ticked | {_OPPOSITES[kind] for kind in self._of_subtypes()}

    def _regeneration(self, wards: list[tuple[str, Ward]]) -> tuple[str, ...] | None:
        sheet = self._sheet
        rates = (sheet.regeneration, sheet.total_regeneration)
        if all(constant(rate) == 0 for rate in rates) and "regeneration" not in self._named:
            return None
        boxes = (sheet.merged_reduction, sheet.typed_reduction, sheet.reduction)
        ids = [row.uid for box in boxes for row in box.types if row.lethal]
        marked = {BYPASS_BY_ID[id] for id in ids if id in BYPASS_BY_ID}
        marked |= {energy for energy, ward in wards if ward.lethal}
        if marked:
            return tuple(sorted(marked))
        if self._nature.lethal is None:
            self._leave("What overcomes its regeneration")
        else:
            self.guessed.add("regeneration")
        return self._nature.lethal or ()

    def _miss_chance(self) -> int:
        """D35E adds miss chances together, but by the rules only the greatest counts."""
        if "faerie fire" in self._named:
            return 0
        given = [(item.title, _concealment_from(item)) for item in self._items]
        typed = self._sheet.concealment - sum(percent for _, percent in given)
        best = max(0, typed, *(percent for title, percent in given if title != _AGAINST_MISSILES))
        for title, percent in _MISS_CHANCES.items():
            if title in self._named and percent > best:
                best = percent
                if self._named[title].type == "feat":
                    self.guessed.add("miss chance")
        return min(100, best)

    def _best_illusion(self) -> int:
        return max((_MISS_CHANCES[name] for name in _ILLUSIONS if name in self._named), default=0)

    def _force_armor(self) -> int:
        """Armor bonuses do not stack, but the shield spell's is a shield bonus."""
        buffs = {title for title, item in self._named.items() if item.type == "buff"}
        bracers = [int(n) for item in self._named.values() for n in _BRACERS.findall(item.english)]
        return max([4 * ("mage armor" in buffs), *bracers]) + 4 * ("shield" in buffs)

    def _blindsight(self) -> int:
        """The compendium gives the range only in the ability's name: "Blindsight 60 ft."."""
        sheet = self._sheet
        names = [item.english for item in self._named.values()] + [sheet.senses.casefold()]
        ranges = [int(feet) for name in names for feet in _RANGE.findall(name)]
        feet = max(0, sheet.blindsight, sheet.typed_blindsight, *ranges)
        if not feet and any("blindsight" in words(name) for name in names):
            self.uncounted.append(Uncounted("Blindsight"))
        return feet

    def _conditions(self) -> frozenset[Condition]:
        if self._named.keys().isdisjoint(self._nature.invisible):
            return frozenset()
        self.guessed.add("invisible")
        return frozenset({Condition.INVISIBLE})


def _wearing_down(item: Entry) -> Uncounted | None:
    """A spell that absorbs only so much is counted in full, but nothing is taken from its pool."""
    if item.type != "buff" or not (item.wears_down or _POOLED.fullmatch(item.title)):
        return None
    stops = [_ENERGY_BY_ID[ward.uid] for ward in item.wards if ward.uid in _ENERGY_BY_ID]
    stops += ["bludgeoning", "piercing", "slashing"] * bool(item.reduction)
    return Uncounted(f"Wearing down {item.name}" if stops else item.name, ("damage",), tuple(stops))


def _concealment_from(item: Entry) -> int:
    return sum(change.value or 0 for change in changes_of(item) if change.target == "concealment")
