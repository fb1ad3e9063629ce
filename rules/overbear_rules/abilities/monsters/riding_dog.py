"""A riding dog that is trained for war trips with its bite, as a wolf does."""

from dataclasses import replace

from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure
from ...entries.ability import Ability
from ...entries.maneuver import Shown
from ...model.particulars import YES_OR_NO, Particular
from ...model.stats import Attack
from .free_trip import FREE_TRIP, cannot_trip_with, offer_trip

RIDING_DOG = "riding dog"
TRAINED = Particular(RIDING_DOG, "trained", YES_OR_NO, "no")


def _trained_bite(dog: Combatant) -> Attack | None:
    """None too if the bite trips already, which then needs nothing from here."""
    bites = (a for a in dog.stats.attacks if a.goes_by("bite") and not a.free_trip)
    return next(bites, None) if dog.has(RIDING_DOG) and TRAINED.of(dog.stats) else None


def _after_a_bite(dog: Combatant, target: Combatant, attack: Attack) -> Procedure[Outcome | None]:
    bite = _trained_bite(dog)
    trips = bite is not None and bite.id == attack.id
    return offer_trip(dog, target, replace(attack, free_trip=trips))


ENTRIES = (
    Ability(RIDING_DOG, "trait", particulars=(TRAINED,), after_hit=_after_a_bite),
    replace(
        FREE_TRIP,
        refusals=lambda attempt: cannot_trip_with(_trained_bite(attempt.actor), attempt),
        applies=lambda dog, _: _trained_bite(dog) is not None,
        needs=RIDING_DOG,
        shown=Shown.LEAD,
        follows_hit_with=lambda attack: attack.goes_by("bite"),
    ),
)
