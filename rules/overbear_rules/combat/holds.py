"""Who holds whom. The Twilight rules and the SRD's share this, and differ in what it means."""

from dataclasses import replace
from typing import NamedTuple

from ..engine.fight import Combatant, Fight
from ..engine.steps import Procedure
from ..entries.ability import Rule
from ..model.changes import SetHold
from ..model.creature import GRIPPED, Hold
from ..rulebook import Rulebook
from .conditions import cause, lift
from .grips import loosen
from .hooks import is_exempt
from .passengers import carried_as

PIN = "pin"
JUST_SEIZED = "just seized"
"""It took hold of the other in this very turn."""

GRASP_PENALTY = -2


class HoldEffect(NamedTuple):
    """What its holds do to a creature."""

    status: str | None = None
    penalty: int = 0
    """The penalty applies to attack rolls, Reflex saves, skill checks and AC."""
    denied_dexterity: bool = False
    """It is denied its Dexterity bonus against those outside the grapple."""
    swallowed: bool = False


def hold_effect(combatant: Combatant) -> HoldEffect:
    if combatant.marks(GRIPPED) and not carried_as(combatant).inside:
        return HoldEffect("grappling", denied_dexterity=True)
    if all(hold.one_limb and hold.holder == combatant.id for hold in combatant.holds):
        return HoldEffect()
    carried = carried_as(combatant)
    if combatant.fight.rulings.grapple_rules == "srd" or carried.clings:
        return HoldEffect("grappling", denied_dexterity=True, swallowed=carried.inside)
    spared = is_exempt(combatant, Rule.HAMPERED_IN_A_GRASP)
    return HoldEffect("grasped", 0 if spared else GRASP_PENALTY, swallowed=carried.inside)


def grasp_penalty(combatant: Combatant) -> int:
    return hold_effect(combatant).penalty if combatant.holds else 0


def is_in_a_hold(combatant: Combatant) -> bool:
    """With another creature, or in an effect's."""
    return bool(combatant.holds or (combatant.all_marks and combatant.marks(GRIPPED)))


def is_grappling(combatant: Combatant) -> bool:
    """In the SRD's sense: it threatens nothing, and has only a grappler's options."""
    return is_in_a_hold(combatant) and hold_effect(combatant).denied_dexterity


def hold_between(one: Combatant, other: Combatant) -> Hold | None:
    pair = {one.id, other.id}
    return next((hold for hold in one.all_holds if {hold.holder, hold.held} == pair), None)


def holders_of(held: Combatant) -> list[Combatant]:
    return [other for other in held.partners if is_holding(other, held)]


def is_holding(holder: Combatant, held: Combatant) -> bool:
    hold = hold_between(holder, held)
    return hold is not None and hold.holder == holder.id


def dangling_from(holder: Combatant) -> list[Combatant]:
    """Those that it holds with one limb, and so may carry off."""
    held = {hold.held for hold in holder.holds if hold.one_limb}
    return [partner for partner in holder.partners if partner.id in held]


def pinners_of(victim: Combatant) -> list[Combatant]:
    return [other for other in victim.partners if victim.marks(PIN, other)]


def pinned_by(pinner: Combatant) -> list[Combatant]:
    return [other for other in pinner.partners if other.marks(PIN, pinner)]


def whole_grapple(combatant: Combatant) -> list[Combatant]:
    """Everyone joined to it by a chain of holds, itself first."""
    knot = [combatant]
    for member in knot:
        knot += [other for other in member.partners if other not in knot]
    return knot


def _set(fight: Fight, hold: Hold, on: bool) -> list[SetHold]:
    return [SetHold(id, hold, on) for id in (hold.holder, hold.held) if id in fight.combatants]


def take_hold(
    holder: Combatant, held: Combatant, grab: str = "", one_limb: bool = False, reach: int = 0
) -> Procedure[None]:
    """If the other was the holder, they change places, and stay as far apart as they were."""
    if old := hold_between(holder, held):
        reach = reach or old.reach
        yield from _set(holder.fight, old, False)
    elif holder.has_the_turn:
        yield holder.is_marked(JUST_SEIZED, other=held)
    yield from _set(holder.fight, Hold(holder.id, held.id, grab, one_limb, reach=reach), True)


def shorten_hold(one: Combatant, other: Combatant) -> Procedure[None]:
    """A hold at a distance becomes one in which the two share a space."""
    if (hold := hold_between(one, other)) and hold.reach:
        yield from _set(one.fight, hold, False)
        yield from _set(one.fight, replace(hold, reach=0), True)


def form_hold(fight: Fight, hold: Hold) -> Procedure[None]:
    """This is for two that have no hold between them."""
    yield from _set(fight, hold, True)


def pin(pinner: Combatant, victim: Combatant) -> Procedure[None]:
    """It lasts until just before the pinner's next turn."""
    return cause(victim, victim.is_marked(PIN, of=pinner, other=pinner))


def unpin(victim: Combatant, pinner: Combatant | None = None) -> Procedure[None]:
    return lift(victim, victim.marks(PIN, pinner))


def lasting_while_held(rulebook: Rulebook) -> list[str]:
    """The kinds of mark that end with the hold between their bearer and their `other`."""
    return [*(kind for kind, timer in rulebook.timers.items() if timer.ends_with_hold), JUST_SEIZED]


def let_go(one: Combatant, other: Combatant) -> Procedure[None]:
    if hold := hold_between(one, other):
        yield from _set(one.fight, hold, False)
    for bearer, partner in ((one, other), (other, one)):
        for kind in lasting_while_held(one.fight.rulebook):
            yield from lift(bearer, bearer.marks(kind, partner))


def leave_every_hold(combatant: Combatant) -> Procedure[None]:
    yield from loosen(combatant)
    for partner in combatant.partners:
        yield from let_go(combatant, partner)


def slump_from_its_holds(combatant: Combatant) -> Procedure[None]:
    """The fallen leave every grapple, but stay where they are being carried."""
    yield from loosen(combatant)
    for partner in combatant.partners:
        if (hold := hold_between(combatant, partner)) and hold.carrier != hold.holder:
            yield from let_go(combatant, partner)
