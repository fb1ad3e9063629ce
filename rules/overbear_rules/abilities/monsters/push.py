"""Push: an earth elemental starts a bull rush without provoking, and is strongest on the ground."""

from ...engine.fight import Combatant
from ...entries.ability import Ability, RollKind, Rule
from ...model.modifiers import Modifiers, modifiers
from ...model.particulars import YES_OR_NO, Particular

EARTH_MASTERY = Particular("push", "earth_mastery", YES_OR_NO, lambda stats: stats.is_a("earth"))


def _earth_mastery(pusher: Combatant, foe: Combatant | None) -> Modifiers:
    """+1 if both touch the ground, and -4 against a foe in the air or the water."""
    if foe is None or not EARTH_MASTERY.of(pusher.stats):
        return ()
    if foe.footing.kind in ("flying", "swimming"):
        return modifiers(earth_mastery=-4)
    return modifiers(earth_mastery=int(pusher.footing.kind == foe.footing.kind == "ground"))


ENTRIES = (
    Ability(
        "push",
        "trait",
        particulars=(EARTH_MASTERY,),
        bonuses={RollKind.BULL_RUSH: _earth_mastery},
        exempt_from=(Rule.BULL_RUSH_PROVOKES,),
        good_at=("bull-rush",),
    ),
)
