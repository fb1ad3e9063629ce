"""The cautions that keep a standing answer from hurting a friend or a bystander unasked."""

from ..engine.fight import Combatant
from ..model.words import Words, words


def if_a_friend(striker: Combatant, target: Combatant) -> Words | None:
    """For a counter. A neutral creature that has just attacked is no bystander."""
    return words("caution.friend", who=target) if striker.is_ally_of(target) else None


def if_not_a_foe(striker: Combatant, target: Combatant) -> Words | None:
    """For a free attack, which the target has done nothing to invite."""
    if _is_neutral_to(striker, target):
        return words("caution.neutral", who=target)
    return if_a_friend(striker, target)


def if_it_may_hit_a_bystander(striker: Combatant, bystander: Combatant | None) -> Words | None:
    if bystander is None or bystander is striker:
        return None
    if _is_neutral_to(striker, bystander):
        return words("caution.stray_neutral", who=bystander)
    return words("caution.stray", who=bystander) if striker.is_ally_of(bystander) else None


def _is_neutral_to(striker: Combatant, other: Combatant) -> bool:
    """One that has no side itself cannot tell a bystander from a foe, so it is never cautioned."""
    return striker.has_a_side and not other.has_a_side
