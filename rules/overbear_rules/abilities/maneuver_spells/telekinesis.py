"""Telekinesis: one maneuver a round, at the caster's own size, for as long as it concentrates."""

from functools import partial

from ...entries.maneuver import Cost
from ...maneuvers.effects.spell import LONG_RANGE, Caster, Spell, Use, entries_of, use
from ...model.modifiers import Modifier, Modifiers, modifiers
from ...model.size import SIZES

_use = partial(use, repeats=False, concentration=True)


def _as_strength(caster: Caster) -> Modifiers:
    return modifiers(key_ability=caster.modifier, size=SIZES[caster.stats.size].special)


def _to_hit(caster: Caster, **skill: int) -> Modifiers:
    aim = modifiers(key_ability=caster.modifier, size=SIZES[caster.stats.size].attack)
    return tuple(Modifier(*part) for part in skill.items()) + aim + caster.spirits


def _trip(caster: Caster) -> Use:
    """Caster level stands in for base attack only in a disarm and a grapple."""
    touch = _to_hit(caster, base_attack=caster.stats.base_attack)
    return _use(caster.stats.size, _as_strength(caster) + caster.spirits, touch=touch)


def _push(caster: Caster) -> Use:
    return _use(caster.stats.size, _as_strength(caster) + caster.spirits)


def _disarm(caster: Caster) -> Use:
    return _use(caster.stats.size, _to_hit(caster, caster_level=caster.level))


def _grapple(caster: Caster) -> Use:
    """Fear and sickness enter no grapple check."""
    check = modifiers(caster_level=caster.level) + _as_strength(caster)
    return _use(caster.stats.size, check, touch=_to_hit(caster, caster_level=caster.level))


ENTRIES = entries_of(
    Spell(
        "Telekinesis",
        {"trip": _trip, "push": _push, "disarm": _disarm, "hold": _grapple, "pin": _grapple},
        range=LONG_RANGE,
        redirection=Cost.STANDARD,
        not_played=("Spell resistance", "Concentration checks"),
    )
)
