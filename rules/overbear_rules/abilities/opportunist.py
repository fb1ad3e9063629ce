"""Opportunist: once a round, an AoO at a foe that someone else has just hurt in melee."""

from ..combat.opportunity import spend_an_aoo, why_not_watching
from ..combat.provoking import opening_for
from ..combat.striking import strike
from ..engine.fight import Combatant
from ..engine.steps import Procedure, note
from ..entries.ability import Ability
from ..model.words import words

OPPORTUNIST = "opportunist"


def _seize_the_moment(rogue: Combatant, victim: Combatant) -> Procedure[None]:
    if rogue.marks(OPPORTUNIST) or why_not_watching(rogue, victim):
        return
    with rogue.fight.part(OPPORTUNIST):
        if plan := (yield from opening_for(rogue, victim, words("opportunist.how", who=victim))):
            yield spend_an_aoo(rogue, OPPORTUNIST)
            if (outcome := (yield from strike(rogue.fight, plan))) and plan.attack:
                yield note("text", text=outcome.words or "")


ENTRIES = (Ability(OPPORTUNIST, "trait", after_anothers_hit=_seize_the_moment),)
