"""Damage that a monster deals with its body and no attack roll, as with its gizzard."""

from ..engine.fight import Combatant
from ..engine.steps import Procedure
from ..model.damage import BonusDice
from ..model.dice import Dice
from ..model.stats import Attack
from ..model.weapons import WEAPONS, Grip
from ..model.words import Words
from .damage import deal_damage


def grind(
    monster: Combatant, victim: Combatant, text: Words, dice: Dice | None, *energy: BonusDice
) -> Procedure[None]:
    """It is bludgeoning, and overcomes the damage reduction that its natural weapons do."""
    natural = (attack for attack in monster.stats.attacks if attack.weapon.grip is Grip.NATURAL)
    counts_as = next(natural, monster.stats.unarmed).counts_as
    body = Attack(
        "body", "", WEAPONS["slam"], (), dice or Dice(), counts_as=counts_as, energy=energy
    )
    return deal_damage(monster, victim, body, text=text)
