"""Black tentacles: they grapple everything in a 20-foot spread, and crush what they hold."""

from ...maneuvers.effects.spell import Caster, Spell, Use, entries_of, use
from ...model.modifiers import modifiers
from ...model.size import Size


def _tentacles(caster: Caster) -> Use:
    """They are Large, with Strength 19, and need no touch attack."""
    check = modifiers(caster_level=caster.level, strength=4, size=4)
    return use(Size.LARGE, check, damage="1d6+4", seizes_gently=True)


ENTRIES = entries_of(
    Spell(
        "Black Tentacles",
        {"hold": _tentacles},
        radius=20,
        redirection=None,
        uses_key_ability=False,
        not_played=("Half speed among the tentacles",),
    )
)
