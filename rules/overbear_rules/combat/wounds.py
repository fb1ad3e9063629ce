"""Taking damage, and the state that it leaves a creature in."""

from ..engine.damage import CreatureDamage, Injury
from ..engine.fight import Combatant
from ..engine.steps import Procedure, note
from ..model.conditions import DOWN
from ..model.conditions import Condition as C
from ..model.words import words
from .conditions import end
from .holds import slump_from_its_holds
from .passengers import is_inside
from .weapons import drop, is_fastened

_WORST_FIRST = (C.DEAD, C.DYING, C.UNCONSCIOUS, C.DISABLED, C.STAGGERED)
_ENDED_BY_DEATH = frozenset({C.DYING, C.UNCONSCIOUS, C.HELPLESS, C.DISABLED, C.STAGGERED})


def take(damage: CreatureDamage) -> Procedure[Injury]:
    victim = damage.victim
    before = victim.conditions_from_wounds
    if not (injury := (yield from damage)):
        return injury
    victim.times_hurt += 1
    yield from show_the_wound(victim, before, was_up=not victim.is_any(DOWN))
    return injury


def show_the_wound(victim: Combatant, before: frozenset[C], was_up: bool) -> Procedure[None]:
    """Bring its conditions into line with a new wound. Its older wounds gave it `before`."""
    after = victim.conditions_from_wounds
    if not was_up:
        after -= {C.STAGGERED}
    news = next((c for c in _WORST_FIRST if c in after), None)
    if news and not victim.is_(news):
        yield note("wounds.now", who=victim, condition=words(f"condition.{news}"))
    if C.DEAD in after:
        yield from map(victim.is_no_longer, sorted(_ENDED_BY_DEATH))
    else:
        yield from end(victim, sorted(before - after))
    yield from map(victim.becomes, sorted(after))
    if was_up and victim.is_any(DOWN):
        yield from collapse(victim)


def collapse(victim: Combatant) -> Procedure[None]:
    """The unconscious and the dead fall prone, drop what they hold, and hold no one."""
    yield victim.is_no_longer(C.STAGGERED)
    yield victim.becomes(C.PRONE)
    if (held := victim.weapon_in_hand) and not (is_fastened(victim, held) or is_inside(victim)):
        yield drop(victim, held)
    yield from slump_from_its_holds(victim)
