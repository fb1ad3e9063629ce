"""What a swallower is like inside: how much it holds, and what it does each round."""

import re
from collections.abc import Callable
from fractions import Fraction

from ....combat.bodily import grind
from ....combat.paralysis import numb
from ....combat.passengers import passengers_of
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure
from ....entries.ability import Ability
from ....entries.hold import ON_ONES_OWN, HoldKind
from ....model.damage import BonusDice
from ....model.health import UNLIVING
from ....model.particulars import (
    DICE,
    ENERGY,
    NUMBER,
    SIZE,
    YES_OR_NO,
    Kind,
    Particular,
    one_of,
    optional,
)
from ....model.size import steps_larger
from ....model.stats import Stats
from ....model.words import words

SWALLOW_WHOLE = "swallow whole"
SWALLOWED = "swallowed"


def _counts(text: str) -> Callable[[Stats], tuple[int, ...]]:
    if not re.fullmatch(r"[1-9][0-9]{0,3}( ?, ?[1-9][0-9]{0,3})*", text):
        raise ValueError(f"{text!r} is not a list of whole numbers above 0, such as 2, 8, 32")
    return lambda _: tuple(map(int, text.split(",")))


_COUNTS = Kind(_counts, lambda counts: ", ".join(map(str, counts)))

LARGEST = Particular(SWALLOW_WHOLE, "largest", SIZE, "-1")
CAPACITY = Particular(SWALLOW_WHOLE, "capacity", _COUNTS, "2, 8, 32, 128, 512")
"""How many it holds of the largest size, then of each size below. The last stands for the rest."""
DAMAGE = Particular(SWALLOW_WHOLE, "damage", optional(DICE), "2d8+str")
ENERGY_DAMAGE = Particular(SWALLOW_WHOLE, "energy_damage", optional(DICE))
ENERGY_KIND = Particular(SWALLOW_WHOLE, "energy", ENERGY, "acid")
PARALYSIS_DC = Particular(SWALLOW_WHOLE, "paralysis_dc", optional(NUMBER))
DRAINS_ENERGY = Particular(SWALLOW_WHOLE, "drains_energy", YES_OR_NO, "no")
AC = Particular(SWALLOW_WHOLE, "ac", NUMBER, lambda stats: 10 + stats.natural_armor // 2)
HIT_POINTS = Particular(SWALLOW_WHOLE, "hit_points", NUMBER, "25")
WAY_OUT = Particular(
    SWALLOW_WHOLE, "way_out", one_of("cutting", "one slash", "swimming"), "cutting"
)
"""By cuts that add up; by one slashing blow; or by no blade, but a check that frees it outright."""


def has_room_for(swallower: Combatant, victim: Combatant) -> bool:
    """Creatures of different sizes each take their own share of it."""
    largest, counts = LARGEST.of(swallower.stats), CAPACITY.of(swallower.stats)

    def share(one: Combatant) -> Fraction:
        smaller = steps_larger(largest, one.size)
        return Fraction(1, counts[min(smaller, len(counts) - 1)] if smaller >= 0 else 1)

    return sum(map(share, [victim, *passengers_of(swallower, SWALLOWED)])) <= 1


def _digest(swallower: Combatant, victim: Combatant) -> Procedure[Outcome]:
    stats = swallower.stats
    juices = ENERGY_DAMAGE.of(stats)
    energy = [BonusDice(ENERGY_KIND.of(stats), juices)] if juices else []
    yield from grind(
        swallower, victim, words("swallow.gizzard", target=victim), DAMAGE.of(stats), *energy
    )
    yield from numb(swallower, victim, PARALYSIS_DC.of(stats))
    digests = words("swallow.digests", who=swallower, target=victim)
    if DRAINS_ENERGY.of(stats) and victim.stats.type not in UNLIVING:
        digests = words("and", first=digests, second=words("swallow.negative_level", target=victim))
    return Outcome(digests)


ENTRIES = (
    Ability(
        SWALLOW_WHOLE,
        "trait",
        particulars=(
            LARGEST, CAPACITY, DAMAGE, ENERGY_DAMAGE, ENERGY_KIND, PARALYSIS_DC, DRAINS_ENERGY, AC,
            HIT_POINTS, WAY_OUT,
        ),
    ),
    HoldKind(SWALLOWED, ("attack", "break", *ON_ONES_OWN), inside=True, each_round=_digest),
)  # fmt: skip
