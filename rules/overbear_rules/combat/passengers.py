"""What follows from being carried in a hold, as the swallowed and the attached are."""

from ..engine.fight import Combatant
from ..entries.hold import HoldKind
from ..entries.maneuver import Attempt, Refusals
from ..model.creature import Hold
from ..model.words import words

_FREE = HoldKind("")


def kind_of(hold: Hold, either: Combatant) -> HoldKind:
    """A kind that the rulebook does not know leaves its passenger only a way out."""
    known = either.fight.rulebook.hold_kinds
    return known.get(hold.kind) or HoldKind(hold.kind, ("break", "release"))


def carried_as(combatant: Combatant) -> HoldKind:
    """The kind of hold in which it is a passenger. For any other creature, a kind with no name."""
    for hold in combatant.holds:
        if hold.carrier:
            return kind_of(hold, combatant)
    return _FREE


def carrier_of(passenger: Combatant) -> Combatant | None:
    for hold in passenger.holds:
        if hold.carrier:
            return passenger.fight.combatants.get(hold.carrier)
    return None


def passengers_of(carrier: Combatant, kind: str = "") -> list[Combatant]:
    """All of them, or those in one kind of hold."""
    ids = [
        hold.passenger
        for hold in carrier.all_holds
        if hold.carrier == carrier.id and kind in ("", hold.kind)
    ]
    return [other for other in carrier.fight if other.id in ids] if ids else []


def is_inside(combatant: Combatant) -> bool:
    return bool(combatant.holds) and carried_as(combatant).inside


def shut_off(one: Combatant, other: Combatant) -> bool:
    """Whether the body of a third creature is between the two."""
    if not (is_inside(one) or is_inside(other)):
        return False
    return carrier_of(one) is not other and carrier_of(other) is not one


def shields(holder: Combatant, attacker: Combatant) -> Combatant | None:
    """The creature that takes half of this attacker's blows to the holder, if any does."""
    sharing = (p for p in passengers_of(holder) if carried_as(p).shares_blows)
    return next((passenger for passenger in sharing if passenger is not attacker), None)


def refused_by_carrying(attempt: Attempt) -> Refusals:
    actor, target, verb = attempt.actor, attempt.aimed_at, attempt.maneuver.verb
    if carrier := carrier_of(actor):
        kind = carried_as(actor)
        if verb not in kind.passenger_may or target not in (None, carrier):
            key = "carried.refused.clinging" if kind.clings else "carried.refused.engulfed"
            yield words(key, who=actor, other=carrier)
    if target and is_inside(target) and (carrier := carrier_of(target)):
        reaches_in = carrier is actor and verb in carried_as(target).holder_may
        if not reaches_in and carrier_of(actor) is not target:
            yield words("carried.refused.inside", target=target, other=carrier)
