"""What some creatures could never do, for want of hands or of wits.

A sheet has no field for hands, so they are judged by the creature's type. The GM may allow the act.
"""

from ..engine.fight import Combatant
from ..entries.maneuver import Shown
from ..model.stats import CreatureType
from ..model.words import Words, words

_BEASTS = (CreatureType.ANIMAL, CreatureType.MAGICAL_BEAST, CreatureType.OOZE, CreatureType.VERMIN)
_ANIMAL_WITS = 2

SPELLCASTER = "spellcaster"
"""The trait of a creature that has a spell or a spell-like ability."""


def lacks_hands(creature: Combatant) -> Words | None:
    """A beast that carries a weapon has some way to hold it."""
    if creature.stats.type not in _BEASTS or any(item.weapon for item in creature.items):
        return None
    return words("refused.no_hands", who=creature)


def lacks_wits(creature: Combatant) -> Words | None:
    if (creature.stats.intelligence or 0) > _ANIMAL_WITS:
        return None
    return words("refused.no_wits", who=creature)


def lacks_hands_or_wits(creature: Combatant) -> Words | None:
    return lacks_hands(creature) or lacks_wits(creature)


def shown_to_casters(creature: Combatant) -> Shown:
    return Shown.IF_LEGAL if creature.has(SPELLCASTER) else Shown.NEVER
