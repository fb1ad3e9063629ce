"""Who holds whom. The Twilight rules and the SRD's share this, and differ in what it means."""

from typing import NamedTuple

from ..engine.changes import SetHold
from ..engine.fight import Fight, Fighter
from ..engine.steps import Procedure
from ..model.conditions import Condition
from ..model.creature import Creature, Hold
from ..model.rulings import Rulings
from ..model.stats import Feat

PIN = "pin"
PASSING_OUT = "passing out"
SLEEPER = "sleeper"
JUST_SEIZED = "just seized"
"""It took hold of the other in this very turn."""
LAST_WHILE_HELD = (PIN, PASSING_OUT, SLEEPER, JUST_SEIZED)
"""Marks that end with the hold between their bearer and their `other`."""

GRASP_PENALTY = -2


class Encumbrance(NamedTuple):
    """What its holds do to a creature."""

    status: str | None = None
    penalty: int = 0
    """On attack rolls, Reflex saves, skill checks and AC."""
    denied_dexterity: bool = False
    """Against those outside the grapple."""


def encumbrance(creature: Creature, rulings: Rulings) -> Encumbrance:
    if all(hold.one_limb and hold.holder == creature.id for hold in creature.holds):
        return Encumbrance()
    if rulings.grapple_rules == "srd":
        return Encumbrance("grappling", denied_dexterity=True)
    spared = Feat.IMPROVED_GRAPPLE in creature.stats.feats
    return Encumbrance("grasped", 0 if spared else GRASP_PENALTY)


def grasp_penalty(fighter: Fighter) -> int:
    return encumbrance(fighter.now, fighter.fight.rulings).penalty if fighter.now.holds else 0


def is_grappling(fighter: Fighter) -> bool:
    """In the SRD's sense: it threatens nothing, and has only a grappler's options."""
    holds = fighter.now.holds
    return bool(holds) and encumbrance(fighter.now, fighter.fight.rulings).denied_dexterity


def hold_between(one: Fighter, other: Fighter) -> Hold | None:
    pair = {one.id, other.id}
    return next((hold for hold in one.now.holds if {hold.holder, hold.held} == pair), None)


def holders_of(held: Fighter) -> list[Fighter]:
    return [other for other in held.partners if is_holding(other, held)]


def is_holding(holder: Fighter, held: Fighter) -> bool:
    hold = hold_between(holder, held)
    return hold is not None and hold.holder == holder.id


def pinners_of(victim: Fighter) -> list[Fighter]:
    return [other for other in victim.partners if victim.marks(PIN, other)]


def pinned_by(pinner: Fighter) -> list[Fighter]:
    return [other for other in pinner.partners if other.marks(PIN, pinner)]


def whole_grapple(fighter: Fighter) -> list[Fighter]:
    """Everyone joined to it by a chain of holds, itself first."""
    knot = [fighter]
    for member in knot:
        knot += [other for other in member.partners if other not in knot]
    return knot


def _set(fight: Fight, hold: Hold, on: bool) -> list[SetHold]:
    return [SetHold(id, hold, on) for id in (hold.holder, hold.held) if id in fight.fighters]


def take_hold(
    holder: Fighter, held: Fighter, grab: str = "", one_limb: bool = False
) -> Procedure[None]:
    """If the other was the holder, they change places."""
    if old := hold_between(holder, held):
        yield from _set(holder.fight, old, False)
    elif holder.has_the_turn:
        yield holder.is_marked(JUST_SEIZED, other=held)
    yield from _set(holder.fight, Hold(holder.id, held.id, grab, one_limb), True)


def pin(pinner: Fighter, victim: Fighter) -> Procedure[None]:
    """It lasts until just before the pinner's next turn."""
    yield from victim.forgets(PIN, pinner)
    yield victim.is_marked(PIN, of=pinner, other=pinner)
    yield victim.becomes(Condition.PINNED)


def unpin(victim: Fighter, pinner: Fighter | None = None) -> Procedure[None]:
    yield from victim.forgets(PIN, pinner)
    if not victim.marks(PIN):
        yield victim.is_no_longer(Condition.PINNED)


def let_go(one: Fighter, other: Fighter) -> Procedure[None]:
    if hold := hold_between(one, other):
        yield from _set(one.fight, hold, False)
    for bearer, partner in ((one, other), (other, one)):
        if bearer.marks(PIN, partner):
            yield from unpin(bearer, partner)
        for kind in LAST_WHILE_HELD:
            yield from bearer.forgets(kind, partner)


def leave_every_hold(fighter: Fighter) -> Procedure[None]:
    for partner in fighter.partners:
        yield from let_go(fighter, partner)
