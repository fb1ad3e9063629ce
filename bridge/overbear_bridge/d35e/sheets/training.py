"""What an attacker has learned: sneak attack, favored enemies and the like."""

import re
from collections import Counter
from dataclasses import replace

from overbear_rules.model.dice import MAX_DICE
from overbear_rules.model.particulars import with_particulars
from overbear_rules.model.stats import Stats

from .features import Features
from .foes import foe_named
from .item_schema import Entry
from .plans import Plan
from .schema import Sheet
from .values import constant

MAX_HEADS = 12
FLURRY = "flurry of blows"

_UNCANNY_CLASSES = ("barbarian", "rogue", "assassin", "shadowdancer", "dwarven defender")
_SNEAK_DICE = re.compile(r"^sneak attack\W*([0-9]{1,2})d6")


def favored_enemy(feat: Entry) -> tuple[str, int] | None:
    """D35E keeps the kind and the steps in custom fields, and repeats them in the name."""
    foe = foe_named(" ".join([feat.english, *(custom.value for custom in feat.custom)]))
    steps = next(filter(None, (constant(custom.value) for custom in feat.custom)), 0)
    named = re.search(r"\+([0-9]{1,2})", feat.english)
    return (foe, max(2, 2 * steps if steps or not named else int(named[1]))) if foe else None


def _favored_enemies(sheet: Sheet) -> tuple[tuple[str, int], ...]:
    bonuses: Counter[str] = Counter()
    for feat in sheet.of_type("feat"):
        if feat.title == "favored enemy" and (enemy := favored_enemy(feat)):
            bonuses[enemy[0]] += enemy[1]
    return tuple(bonuses.items())


def _stated_sneak_attack(sheet: Sheet, rogue: int) -> int:
    named = (_SNEAK_DICE.match(feat.english) for feat in sheet.of_type("feat"))
    dice = max([(rogue + 1) // 2, *(int(match[1]) for match in named if match)])
    return max(0, min(MAX_DICE, sheet.sneak_attack or dice))


def with_flurry(stats: Stats, sheet: Sheet, features: Features) -> Stats:
    """A monk has it from the first level, while unarmored."""
    worn = (item for item in sheet.of_type("equipment") if item.in_force)
    if any(item.equipment_type in ("armor", "shield") and item.armor for item in worn):
        return replace(stats, traits=stats.traits - {FLURRY})
    if not features.monk:
        return stats
    stats = replace(stats, traits=stats.traits | {FLURRY})
    return with_particulars(stats, {f"{FLURRY}.level": str(features.monk)})


def trained(stats: Stats, sheet: Sheet, features: Features, plan: Plan, guessed: set[str]) -> Stats:
    rogue = max(0, features.levels.get("rogue", 0))
    sneak_attack = _stated_sneak_attack(sheet, rogue)
    if not sneak_attack and (plan.sneak or features.has("sneak attack")):
        sneak_attack = plan.sneak or 1
        guessed.add("sneak attack")
    uncanny = 0
    if "improved uncanny dodge" in stats.traits:
        uncanny = sum(max(0, features.levels.get(name, 0)) for name in _UNCANNY_CLASSES)
        if not uncanny:
            uncanny = stats.hit_dice
            guessed.add("uncanny dodge")
    if plan.heads:
        stats = replace(stats, feats=stats.feats | {"combat reflexes"})
    return replace(
        stats,
        sneak_attack=sneak_attack,
        rogue_level=rogue,
        uncanny_level=uncanny,
        favored_enemies=_favored_enemies(sheet),
    )
