"""The paralysis that a monster's juices bring on a creature inside it."""

from ..engine.contests import Amount
from ..engine.fight import Combatant
from ..engine.steps import Procedure, note
from ..entries.ability import Rule
from ..model.conditions import Condition
from ..model.dice import Dice
from ..model.stats import CreatureType as Type
from ..model.words import words
from .checks import dc, fortitude_save
from .conditions import inflict
from .hooks import is_exempt

_IMMUNE = (Type.CONSTRUCT, Type.DRAGON, Type.ELEMENTAL, Type.OOZE, Type.PLANT, Type.UNDEAD)
_ROUNDS = Dice((6, 6, 6))


def numb(monster: Combatant, victim: Combatant, save_dc: int | None) -> Procedure[None]:
    """A failed Fortitude save paralyzes it for 3d6 rounds. With no DC, nothing happens."""
    immune = victim.stats.type in _IMMUNE or is_exempt(victim, Rule.CAN_BE_HELD)
    if save_dc is None or immune or victim.is_(Condition.DEAD):
        return
    with victim.fight.part("paralysis"):
        if not (yield from fortitude_save(victim, dc(save_dc, monster))):
            rounds = yield from Amount("rounds", words("paralysis.duration"), _ROUNDS)
            yield from inflict(victim, Condition.PARALYZED, monster, rounds)
            yield note("paralysis.sets_in", who=victim, rounds=rounds)
