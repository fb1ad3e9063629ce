"""What a turn can pay for. Actions are counted only in the creature's own turn."""

from collections.abc import Iterable

from ..engine.fight import Combatant
from ..engine.steps import Procedure
from ..entries.ability import Rule
from ..entries.maneuver import CHARGING, ActOption, Attempt, Cost
from ..entries.routine import Replaced
from ..model.conditions import CANNOT_CHARGE, ONE_ACTION_ONLY
from ..model.words import Words, words
from .full_attack import use_up
from .hooks import is_exempt

CHARGED = "charged"
"""-2 AC until its next turn."""
MOVED = "moved"
"""Movement that was seen rather than declared: one move action, or the run-up to a charge."""
STEPPED = "stepped"
"""A 5-foot step, with the square that it left and how many actions were spent by then. Without a
grid, two more numbers say in hundredths how far off that square it stood."""
TRAVELLED = "travelled"
"""Any other movement, which rules out a 5-foot step."""
HAMPERED = "hampered"
"""It has moved into difficult terrain, which rules out a charge."""
HALTED = "halted"
"""It has been stopped in its tracks, and has no move action left."""
USED_ITS_SHEET = "used its sheet"
"""An attack or a spell. Whatever it was counted as, it rules out a new stance or a withdrawal."""
POWER_ATTACK, DEFENSIVELY = ActOption("power_attack", int), ActOption("defensively")
STANCES = (POWER_ATTACK, ActOption("expertise", int), DEFENSIVELY)
"""Each is also the kind of the mark that holds its number until the creature's next turn."""


def stance_of(combatant: Combatant, stance: str) -> int:
    return sum(mark.numbers[0] for mark in combatant.all_marks if mark.kind == stance)


def stances_in_words(combatant: Combatant, among: Iterable[ActOption] = STANCES) -> list[Words]:
    if not combatant.all_marks:
        return []
    taken = ((option.name, stance_of(combatant, option.name)) for option in among)
    return [words(f"stance.{name}", points=points) for name, points in taken if points]


def has_one_action_only(combatant: Combatant) -> bool:
    return combatant.is_any(ONE_ACTION_ONLY) or combatant.fight.surprise_round


def actions_spent(combatant: Combatant) -> int:
    return sum(len(combatant.marks(cost.value)) for cost in Cost)


def is_charging_up(combatant: Combatant) -> bool:
    """It has declared a charge, and has yet to make the attack that ends it."""
    charged = combatant.has_the_turn and combatant.marks(CHARGED)
    return bool(charged) and not combatant.marks(Cost.CHARGE.value)


def is_one_of_its_strikes(attempt: Attempt) -> bool:
    """Whether it takes the place of one strike of a full attack, as in a pouncer's charge too."""
    if (cost := cost_of(attempt)) is Cost.CHARGE and attempt.maneuver.cost is Cost.ATTACK:
        return is_exempt(attempt.actor, Rule.ONE_ATTACK_AFTER_A_CHARGE)
    return cost is Cost.ATTACK


def cost_of(attempt: Attempt) -> Cost:
    if attempt.flag(CHARGING):
        return Cost.CHARGE
    cost = attempt.actor.abilities.costs.get(attempt.maneuver.verb, attempt.maneuver.cost)
    return cost if isinstance(cost, Cost) else cost(attempt)


def why_unaffordable(
    combatant: Combatant, cost: Cost, replaced: Replaced | None = None
) -> Words | None:
    if cost is Cost.FREE:
        return None
    if cost is Cost.CHARGE and combatant.is_any(CANNOT_CHARGE):
        return words("refused.cannot_charge", who=combatant)
    if cost is Cost.CHARGE and combatant.has_the_turn and combatant.marks(HAMPERED):
        return words("refused.charge_in_terrain", who=combatant)
    if replaced and replaced.refusal:
        return replaced.refusal
    whole_turn = cost is Cost.FULL_ROUND or (cost is Cost.ATTACK and _needs_a_full_attack(replaced))
    if whole_turn and has_one_action_only(combatant):
        return words("refused.one_action_only", who=combatant)
    if combatant.has_the_turn and not _fits(combatant, cost, replaced):
        return words("refused.cost", who=combatant, cost=words(f"cost.{cost.value}"))
    return None


def _needs_a_full_attack(replaced: Replaced | None) -> bool:
    return replaced is not None and (replaced.follows_others or replaced.routine.chosen)


def _fits(combatant: Combatant, cost: Cost, replaced: Replaced | None) -> bool:
    spent = [mark.kind for mark in combatant.all_marks].count
    attacks = spent(Cost.ATTACK.value)
    standard = spent(Cost.STANDARD.value) + (attacks > 0)
    moves = spent(Cost.MOVE.value) + spent(MOVED)
    room = (1 if has_one_action_only(combatant) else 2) - standard - moves
    if spent(Cost.FULL_ROUND.value) or spent(Cost.CHARGE.value):
        return False
    match cost:
        case Cost.ATTACK if replaced and _needs_a_full_attack(replaced):
            too_far = moves > is_exempt(combatant, Rule.ONE_ATTACK_AFTER_A_MOVE)
            return not (replaced.is_spent or too_far or spent(Cost.STANDARD.value))
        case Cost.ATTACK if replaced:  # It may take the place of one counted from its sheet.
            return room + (attacks > 0) > 0 and not spent(Cost.STANDARD.value)
        case Cost.ATTACK | Cost.STANDARD:
            return room > 0 and not standard
        case Cost.MOVE:
            is_free = attacks < 2 or is_exempt(combatant, Rule.ONE_ATTACK_AFTER_A_MOVE)
            return room > 0 and is_free and not spent(HALTED) and not (attacks and spent(CHARGED))
        case Cost.CHARGE if replaced and attacks and spent(CHARGED):  # It goes on with a pounce.
            return not replaced.is_spent
        case Cost.CHARGE:
            return not (standard or spent(Cost.MOVE.value) or spent(STEPPED))
        case _:
            return not (standard or moves)


def spend(combatant: Combatant, cost: Cost, replaced: Replaced | None = None) -> Procedure[None]:
    if cost is Cost.CHARGE and not combatant.marks(CHARGED):
        yield combatant.is_marked(CHARGED)
    if replaced:
        yield from use_up(combatant, replaced)
    elif cost is not Cost.FREE and combatant.has_the_turn:
        yield combatant.is_marked(cost.value)


def why_too_late(mover: Combatant, cost: Cost) -> Words | None:
    """Why a dragged token's move cannot have been an act of this cost. Its sheet's rolls count."""
    if mover.marks(USED_ITS_SHEET):
        return words("refused.cost", who=mover, cost=words("cost.standard"))
    return why_unaffordable(mover, cost)
