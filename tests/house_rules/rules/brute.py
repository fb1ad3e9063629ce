"""A trait: a shove of its own, hits that may scorch, and a bonus against the prone."""

from overbear_rules import house_rules as rules
from overbear_rules.house_rules import Condition, Cost, Outcome, modifiers, words

SCORCHES = rules.Ruling("brutes_scorch", False)
SHOVE = rules.Ruling("shove_is", "plain", choices=("plain", "mighty"))


def shove(attempt):
    who, target = attempt.actor, attempt.target
    might = modifiers(brute=4 * (SHOVE.value_for(who) == "mighty"))
    if (yield from rules.opposed_strength(who, target, might)):
        return Outcome((yield from rules.knock_down(target)), True)
    return Outcome(words("shove.fails", target=target), False)


def scorch(owner, victim):
    if SCORCHES.value_for(owner) and not (yield from rules.reflex_save(victim, 12, owner)):
        yield from rules.deal_damage(victim, "2d6", owner, kind="fire")
        return Outcome(words("brute.scorches", target=victim), True)
    return None


def kicks_the_fallen(owner, foe):
    return modifiers(brute=3 * foe.is_(Condition.PRONE))


ENTRIES = (
    rules.Ability(
        "brute", "trait", bonuses={"attack": kicks_the_fallen}, after_hit=scorch, correctable=True
    ),
    rules.Maneuver("shove", shove, cost=Cost.STANDARD, needs="brute"),
    SCORCHES,
    SHOVE,
    rules.Wording(
        {
            "maneuver.shove": "Shove",
            "mod.brute": "Brute",
            "setting.brute.name": "Brute",
            "setting.brute.hint": "It shoves, and kicks the fallen.",
            "setting.brutes_scorch.name": "Brutes scorch",
            "setting.brutes_scorch.hint": "Whether a brute's hit may burn.",
            "setting.shove_is.name": "A shove is",
            "setting.shove_is.hint": "A mighty one is at +4.",
            "setting.shove_is.plain": "Plain",
            "setting.shove_is.mighty": "Mighty",
            "shove.fails": "{target} stands firm.",
            "brute.scorches": "{target} is scorched.",
        }
    ),
)
