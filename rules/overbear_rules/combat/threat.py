"""Who threatens whom; and cover and flanking, which follow from the same geometry."""

from ..engine.fight import Combatant
from ..engine.memory import remembered, remembered_by_gear
from ..entries.ability import Rule
from ..entries.maneuver import Firmly, Refusals
from ..grid.cover import Cover, cover
from ..grid.space import (
    NOWHERE,
    Space,
    box_around,
    feet_between,
    heading,
    level_with,
    offsets,
    on_opposite_sides,
    overlap,
)
from ..model.conditions import HELPLESS, Condition
from ..model.situation import FEET
from ..model.size import steps_larger
from ..model.stats import Attack, CreatureType
from ..model.weapons import Reach
from ..model.words import words
from .holds import is_grappling
from .hooks import is_exempt
from .passengers import carrier_of, shut_off
from .weapons import armed_attacks, distance_for, name_of, reach_of, reaches

STALLED = "stalled"
"""A flyer that is falling, with how many feet it has fallen."""

_NEVER_FLANKED = (CreatureType.OOZE, CreatureType.ELEMENTAL)
_LYING_LOW = HELPLESS | {Condition.PRONE}


@remembered
def cover_of(target: Combatant, attacker: Combatant) -> Cover:
    own, aimed = attacker.space, target.space
    if own.floor != aimed.floor or shut_off(attacker, target):
        return Cover.TOTAL
    gap = offsets(own, aimed)[0]
    if gap == 0:
        return Cover.NONE
    fight = attacker.fight
    walls = fight.walls_between(own, aimed)
    in_between = gap > 1 and fight.rulings.creatures_give_cover
    bodies = _bodies_between(attacker, target) if in_between else ()
    return cover(own, aimed, walls, bodies, gap == 1)


def has_total_cover(target: Combatant, attacker: Combatant) -> bool:
    """No creature in between gives that, so it is much quicker to tell than `cover_of`."""
    own, aimed = attacker.space, target.space
    if own.floor != aimed.floor or shut_off(attacker, target):
        return True
    walls = attacker.fight.walls_between(own, aimed)
    if not (walls and (gap := offsets(own, aimed)[0])):
        return False
    return cover(own, aimed, walls, (), gap == 1) is Cover.TOTAL


def _bodies_between(attacker: Combatant, target: Combatant) -> tuple[Space, ...]:
    own, aimed = attacker.space, target.space
    with_them = (attacker, target, *attacker.partners, *target.partners)
    return tuple(
        body
        for other in attacker.fight.those_in(box_around(own, aimed))
        if other not in with_them and not other.hidden and not other.is_any(_LYING_LOW)
        if level_with(body := other.space, own) and level_with(body, aimed)
        if not overlap(body, own) and not overlap(body, aimed)
    )


def out_of_reach(combatant: Combatant, attack: Attack, target: Combatant) -> Refusals:
    least, most = reach_of(combatant, attack)
    feet = distance_for(combatant, attack, target)
    if feet > most:
        yield words("refused.too_far", who=combatant, target=target, feet=feet)
    elif feet < least:
        yield words("refused.too_near", target=target, weapon=name_of(attack, combatant))
    elif has_total_cover(target, combatant):
        yield words("refused.total_cover", target=target)


def cannot_barge_into(mover: Combatant, target: Combatant) -> Refusals:
    """To run into a creature, one must be on one's feet beside it, and not much smaller."""
    if steps_larger(target.size, mover.size) > 1:
        yield words("refused.too_large", who=mover, target=target)
    if mover.is_(Condition.PRONE):
        yield words("move.refused.prone", who=mover)
    if heading(mover.space, target.space) == NOWHERE:
        yield Firmly(words("refused.same_space", who=mover, target=target))
    if (feet := feet_between(mover.space, target.space)) > FEET:
        yield words("refused.too_far", who=mover, target=target, feet=feet)
    elif has_total_cover(target, mover):
        yield words("refused.total_cover", target=target)


def can_strike_back(combatant: Combatant) -> bool:
    """Whether it is in a state to make an AoO, a counter or a free attempt."""
    return (
        combatant.can_attack
        and not is_grappling(combatant)
        and not carrier_of(combatant)
        and not combatant.is_(Condition.PINNED)
        and not combatant.marks(STALLED)
    )


def can_threaten(combatant: Combatant) -> bool:
    held_by_hand = combatant.fight.rulings.grapple_rules == "srd" and is_exempt(
        combatant, Rule.THREATENS_UNDER_THE_SRD_GRAPPLE
    )
    return not combatant.hidden and not held_by_hand and can_strike_back(combatant)


@remembered_by_gear
def farthest_reach(combatant: Combatant) -> int:
    """No attack of its threatens beyond this many feet."""
    stats = combatant.stats
    return max([2 * stats.reach, *[attack.reach or 0 for attack in stats.attacks]])


def might_reach(combatant: Combatant, space: Space) -> bool:
    """A quick test that rules out most pairs."""
    feet = offsets(combatant.space, space)[0] * FEET
    return feet <= 2 * combatant.stats.reach or feet <= farthest_reach(combatant)


def attacks_that_reach(combatant: Combatant, target: Combatant) -> list[Attack]:
    """The attacks by which it would threaten the target, if able and with nothing in the way."""
    return [
        attack
        for attack in armed_attacks(combatant)
        if attack.weapon.reach is not Reach.WHIP and reaches(combatant, attack, target)
    ]


def threatens(combatant: Combatant, target: Combatant) -> bool:
    return (
        might_reach(combatant, target.space)
        and can_threaten(combatant)
        and bool(attacks_that_reach(combatant, target))
        and not has_total_cover(target, combatant)
    )


@remembered
def flanks(attacker: Combatant, target: Combatant) -> bool:
    """Whether an ally threatens the target from the opposite side."""
    outranked = 0 < target.stats.uncanny_level <= attacker.stats.rogue_level - 4
    if (
        target.stats.type in _NEVER_FLANKED
        or (is_exempt(target, Rule.CAN_BE_FLANKED) and not outranked)
        or not attacker.stats.reach
    ):
        return False
    own, aimed = attacker.space, target.space
    return any(
        ally is not attacker
        and ally.is_ally_of(attacker)
        and ally is not target
        and ally.stats.reach
        and on_opposite_sides(own, ally.space, aimed)
        and threatens(ally, target)
        for ally in attacker.fight
    )


def is_flanked(target: Combatant, attacker: Combatant) -> bool:
    """Whether it is flanked by the attacker and its ally, or by any other two foes."""
    foes = (foe for foe in target.fight if foe.is_enemy_of(target) and threatens(foe, target))
    return flanks(attacker, target) or any(flanks(foe, target) for foe in foes)
