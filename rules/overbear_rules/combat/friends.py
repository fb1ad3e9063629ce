"""The cautions that keep a standing answer from hurting a friend unasked."""

from ..engine.fight import Combatant
from ..model.words import Words, words


def if_a_friend(striker: Combatant, target: Combatant) -> Words | None:
    return words("caution.friend", who=target) if striker.is_ally_of(target) else None


def if_it_may_hit_a_friend(striker: Combatant, bystander: Combatant | None) -> Words | None:
    if bystander and bystander is not striker and striker.is_ally_of(bystander):
        return words("caution.stray", who=bystander)
    return None
