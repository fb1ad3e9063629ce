"""Taking a passenger up, bringing it along, and setting it down."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from ..engine.fight import Combatant, Fight
from ..engine.steps import Note, Outcome, Procedure
from ..grid.space import overlap, squares_within
from ..model.conditions import DOWN, Condition
from ..model.creature import Footing, Hold, Position
from ..model.words import Words, words
from .falling import plummet, throw_riders
from .holds import dangling_from, form_hold, hold_between, leave_every_hold, let_go
from .passengers import carried_as, carrier_of, is_inside, kind_of, passengers_of
from .placing import in_contact, leave_the_saddle, step_away, trail_after


def take_up(holder: Combatant, held: Combatant, kind: str) -> Procedure[None]:
    """Make a hold of one of the rulebook's kinds, in place of any that the passenger is in."""
    clings, old = holder.fight.rulebook.hold_kinds[kind].clings, hold_between(holder, held)
    carrier, passenger = (held, holder) if clings else (holder, held)
    if passenger.footing.kind == "riding":
        yield from leave_the_saddle(passenger)
    yield from throw_riders(passenger)
    yield from leave_every_hold(passenger)
    for other in passengers_of(passenger):
        if other is carrier or carried_as(other).clings:
            yield from let_go(passenger, other)
    hold = Hold(holder.id, held.id, old.grab if old else "", kind=kind, carrier=carrier.id)
    yield from form_hold(holder.fight, hold)
    yield from _put_aboard(passenger, carrier)


def _put_aboard(
    passenger: Combatant, carrier: Combatant, by: tuple[int, int] = (0, 0)
) -> Procedure[None]:
    """It is moved by so many squares, and then to the nearest place in the carrier's space."""
    x, y = passenger.position.at
    near = passenger.space.at((x + by[0], y + by[1]))
    square = squares_within(near, carrier.space)[0]
    there = (carrier.mount or carrier).position
    aboard = replace(there, at=square, footing=Footing(), flipped=near.flipped)
    yield passenger.goes_to_position(aboard)


def bring_along(
    fight: Fight, started_at: Mapping[Combatant, Position], actor: str
) -> Procedure[None]:
    """Passengers follow a carrier that has moved, and so do those that it holds with one limb."""
    acting = fight.combatants.get(actor)
    if acting and acting.holds and acting.position != started_at[acting]:
        yield from _carry_off_the_dangling(acting, started_at[acting])
    carriers = [c for c in fight if c.all_holds and (c.id == actor or c.position != started_at[c])]
    for carrier in carriers:
        (x, y), (from_x, from_y) = carrier.position.at, started_at[carrier].at
        for passenger in passengers_of(carrier):
            rode_all_the_way = passenger.position == started_at[passenger]
            by = (x - from_x, y - from_y) if rode_all_the_way else (0, 0)
            if carrier.position != started_at[carrier] or not in_contact(passenger, carrier):
                yield from _put_aboard(passenger, carrier, by)
                carriers += [passenger] * (passenger not in carriers)


def _carry_off_the_dangling(holder: Combatant, start: Position) -> Procedure[None]:
    """They rise and sink with a flyer, but a long limb pulls its victim only as far as it must."""
    has_flown = "flying" in (holder.footing.kind, start.footing.kind)
    for held in dangling_from(holder):
        yield from trail_after(held, holder)
        hold = hold_between(holder, held)
        if has_flown and not (hold and hold.reach and in_contact(held, holder)):
            yield from _put_aboard(held, holder)


class Load(NamedTuple):
    """A creature that another bears, as an act begins."""

    borne: Combatant
    bearer: Combatant
    aloft: bool
    inside: bool


def loads_in(fight: Fight) -> list[Load]:
    """The passengers, and those that a flyer has pulled into the air."""
    loads = []
    for borne in fight:
        for hold in borne.holds:
            bearer = fight.combatants.get(hold.carrier or hold.holder)
            if bearer and bearer is not borne and overlap(borne.space, bearer.space):
                aloft = bearer.footing.kind == "flying"
                if hold.carrier or (hold.grab and aloft):
                    loads.append(Load(borne, bearer, aloft, carried_as(borne).inside))
    return loads


def set_down(fight: Fight, loads: list[Load]) -> Procedure[list[Words]]:
    """End the holds that cannot go on. Whoever is no longer borne comes out, or falls.

    Returns what it has noted on the card.
    """
    told = []
    for passenger in fight:
        carrier = carrier_of(passenger) if passenger.holds else None
        if carrier and _cannot_go_on(passenger, carrier):
            key = "carried.comes_out" if carried_as(passenger).inside else "carried.parted"
            yield from let_go(passenger, carrier)
            told.append(words(key, who=passenger, other=carrier))
            yield Note(told[-1])
    for borne, bearer, aloft, inside in loads:
        if borne.holds:
            continue
        if inside and (outer := carrier_of(bearer)) and is_inside(bearer):
            yield from take_up(outer, borne, carried_as(bearer).name)
        elif inside:
            yield from step_away(borne, bearer)
        flies = borne.stats.flight is not None and not borne.is_any(DOWN)
        if aloft and borne.position.elevation > 0 and not flies:
            with fight.part("fall", borne):
                told.append((yield from plummet(borne)))
                yield Note(told[-1])
    return told


def _cannot_go_on(passenger: Combatant, carrier: Combatant) -> bool:
    kind = carried_as(passenger)
    holder, held = (passenger, carrier) if kind.clings else (carrier, passenger)
    pulled_off = kind.clings and passenger.is_(Condition.PINNED)
    return pulled_off or holder.is_any(DOWN) or (held.is_(Condition.DEAD) and not kind.inside)


def a_round_in_its_holds(holder: Combatant) -> Procedure[list[Outcome]]:
    """What the kinds of hold that it has on others do to them each round."""
    fight, told = holder.fight, []
    for hold in holder.all_holds:
        held = fight.combatants.get(hold.held)
        each_round = kind_of(hold, holder).each_round if hold.holder == holder.id else None
        if each_round and held and not (held.is_(Condition.DEAD) or holder.is_any(DOWN)):
            with fight.part(hold.kind, held):
                told.append((yield from each_round(holder, held)))
    return told
