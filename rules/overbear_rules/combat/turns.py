"""What a turn can pay for. Actions are counted only in the creature's own turn."""

from collections import Counter

from ..engine.fight import Fighter
from ..engine.steps import Procedure
from ..model.conditions import CANNOT_CHARGE, ONE_ACTION_ONLY
from ..model.modifiers import Modifiers, modifiers
from ..model.words import Words, words
from .book import CHARGING, NTH_ATTACK, Attempt, Cost

CHARGED = "charged"
"""-2 AC until its next turn."""
MOVED = "moved"
"""Movement that was seen rather than declared: one move action, or the run-up to a charge."""
STEPPED = "stepped"
"""A 5-foot step, with the square that it left and how many actions were spent by then."""
TRAVELLED = "travelled"
"""Any other movement, which rules out a 5-foot step."""


def attacks_in_a_full_attack(fighter: Fighter) -> int:
    """A base attack bonus of +6, +11 and +16 each add one."""
    return max(1, min(4, (fighter.stats.base_attack + 4) // 5))


def has_one_action_only(fighter: Fighter) -> bool:
    return fighter.is_any(ONE_ACTION_ONLY) or fighter.fight.situation.surprise_round


def actions_spent(fighter: Fighter) -> int:
    return sum(len(fighter.marks(cost.value)) for cost in Cost)


def is_charging_up(fighter: Fighter) -> bool:
    """It has declared a charge, and has yet to make the attack that ends it."""
    charged = fighter.has_the_turn and fighter.marks(CHARGED)
    return bool(charged) and not fighter.marks(Cost.CHARGE.value)


def cost_of(attempt: Attempt) -> Cost:
    cost = attempt.maneuver.cost
    if attempt.flag(CHARGING):
        return Cost.CHARGE
    return cost if isinstance(cost, Cost) else cost(attempt)


def attack_number(attempt: Attempt) -> int:
    """Which attack of the turn this is, from 1: the one named, or else the next."""
    if attempt.reaction or cost_of(attempt) is not Cost.ATTACK:
        return 1
    made = len(attempt.actor.marks(Cost.ATTACK.value)) if attempt.actor.has_the_turn else 0
    return max(1, attempt.number(NTH_ATTACK) or made + 1)


def iterative_penalty(attempt: Attempt) -> Modifiers:
    return modifiers(later_attack=-5 * (attack_number(attempt) - 1))


def why_unaffordable(fighter: Fighter, cost: Cost, nth_attack: int = 1) -> Words | None:
    if cost is Cost.FREE:
        return None
    if cost is Cost.CHARGE and fighter.is_any(CANNOT_CHARGE):
        return words("refused.cannot_charge", who=fighter)
    if nth_attack > attacks_in_a_full_attack(fighter):
        return words("refused.no_attacks_left", who=fighter)
    whole_turn = cost is Cost.FULL_ROUND or nth_attack > 1
    if whole_turn and has_one_action_only(fighter):
        return words("refused.one_action_only", who=fighter)
    if fighter.has_the_turn and not _fits(fighter, cost, nth_attack):
        return words("refused.cost", who=fighter, cost=words(f"cost.{cost.value}"))
    return None


def _fits(fighter: Fighter, cost: Cost, nth_attack: int) -> bool:
    spent = Counter(mark.kind for mark in fighter.now.marks)
    attacks = spent[Cost.ATTACK.value]
    standard = spent[Cost.STANDARD.value] + (attacks > 0)
    moves = spent[Cost.MOVE.value] + spent[MOVED]
    room = (1 if has_one_action_only(fighter) else 2) - standard - moves
    if spent[Cost.FULL_ROUND.value] or spent[Cost.CHARGE.value]:
        return False
    match cost:
        case Cost.ATTACK if nth_attack > 1:
            return nth_attack > attacks and not moves and not spent[Cost.STANDARD.value]
        case Cost.ATTACK | Cost.STANDARD:
            return room > 0 and not standard
        case Cost.MOVE:
            return room > 0 and attacks < 2
        case Cost.CHARGE:
            return not (standard or spent[Cost.MOVE.value] or spent[STEPPED])
        case _:
            return not (standard or moves)


def spend(fighter: Fighter, cost: Cost, nth_attack: int = 1) -> Procedure[None]:
    if cost is Cost.CHARGE and not fighter.marks(CHARGED):
        yield fighter.is_marked(CHARGED)
    if cost is not Cost.FREE and fighter.has_the_turn:
        owed = nth_attack - len(fighter.marks(cost.value)) if cost is Cost.ATTACK else 1
        yield from [fighter.is_marked(cost.value)] * max(1, owed)
