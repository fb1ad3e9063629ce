"""Which kind of move it is, what that kind costs, and when it is no longer open."""

from collections.abc import Sequence

from ...combat.hooks import refused_by_abilities
from ...combat.turns import (
    CHARGED,
    STEPPED,
    TRAVELLED,
    USED_ITS_SHEET,
    has_one_action_only,
    why_unaffordable,
)
from ...engine.fight import Combatant
from ...entries.maneuver import SEEN, ActOption, Attempt, Cost, Refusals
from ...grid.space import feet_along
from ...grid.terrain import is_hampered
from ...model.conditions import TAKES_NO_ACTIONS, Condition
from ...model.creature import Position
from ...model.situation import FEET
from ...model.words import Words, words

MODE = ActOption("mode", str, ("walk", "withdraw", "tumble", "crawl", "charge", "forced"))
"""A forced move is any that is not the creature's own doing, and never provokes."""
ASIDE = ActOption("aside", gm_only=True)
"""A forced move only puts the map right, and is no part of play."""
DECLARED = ("charge", "withdraw", "tumble")


def mode_of(attempt: Attempt) -> str:
    """A token that is dragged while its creature can take no action is only being carried."""
    mover, mode = attempt.actor, attempt.text(MODE)
    if attempt.flag(SEEN) and mover.is_any(TAKES_NO_ACTIONS):
        return "forced"
    if attempt.flag(SEEN) and mode == "walk":
        declared = (said for said in DECLARED if mover.marks(f"declared {said}"))
        return next((said for said in declared if not _why_too_late(mover, said)), mode)
    return mode


def cost_of_mode(mover: Combatant, mode: str) -> Cost:
    match mode:
        case "withdraw":
            return Cost.STANDARD if has_one_action_only(mover) else Cost.FULL_ROUND
        case "charge":
            return Cost.CHARGE
        case "forced":
            return Cost.FREE
    return Cost.MOVE


def mode_refusals(mover: Combatant, mode: str) -> Refusals:
    yield from refused_by_abilities(mode, mover)
    if too_late := _why_too_late(mover, mode):
        yield too_late
    if mode == "withdraw" and mover.is_(Condition.BLINDED):
        yield words("refused.unable", who=mover, condition=words("condition.blinded"))


def _why_too_late(mover: Combatant, mode: str) -> Words | None:
    """A withdrawal or a charge takes the whole turn, so nothing else may come before it."""
    cost = cost_of_mode(mover, mode)
    is_under_way = mover.marks(f"declared {mode}") and mover.marks(TRAVELLED)
    if is_under_way or cost in (Cost.MOVE, Cost.FREE):
        return None
    if mover.marks(USED_ITS_SHEET):
        return words("refused.cost", who=mover, cost=words(f"cost.{cost.value}"))
    return why_unaffordable(mover, cost)


def enters_difficult_terrain(attempt: Attempt) -> bool:
    terrain, span = attempt.fight.terrain, attempt.actor.space.span
    return bool(terrain) and any(is_hampered(place, span, terrain) for place in attempt.path)


def is_five_foot_step(attempt: Attempt) -> bool:
    return is_only_a_step(attempt) and not enters_difficult_terrain(attempt)


def is_only_a_step(attempt: Attempt) -> bool:
    mover, body = attempt.actor, attempt.actor.mount or attempt.actor
    return (
        mode_of(attempt) == "walk"
        and _goes_one_square(body.position, attempt.path)
        and abs(attempt.path[-1].altitude - body.position.altitude) <= FEET
        and not any(mover.marks(kind) for kind in (TRAVELLED, STEPPED, CHARGED))
        and not body.is_(Condition.PRONE)
        and body.stats.speed > FEET
    )


def _goes_one_square(start: Position, path: Sequence[Position]) -> bool:
    """Without a grid, 5 feet may be gone in several short legs."""
    is_short = start.off_grid is not None and bool(path) and feet_along([start, *path]) <= FEET
    return len(path) == 1 or is_short
