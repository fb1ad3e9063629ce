"""Starting a grapple in four steps, or joining one."""

from fractions import Fraction

from ....combat.attack import touch_attack
from ....combat.full_attack import lower_base_attack
from ....combat.grappling import (
    cannot_be_seized,
    grapple_check,
    lethal_penalty,
    resisting_a_hold,
    squeeze,
    under,
)
from ....combat.holds import hold_between, is_grappling, let_go, take_hold
from ....combat.legality import can_go_on
from ....combat.passengers import carrier_of
from ....combat.placing import enter_space, way_in
from ....combat.provoking import cut_short, provoke_everyone, provoke_target
from ....combat.threat import out_of_reach
from ....engine.fight import Combatant
from ....engine.opposed import Opposed
from ....engine.steps import Outcome, Procedure
from ....entries.maneuver import (
    CHARGING,
    LETHAL,
    NTH_ATTACK,
    ROUTINE,
    Attempt,
    Maneuver,
    Refusals,
    Shown,
)
from ....entries.topic import AOO
from ....grid.cover import walled_off
from ....grid.space import overlap
from ....model.size import steps_larger
from ....model.words import words


def grapple(attempt: Attempt) -> Procedure[Outcome]:
    attacker, target = attempt.actor, attempt.target

    if not is_grappling(target):  # Whoever joins a grapple skips the first two steps.
        # Step 1: attack of opportunity.
        aoo = yield from provoke_target(attempt)
        if aoo.hurt or not can_go_on(attempt):
            return cut_short(attempt)
        # Step 2: grab.
        if not (yield from touch_attack(attempt, attacker.stats.unarmed)):
            return Outcome(words("grapple.misses", who=attacker, target=target), False)

    # Step 3: hold.
    if steps_larger(target.size, attacker.size) > 1:
        return Outcome(words("grapple.too_large", who=attacker, target=target), False)
    lethal = attempt.flag(LETHAL)
    own = grapple_check(attacker, lower_base_attack(attempt) + lethal_penalty(attacker, lethal))
    resisting = resisting_a_hold(grapple_check(target), target)
    if not (yield from Opposed("hold", words("grapple.check"), own, (resisting,))):
        return Outcome(words("grapple.no_hold", who=attacker, target=target), False)
    yield from take_hold(attacker, target)
    yield from squeeze(attacker, target, lethal)

    # Step 4: move in.
    if not hold_between(attacker, target):
        return Outcome(words("grapple.damages", who=attacker, target=target), True)
    if not (yield from _move_in(attempt)):
        yield from let_go(attacker, target)
        return Outcome(words("grapple.cannot_move_in", who=attacker, target=target), False)
    return Outcome(words("grapple.holds", who=attacker, target=target), True)


def _move_in(attempt: Attempt) -> Procedure[bool]:
    attacker, target = attempt.actor, attempt.target
    if overlap(attacker.space, target.space):
        return True
    square = way_in(attacker, target)
    if attacker.footing.kind == "riding" or walled_off(
        attacker.space, attacker.space.at(square), attempt.fight.walls
    ):
        return False
    with attempt.fight.part("move-in"):
        how = words("grapple.moves_in", who=attacker, target=target)
        yield from provoke_everyone(attempt.with_options({"grant": ""}), how, but=target)
    if not hold_between(attacker, target):
        return False
    yield from enter_space(attacker, target)
    return True


def _share_of(grappler: Combatant, target: Combatant) -> Fraction:
    """Four grapplers of its own size fit on one creature."""
    larger = steps_larger(grappler.size, target.size)
    return Fraction(2) ** max(-1, min(2, larger))


def refusals(attempt: Attempt) -> Refusals:
    attacker, target = attempt.actor, attempt.target
    yield from cannot_be_seized(attacker, target)
    yield from out_of_reach(attacker, attacker.stats.unarmed, target)
    grapplers = [one for one in target.partners if one is not carrier_of(target)]
    if sum(_share_of(one, target) for one in (attacker, *grapplers)) > 4:
        yield words("grapple.refused.crowded", target=target)


ENTRIES = (
    Maneuver(
        "grapple",
        grapple,
        refusals,
        options=(CHARGING, ROUTINE, NTH_ATTACK, LETHAL),
        applies=under("srd"),
        shown=Shown.LEAD,
        order=11,
        answers=(AOO,),
    ),
)
