"""Constrict, and the damage of the attack that holds a foe: both follow each won grapple check."""

from ...combat.damage import deal_damage
from ...combat.holds import JUST_SEIZED, hold_between
from ...combat.hooks import stature
from ...engine.fight import Combatant
from ...engine.steps import Procedure
from ...entries.ability import Ability
from ...model.conditions import Condition
from ...model.particulars import DICE, SIZE, YES_OR_NO, Particular, optional
from ...model.size import steps_larger
from ...model.stats import Attack, Stats
from ...model.weapons import WEAPONS
from ...model.words import words
from .snatch import as_it_snatches

CONSTRICT = "constrict"


def _constricting(stats: Stats) -> list[Attack]:
    return [attack for attack in (stats.unarmed, *stats.attacks) if attack.constrict]


LARGEST = Particular(CONSTRICT, "largest", SIZE, "colossal")
WITH_ENERGY = Particular(CONSTRICT, "with_energy", YES_OR_NO, "no")
"""It adds the energy of its attack, as a pudding's acid."""
ENERGY_DICE = Particular(CONSTRICT, "energy_dice", optional(DICE))
"""How much of that energy, if it is not as much as the attack's."""


def _constriction(grappler: Combatant, victim: Combatant) -> Attack | None:
    """That of the limb that holds the victim, if its limbs differ."""
    stats, hold = grappler.stats, hold_between(grappler, victim)
    if not (limbs := _constricting(stats)) or steps_larger(stature(victim), LARGEST.of(stats)) > 0:
        return None
    limb = next((attack for attack in limbs if hold and attack.id == hold.grab), limbs[0])
    energy = limb.energy if WITH_ENERGY.of(stats) else ()
    if dice := ENERGY_DICE.of(stats):
        energy = tuple(part._replace(dice=dice) for part in energy)
    return Attack(
        CONSTRICT, "", WEAPONS["slam"], (), limb.constrict, counts_as=limb.counts_as, energy=energy
    )


def _attack_that_holds(grappler: Combatant, victim: Combatant) -> Attack | None:
    """The one that took the hold, in later turns. A grasp changes hands, so there any will do."""
    hold = hold_between(grappler, victim)
    if hold is None or (grappler.has_the_turn and grappler.marks(JUST_SEIZED, victim)):
        return None
    grabs = [a for a in grappler.stats.attacks if as_it_snatches(grappler.stats, a).grabs]
    used = [attack for attack in grabs if hold.holder == grappler.id and attack.id == hold.grab]
    fitting = used if grappler.fight.rulings.grapple_rules == "srd" else used + grabs
    return fitting[0] if fitting else None


def _crush(grappler: Combatant, victim: Combatant) -> Procedure[bool]:
    """The damage of a grabbing attack and of constriction, on a won check. Whether it has any."""
    coils = _constriction(grappler, victim)
    if grab := _attack_that_holds(grappler, victim):
        grappler.names_as_uncounted(grab.effects)
        yield from deal_damage(grappler, victim, grab)
    yield from _constrict(grappler, victim, coils)
    return bool(grab or coils)


def _constrict(grappler: Combatant, victim: Combatant, coils: Attack | None) -> Procedure[None]:
    if coils and not victim.is_(Condition.DEAD):
        text = words("grapple.constrict", target=victim)
        yield from deal_damage(grappler, victim, coils, key="constrict", text=text)


def _on_the_first_check(grappler: Combatant, victim: Combatant) -> Procedure[None]:
    """Under the Twilight rules a grab needs no check, and so constricts nothing."""
    if grappler.fight.rulings.grapple_rules == "srd":
        yield from _constrict(grappler, victim, _constriction(grappler, victim))


ENTRIES = (
    Ability(
        CONSTRICT,
        "attack",
        particulars=(LARGEST, WITH_ENERGY, ENERGY_DICE),
        had_by=lambda stats: bool(_constricting(stats)),
        after_grab=_on_the_first_check,
        on_won_grapple_check=_crush,
    ),
)
