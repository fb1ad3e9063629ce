"""Making a grasp, breaking one, and letting go."""

from ....combat.attack import touch_attack
from ....combat.checks import size_difference, strength_check
from ....combat.grappling import ESCAPE_ARTIST, cannot_be_seized, holds_on, resisting_a_hold, under
from ....combat.holds import holders_of, is_holding, let_go, pinners_of, take_hold, unpin
from ....combat.hooks import is_exempt, stature
from ....combat.legality import can_go_on
from ....combat.placing import enter_space, step_away
from ....combat.provoking import cut_short, provoke_target
from ....combat.threat import is_flanked, out_of_reach
from ....combat.turns import spend, why_unaffordable
from ....engine.fight import Combatant
from ....engine.opposed import Opposed
from ....engine.steps import Outcome, Procedure, Refused
from ....entries.ability import Rule
from ....entries.maneuver import (
    CHARGING,
    NTH_ATTACK,
    ROUTINE,
    Aim,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
)
from ....entries.topic import AOO
from ....grid.space import overlap
from ....model.conditions import Condition
from ....model.modifiers import Modifiers, modifiers
from ....model.size import SIZES, steps_larger
from ....model.weapons import Grip
from ....model.words import words
from .size_limit import too_far_apart_in_size


def grasp(attempt: Attempt) -> Procedure[Outcome]:
    grasper, target, rulings = attempt.actor, attempt.target, attempt.fight.rulings

    unaware = target.is_(Condition.SURPRISED)
    aoo = yield from provoke_target(attempt, _fending_off(target, grasper), unless=unaware)
    if aoo.succeeded or not can_go_on(attempt):  # A hit is enough, even if it does no harm.
        return cut_short(attempt)

    favored, other = (grasper, target) if rulings.grasp_favors == "larger" else (target, grasper)
    by_size = modifiers(size_difference=4 * steps_larger(favored.size, other.size))
    if not (yield from touch_attack(attempt, grasper.stats.unarmed, by_size)):
        return Outcome(words("grapple.misses", who=grasper, target=target), False)
    if is_exempt(target, Rule.CAN_BE_HELD):
        return Outcome(words("grapple.slips_free", target=target), False)

    yield from take_hold(grasper, target)
    yield from enter_space(grasper, target)
    return Outcome(words("twilight.grasps", who=grasper, target=target), True)


def _fending_off(target: Combatant, grasper: Combatant) -> Modifiers:
    held = target.weapon_in_hand
    sizable = bool(held and held.weapon and held.weapon.grip in (Grip.ONE_HANDED, Grip.TWO_HANDED))
    return modifiers(flanked=-4 * is_flanked(target, grasper), sizable_weapon=2 * sizable)


def _grasp_refusals(attempt: Attempt) -> Refusals:
    grasper, target = attempt.actor, attempt.target
    yield from cannot_be_seized(grasper, target)
    if attempt.fight.rulings.size_limit_stops_grasp:
        yield from too_far_apart_in_size(grasper, target)
    yield from out_of_reach(grasper, grasper.stats.unarmed, target)
    if grasper.holds and not overlap(grasper.space, target.space):
        yield words("move.refused.held", who=grasper)


def _cost_to_part(combatant: Combatant, opponent: Combatant) -> Cost:
    return Cost.MOVE if steps_larger(combatant.size, opponent.size) > 0 else Cost.FULL_ROUND


def _largest(combatants: list[Combatant]) -> Combatant:
    return max(combatants, key=lambda combatant: SIZES[stature(combatant)].steps)


def wins_its_break(attempt: Attempt, holders: list[Combatant]) -> Procedure[bool]:
    """One roll must beat each holder."""
    held, largest = attempt.actor, _largest(holders)

    def by_size(combatant: Combatant) -> Modifiers:
        return size_difference(combatant, largest) if attempt.fight.rulings.break_uses_size else ()

    own = resisting_a_hold(strength_check(held, by_size(held)), held)
    others = tuple(strength_check(holder, by_size(holder)) for holder in holders)
    return (yield from Opposed("check", words("twilight.check"), own, others)).won


def break_free(attempt: Attempt) -> Procedure[Outcome]:
    """From a pin, it ends just the pin."""
    held = attempt.actor
    pinners = pinners_of(held)
    holders = pinners or holders_of(held)
    if not (yield from wins_its_break(attempt, holders)):
        return Outcome(words("grapple.stays_held", who=held), False)
    if pinners:
        yield from unpin(held)
        return Outcome(words("grapple.escapes_pin", who=held), True)
    yield from _part(held, holders)
    return Outcome(words("twilight.breaks", who=held), True)


def _break_refusals(attempt: Attempt) -> Refusals:
    if not holders_of(attempt.actor):
        yield Firmly(words("twilight.refused.not_held", who=attempt.actor))
    if attempt.flag(ESCAPE_ARTIST):
        yield Firmly(words("twilight.refused.escape_artist"))


def _break_cost(attempt: Attempt) -> Cost:
    holders = holders_of(attempt.actor)
    return _cost_to_part(attempt.actor, _largest(holders)) if holders else Cost.FULL_ROUND


def release(attempt: Attempt) -> Procedure[Outcome]:
    """Free if the held is willing. If not, it is a break from the other side."""
    holder, held = attempt.actor, attempt.target
    if (yield from holds_on(held, words("twilight.ask.release", who=held, holder=holder))):
        cost = _cost_to_part(holder, held)
        if (reason := why_unaffordable(holder, cost)) and not attempt.anyway:
            raise Refused(reason)
        yield from spend(holder, cost)
        own = strength_check(holder, size_difference(holder, held))
        if not (yield from Opposed("check", words("twilight.check"), own, (strength_check(held),))):
            return Outcome(words("twilight.clings", who=held, holder=holder), False)
    yield from _part(holder, [held])
    return Outcome(words("grapple.releases", who=holder, target=held), True)


def _release_refusals(attempt: Attempt) -> Refusals:
    if not is_holding(attempt.actor, attempt.target):
        yield Firmly(words("twilight.refused.not_holder", who=attempt.actor, target=attempt.target))


def _part(leaver: Combatant, others: list[Combatant]) -> Procedure[None]:
    """Whoever ends it steps away, unless other holds keep it there. Nobody provokes."""
    for other in others:
        yield from let_go(leaver, other)
    if not leaver.holds:
        yield from step_away(leaver, _largest(others))
        return
    for other in others:
        if not other.holds:
            yield from step_away(other, leaver)


BREAK = Maneuver(
    "break",
    break_free,
    _break_refusals,
    _break_cost,
    Aim.SELF,
    (ESCAPE_ARTIST,),
    applies=under("twilight"),
    shown=Shown.LEAD_IF_LEGAL,
    order=3,
    while_pinned=True,
)

ENTRIES = (
    Maneuver(
        "grapple",
        grasp,
        _grasp_refusals,
        options=(CHARGING, ROUTINE, NTH_ATTACK),
        name="grasp",
        applies=under("twilight"),
        shown=Shown.LEAD,
        order=11,
        answers=(AOO,),
    ),
    BREAK,
    Maneuver(
        "release",
        release,
        _release_refusals,
        Cost.FREE,
        Aim.PARTNER,
        applies=under("twilight"),
        shown=Shown.LEAD_IF_LEGAL,
        order=9,
        has_odds=False,
    ),
)
