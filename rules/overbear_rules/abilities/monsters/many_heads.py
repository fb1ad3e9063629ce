"""A hydra's heads: each has a bite, even after a move or a charge, and an AoO."""

from ...engine.fight import Combatant
from ...entries.ability import Ability, Rule
from ...model.modifiers import ability_modifier
from ...model.particulars import NUMBER, Particular
from ...model.stats import Attack, Stats

MOST_AT_BIRTH = 12
HEADS = Particular("many heads", "heads", NUMBER, lambda stats: min(MOST_AT_BIRTH, stats.hit_dice))


def _heads(stats: Stats) -> int:
    """It never grows more than twice as many as it began with."""
    return max(1, min(2 * MOST_AT_BIRTH, HEADS.of(stats)))


def _an_aoo_for_each(stats: Stats) -> int:
    """The heads stand in for what Dexterity would add by Combat Reflexes."""
    by_dexterity = max(0, ability_modifier(stats.dexterity)) * stats.has("combat reflexes")
    return max(0, _heads(stats) - 1 - stats.extra_aoos) - by_dexterity


def _a_bite_for_each(hydra: Combatant, attack: Attack) -> int | None:
    return _heads(hydra.stats) if attack.goes_by("bite") else None


ENTRIES = (
    Ability(
        "many heads",
        "trait",
        particulars=(HEADS,),
        extra_aoos=_an_aoo_for_each,
        counts_limbs=_a_bite_for_each,
        exempt_from=(
            Rule.NO_AOO_OFF_GUARD,
            Rule.ONE_ATTACK_AFTER_A_CHARGE,
            Rule.ONE_ATTACK_AFTER_A_MOVE,
        ),
    ),
)
