"""The end of a charge, where a foe that is ready for it may strike first."""

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..entries.ability import Rule
from ..model.words import words
from .hooks import is_exempt
from .movement import state_of
from .opportunity import why_no_aoo, why_not_watching
from .placing import with_mount
from .provoking import opening_for
from .striking import strike

MET = "met at the end of a charge"
"""The `other` has had its chance at this charge."""


def foes_ready_for(charger: Combatant) -> list[Combatant]:
    """Those who get an AoO if a charge ends where the charger now is."""
    return [
        foe
        for foe in charger.fight
        if is_exempt(foe, Rule.NO_AOO_AT_THE_END_OF_A_CHARGE) and foe is not charger
        if not (charger.marks(MET, foe) or why_not_watching(foe, charger))
        if why_no_aoo(foe, charger) is None
    ]


def meet_the_charge(charger: Combatant, outcomes: list[Outcome]) -> Procedure[bool]:
    """Whether the charge goes on. What came of each AoO is added to the outcomes."""
    party, how = with_mount(charger), words("move.provokes.charge", who=charger)
    before = state_of(party)
    for foe in foes_ready_for(charger):
        with charger.fight.part("end-of-charge"):
            plan = yield from opening_for(foe, charger, how)
            yield charger.is_marked(MET, other=foe)
            if plan and (outcome := (yield from strike(charger.fight, plan))):
                outcomes.append(outcome)
        if state_of(party) != before:
            return False
    return True
