"""A creature's AC against one melee attack."""

from ..engine.contests import Target
from ..engine.fight import Fighter
from ..grid.cover import Cover
from ..model.conditions import CAUGHT_OFF_GUARD, HELPLESS
from ..model.conditions import Condition as C
from ..model.modifiers import Modifier, Modifiers, ability_modifier, modifiers
from ..model.stats import Trait
from ..model.words import words
from .book import EDGES
from .holds import PIN, grasp_penalty, is_grappling, whole_grapple
from .threat import cover_of
from .turns import CHARGED

_IMMOBILE = HELPLESS | {C.PINNED}
_CANNOT_DODGE = _IMMOBILE | {C.STUNNED, C.COWERING, C.BLINDED}


def denied_dexterity(defender: Fighter, attacker: Fighter) -> bool:
    off_guard = defender.is_any(CAUGHT_OFF_GUARD) or attacker.is_(C.INVISIBLE)
    return (
        defender.is_any(_CANNOT_DODGE)
        or (off_guard and not _has_uncanny_dodge(defender))
        or (defender.footing.kind == "climbing" and not defender.has(Trait.CLIMB_SPEED))
        or (is_grappling(defender) and attacker not in whole_grapple(defender))
        or any(
            edge.denies_dexterity and attacker.marks(kind, defender) for kind, edge in EDGES.items()
        )
    )


def _has_uncanny_dodge(fighter: Fighter) -> bool:
    return fighter.has(Trait.UNCANNY_DODGE) or fighter.has(Trait.IMPROVED_UNCANNY_DODGE)


def _dexterity_and_dodge(defender: Fighter) -> int:
    """The gap to flat-footed AC; but with uncanny dodge that number may keep Dexterity."""
    stats = defender.stats
    kept = ability_modifier(stats.dexterity) if _has_uncanny_dodge(defender) else 0
    return max(0, kept, stats.ac - stats.flat_footed_ac)


def armor_class(
    defender: Fighter,
    attacker: Fighter,
    *,
    touch: bool = False,
    dodges: Modifiers = (),
    coverless: bool = False,
) -> Target:
    stats = defender.stats
    parts: Modifiers = (
        Modifier("touch_ac", stats.touch_ac) if touch else Modifier("ac", stats.ac),
    )
    if denied_dexterity(defender, attacker):
        parts += modifiers(denied_dexterity=-_dexterity_and_dodge(defender))
    else:
        parts += dodges + modifiers(total_defense=4 * defender.is_(C.TOTAL_DEFENSE))
    if defender.now.conditions:
        parts += _from_conditions(defender, attacker)
    for kind, edge in EDGES.items():
        if edge.ac:
            parts += (Modifier(edge.label, edge.ac),) * len(defender.marks(kind, attacker))
    parts += modifiers(
        charging=-2 * bool(defender.marks(CHARGED)),
        in_the_grasp=grasp_penalty(defender),
        cover=4 * (not coverless and cover_of(defender, attacker) is not Cover.NONE),
    )
    return Target(words("attack.touch_ac") if touch else words("attack.ac"), parts, defender)


def _from_conditions(defender: Fighter, attacker: Fighter) -> Modifiers:
    """Helpless, pinned and prone each give -4 against melee, but only one of them counts."""
    own_penalty = min(0, ability_modifier(defender.stats.dexterity))
    helpless, prone = defender.is_any(HELPLESS), defender.is_(C.PRONE)
    pinned = defender.is_(C.PINNED) and not defender.marks(PIN, attacker)
    return modifiers(
        no_dexterity=(-5 - own_penalty) * defender.is_any(_IMMOBILE),
        helpless=-4 * helpless,
        prone=-4 * (prone and not helpless),
        pinned=-4 * (pinned and not helpless and not prone),
        stunned=-2 * defender.is_(C.STUNNED),
        cowering=-2 * defender.is_(C.COWERING),
        blinded=-2 * defender.is_(C.BLINDED),
    )
