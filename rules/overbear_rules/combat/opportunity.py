"""Attacks of opportunity: how many a creature has, and why it may be denied one."""

from ..engine.fight import Combatant
from ..engine.memory import remembered, remembered_alone
from ..entries.ability import Abilities, Rule
from ..entries.topic import AOO, Topic
from ..grid.cover import Cover
from ..model.changes import SetMark
from ..model.conditions import CAUGHT_OFF_GUARD, Condition
from ..model.creature import Until
from ..model.stats import Stats
from ..model.words import Words, words
from .holds import is_grappling
from .hooks import is_exempt
from .senses import cannot_see
from .threat import attacks_that_reach, can_threaten, cover_of, might_reach
from .weapons import armed_attacks

PASS = "pass"

NOT_PROVOKED = words("no_aoo.not_provoked")
TARGET_ONLY = words("no_aoo.target_only")
OUT_OF_REACH = words("no_aoo.out_of_reach")
SPARED = words("no_aoo.spared")
_VAGUE = (NOT_PROVOKED.key, TARGET_ONLY.key, SPARED.key)
"""These reasons yield to any other that the same exchange gives for the same creature."""


def aoos_in_a_round(stats: Stats, abilities: Abilities) -> int:
    extra = [ability.extra_aoos(stats) for ability in abilities if ability.extra_aoos]
    return 1 + sum(extra) + stats.extra_aoos


def aoos_left(combatant: Combatant) -> int:
    allowance = aoos_in_a_round(combatant.stats, combatant.abilities)
    return max(0, allowance - len(combatant.marks(AOO)))


def spend_an_aoo(combatant: Combatant, kind: str = AOO) -> SetMark:
    """The mark lasts until its AoOs come back."""
    own_turn = combatant.fight.rulings.aoo_refill == "own-turn"
    return combatant.is_marked(kind, Until.TURN_STARTS if own_turn else Until.ROUND_STARTS)


def why_not_watching(foe: Combatant, provoker: Combatant) -> Words | None:
    """Why it cannot answer an act that provokes from all who threaten."""
    if not foe.fight.in_combat:
        return words("no_aoo.no_combat")
    if foe.fight.aoos_paused:
        return words("no_aoo.paused")
    if foe.fight.riders and (foe.mount is provoker or provoker.mount is foe):
        return NOT_PROVOKED
    return None if foe.is_enemy_of(provoker) else words("no_aoo.neutral")


def explain(provoker: Combatant, foe: Combatant, reason: Words) -> None:
    """Record for the GM why a creature is offered no AoO. The first clear reason stays."""
    reasons, pair = provoker.fight.no_aoo, (provoker.id, foe.id)
    if pair not in reasons or reasons[pair].key in _VAGUE:
        reasons[pair] = words("no_aoo.ally") if foe.is_ally_of(provoker) else reason


@remembered_alone
def why_not_ready(foe: Combatant) -> Words | None:
    """Why it can make no AoO now, against anyone."""
    if foe.hidden:
        return words("no_aoo.hidden")
    if not can_threaten(foe):
        return words("no_aoo.grappling") if is_grappling(foe) else words("no_aoo.unable")
    if foe.is_(Condition.TOTAL_DEFENSE):
        return words("no_aoo.total_defense")
    if foe.is_any(CAUGHT_OFF_GUARD) and not is_exempt(foe, Rule.NO_AOO_OFF_GUARD):
        return words("no_aoo.flat_footed")
    if not armed_attacks(foe):
        return words("no_aoo.unarmed")
    return None if aoos_left(foe) else words("no_aoo.none_left")


@remembered
def why_no_aoo(foe: Combatant, provoker: Combatant) -> Words | None:
    """Why it gets no AoO against a creature that provokes where it now is."""
    if foe.is_ally_of(provoker):
        return words("no_aoo.ally")
    if reason := why_not_ready(foe):
        return reason
    if provoker.hidden or cannot_see(foe, provoker):
        return words("no_aoo.unseen")
    if provoker.is_(Condition.DEAD):
        return words("no_aoo.dead")
    if not might_reach(foe, provoker.space) or not attacks_that_reach(foe, provoker):
        return OUT_OF_REACH
    return None if cover_of(provoker, foe) is Cover.NONE else words("no_aoo.cover")


ENTRIES = (Topic(AOO, (), (PASS,)),)
