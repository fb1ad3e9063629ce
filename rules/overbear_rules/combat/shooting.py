"""A ranged attack from outside a grapple strikes a grappler at random."""

from ..engine.contests import OneIn
from ..engine.fight import Combatant
from ..engine.steps import Procedure
from ..model.words import words
from .holds import is_grappling, whole_grapple
from .passengers import is_inside


def grapplers_in_the_line_of_fire(target: Combatant, shooter: Combatant) -> list[Combatant]:
    """The target first. One that holds with a single limb is not itself in the grapple."""
    knot = whole_grapple(target)
    if shooter in knot or not is_grappling(target):
        return [target]
    return [target, *(other for other in knot[1:] if is_grappling(other) and not is_inside(other))]


def whom_it_flies_at(target: Combatant, shooter: Combatant) -> Procedure[Combatant]:
    """Each in turn has one chance in as many as are left, which makes all equally likely."""
    *others, last = grapplers = grapplers_in_the_line_of_fire(target, shooter)
    for passed, grappler in enumerate(others):
        text = words("attack.which_grappler", who=grappler)
        if (yield from OneIn(f"grappler:{grappler.id}", text, len(grapplers) - passed)):
            return grappler
    return last
