"""Improved Grab: a hit with the named attack takes hold, with no AoO and no touch attack."""

from ...combat.grappling import cannot_be_seized, grapple_check, resisting_a_hold
from ...combat.holds import take_hold
from ...combat.hooks import is_exempt, stature
from ...combat.placing import enter_space, leave_the_saddle
from ...combat.threat import can_strike_back, out_of_reach
from ...engine.fight import Combatant
from ...engine.opposed import Opposed
from ...engine.steps import Outcome, Procedure, chooses
from ...entries.ability import Ability, Rule
from ...entries.maneuver import ActOption, Attempt, Cost, Firmly, Maneuver, Refusals, Shown, Variant
from ...entries.topic import Topic
from ...maneuvers.grapple.twilight.size_limit import size_limit_stops_ability
from ...model.modifiers import modifiers
from ...model.size import steps_larger
from ...model.stats import Attack
from ...model.words import words
from .constrict import constrict

ONE_LIMB = ActOption("one_limb")


def _is_srd(monster: Combatant) -> bool:
    return monster.fight.rulings.grapple_rules == "srd"


def _cannot_grab(monster: Combatant, target: Combatant, attack: Attack) -> Refusals:
    yield from cannot_be_seized(monster, target)
    if attack.grabs is None or steps_larger(stature(target), attack.grabs) > 0:
        yield words("refused.too_large", who=monster, target=target)
    if monster.fight.rulings.size_limit_stops_grasp:
        yield from size_limit_stops_ability(monster, target)


def _grab(
    monster: Combatant, target: Combatant, attack: Attack, one_limb: bool
) -> Procedure[Outcome]:
    """The SRD calls for a grapple check. Under the Twilight rules the hit is enough."""
    if _is_srd(monster):
        already = any(hold.one_limb and hold.holder == monster.id for hold in monster.holds)
        own = grapple_check(monster, modifiers(one_limb=-20 * (one_limb and not already)))
        resisting = resisting_a_hold(grapple_check(target), target)
        if not (yield from Opposed("hold", words("grapple.check"), own, (resisting,))):
            return Outcome(words("grapple.no_hold", who=monster, target=target), False)
    elif is_exempt(target, Rule.CAN_BE_HELD):
        return Outcome(words("grapple.slips_free", target=target), False)

    yield from take_hold(monster, target, attack.id, one_limb and _is_srd(monster))
    if target.footing.kind == "riding":
        yield from leave_the_saddle(target)
    yield from enter_space(target, monster)
    if _is_srd(monster):
        yield from constrict(monster, target)
    return Outcome(words("grapple.grabs", who=monster, target=target), True)


def _offer_grab(monster: Combatant, target: Combatant, attack: Attack) -> Procedure[Outcome | None]:
    def options() -> list[str]:
        if not can_strike_back(monster) or any(_cannot_grab(monster, target, attack)):
            return []
        return ["yes", "one-limb", "no"] if _is_srd(monster) else ["yes", "no"]

    if attack.grabs is None:
        return None
    question = words("grapple.ask.grab", who=monster, target=target)
    answer = yield from chooses(monster, "free_grab", question, options, "yes")
    if answer in (None, "no"):
        return None
    with monster.fight.part("free-grab"):
        return (yield from _grab(monster, target, attack, answer == "one-limb"))


def _grabbing_attack(monster: Combatant) -> Attack | None:
    return next((attack for attack in monster.stats.attacks if attack.grabs), None)


def free_grab(attempt: Attempt) -> Procedure[Outcome]:
    attack = _grabbing_attack(attempt.actor)
    assert attack
    return _grab(attempt.actor, attempt.target, attack, attempt.flag(ONE_LIMB))


def _refusals(attempt: Attempt) -> Refusals:
    monster = attempt.actor
    if attack := _grabbing_attack(monster):
        yield from _cannot_grab(monster, attempt.target, attack)
        yield from out_of_reach(monster, attack, attempt.target)
    else:
        yield Firmly(words("refused.no_such_ability", who=monster))


def _ways(attempt: Attempt) -> list[Variant]:
    whole = Variant(words("answer.free_grab.yes"), {})
    partly = Variant(words("answer.free_grab.one-limb"), {"one_limb": True})
    return [whole, partly] if _is_srd(attempt.actor) else [whole]


ENTRIES = (
    Ability("improved grab", "attack", after_hit=_offer_grab),
    Topic("free_grab", ("yes", "no", "one-limb")),
    Maneuver(
        "free-grab",
        free_grab,
        _refusals,
        Cost.FREE,
        options=(ONE_LIMB,),
        shown=lambda combatant: Shown.LEAD if _grabbing_attack(combatant) else Shown.NEVER,
        order=6,
        variants=_ways,
        follows_hit_with=lambda attack: attack.grabs is not None,
    ),
)
