"""The special abilities of magic weapons, beyond the plain energy that an attack lists."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ..engine.fight import Combatant
from ..entries.ability import Ability, Hit
from ..model.damage import BonusDice
from ..model.dice import Dice
from ..model.modifiers import modifiers
from ..model.stats import Attack

_TWO_DICE = Dice((6, 6))
_property = partial(Ability, kind="property")


def _burst(id: str, energy: str, faces: int) -> Ability:
    """On a critical hit it deals one die for each step of the weapon's multiplier."""

    def bursts(hit: Hit) -> Iterator[BonusDice]:
        if hit.critical:
            yield BonusDice(energy, Dice((faces,) * (hit.attack.weapon.multiplier - 1)))

    return _property(id, adds_damage=bursts, acts_on_criticals=True)


def _aligned(id: str, own: str, opposed: str) -> Ability:
    def aligns(_: Combatant, target: Combatant, attack: Attack) -> Attack:
        return replace(attack, counts_as=(*attack.counts_as, own))

    def smites(hit: Hit) -> Iterator[BonusDice]:
        if hit.victim.stats.is_a(opposed):
            yield BonusDice(id, _TWO_DICE)

    return _property(id, empowers=aligns, adds_damage=smites)


def _is_its_foe(target: Combatant, attack: Attack) -> bool:
    return any(map(target.stats.is_a, attack.bane))


def _two_better(_: Combatant, target: Combatant, attack: Attack) -> Attack:
    """Against its foe a bane weapon's enhancement is 2 better, which may make it epic."""
    if not _is_its_foe(target, attack):
        return attack
    enhancement = 2 + sum(part.value for part in attack.bonus if part.label == "enhancement")
    return replace(
        attack,
        bonus=attack.bonus + modifiers(bane=2),
        damage=attack.damage and attack.damage.plus(2),
        counts_as=(*attack.counts_as, *["epic"] * (enhancement > 5)),
    )


def _bane_dice(hit: Hit) -> Iterator[BonusDice]:
    if _is_its_foe(hit.victim, hit.attack):
        yield BonusDice("bane", _TWO_DICE)


ENTRIES = (
    _burst("flaming burst", "fire", 10),
    _burst("icy burst", "cold", 10),
    _burst("shocking burst", "electricity", 10),
    _burst("thundering", "sonic", 8),
    _aligned("holy", "good", "evil"),
    _aligned("unholy", "evil", "good"),
    _aligned("axiomatic", "lawful", "chaotic"),
    _aligned("anarchic", "chaotic", "lawful"),
    _property("bane", empowers=_two_better, adds_damage=_bane_dice),
    _property("speed", extra_attacks=1),
    _property("ghost touch"),  # It is the incorporeal that ask about it.
)
