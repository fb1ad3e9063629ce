"""Taking damage, and the state that it leaves a creature in."""

from ..engine.fight import Fighter
from ..engine.harm import Wounding
from ..engine.steps import Procedure, note
from ..model.conditions import DOWN
from ..model.conditions import Condition as C
from ..model.health import conditions_of
from ..model.words import words
from .holds import leave_every_hold
from .weapons import drop, is_fastened

_WORST_FIRST = (C.DEAD, C.DYING, C.UNCONSCIOUS, C.DISABLED, C.STAGGERED)
_ENDED_BY_DEATH = frozenset({C.DYING, C.UNCONSCIOUS, C.HELPLESS, C.DISABLED, C.STAGGERED})


def take(wounding: Wounding) -> Procedure[bool]:
    """Whether it hurt."""
    victim = wounding.victim
    before = conditions_of(victim.now.health, victim.stats)
    if not (yield from wounding):
        return False
    victim.times_hurt += 1
    after = conditions_of(victim.now.health, victim.stats)
    was_up = not victim.is_any(DOWN)
    if not was_up:
        after -= {C.STAGGERED}
    news = next((c for c in _WORST_FIRST if c in after), None)
    if news and not victim.is_(news):
        yield note("wounds.now", who=victim, condition=words(f"condition.{news}"))
    over = _ENDED_BY_DEATH if C.DEAD in after else before - after
    yield from map(victim.is_no_longer, sorted(over))
    yield from map(victim.becomes, sorted(after))
    if was_up and victim.is_any(DOWN):
        yield from collapse(victim)
    return True


def collapse(victim: Fighter) -> Procedure[None]:
    """The unconscious and the dead fall prone, drop what they hold, and hold no one."""
    yield victim.is_no_longer(C.STAGGERED)
    yield victim.becomes(C.PRONE)
    if (held := victim.weapon_in_hand) and not is_fastened(victim, held):
        yield drop(victim, held)
    yield from leave_every_hold(victim)
