"""A move from its start to its end, whether it is asked for or was seen on the table."""

from dataclasses import replace
from itertools import pairwise

from ...combat.charging import foes_ready_for, meet_the_charge
from ...combat.dragging import dragged_off
from ...combat.entering_areas import areas_in, is_seized_on_entering
from ...combat.holds import dangling_from
from ...combat.movement import TUMBLED, Journey, travel
from ...combat.opportunity import explain, why_not_watching
from ...combat.placing import carry, carrying, with_mount
from ...combat.threat import threatens
from ...combat.turns import (
    CHARGED,
    HALTED,
    HAMPERED,
    MOVED,
    STEPPED,
    TRAVELLED,
    actions_spent,
    spend,
)
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, agrees, note, story_of
from ...entries.maneuver import SEEN, Aim, Attempt, Cost, Maneuver, Shown
from ...entries.topic import Topic
from ...grid.space import feet_along
from ...model.conditions import Condition
from ...model.creature import Position
from ...model.situation import FEET, UNIT
from ...model.words import Words, words
from ..stand import stand
from .declare import DECLARATIONS
from .modes import (
    ASIDE,
    DECLARED,
    MODE,
    cost_of_mode,
    enters_difficult_terrain,
    is_five_foot_step,
    is_only_a_step,
    mode_of,
    mode_refusals,
)
from .refusals import held_in_place, refusals

TUMBLING = "tumbling"
"""It was seen to tumble this many feet."""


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
    is_a_step = is_five_foot_step(attempt)
    how = "terrain" if not is_a_step and is_only_a_step(attempt) else mode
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
    if attempt.text(MODE) == "charge" or not enters_difficult_terrain(attempt):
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
    return is_its_own_move and bool(dangling_from(mover)) and not any(held_in_place(mover))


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
        return closes and is_straight and not any(mode_refusals(mover, "charge"))

    question = words("move.ask.charge", who=mover)
    return matters() and (
        yield from agrees(mover, "charge", question, while_=matters, default=False)
    )


def _cost(attempt: Attempt) -> Cost:
    if is_five_foot_step(attempt):
        return Cost.FREE
    return cost_of_mode(attempt.actor, mode_of(attempt))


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
        second_thoughts=DECLARATIONS,
        is_action=lambda attempt: mode_of(attempt) != "forced",
        pays_late=True,
        needs_path=True,
        already_done=lambda attempt: carrying(attempt.actor, attempt.path[-1]),
        has_odds=False,
    ),
)
