"""Flurry of blows: more attacks, unarmed or with a monk's weapon, all of them less accurate."""

from collections.abc import Iterator

from ..combat.routines import id_of_routine_begun, in_turn, later_attacks
from ..combat.weapons import fists, usual_attack
from ..engine.fight import Combatant
from ..entries.ability import Ability, RollKind
from ..entries.routine import Routine
from ..model.arms import with_strength
from ..model.modifiers import Modifiers, modifiers
from ..model.particulars import NUMBER, Particular

FLURRY = "flurry"
LEVEL = Particular("flurry of blows", "level", NUMBER, usually=lambda stats: stats.hit_dice)
MONKS_WEAPONS = ("kama", "nunchaku", "quarterstaff", "sai", "siangham")
GREATER_FLURRY = 11


def _penalty(monk: Combatant) -> Modifiers:
    level = LEVEL.of(monk.stats)
    return modifiers(flurry=-2 if level < 5 else -1 if level < 9 else 0)


def _flurry(monk: Combatant) -> Iterator[Routine]:
    """Its Strength counts once, in one hand or two."""
    weapons, held = [fists(monk)], usual_attack(monk)
    if held.weapon.name in MONKS_WEAPONS:
        weapons.insert(0, with_strength(held, monk.stats.strength, 1))
    extra = (0, 0) if LEVEL.of(monk.stats) >= GREATER_FLURRY else (0,)
    strikes = in_turn(weapons, (*extra, *later_attacks(monk)))
    yield Routine(FLURRY, strikes, chosen=True, all_round=_penalty(monk))


def _until_its_next_turn(monk: Combatant, _: Combatant | None) -> Modifiers:
    return _penalty(monk) if id_of_routine_begun(monk) == FLURRY else ()


ENTRIES = (
    Ability(
        "flurry of blows",
        "trait",
        particulars=(LEVEL,),
        routines=_flurry,
        bonuses={RollKind.ATTACK: _until_its_next_turn},
    ),
)
