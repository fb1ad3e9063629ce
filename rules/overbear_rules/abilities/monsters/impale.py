"""Impale: piercing damage to a grabbed foe with each won grapple check, the first included."""

from ...combat.damage import deal_damage
from ...combat.holds import is_holding
from ...engine.fight import Combatant
from ...engine.steps import Procedure
from ...entries.ability import Ability
from ...model.conditions import Condition
from ...model.particulars import DICE, Particular
from ...model.stats import Attack
from ...model.weapons import WEAPONS
from ...model.words import words

IMPALE = "impale"
DAMAGE = Particular(IMPALE, "damage", DICE, "3d8+1.5*str")


def _impale(monster: Combatant, victim: Combatant) -> Procedure[bool]:
    if victim.is_(Condition.DEAD) or not is_holding(monster, victim):
        return False
    own = monster.stats.unarmed.counts_as
    barbs = Attack(IMPALE, "", WEAPONS["sting"], (), DAMAGE.of(monster.stats), counts_as=own)
    text = words("impale.damage", target=victim)
    yield from deal_damage(monster, victim, barbs, key=IMPALE, text=text)
    return True


def _on_the_first_check(monster: Combatant, victim: Combatant) -> Procedure[None]:
    """Under the Twilight rules a grab needs no check."""
    if monster.fight.rulings.grapple_rules == "srd":
        yield from _impale(monster, victim)


ENTRIES = (
    Ability(
        IMPALE,
        "trait",
        particulars=(DAMAGE,),
        after_grab=_on_the_first_check,
        on_won_grapple_check=_impale,
    ),
)
