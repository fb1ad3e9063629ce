"""Being held by an effect. The victim alone bears the mark, since the effect is no creature.

Spells are written for the SRD's grapple, so under either set of rules it counts as grappling.
"""

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, note
from ..entries.marks import Timer
from ..model.conditions import Condition
from ..model.creature import GRIPPED, Mark, Square
from ..model.effects import Effect
from ..model.words import Words, words
from .conditions import lift

PINNED_BY_AN_EFFECT = "pinned by an effect"


def grips_on(victim: Combatant) -> list[Effect]:
    return [mark.effect for mark in victim.marks(GRIPPED) if mark.effect]


def is_gripped_by(victim: Combatant, effect: Effect) -> bool:
    return any(own.id == effect.id for own in grips_on(victim))


def loosen(victim: Combatant, effect: Effect | None = None) -> Procedure[None]:
    """End one effect's hold and its pin, or every effect's."""
    marks = [*victim.marks(PINNED_BY_AN_EFFECT), *victim.marks(GRIPPED)]
    return lift(victim, [m for m in marks if not effect or (m.effect and m.effect.id == effect.id)])


def square_held_in(victim: Combatant) -> Square | None:
    squares = (mark.numbers for mark in victim.marks(GRIPPED))
    return next(((square[0], square[1]) for square in squares if len(square) == 2), None)


def slip_if_moved(victim: Combatant) -> Procedure[None]:
    """An effect's hold ends when its victim has been thrown or carried from its square."""
    if square_held_in(victim) not in (None, victim.position.at):
        names = [effect.name for effect in grips_on(victim)]
        yield from loosen(victim)
        yield from (note("text", text=is_free_of(victim, name)) for name in names)


def _wears_off(victim: Combatant, mark: Mark) -> Procedure[Outcome]:
    yield from loosen(victim, mark.effect)
    return Outcome(is_free_of(victim, mark.effect.name if mark.effect else ""))


def is_free_of(victim: Combatant, name: str) -> Words:
    return words("effect.free", who=victim, name=name)


def pin_ends(victim: Combatant, _: Mark) -> Procedure[Outcome]:
    yield from ()
    return Outcome(words("grapple.pin_ends", target=victim))


ENTRIES = (Timer(GRIPPED, _wears_off), Timer(PINNED_BY_AN_EFFECT, pin_ends, (Condition.PINNED,)))
