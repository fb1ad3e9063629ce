"""Bolas trip at a distance, by a ranged touch attack. Their thrower cannot be counter-tripped."""

from dataclasses import replace

from ..combat.armor_class import armor_class
from ..combat.attack import near_or_far, take_a_swing
from ..combat.legality import can_go_on
from ..combat.provoking import by_maneuver, cut_short, provoke_everyone
from ..combat.shooting import whom_it_flies_at
from ..combat.threat import has_total_cover, threatens
from ..combat.weapons import lands_under
from ..engine.attack_roll import AttackRoll
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, story_of
from ..entries.ability import Ability
from ..entries.maneuver import NTH_ATTACK, ROUTINE, UNARMED, Attempt, Maneuver, Refusals, Shown
from ..grid.space import feet_between
from ..model.conditions import DOWN, Condition
from ..model.creature import Item
from ..model.modifiers import Modifiers, modifiers
from ..model.size import SIZES
from ..model.words import words
from . import trip

INCREMENT, INCREMENTS = 10, 5
PRECISE_SHOT = "precise shot"


def throw(attempt: Attempt) -> Procedure[Outcome]:
    thrower, target = attempt.actor, attempt.target
    if attempt.flag(UNARMED):
        return (yield from trip.trip(attempt))

    yield from provoke_everyone(attempt, by_maneuver(attempt))
    bolas = _bolas_in_hand(thrower)
    if bolas is None or not can_go_on(attempt):
        return cut_short(attempt)

    struck = yield from whom_it_flies_at(target, thrower)
    if struck is target:
        return (yield from _touch_and_trip(attempt, bolas))
    with thrower.fight.part("astray"):
        outcome = yield from _touch_and_trip(replace(attempt, aimed_at=struck, anyway=False), bolas)
    return Outcome(story_of([Outcome(words("bolas.astray", target=struck)), outcome]), False)


def _touch_and_trip(attempt: Attempt, bolas: Item) -> Procedure[Outcome]:
    thrower, target, text = attempt.actor, attempt.target, words("bolas.touch")
    ac = armor_class(target, thrower, touch=True, ranged=True)
    thrower.leaves_uncounted("throws", target)
    target.leaves_uncounted("missiles", thrower)
    roll = AttackRoll("touch", text, thrower, _aim(attempt, bolas), ac)
    swing = yield from take_a_swing(attempt, roll, ranged=True)
    yield lands_under(target, thrower, bolas)
    if not swing.hit:
        return Outcome(words("trip.misses", who=thrower, target=target), False)
    if not attempt.anyway and any(trip.cannot_trip(thrower, target)):
        return Outcome(words("trip.fails", who=thrower, target=target), False)
    return (yield from trip.pull_down(thrower, target))


def _aim(attempt: Attempt, bolas: Item) -> Modifiers:
    thrower, stats = attempt.actor, attempt.actor.stats
    worked_out = modifiers(
        base_attack=stats.base_attack, dexterity=thrower.dexterity, size=SIZES[stats.size].attack
    )
    bonus = next((attack.bonus for attack in stats.attacks if attack.id == bolas.id), worked_out)
    further = max(0, feet_between(thrower.space, attempt.target.space) - 1) // INCREMENT
    is_crowded = _is_in_a_melee(attempt.target, thrower) and not thrower.has(PRECISE_SHOT)
    hindrance = modifiers(range=-2 * further, into_a_melee=-4 * is_crowded)
    shared = near_or_far(thrower, attempt.target, ranged=True)
    return bonus + attempt.bonus + hindrance + shared


def _is_in_a_melee(target: Combatant, thrower: Combatant) -> bool:
    """With a friend of the thrower's. One who is 10 ft off is out of the way."""
    return any(
        (threatens(friend, target) or threatens(target, friend))
        and feet_between(friend.space, target.space) < 10
        for friend in thrower.fight
        if friend not in (thrower, target) and friend.is_ally_of(thrower)
        if not friend.is_ally_of(target) and not friend.is_any(DOWN)
    )


def _bolas_in_hand(combatant: Combatant) -> Item | None:
    held = combatant.weapon_in_hand
    return held if held and held.weapon and held.weapon.name == "bolas" else None


def refusals(attempt: Attempt) -> Refusals:
    thrower, target = attempt.actor, attempt.target
    if attempt.flag(UNARMED):
        yield from trip.refusals(attempt)
        return
    yield from trip.cannot_trip(thrower, target)
    if thrower.is_(Condition.PRONE):
        yield words("provoke.prone_shooter", who=thrower)
    if (feet := feet_between(thrower.space, target.space)) > INCREMENT * INCREMENTS:
        yield words("refused.too_far", who=thrower, target=target, feet=feet)
    if has_total_cover(target, thrower):
        yield words("refused.total_cover", target=target)


ENTRIES = (
    Ability(PRECISE_SHOT, "feat"),
    Maneuver(
        "trip",
        throw,
        refusals,
        options=(UNARMED, ROUTINE, NTH_ATTACK),
        applies=lambda actor, _: _bolas_in_hand(actor) is not None,
        shown=Shown.LEAD,
        order=10,
        decided_by="check",
    ),
)
