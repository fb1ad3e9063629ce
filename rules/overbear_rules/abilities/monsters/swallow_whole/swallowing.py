"""A won check takes a held creature from the mouth to the gizzard."""

from ....combat.carrying import take_up
from ....combat.damage import deal_damage
from ....combat.holds import JUST_SEIZED, hold_between, is_holding
from ....combat.hooks import stature
from ....combat.paralysis import numb
from ....engine.fight import Combatant
from ....engine.steps import Procedure
from ....entries.maneuver import Attempt, Refusals
from ....maneuvers.grapple.either import is_srd, on_a_won_check
from ....model.size import steps_larger
from ....model.stats import Attack
from ....model.words import Words, words
from .gizzard import LARGEST, PARALYSIS_DC, SWALLOW_WHOLE, SWALLOWED, has_room_for


def _swallow(attempt: Attempt) -> Procedure[Words]:
    swallower, victim = attempt.actor, attempt.target
    mouth = _mouth(swallower, victim)
    yield from take_up(swallower, victim, SWALLOWED)
    if mouth:
        swallower.names_as_uncounted(mouth.effects)
        yield from deal_damage(swallower, victim, mouth)
    yield from numb(swallower, victim, PARALYSIS_DC.of(swallower.stats))
    return words("swallow.swallows", who=swallower, target=victim)


def _mouth(swallower: Combatant, victim: Combatant) -> Attack | None:
    """Its bite; or for a creature with none, the attack that holds the victim."""
    attacks, hold = swallower.stats.attacks, hold_between(swallower, victim)
    holding = (attack for attack in attacks if hold and attack.id == hold.grab)
    return next((attack for attack in attacks if attack.goes_by("bite")), next(holding, None))


def _refusals(attempt: Attempt) -> Refusals:
    swallower, victim = attempt.actor, attempt.target
    if not is_holding(swallower, victim):
        yield words("twilight.refused.not_holder", who=swallower, target=victim)
    if steps_larger(stature(victim), LARGEST.of(swallower.stats)) > 0:
        yield words("refused.too_large", who=swallower, target=victim)
    if not has_room_for(swallower, victim):
        yield words("swallow.refused.full", who=swallower, target=victim)
    if is_srd(swallower) and swallower.marks(JUST_SEIZED, victim):
        yield words("swallow.refused.too_soon", who=swallower, target=victim)


ENTRIES = on_a_won_check("swallow", _swallow, _refusals, needs=SWALLOW_WHOLE)
