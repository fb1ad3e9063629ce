"""Stand Still: an AoO at a moving foe deals no damage, and halts it unless it makes a save."""

from ...combat.attack import try_to_hit
from ...combat.checks import dc, reflex_save
from ...combat.damage import roll_without_harm
from ...combat.openings import attacks_for
from ...combat.placing import with_mount
from ...combat.turns import HALTED
from ...engine.steps import Outcome, Procedure
from ...entries.ability import Ability
from ...entries.maneuver import Attempt, Firmly, Maneuver, Refusals, Shown
from ...entries.topic import AOO
from ...model.modifiers import modifiers
from ...model.words import words

STAND_STILL = "stand still"


def stand_still(attempt: Attempt) -> Procedure[Outcome]:
    """The DC is 10 + the damage roll. A rider and its mount halt together."""
    guard, mover = attempt.actor, attempt.target
    blow = yield from try_to_hit(attempt, attacks_for(guard, mover, granted=True)[0])
    if isinstance(blow, Outcome):
        return blow
    needed = modifiers(dc=10, damage_roll=(yield from roll_without_harm(blow)))
    if (yield from reflex_save(mover, dc(needed, guard))):
        return Outcome(words("stand_still.fails", who=guard, target=mover), False)
    yield from (member.is_marked(HALTED) for member in with_mount(mover))
    return Outcome(words("stand_still.halts", who=guard, target=mover), True)


def refusals(attempt: Attempt) -> Refusals:
    if not attempt.reaction:
        yield Firmly(words("stand_still.refused.only_an_aoo"))


ENTRIES = (
    Ability(STAND_STILL, "feat"),
    Maneuver(
        "stand-still",
        stand_still,
        refusals,
        needs=STAND_STILL,
        shown=Shown.NEVER,
        order=12,
        answers=(AOO,),
        answers_only_movement=True,
    ),
)
