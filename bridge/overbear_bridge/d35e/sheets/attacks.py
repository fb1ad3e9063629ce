"""Working out one attack: its bonus part by part, its damage and what it overcomes."""

from dataclasses import dataclass, replace

from overbear_rules.model.arms import (
    melee_bonus,
    monk_damage,
    strength_to_damage,
    unarmed_strike,
    usual_strength,
)
from overbear_rules.model.damage import ALIGNMENTS
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import Modifiers, modifiers
from overbear_rules.model.size import SIZES
from overbear_rules.model.stats import Attack, DamageReduction
from overbear_rules.model.weapons import UNARMED_STRIKE, Grip, Weapon

from .damage import Damage, read_parts
from .features import Features
from .formulas import a_size_too_large, following_size, for_classes
from .item_schema import Entry
from .mending import Mending
from .normal import Normal
from .notes import read_notes
from .powers import read_powers
from .proficiency import is_surely_untrained
from .roll_time import RollTime
from .shape import Shape
from .sizes import Sizes
from .values import constant, words

MAX_MULTIPLIER = 10

_FOCUS = {"weapon focus": 1, "greater weapon focus": 1, "epic weapon focus": 2}
_SPECIALIZATION = {
    "weapon specialization": 2,
    "greater weapon specialization": 2,
    "epic weapon specialization": 4,
}
_MATERIALS = {
    "isAlchemicalSilverEquivalent": "silver",
    "isColdIronEquivalent": "cold iron",
    "isAdamantineEquivalent": "adamantine",
}
_KI_STRIKE = {"magic": 4, "lawful": 10, "adamantine": 16}
_NOTHING = Entry()


@dataclass(frozen=True, slots=True)
class AttackBuilder:
    """All that goes into each of a creature's attacks."""

    base_attack: int
    shape: Shape
    normal: Normal
    features: Features
    reduction: tuple[DamageReduction, ...]
    guessed: set[str]
    is_monster: bool
    """The bestiary lists each monster's weapons as Medium, whatever the monster's size."""
    roll_time: RollTime
    proficiencies: tuple[str, ...] | None
    """If they are known, they outrank the box that D35E ticks on every new attack."""
    mending: Mending
    literal: bool = False
    """It gives what D35E rolls, with none of what the SRD adds for anyone."""

    def for_the_sheet(self) -> "AttackBuilder":
        """A builder that keeps every one of D35E's faults, to tell the GM what the sheet rolls."""
        shown = self.shape.sizes.shown
        return replace(
            self,
            shape=replace(self.shape, sizes=Sizes(shown, shown, shown)),
            guessed=set(),
            roll_time=self.roll_time.without_spells(),
            proficiencies=None,
            mending=Mending(),
            literal=True,
        )

    def as_rolled(self, roll: Entry) -> bool:
        """Whether its family's facts, and feats that D35E does not apply to it, are left out."""
        return not self.mending.covers(roll)

    def _strength(self, roll: Entry) -> int | None:
        """With no Strength, D35E still counts the modifier that it shows, which may be -5."""
        strength = self.normal.strength
        lacking = strength.score is None and self.as_rolled(roll)
        return 10 + 2 * strength.shown if lacking else strength.score

    def _from_feats(self, feats: dict[str, int], weapon: Weapon, name: str, roll: Entry) -> int:
        if self.as_rolled(roll):
            return sum(n for feat, n in feats.items() if self.roll_time.applies(feat, roll))
        return self.features.with_weapon(feats, weapon, name)

    def _bonus(self, weapon: Weapon, name: str, roll: Entry, **parts: int) -> Modifiers:
        normal, size, ability = self.normal, self.shape.size, roll.attack_ability
        finesse = self.features.finesse
        if self.as_rolled(roll):
            finesse = roll.finesse and self.roll_time.applies("weapon finesse", roll)
        other = parts.pop("other", 0) + normal.attack
        other += normal.changes.for_size("attack", "mattack") if self.literal else 0
        if ability in normal.abilities and ability != "str":
            chosen = normal.abilities[ability].modifier
            dexterity, other = (chosen, other) if ability == "dex" else (0, other + chosen)
            core = modifiers(
                base_attack=self.base_attack, dexterity=dexterity, size=SIZES[size].attack
            )
        elif not ability and not finesse:
            core = modifiers(base_attack=self.base_attack, size=SIZES[size].attack)
        else:
            core = melee_bonus(
                weapon,
                base_attack=self.base_attack,
                size=size,
                strength=self._strength(roll),
                dexterity=normal.dexterity.score,
                finesse=finesse,
            )
        focus = self._from_feats(_FOCUS, weapon, name, roll)
        drained = -normal.negative_levels
        return core + modifiers(**parts, weapon_focus=focus, negative_levels=drained, other=other)

    def _innate(self, weapon: Weapon) -> list[str]:
        """Alignment subtypes pass to any weapon; magic and epic reduction to the body's own."""
        found = [name for name in ALIGNMENTS if name in self.shape.subtypes]
        bypasses = {name for reduction in self.reduction for name in reduction.bypass}
        if weapon.grip is Grip.NATURAL and bypasses & {"magic", "epic"}:
            found += ["magic", "epic"] if "epic" in bypasses else ["magic"]
        return found

    def _counts_as(self, weapon: Weapon, entries: tuple[Entry, ...], plus: int) -> tuple[str, ...]:
        found = ["magic"] * (plus > 0) + ["epic"] * (plus > 5) + self._innate(weapon)
        for entry in entries:
            if entry.type == "attack":
                found += ["magic", "epic"] if entry.epic else ["magic"] * entry.magic
            found += [name for name in ALIGNMENTS if name in entry.alignment]
            found += [name for name in ALIGNMENTS if name in entry.weapon_alignment]
            for quality, metal in _MATERIALS.items():
                if quality in entry.material.qualities or metal in entry.english:
                    found.append(metal)
        return _distinct(found)

    def _criticals(self, weapon: Weapon, roll: Entry, item: Entry) -> Weapon:
        threat = roll.threat or item.weapon_threat or weapon.threat
        keen = "keen" in words(item.english) or "kee" in item.properties
        if self.literal:
            if self.roll_time.applies("improved critical", roll) and not roll.keen_already:
                threat = 2 * threat - 21
        elif keen or self.features.with_weapon({"improved critical": 1}, weapon, roll.english):
            threat = min(threat, 2 * weapon.threat - 21)
        multiplier = roll.multiplier or item.weapon_multiplier or weapon.multiplier
        multiplier = max(1, min(MAX_MULTIPLIER, multiplier))
        threat = max(2, min(20, threat))
        if (threat, multiplier) == (weapon.threat, weapon.multiplier):
            return weapon
        return replace(weapon, threat=threat, multiplier=multiplier)

    def damage(self, roll: Entry | None, item: Entry | None) -> Damage:
        """From the attack item's parts, or else from the weapon and its enhancements."""
        growth = self.shape.sizes.growth
        if roll and roll.attack_type == "natural" and not any(row[0] for row in roll.damage):
            return Damage(Dice(), harmless=True, effects=[roll.name])
        if roll and roll.damage:
            rows = list(roll.damage)
            if self.as_rolled(roll) and "sizeNaturalRoll" in rows[0][0]:
                rows[0] = (a_size_too_large(rows[0][0], self.shape.sizes.shown), *rows[0][1:])
            growth = 0 if roll.touch else growth  # A touch's damage does not come from its weight.
        elif item:
            dice = item.weapon_dice
            if not item.weapon_size or (self.is_monster and item.weapon_size == "med"):
                dice = following_size(dice)
            rows = [(dice, item.weapon_deals, item.weapon_deals_id, "")]
            rows += [(item.weapon_damage_bonus, "", "", "")]
            rows += [(e.dice, e.deals, e.deals_id, "") for e in item.enhancements if not e.optional]
        else:
            return Damage()
        levels = self.features.levels
        main, *riders = [(for_classes(row[0], levels), *row[1:]) for row in rows]
        return read_parts(main, riders, self.shape.size, growth) if main[0] else Damage()

    def ability_damage(self, roll: Entry, multiple: float) -> int:
        """`multiple` serves where the sheet leaves it to D35E, by giving none or a negative one."""
        ability = self.normal.abilities.get(roll.damage_ability)
        score = self._strength(roll) if roll.damage_ability == "str" else ability and ability.score
        return strength_to_damage(score, _multiple(roll, multiple))

    def attack(
        self,
        id: str,
        weapon: Weapon,
        roll: Entry | None,
        item: Entry | None = None,
        *,
        damage: Damage | None = None,
        multiple: float,
        secondary: int = 0,
        spell: int = 0,
    ) -> Attack:
        """From the attack item that D35E rolls, the weapon item that is carried, or both.

        `spell` is the enhancement that a spell gives it, which does not stack with its own.
        `damage` is its dice, if they have been read already.
        """
        damage = damage or self.damage(roll, item)
        formula = roll.attack_bonus if roll else item.weapon_attack_bonus if item else ""
        roll, item = roll or _NOTHING, item or _NOTHING
        name = item.name or roll.name or weapon.name
        secret = not (roll.identified and item.identified)
        # D35E rolls from the attack item alone, to which an unidentified weapon passes nothing.
        by_roll = self.literal or (self.as_rolled(roll) and not secret)
        made = (roll,) if by_roll and roll is not _NOTHING else (roll, item)
        own = enhancement(*made)
        plus = max(own, spell) if spell else own
        powers = read_powers(roll, item, self.features.levels)
        added = self.roll_time.additions(weapon, name, roll.action)
        if (other := constant(for_classes(formula, self.features.levels))) is None:
            self.guessed.add("attack bonus")
            added.effects.append(f"{formula} to hit")
        if (confirm := constant(for_classes(roll.confirm_bonus, self.features.levels))) is None:
            added.effects.append(f"{roll.confirm_bonus} to confirm a critical hit")
        notes = read_notes(roll, item, powers.effects)
        unexplained = plus if secret and plus == own else 0
        untrained = not roll.proficient or is_surely_untrained(self.proficiencies, weapon)
        bonus = self._bonus(
            weapon,
            name,
            roll,
            enhancement=plus - unexplained,
            masterwork=int(not plus and any(entry.masterwork for entry in made)),
            secondary_attack=secondary,
            not_proficient=-4 * untrained,
            other=(other or 0) + unexplained + added.attack,
        )
        flat = self.ability_damage(roll, multiple) + plus + self.normal.damage + added.damage
        flat += self._from_feats(_SPECIALIZATION, weapon, name, roll)
        flat -= weapon.manufactured and not self.literal and any(map(_is_silvered, (roll, item)))
        strength = _multiple(roll, multiple) if roll.damage_ability == "str" else 0
        return Attack(
            id,
            name,
            self._criticals(weapon, roll, item),
            bonus,
            damage.own and damage.own.plus(0 if damage.harmless else flat),
            damage.extra,
            self._counts_as(weapon, (roll, item), plus),
            touch=roll.touch,
            energy=tuple(damage.energy),
            damage_type=damage.type,
            properties=_distinct(damage.properties + powers.properties),
            bane=_distinct(powers.bane),
            effects=_distinct(damage.effects + powers.effects + notes + added.effects),
            confirm_bonus=(confirm or 0) + added.confirm,
            strength_multiple=None if strength == usual_strength(weapon) else strength,
        )

    def unarmed(self, spell: int = 0) -> Attack:
        level, size, weapon = self.features.monk, self.shape.size, UNARMED_STRIKE
        added = self.roll_time.additions(weapon, weapon.name, "mwak")
        bonus = self._bonus(weapon, weapon.name, _NOTHING, enhancement=spell, other=added.attack)
        strike = unarmed_strike(bonus, size, self.normal.strength.score, monk_damage(level, size))
        flat = self.normal.damage + self.features.with_weapon(_SPECIALIZATION, weapon, weapon.name)
        ki = [name for name, needed in _KI_STRIKE.items() if level >= needed]
        return replace(
            strike,
            weapon=self._criticals(strike.weapon, _NOTHING, _NOTHING),
            damage=strike.damage and strike.damage.plus(flat + spell + added.damage),
            counts_as=_distinct([*ki, *self._counts_as(weapon, (), spell)]),
            effects=_distinct(added.effects),
            confirm_bonus=added.confirm,
        )


def _multiple(roll: Entry, usual: float) -> float:
    given = roll.damage_multiple
    return usual if given is None or given < 0 else min(given, MAX_MULTIPLIER)


def _distinct(names: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


def _is_silvered(entry: Entry) -> bool:
    """Alchemical silver takes 1 from damage, which D35E leaves out."""
    return "silver" in words(entry.material.name)


def enhancement(*entries: Entry | None) -> int:
    """A cursed weapon's is negative."""
    return max((entry.enhancement for entry in entries if entry), key=abs)
