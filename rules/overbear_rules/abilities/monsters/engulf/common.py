"""What the ways of engulfing have in common."""

from ....combat.attack import melee_attack
from ....combat.bodily import grind
from ....combat.hooks import stature
from ....combat.paralysis import numb
from ....combat.passengers import carried_as, passengers_of
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure
from ....entries.maneuver import NTH_ATTACK, Attempt, Maneuver, Refusals, Shown
from ....maneuvers.grapple.either import FIRST, Applies
from ....model.damage import BonusDice
from ....model.modifiers import modifiers
from ....model.particulars import DICE, NUMBER, SIZE, Particular, one_of, optional
from ....model.size import steps_larger
from ....model.stats import Attack
from ....model.words import words

ENGULF = "engulf"
HAS_ENGULFED = "has engulfed"
"""It has moved over its foes this round, and so makes no slam."""

BY = Particular(ENGULF, "by", one_of("moving", "wrapping", "mouths", "embracing"), "moving")
"""As a gelatinous cube does, a cloaker, a gibbering mouther, or a worm that walks."""
LARGEST = Particular(ENGULF, "largest", SIZE, "-1")
SAVE_DC = Particular(ENGULF, "dc", NUMBER, "10+hd/2+str")
DAMAGE = Particular(ENGULF, "damage", optional(DICE))
ACID = Particular(ENGULF, "acid", optional(DICE))
PARALYSIS_DC = Particular(ENGULF, "paralysis_dc", optional(NUMBER))


def engulfs_by(way: str) -> Applies:
    return lambda monster, _: BY.of(monster.stats) == way


def too_large(monster: Combatant, victim: Combatant) -> Refusals:
    if steps_larger(stature(victim), LARGEST.of(monster.stats)) > 0:
        yield words("refused.too_large", who=monster, target=victim)


def caustic(monster: Combatant, victim: Combatant) -> Procedure[Outcome]:
    """What a creature suffers as it is engulfed, and again each round."""
    stats, text = monster.stats, words("engulf.damage", target=victim)
    acid = [BonusDice("acid", dice)] if (dice := ACID.of(stats)) else []
    yield from grind(monster, victim, text, DAMAGE.of(stats), *acid)
    yield from numb(monster, victim, PARALYSIS_DC.of(stats))
    return Outcome(words("engulf.goes_on", who=monster, target=victim))


def _bite_of(monster: Combatant) -> Attack | None:
    return next((attack for attack in monster.stats.attacks if attack.goes_by("bite")), None)


def bite(attempt: Attempt) -> Procedure[Outcome]:
    """A cloaker or a mouther bites a creature that it has engulfed at +4."""
    if (jaws := _bite_of(attempt.actor)) is None:
        return Outcome(None)
    return (yield from melee_attack(attempt, jaws, modifiers(engulfed=4)))


def _can_be_bitten(monster: Combatant) -> list[Combatant]:
    engulfed = passengers_of(monster) if _bite_of(monster) else []
    return [victim for victim in engulfed if "attack" in carried_as(victim).holder_may]


def _has_engulfed(monster: Combatant, victim: Combatant | None) -> bool:
    within = _can_be_bitten(monster) if monster.all_holds else []
    return victim in within if victim else bool(within)


ENTRIES = (
    Maneuver(
        "attack",
        bite,
        options=(NTH_ATTACK,),
        name="bite-engulfed",
        needs=ENGULF,
        applies=_has_engulfed,
        shown=lambda monster: Shown.LEAD_IF_LEGAL if _can_be_bitten(monster) else Shown.NEVER,
        order=FIRST,
        while_grappling=True,
    ),
)
