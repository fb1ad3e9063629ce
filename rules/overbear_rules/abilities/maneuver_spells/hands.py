"""The forceful, grasping and crushing hands: Large, and at one foe in every round."""

from functools import partial

from ...maneuvers.effects.spell import Caster, Spell, Use, entries_of, use
from ...model.modifiers import modifiers
from ...model.size import Size

_NOT_PLAYED = ("Spell resistance", "Attacks on the hand", "The hand's cover")


def _push(strength: int, _: Caster) -> Use:
    """A hand always has the bonus of a charge."""
    return use(Size.LARGE, modifiers(strength=strength, size=4, charging=2))


def _grasp(strength: int, damage: str, caster: Caster) -> Use:
    own = modifiers(caster_level=caster.level, key_ability=caster.modifier, strength=strength)
    check, touch = own + modifiers(size=4), own + modifiers(size=-1)
    return use(Size.LARGE, check, touch=touch, unerring=True, damage=damage)


_hand = partial(Spell, not_played=_NOT_PLAYED)
_HANDS = (
    _hand("Forceful Hand", {"push": partial(_push, 8)}, uses_key_ability=False),
    _hand("Grasping Hand", {"hold": partial(_grasp, 10, ""), "push": partial(_push, 10)}),
    _hand("Crushing Hand", {"hold": partial(_grasp, 12, "2d6+12"), "push": partial(_push, 12)}),
)

ENTRIES = tuple(entry for hand in _HANDS for entry in entries_of(hand))
