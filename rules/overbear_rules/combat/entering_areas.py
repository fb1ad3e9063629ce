"""An effect that fills an area goes for whoever comes into it, by whatever means."""

from collections.abc import Mapping

from ..engine.fight import Combatant, Fight
from ..engine.steps import Outcome, Procedure, note
from ..grid.space import Space
from ..model.creature import Mark, Position
from ..model.effects import Effect
from .effects import cannot_hold, covers, hold, lasting_in
from .grips import is_gripped_by
from .placing import carry, with_mount

MET = "met an area"
"""In this act it has been gone for by the `other`'s area, whose center the numbers are."""


def areas_in(fight: Fight) -> list[tuple[Mark, Effect]]:
    return [(mark, effect) for _, mark, effect in lasting_in(fight) if effect.radius]


def _leads_into(effect: Effect, mover: Combatant, start: Position, end: Position) -> bool:
    was_within, is_within = (
        covers(effect, Space.of(place, mover.space.span), place.elevation) for place in (start, end)
    )
    return is_within and not was_within


def _go_for(member: Combatant, mark: Mark, effect: Effect) -> Procedure[list[Outcome]]:
    if member.hidden or is_gripped_by(member, effect) or any(cannot_hold(effect, member)):
        return []
    with member.fight.part("effect", member):
        yield note("effect.enters", who=member, name=effect.name)
        return [(yield from hold(effect, member, mark.due))]


def is_seized_on_entering(
    mover: Combatant, start: Position, end: Position, told: list[Outcome]
) -> Procedure[bool]:
    """This is for one step of a way. Whatever happens on it is added to `told`."""
    party = with_mount(mover)
    for mark, effect in areas_in(mover.fight):
        if _leads_into(effect, mover, start, end):
            yield from carry(mover, end)
            for member in party:
                told += yield from _go_for(member, mark, effect)
                if not _has_met(member, effect):
                    yield member.is_marked(MET, other=mover.fight[effect.source], numbers=effect.at)
            if any(is_gripped_by(member, effect) for member in party):
                return True
    return False


def _has_met(member: Combatant, effect: Effect) -> bool:
    return any((m.other, m.numbers) == (effect.source, effect.at) for m in member.marks(MET))


def seize_those_who_have_landed(
    fight: Fight, started_at: Mapping[Combatant, Position]
) -> Procedure[list[Outcome]]:
    """As an act ends, go for whoever it has thrown, flung or carried in."""
    told: list[Outcome] = []
    for one, start in started_at.items():
        has_moved = one.position is not start and one.position != start
        for mark, effect in areas_in(fight) if has_moved else ():
            if _leads_into(effect, one, start, one.position) and not _has_met(one, effect):
                told += yield from _go_for(one, mark, effect)
        if one.all_marks:
            yield from one.forgets(MET)
    return told
