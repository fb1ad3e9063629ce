"""A handful of sand: a touch attack that blinds for a round, unless the target saves."""

from overbear_rules import house_rules as rules
from overbear_rules.house_rules import Condition, Outcome, modifiers, words

SAND_DC = rules.Ruling("sand_dc", 15, numbers=range(5, 31))


def throw_sand(attempt):
    thrower, target = attempt.actor, attempt.target
    knack = modifiers(dirty_fighting=2 if thrower.has("dirty fighting") else 0)
    if not (yield from rules.touch_attack(attempt, knack)):
        return Outcome(words("sand.misses", who=thrower), False)
    if (yield from rules.fortitude_save(target, SAND_DC.value_for(target), thrower)):
        return Outcome(words("sand.fails", target=target), False)
    yield from rules.inflict(target, Condition.BLINDED, thrower, rounds=1)
    return Outcome(words("sand.blinds", who=thrower, target=target), True)


def refusals(attempt):
    if attempt.target.is_(Condition.BLINDED):
        yield words("sand.blind_already", target=attempt.target)


WORDING = {
    "maneuver.sand": "Throw sand",
    "aimed.sand": "Throw sand at {target}",
    "mod.dirty_fighting": "Dirty Fighting",
    "setting.sand_dc.name": "Save against sand",
    "setting.sand_dc.hint": "The Fortitude DC to keep one's eyes open.",
    "sand.blind_already": "{target} is blind already.",
    "sand.misses": "{who} throws wide.",
    "sand.fails": "{target} blinks the sand away.",
    "sand.blinds": "{who} blinds {target} for a round.",
}

ENTRIES = (
    rules.Maneuver("sand", throw_sand, refusals=refusals, provokes=True, as_aoo=True),
    rules.Ability("dirty fighting", spares_aoo=("sand",)),
    SAND_DC,
    rules.Wording(WORDING),
)
