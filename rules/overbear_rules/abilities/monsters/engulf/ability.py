"""The ability itself, and how a cube that is dragged over its foes comes to use it."""

from ....combat.turns import STEPPED, spend, why_too_late
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure, agrees
from ....entries.ability import Ability, Deed
from ....entries.maneuver import Attempt, Cost, Refusals
from ....entries.topic import Topic
from ....grid.space import Space
from ....model.words import words
from .common import ACID, BY, DAMAGE, ENGULF, HAS_ENGULFED, LARGEST, PARALYSIS_DC, SAVE_DC
from .moving import covered_in, engulf, too_far


def _no_slam(monster: Combatant, deed: Deed) -> Refusals:
    if deed.verb == "attack" and deed.actor is monster and monster.marks(HAS_ENGULFED):
        yield words("engulf.refused.no_slam", who=monster)


def _when_dragged(attempt: Attempt) -> Procedure[Outcome | None]:
    """Its owner is asked whether a drag over a foe engulfs it. If that would break a rule, the
    question says so, and no standing answer settles it."""
    cube = attempt.actor

    def moves_over_a_foe() -> bool:
        spaces = (Space.of(position, cube.space.span) for position in attempt.path)
        covered = (victim for space in spaces for victim in covered_in(space, cube))
        return cube.can_attack and not cube.holds and any(map(cube.is_enemy_of, covered))

    if BY.of(cube.stats) != "moving" or not moves_over_a_foe():
        return None
    topic, question = "engulf", words("engulf.ask.drag", who=cube)
    is_under_way = bool(cube.marks(HAS_ENGULFED))
    too_late = None if is_under_way else why_too_late(cube, Cost.STANDARD)
    if objection := too_late or next(too_far(cube, [cube.position, *attempt.path]), None):
        topic, question = "engulf_anyway", words("engulf.ask.anyway", reason=objection)
    if not (
        yield from agrees(cube, topic, question, while_=moves_over_a_foe, default=not objection)
    ):
        return None
    if not is_under_way:
        yield from spend(cube, Cost.STANDARD)
        yield from cube.forgets(STEPPED)
    return (yield from engulf(attempt))


ENTRIES = (
    Ability(
        ENGULF,
        "trait",
        particulars=(BY, LARGEST, SAVE_DC, DAMAGE, ACID, PARALYSIS_DC),
        refuses=_no_slam,
        explains_a_move=_when_dragged,
    ),
    Topic("engulf", needs=ENGULF),
)
