"""A token that is dragged by hand out of a grapple."""

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, chooses
from ..grid.space import overlap
from ..model.creature import Position
from ..model.words import words
from .grips import grips_on, loosen, square_held_in
from .holds import hold_between, leave_every_hold
from .placing import carry, in_contact, rejoin, shift, with_mount

DRAGGED = "dragged"


def dragged_off(combatant: Combatant, to: Position) -> Procedure[Outcome | None]:
    """If that place is away from those it grapples with, the GM says what happens.

    Rider and mount move as one, so a hold on either counts. In a hold at a distance the GM is
    asked about any move in the creature's own turn, since it is no more free to walk than another.
    """
    party = with_mount(combatant)
    pairs = [(member, partner) for member in party for partner in member.partners]
    if not pairs:
        return (yield from _torn_from_a_grip(combatant, to))
    sharing = [pair for pair in pairs if overlap(pair[0].space, pair[1].space)]
    walks = combatant.has_the_turn and to.spot != (combatant.mount or combatant).position.spot
    tethered = [p for p in pairs if walks and (hold := hold_between(*p)) and hold.reach]

    def parted() -> list[tuple[Combatant, Combatant]]:
        with combatant.imagined_at(to):
            return [
                (one, other)
                for one, other in pairs
                if other in one.partners
                if (one, other) in tethered
                or (
                    not overlap(one.space, other.space)
                    and ((one, other) in sharing or not in_contact(one, other))
                )
            ]

    ruling = yield from chooses(
        combatant,
        DRAGGED,
        words("upkeep.ask.dragged", who=pairs[0][0]),
        lambda: ["back", "both", "end"] if parted() else [],
        "back",
        for_gm=True,
    )
    if ruling is None:
        yield from carry(combatant, to)
        return Outcome(None)
    held, partner = parted()[0]
    if ruling == "back":
        yield from rejoin(held, partner)
        return Outcome(words("upkeep.put_back", who=held))
    yield from carry(combatant, to)
    if ruling == "both":
        yield from _bring_the_others(party)
        return Outcome(words("upkeep.brought_along", who=held))
    for member in party:
        yield from leave_every_hold(member)
    return Outcome(words("upkeep.grapple_ends", who=held))


def _torn_from_a_grip(combatant: Combatant, to: Position) -> Procedure[Outcome | None]:
    """An effect holds its victim in one square."""
    held = next((member for member in with_mount(combatant) if grips_on(member)), None)
    if held is None or (square := square_held_in(held)) in (None, to.at):
        return None
    question = words("effect.ask.dragged", who=held, name=grips_on(held)[0].name)
    answers = ["back", "end"]
    ruling = yield from chooses(
        combatant, DRAGGED, question, lambda: answers if grips_on(held) else [], "back", for_gm=True
    )
    if ruling == "back" and square:
        yield from shift(combatant, square)
        return Outcome(words("upkeep.put_back", who=held))
    yield from carry(combatant, to)
    yield from loosen(held)
    return Outcome(words("upkeep.grapple_ends", who=held))


def _bring_the_others(party: list[Combatant]) -> Procedure[None]:
    there = list(party)
    for member in there:
        for partner in member.partners:
            if partner not in there:
                body = partner.mount or partner
                yield from carry(body, body.goes_to(elevation=member.position.elevation).after)
                yield from rejoin(partner, member)
                there += with_mount(partner)
