"""Moving: walking, the 5-foot step, withdrawing, tumbling, crawling, and the run-up of a charge."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

from ..combat.charging import foes_ready_for, meet_the_charge
from ..combat.dragging import dragged_off
from ..combat.entering import areas_in, is_seized_on_entering
from ..combat.grips import grips_on
from ..combat.holds import dangling_from
from ..combat.hooks import refused_by_abilities
from ..combat.movement import TUMBLED, Journey, travel
from ..combat.opportunity import explain, why_not_watching
from ..combat.placing import carry, carrying, occupants, with_mount
from ..combat.threat import threatens
from ..combat.turns import (
    CHARGED,
    HALTED,
    HAMPERED,
    MOVED,
    STEPPED,
    TRAVELLED,
    USED_ITS_SHEET,
    actions_spent,
    has_one_action_only,
    spend,
    why_unaffordable,
)
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, agrees, note, story_of
from ..entries.maneuver import (
    SEEN,
    ActOption,
    Aim,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ..entries.topic import Topic
from ..grid.cover import walled_off
from ..grid.space import Space, feet_along, steps_between
from ..grid.terrain import is_hampered
from ..model.conditions import TAKES_NO_ACTIONS, Condition
from ..model.creature import Position
from ..model.situation import FEET, UNIT
from ..model.words import Words, words
from .stand import stand

MODE = ActOption("mode", str, ("walk", "withdraw", "tumble", "crawl", "charge", "forced"))
"""A forced move is any that is not the creature's own doing, and never provokes."""
ASIDE = ActOption("aside", gm_only=True)
"""A forced move only puts the map right, and is no part of play."""
DECLARED = ("charge", "withdraw", "tumble")
TUMBLING = "tumbling"
"""It was seen to tumble this many feet."""


def mode_of(attempt: Attempt) -> str:
    """A token that is dragged while its creature can take no action is only being carried."""
    mover, mode = attempt.actor, attempt.text(MODE)
    if attempt.flag(SEEN) and mover.is_any(TAKES_NO_ACTIONS):
        return "forced"
    if attempt.flag(SEEN) and mode == "walk":
        declared = (said for said in DECLARED if mover.marks(f"declared {said}"))
        return next((said for said in declared if not _why_too_late(mover, said)), mode)
    return mode


def _why_too_late(mover: Combatant, mode: str) -> Words | None:
    """A withdrawal or a charge takes the whole turn, so nothing else may come before it."""
    cost = _cost_of_mode(mover, mode)
    is_under_way = mover.marks(f"declared {mode}") and mover.marks(TRAVELLED)
    if is_under_way or cost in (Cost.MOVE, Cost.FREE):
        return None
    if mover.marks(USED_ITS_SHEET):
        return words("refused.cost", who=mover, cost=words(f"cost.{cost.value}"))
    return why_unaffordable(mover, cost)


def _enters_difficult_terrain(attempt: Attempt) -> bool:
    terrain, span = attempt.fight.terrain, attempt.actor.space.span
    return bool(terrain) and any(is_hampered(place, span, terrain) for place in attempt.path)


def _is_five_foot_step(attempt: Attempt) -> bool:
    return _is_only_a_step(attempt) and not _enters_difficult_terrain(attempt)


def _is_only_a_step(attempt: Attempt) -> bool:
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


def _stepped_from(here: Position, numbers: tuple[int, ...]) -> Position:
    x, y, *rest = numbers
    off_grid = (rest[1] / UNIT, rest[2] / UNIT) if len(rest) > 2 else here.off_grid
    return replace(here, at=(x, y), off_grid=off_grid)


def journey_of(attempt: Attempt) -> Journey:
    """A 5-foot step that is followed by more movement was the start of a move after all."""
    mover, mode = attempt.actor, mode_of(attempt)
    here = (mover.mount or mover).position
    steps = [mark.numbers for mark in mover.marks(STEPPED) if len(mark.numbers) > 1]
    route = [*(_stepped_from(here, numbers) for numbers in steps), here, *attempt.path]
    is_a_step = _is_five_foot_step(attempt)
    how = "terrain" if not is_a_step and _is_only_a_step(attempt) else mode
    return Journey(
        mover,
        route,
        words(f"move.provokes.{how}", who=mover),
        safe_steps=mode == "withdraw" and not mover.marks(TRAVELLED),
        steps_made=len(steps),
        five_foot_step=is_a_step,
        tumbling=mode == "tumble",
        at_full_speed=mode == "tumble" and _is_too_far_for_half_speed(mover, feet_along(route)),
        crawling=mode == "crawl",
        granted=attempt.granted,
    )


def _feet_tumbled(mover: Combatant) -> int:
    return sum(mark.numbers[0] for mark in mover.marks(TUMBLING))


def _is_too_far_for_half_speed(mover: Combatant, feet: int) -> bool:
    """One move action covers half its speed, and both of a turn's cover all of it."""
    return 2 * feet > mover.stats.speed or _feet_tumbled(mover) + feet > mover.stats.speed


def _count_a_tumble(journey: Journey) -> Procedure[Words | None]:
    """Checks that were rolled before it went this far stay as they fell, so the table is told."""
    mover = journey.mover
    before, feet = _feet_tumbled(mover), feet_along(journey.route)
    yield mover.is_marked(TUMBLING, numbers=(feet,))
    passes_the_half = 0 < 2 * before <= mover.stats.speed < 2 * (before + feet)
    is_news = passes_the_half and mover.marks(TUMBLED)
    return words("move.tumbles_far", who=mover, feet=before + feet) if is_news else None


def move(attempt: Attempt) -> Procedure[Outcome]:
    mover = attempt.actor
    may_be_torn_away = attempt.flag(SEEN) and not _carries_off_all_that_it_holds(attempt)
    if may_be_torn_away and (ruling := (yield from dragged_off(mover, attempt.path[-1]))):
        return ruling
    if mode_of(attempt) == "forced":
        return (yield from _be_moved(attempt))
    if attempt.flag(SEEN) and any(member.marks(HALTED) for member in with_mount(mover)):
        return Outcome(words("move.refused.halted", who=mover), False)
    if attempt.flag(SEEN) and mover.is_(Condition.PRONE):
        if not (yield from _stands_first(attempt)):
            attempt = attempt.with_options({"mode": "crawl"})
        elif mover.is_(Condition.PRONE):
            return Outcome(words("stand.stays_down", who=mover), False)

    lost_charge = yield from _meet_the_terrain(attempt)
    if attempt.flag(SEEN) and mode_of(attempt) == "walk":
        for ability in (mover.mount or mover).abilities:
            if ability.explains_a_move and (
                outcome := (yield from ability.explains_a_move(attempt))
            ):
                return outcome
    if (yield from _turns_out_a_charge(attempt)):
        attempt = attempt.with_options({"mode": "charge"})

    mode = mode_of(attempt)
    if too_far := mode == "crawl" and len(attempt.path) > 1 and not attempt.anyway:
        attempt = replace(attempt, path=attempt.path[:1])
    journey = journey_of(attempt)
    yield from _pay(attempt, journey)
    arrived = yield from travel(journey)
    if arrived and mode == "charge":
        arrived = yield from meet_the_charge(mover, journey.outcomes)
    is_counted = journey.tumbling and attempt.flag(SEEN)
    ending = (yield from _count_a_tumble(journey)) if is_counted else lost_charge
    if not arrived:
        if journey.outcomes and mover.has_the_turn and mode == "charge":
            yield mover.is_marked(Cost.CHARGE.value)  # A broken charge is spent.
        return Outcome(_story(journey, words("move.stopped", who=mover)), False)
    if too_far:
        return Outcome(_story(journey, words("move.crawls", who=mover)), False)
    return Outcome(_story(journey, ending), True)


def _be_moved(attempt: Attempt) -> Procedure[Outcome]:
    """It provokes nothing, but an effect's area does not care how a creature came into it."""
    mover, told = attempt.actor, list[Outcome]()
    for other in mover.fight:
        explain(mover, other, why_not_watching(other, mover) or words("no_aoo.repositioned"))
    if areas_in(mover.fight) and not attempt.flag(ASIDE):
        for start, end in pairwise([(mover.mount or mover).position, *attempt.path]):
            if (yield from is_seized_on_entering(mover, start, end, told)):
                return Outcome(story_of(told), False)
    yield from carry(mover, attempt.path[-1])
    return Outcome(story_of(told))


def _meet_the_terrain(attempt: Attempt) -> Procedure[Words | None]:
    """A declared charge that is dragged into difficult terrain is only a move, and is told so."""
    mover = attempt.actor
    if attempt.text(MODE) == "charge" or not _enters_difficult_terrain(attempt):
        return None
    was_charging = attempt.flag(SEEN) and mode_of(attempt) == "charge"
    if not mover.marks(HAMPERED):
        yield mover.is_marked(HAMPERED)
    if not was_charging:
        return None
    yield from mover.forgets("declared charge")
    yield from mover.forgets(CHARGED)
    return words("move.loses_its_charge", who=mover)


def _carries_off_all_that_it_holds(attempt: Attempt) -> bool:
    """It holds with one limb alone, so a drag in its own turn is a move like any other."""
    mover = attempt.actor
    is_its_own_move = mover.has_the_turn and mode_of(attempt) != "forced"
    return is_its_own_move and bool(dangling_from(mover)) and not any(_held_in_place(mover))


def _story(journey: Journey, ending: Words | None) -> Words | None:
    last = journey.outcomes[-1].words if journey.outcomes else None
    if last and ending:
        return words("and", first=last, second=ending)
    if len(journey.outcomes) > 1 or (journey.tumbling and not last and not ending):
        return words("move.gets_through", who=journey.mover)
    return ending or last


def _stands_first(attempt: Attempt) -> Procedure[bool]:
    mover = attempt.actor
    question = words("move.ask.stand", who=mover)
    far = len(attempt.path) > 1 and mode_of(attempt) != "crawl"
    if not (
        yield from agrees(mover, "stand_first", question, while_=lambda: far and mover.can_attack)
    ):
        return False
    yield from spend(mover, Cost.MOVE)
    with mover.fight.part("stand"):
        yield note("text", text=(yield from stand(attempt.with_options({"grant": ""}))).words)
    return True


def _turns_out_a_charge(attempt: Attempt) -> Procedure[bool]:
    """A drag that looks like a charge is asked about, if a foe could strike at one."""
    mover = attempt.actor
    if not (attempt.flag(SEEN) and mode_of(attempt) == "walk") or mover.marks(TRAVELLED):
        return False
    start, end = (mover.mount or mover).position, attempt.path[-1]

    def matters() -> bool:
        with mover.imagined_at(end):
            if not foes_ready_for(mover):
                return False
            closes = any(foe.is_enemy_of(mover) and threatens(mover, foe) for foe in mover.fight)
        is_straight = feet_along([start, *attempt.path]) == feet_along([start, end]) >= 2 * FEET
        return closes and is_straight and not any(_mode_refusals(mover, "charge"))

    question = words("move.ask.charge", who=mover)
    return matters() and (
        yield from agrees(mover, "charge", question, while_=matters, default=False)
    )


def _cost(attempt: Attempt) -> Cost:
    if _is_five_foot_step(attempt):
        return Cost.FREE
    return _cost_of_mode(attempt.actor, mode_of(attempt))


def _cost_of_mode(mover: Combatant, mode: str) -> Cost:
    match mode:
        case "withdraw":
            return Cost.STANDARD if has_one_action_only(mover) else Cost.FULL_ROUND
        case "charge":
            return Cost.CHARGE
        case "forced":
            return Cost.FREE
    return Cost.MOVE


def _pay(attempt: Attempt, journey: Journey) -> Procedure[None]:
    """A move that was only seen may be one of several drags of the same move action."""
    mover, mode, cost = attempt.actor, mode_of(attempt), _cost(attempt)
    if journey.five_foot_step:
        left = journey.route[0]
        off_grid = [round(part * UNIT) for part in left.off_grid or ()]
        yield mover.is_marked(STEPPED, numbers=(*left.at, actions_spent(mover), *off_grid))
        return
    yield from mover.forgets(STEPPED)
    if mode == "charge" or (attempt.flag(SEEN) and cost is Cost.MOVE):
        marks = [MOVED, *[CHARGED] * (mode == "charge")]
    elif attempt.flag(SEEN):
        marks = [cost.value]
    else:
        marks = []
        yield from spend(mover, cost)
    if attempt.flag(SEEN) and mode in DECLARED:
        marks.append(f"declared {mode}")
    yield from (mover.is_marked(kind) for kind in (*marks, TRAVELLED) if not mover.marks(kind))


def _mode_refusals(mover: Combatant, mode: str) -> Refusals:
    yield from refused_by_abilities(mode, mover)
    if too_late := _why_too_late(mover, mode):
        yield too_late
    if mode == "withdraw" and mover.is_(Condition.BLINDED):
        yield words("refused.unable", who=mover, condition=words("condition.blinded"))


def refusals(attempt: Attempt) -> Refusals:
    mover, mode = attempt.actor, mode_of(attempt)
    if not attempt.path:
        yield Firmly(words("move.refused.no_path"))
    if attempt.text(MODE) == "charge" and _enters_difficult_terrain(attempt):
        reason = words("refused.charge_in_terrain", who=mover)
        yield Firmly(reason) if attempt.flag(SEEN) else reason
    if attempt.flag(SEEN) and attempt.text(MODE) != "walk":
        yield from (r if isinstance(r, Firmly) else Firmly(r) for r in _mode_refusals(mover, mode))
    if mode == "forced" or attempt.flag(SEEN):
        return
    yield from _mode_refusals(mover, mode)
    yield from rooted(mover)
    for step in mover.marks(STEPPED):  # Only a move that follows at once can take the step in.
        if mode not in ("walk", "tumble") or step.numbers[2:3] != (actions_spent(mover),):
            yield words("move.refused.stepped", who=mover)
    if (mover.mount or mover).is_(Condition.PRONE) != (mode == "crawl"):
        key = "stand.refused.not_prone" if mode == "crawl" else "move.refused.prone"
        yield words(key, who=mover)
    if mode == "crawl" and len(attempt.path) > 1:
        yield words("move.refused.crawl")

    def lets_it_by(other: Combatant, stops: bool) -> bool:
        """It may pass through allies, but not stop among them; through foes it must tumble."""
        return not stops and (mode == "tumble" or other.is_ally_of(mover))

    yield from obstacles(mover, attempt.path, lets_it_by)


def _held_in_place(mover: Combatant) -> Refusals:
    for member in with_mount(mover):
        if member.partners != dangling_from(member) or grips_on(member):
            yield words("move.refused.held", who=member)


def rooted(mover: Combatant) -> Refusals:
    """Why it, or its mount or its rider, cannot leave the spot."""
    yield from _held_in_place(mover)
    for member in with_mount(mover):
        if member.marks(HALTED):
            yield words("move.refused.halted", who=member)


def obstacles(
    mover: Combatant, path: Sequence[Position], lets_it_by: Callable[[Combatant, bool], bool]
) -> Refusals:
    """`lets_it_by` is given each creature in the way, and whether the path stops there."""
    spaces = [mover.space, *(Space.of(position, mover.space.span) for position in path)]
    if steps_between((mover.mount or mover).position, path[0]) > 1:
        yield words("move.refused.gap", who=mover)
    for before, after in pairwise(spaces):
        if walled_off(before, after, mover.fight.walls):
            yield words("move.refused.wall")
        for other in occupants(after, mover, [*with_mount(mover), *dangling_from(mover)]):
            if not lets_it_by(other, after is spaces[-1]):
                yield words("move.refused.occupied", target=other)


def declare(attempt: Attempt) -> Procedure[Outcome]:
    """Say beforehand what this turn's movement will be."""
    mover, mode = attempt.actor, attempt.text(DECLARING)
    for said in DECLARED:
        yield from mover.forgets(f"declared {said}")
    yield mover.is_marked(f"declared {mode}")
    if mode == "charge" and not mover.marks(CHARGED):
        yield mover.is_marked(CHARGED)
    return Outcome(words(f"move.declares.{mode}", who=mover))


def _declare_refusals(attempt: Attempt) -> Refusals:
    mover = attempt.actor
    if not mover.has_the_turn:
        yield Firmly(words("refused.not_its_turn", who=mover))
    if mover.holds:
        yield words("move.refused.held", who=mover)
    if attempt.text(DECLARING) == "withdraw" and mover.marks(TRAVELLED):
        yield words("move.refused.already_moved", who=mover)
    yield from _mode_refusals(mover, attempt.text(DECLARING))


DECLARING = ActOption("mode", str, DECLARED)
_DECLARATIONS = tuple(Variant(words(f"move.mode.{mode}"), {"mode": mode}) for mode in DECLARED)

ENTRIES = (
    Topic("stand_first"),
    Topic("charge", ("no", "yes")),
    Maneuver(
        "move",
        move,
        refusals,
        _cost,
        Aim.SELF,
        (MODE, SEEN, ASIDE),
        shown=Shown.NEVER,
        second_thoughts=_DECLARATIONS,
        is_action=lambda attempt: mode_of(attempt) != "forced",
        pays_late=True,
        needs_path=True,
        already_done=lambda attempt: carrying(attempt.actor, attempt.path[-1]),
        has_odds=False,
    ),
    Maneuver(
        "declare",
        declare,
        _declare_refusals,
        Cost.FREE,
        Aim.SELF,
        (DECLARING,),
        shown=Shown.IF_LEGAL,
        order=70,
        variants=lambda _: _DECLARATIONS,
        has_odds=False,
    ),
)
