"""Leaving hit points uncounted while nothing can turn on them.

Adding up the ways in which thirty blows can fall is most of the work of some odds. But blows change
nothing for a creature that is dead already, or that would be well even if each did its worst.
"""

from ..model.conditions import Condition
from ..model.damage import Harm
from ..model.health import usual_conditions
from .damage import CreatureDamage
from .hit_points import HitPoints
from .state import health_of


class Recount(Exception):
    """Hit points that were left uncounted matter after all, so the search must begin again."""


class RoughCount:
    """It learns whose hit points matter, so each search that begins again gets further."""

    def __init__(self, in_use: bool) -> None:
        self._in_use = in_use
        self.recounts = 0
        """What was found before the latest may not be used again."""
        self._is_sturdy: dict[str, bool] = {}
        """Of each creature that has been struck, whether it has been sure to stay well so far."""

    def after(self, damage: CreatureDamage, worst: Harm, known: HitPoints) -> HitPoints | None:
        """What is known after a blow that need not be counted. None if it must be."""
        if not self._in_use:
            return None
        victim, health = damage.victim, health_of(damage.victim)
        if Condition.DEAD in victim.conditions_from_wounds:
            return known
        if not self._is_sturdy.get(victim.id, True):
            return None
        at_worst = damage.after(known.at_worst.get(victim.id, health), worst)
        was_left_uncounted = victim.id in self._is_sturdy
        self._is_sturdy[victim.id] = not usual_conditions(at_worst, victim.stats)
        if self._is_sturdy[victim.id]:
            return known._replace(at_worst={**known.at_worst, victim.id: at_worst})
        if was_left_uncounted:
            self.recounts += 1
            raise Recount
        return None

    def give_up(self) -> None:
        """This is for a procedure that asks about hit points, or changes them itself."""
        if self._in_use:
            self._in_use = False
            self.recounts += 1
            raise Recount
