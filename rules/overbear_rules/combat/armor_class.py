"""A creature's AC against one attack."""

from ..engine.contests import Difficulty
from ..engine.fight import Combatant
from ..engine.memory import remembered
from ..entries.ability import RollKind, Rule
from ..grid.cover import Cover
from ..model.conditions import CAUGHT_OFF_GUARD, HELPLESS
from ..model.conditions import Condition as C
from ..model.modifiers import Modifier, Modifiers, ability_modifier, modifiers
from ..model.words import words
from .falling import climbs_at_risk
from .holds import PIN, grasp_penalty, is_grappling, whole_grapple
from .hooks import bonus_on, is_exempt
from .passengers import carried_as
from .senses import is_blind_to, strikes_unseen
from .threat import cover_of
from .turns import CHARGED

_IMMOBILE = HELPLESS | {C.PINNED}
_CANNOT_DODGE = _IMMOBILE | {C.STUNNED, C.COWERING}


def denied_dexterity(defender: Combatant, attacker: Combatant, ranged: bool = False) -> bool:
    off_guard = defender.is_any(CAUGHT_OFF_GUARD) or strikes_unseen(attacker, defender, ranged)
    return (
        defender.is_any(_CANNOT_DODGE)
        or is_blind_to(defender, attacker)
        or (off_guard and not is_exempt(defender, Rule.LOSES_DEXTERITY_OFF_GUARD))
        or climbs_at_risk(defender)
        or carried_as(defender).clings
        or (is_grappling(defender) and attacker not in whole_grapple(defender))
        or any(
            bonus.denies_dexterity and not ranged and attacker.marks(kind, defender)
            for kind, bonus in defender.fight.rulebook.next_attack_bonuses.items()
        )
    )


def _dexterity_and_dodge(defender: Combatant) -> int:
    """The gap to flat-footed AC; but with uncanny dodge that number may keep Dexterity."""
    stats = defender.stats
    kept = (
        ability_modifier(stats.dexterity)
        if is_exempt(defender, Rule.LOSES_DEXTERITY_OFF_GUARD)
        else 0
    )
    return max(0, kept, stats.ac - stats.flat_footed_ac)


@remembered
def armor_class(
    defender: Combatant,
    attacker: Combatant,
    *,
    touch: bool = False,
    ranged: bool = False,
    dodges: Modifiers = (),
    coverless: bool = False,
) -> Difficulty:
    stats = defender.stats
    parts: Modifiers = (
        Modifier("touch_ac", stats.touch_ac) if touch else Modifier("ac", stats.ac),
    )
    if touch:
        parts += bonus_on(RollKind.FOES_TOUCH_AC, attacker, defender)
    if denied_dexterity(defender, attacker, ranged):
        parts += modifiers(denied_dexterity=-_dexterity_and_dodge(defender))
    else:
        parts += dodges + modifiers(total_defense=4 * defender.is_(C.TOTAL_DEFENSE))
        parts += bonus_on(RollKind.DODGE, defender, attacker)
    if defender.conditions:
        parts += _from_conditions(defender, attacker, ranged)
    parts += bonus_on(RollKind.AC, defender, attacker)
    for kind, bonus in defender.fight.rulebook.next_attack_bonuses.items():
        if bonus.ac:
            parts += (Modifier(bonus.label, bonus.ac),) * len(defender.marks(kind, attacker))
    parts += modifiers(
        charging=-2 * bool(defender.marks(CHARGED)),
        in_the_grasp=grasp_penalty(defender),
        cover=4 * (not coverless and cover_of(defender, attacker) is not Cover.NONE),
    )
    return Difficulty(words("attack.touch_ac") if touch else words("attack.ac"), parts, defender)


def _from_conditions(defender: Combatant, attacker: Combatant, ranged: bool) -> Modifiers:
    """Helpless, pinned and prone each give -4 against melee, but only one of them counts."""
    own_penalty = min(0, ability_modifier(defender.stats.dexterity))
    helpless, prone = defender.is_any(HELPLESS), defender.is_(C.PRONE)
    pinned = defender.is_(C.PINNED) and not defender.marks(PIN, attacker)
    return modifiers(
        no_dexterity=(-5 - own_penalty) * defender.is_any(_IMMOBILE),
        helpless=-4 * (helpless and not ranged),
        prone=4 * prone if ranged else -4 * (prone and not helpless),
        pinned=-4 * (pinned and not (helpless or prone or ranged)),
        stunned=-2 * defender.is_(C.STUNNED),
        cowering=-2 * defender.is_(C.COWERING),
        blinded=-2 * is_blind_to(defender, attacker),
    )
