"""Feats, traits and damage reduction."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from overbear_rules.api import Rulebook
from overbear_rules.model.damage import OVERCOMES
from overbear_rules.model.stats import CreatureType, DamageReduction
from overbear_rules.model.weapons import Weapon, weapon_named

from .normal import gives_powerful_build
from .plans import Plan
from .schema import Sheet
from .shape import Shape
from .values import constant, words

_BREATHLESS = (CreatureType.CONSTRUCT, CreatureType.ELEMENTAL, CreatureType.UNDEAD)
BYPASS_BY_ID = {name.replace(" ", ""): name for name in OVERCOMES}
_SAME_WEAPON = {
    "tail slap": "tail",
    "pincer": "claw",
    "incorporeal touch": "touch",
    "tendril": "tentacle",
    "tentacle rake": "tentacle",
}


@lru_cache(maxsize=1024)
def _weapon_key(name: str) -> str:
    weapon = None if name.casefold() in _SAME_WEAPON else weapon_named(name)
    key = weapon.name if weapon else name.casefold()
    return _SAME_WEAPON.get(key, key)


class Features:
    """What a creature has by name: feats, special abilities, active buffs and class levels."""

    def __init__(self, sheet: Sheet, plan: Plan, rulebook: Rulebook) -> None:
        self._weapons: dict[str, set[str]] = {}
        for item in sheet.of_type("feat", "buff", "aura"):
            # A monster's Trample is another thing than the rider's feat of that name.
            if item.in_force and (item.english != "trample" or item.feat_type in ("feat", "")):
                choice = item.english.partition("(")[2]
                choices = [choice.rstrip(")"), *(custom.value for custom in item.custom)]
                keys = self._weapons.setdefault(item.title, set())
                keys.update([_weapon_key(choice) for choice in choices if choice])
        self.levels = {item.english: item.levels for item in sheet.of_type("class")}
        self.monk = max(0, self.levels.get("monk", 0))
        self.feats = self._named(rulebook.ids_of("feat"))
        self.traits = self._named(rulebook.ids_of("trait"))
        if self.monk:
            self.feats |= {"improved unarmed strike"}
        if plan.finesse:
            self.feats |= {"weapon finesse"}
        self.finesse = rulebook.gives_finesse(self.feats)

    def _named(self, ids: Iterable[str]) -> frozenset[str]:
        return frozenset([id for id in ids if " ".join(words(id)) in self._weapons])

    def has(self, *names: str) -> bool:
        return not self._weapons.keys().isdisjoint(names)

    def with_weapon(self, values: dict[str, int], weapon: Weapon, name: str) -> int:
        """The sum of the values of those feats that it has taken for this weapon."""
        held = [(self._weapons[feat], n) for feat, n in values.items() if feat in self._weapons]
        keys = {_weapon_key(weapon.name), name.casefold()} if held else set()
        return sum(value for chosen, value in held if keys & chosen)


def read_traits(
    sheet: Sheet, shape: Shape, features: Features, flags: Collection[str]
) -> frozenset[str]:
    gear = [item for item in sheet.of_type("weapon", "equipment") if item.in_force]
    names = [item.english if item.identified else item.name for item in gear]
    worn = "|".join([*names, *(item.base_weapon for item in gear)]).casefold()
    carried = [set(words(item.english)) for item in sheet.of_type("loot") if item.at_hand]
    barbarian, rogue = features.levels.get("barbarian", 0), features.levels.get("rogue", 0)
    improved = features.has("improved uncanny dodge") or barbarian >= 5 or rogue >= 8
    uncanny = features.has("uncanny dodge") or barbarian >= 2 or rogue >= 4
    free = features.has("freedom of movement") or "freedom of movement" in worn
    buffs = [buff for buff in sheet.of_type("buff", "aura") if buff.active]
    nimble = not any(item.equipment_subtype in ("mediumArmor", "heavyArmor") for item in gear)
    evades = max(rogue, features.monk) >= 2 or features.levels.get("ranger", 0) >= 9
    races = sheet.of_type("race")
    swarm = "swarm" in shape.subtypes
    shown = {
        "stable": features.has("stability"),
        "incorporeal": "incorporeal" in shape.subtypes,
        "swarm": swarm,
        "climb speed": shape.speeds.climb > 0,
        "breathless": shape.type in _BREATHLESS,
        "immune to criticals": swarm or sheet.fortification >= 100 or features.has("amorphous"),
        "uncanny dodge": uncanny or improved or "uncannyDodge" in flags,
        "improved uncanny dodge": improved,
        "hasted": "hasted" in flags or any(buff.title == "haste" for buff in buffs),
        "monk": features.monk > 0,
        "evasion": nimble and (evades or features.has("evasion") or "ring of evasion" in worn),
        "improved evasion": nimble and (features.has("improved evasion") or features.monk >= 9),
        "powerful build": features.has("powerful build") or any(map(gives_powerful_build, races)),
        "freedom of movement": free,
        "greased": features.has("grease", "greased"),
        "armor spikes": bool(re.search(r"armor spikes|spiked [a-z -]*(armor|plate|mail)", worn)),
        "locked gauntlet": bool(re.search(r"locked gauntlet|gauntlet, locked", worn)),
        "military saddle": any({"saddle", "military"} <= name for name in carried),
        "true seeing": features.has("true seeing") or sheet.truesight + sheet.typed_truesight > 0,
        "spellcaster": bool(sheet.spells),
        "held fast": "grappled" in sheet.conditions or features.has("grappling"),
        "practiced tumbler": (sheet.tumble.rank or 0) >= 5,
        "cannot tumble": not (sheet.tumble.rank or sheet.tumble.points),
    }
    by_name = features.traits.difference(shown)
    return by_name.union(shape.plan.traits, (trait for trait, has in shown.items() if has))


def usual_reduction(plan: Plan) -> tuple[DamageReduction, ...]:
    """The family's, for the monsters whose sheets in the compendium list none."""
    amount, _, text = plan.reduction.replace("_", " ").partition("/")
    bypass = tuple(re.split(" or | and ", text))
    return (DamageReduction(int(amount), bypass, " and " in text),) if amount else ()


def read_reduction(sheet: Sheet) -> tuple[DamageReduction, ...]:
    """D35E lists one amount for each bypass. Those of equal amount are one reduction."""
    boxes = (sheet.merged_reduction, sheet.typed_reduction, sheet.reduction)
    rows = [(box.any, "any") for box in boxes]
    rows += [(row.value, row.uid) for box in boxes for row in box.types]
    for item in sheet.items:
        if item.in_force:
            given = [*item.reduction, *(row for one in item.enhancements for row in one.reduction)]
            rows += [(constant(row[0]) or 0, row[1]) for row in given]
    ticked = {BYPASS_BY_ID.get(row.uid) for box in boxes for row in box.types if row.either}

    best: dict[str, int] = {}
    for amount, uid in rows:
        # The 3.0 rules' "35/+7" survives on a few epic monsters.
        plus = (constant(uid) or 0) if uid.startswith("+") else 0
        bypass = BYPASS_BY_ID.get(uid.casefold(), "epic" if plus > 5 else "magic" if plus else "")
        best[bypass] = max(amount, best.get(bypass, 0))
    by_amount: defaultdict[int, set[str]] = defaultdict(set)
    for bypass, amount in best.items():
        if amount and bypass:
            by_amount[amount].add(bypass)

    found = [DamageReduction(best[""])] if best[""] else []
    for amount, names in by_amount.items():
        either = bool(names & ticked)
        in_order = tuple(name for name in OVERCOMES if name in names)
        found.append(DamageReduction(amount, in_order, needs_all=len(names) > 1 and not either))
    return tuple(sorted(found, key=lambda reduction: -reduction.amount))
