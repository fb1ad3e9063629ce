"""The damage of a blow: its parts, and what follows from it."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from ..engine.attack_roll import NOT_CRITICAL, Critical
from ..engine.damage import CreatureDamage, DamageToAPart, HarmlessDamage
from ..engine.fight import Combatant
from ..engine.steps import Procedure, note
from ..entries.ability import AfterDamage, Hit
from ..model.conditions import Condition
from ..model.damage import ENERGIES, BonusDice, DamagePart, Share
from ..model.dice import NO_DICE, Dice
from ..model.modifiers import Modifiers, modifiers
from ..model.stats import Attack
from ..model.weapons import Reach
from ..model.words import Words, words
from .defenses import as_taken_by, damage_reduction
from .falling import suffer
from .hooks import abilities_in_a_blow
from .passengers import shields


class Blow(NamedTuple):
    """An attack that has hit, and all that decides its damage."""

    attacker: Combatant
    victim: Combatant
    attack: Attack
    more: Modifiers = ()
    times: int = 1
    critical: Critical = NOT_CRITICAL
    multiplies: bool = True
    """A critical hit that multiplies nothing still sets off a weapon's special effects."""
    sneak: bool = False
    nonlethal: bool | None = None
    share: Share | None = None
    """How much of it a saving throw has left."""


def _parts(
    hit: Hit, times: int, nonlethal: bool, sneak: bool, more: Modifiers
) -> tuple[DamagePart, ...]:
    """Only the weapon's own dice are multiplied. Damage reduction meets those and its bonus dice,
    and each kind of energy is resisted by itself."""
    attacker, victim, attack, _ = hit
    added = list(attack.energy)
    if sneak:
        added.append(BonusDice("sneak_attack", Dice((6,) * attacker.stats.sneak_attack)))
    for ability in abilities_in_a_blow(attacker, attack):
        if ability.adds_damage:
            added += ability.adds_damage(hit)

    if attacker.is_(Condition.SICKENED):
        more += modifiers(sickened=-2)
    types = (attack.damage_type,) if attack.damage_type else attack.weapon.deals
    types += attack.counts_as
    own = DamagePart(
        attack.damage and attack.damage.times(times),
        types=types,
        modifiers=tuple([part._replace(value=part.value * times) for part in more]),
        reduction=0 if attack.touch else damage_reduction(victim, types),
        bonus_dice=tuple([bonus for bonus in added if bonus.name not in ENERGIES]),
        nonlethal=nonlethal,
    )
    parts = [own, *_energy_among(added)]
    if attack.extra_damage != NO_DICE:
        parts.append(DamagePart(attack.extra_damage, "extra", nonlethal=nonlethal))
    if attack.damage == NO_DICE and not own.bonus_dice:  # Or it would be raised to the least, 1.
        parts.remove(own)
    return tuple(parts)


def _energy_among(added: list[BonusDice]) -> list[DamagePart]:
    by_energy: defaultdict[str, Dice] = defaultdict(Dice)
    for name, dice in (bonus for bonus in added if bonus.name in ENERGIES):
        by_energy[name] = Dice(by_energy[name].dice + dice.dice, by_energy[name].flat + dice.flat)
    return [DamagePart(dice, name, (name,)) for name, dice in by_energy.items()]


def _name_what_bears_on(damage: CreatureDamage, attack: Attack) -> None:
    """Note for the GM whatever the victim has that bears on this damage, and is not played."""
    if not damage.victim.stats.uncounted:
        return
    kinds = {*attack.properties, *(kind for part in damage.parts for kind in part.types)}
    damage.victim.names_as_uncounted(
        name
        for name, bears_on, against in damage.victim.stats.uncounted
        if "damage" in bears_on and (not against or kinds.intersection(against))
    )


def is_turned_aside(attacker: Combatant, victim: Combatant, attack: Attack) -> Procedure[bool]:
    """Whether a blow that has hit does nothing at all, as a plain sword does to a ghost."""
    for ability in victim.abilities:
        if ability.turns_aside and (yield from ability.turns_aside(Hit(attacker, victim, attack))):
            return True
    return False


def _damage_of(blow: Blow, key: str, text: Words, *, defended: bool = True) -> CreatureDamage:
    attacker, victim, attack = blow.attacker, blow.victim, blow.attack

    def parts(is_critical: bool) -> tuple[DamagePart, ...]:
        again = (attack.weapon.multiplier - 1) * (is_critical and blow.multiplies)
        subdues = attack.weapon.nonlethal if blow.nonlethal is None else blow.nonlethal
        hit = Hit(attacker, victim, attack, is_critical)
        times = blow.times + again  # Two doublings make a tripling.
        dealt = _parts(hit, times, subdues, blow.sneak, blow.more)
        if not defended:
            return tuple(replace(part, reduction=0) for part in dealt)
        return tuple([_saved_against(as_taken_by(victim, part), blow.share) for part in dealt])

    if chance := blow.critical.open_chance:
        critical = chance, parts(True)
        return CreatureDamage(key, text, attacker, victim, parts(False), critical=critical)
    return CreatureDamage(key, text, attacker, victim, parts(bool(blow.critical)))


def _saved_against(part: DamagePart, share: Share | None) -> DamagePart:
    if share and part.share:
        share = share._replace(taken=share.taken * part.share.taken)
    return replace(part, share=share) if share else part


def _has_no_damage(attack: Attack) -> bool:
    """Such is a stirge's touch."""
    return attack.damage == attack.extra_damage == NO_DICE and not attack.energy


def _pass_it_on(attacker: Combatant, holder: Combatant, half: int) -> Procedure[None]:
    if half and (held := shields(holder, attacker)):
        text, part = words("damage.to", target=held), DamagePart(Dice(flat=half))
        yield from suffer(CreatureDamage("shared", text, attacker, held, (part,)))


_AS_MUCH_TO_THE_HELD = AfterDamage(int, _pass_it_on)


def deal(
    blow: Blow, key: str = "damage", text: Words | None = None, first: AfterDamage | None = None
) -> Procedure[None]:
    """The blow's damage, and what follows from its amount: `first`, then its owner's abilities."""
    attacker, victim, attack = blow.attacker, blow.victim, blow.attack
    if _has_no_damage(attack):
        return
    armored = victim.stats.armor or victim.stats.natural_armor >= 3
    if attack.weapon.reach is Reach.WHIP and armored:
        yield note("attack.whip_armor", target=victim)
        return

    sequels = list(filter(None, [first, *(ability.after_damage for ability in attacker.abilities)]))
    if shields(victim, attacker):
        half = Fraction(1, 2) * (blow.share.taken if blow.share else 1)
        blow, sequels = blow._replace(share=Share("shared", half)), [*sequels, _AS_MUCH_TO_THE_HELD]
    damage = _damage_of(blow, key, text or words("damage.to", target=victim))
    if sequels:
        damage.asks = lambda amount: tuple(sequel.asks(amount) for sequel in sequels)
    _name_what_bears_on(damage, attack)
    injury = yield from suffer(damage)
    for sequel, answer in zip(sequels, injury.answer or (), strict=True):
        yield from sequel.then(attacker, victim, answer)


def deal_damage(
    attacker: Combatant,
    victim: Combatant,
    attack: Attack,
    *,
    more: Modifiers = (),
    nonlethal: bool | None = None,
    key: str = "damage",
    text: Words | None = None,
) -> Procedure[None]:
    """The damage of an attack that needed no attack roll."""
    return deal(Blow(attacker, victim, attack, more, nonlethal=nonlethal), key, text)


def roll_without_harm(blow: Blow) -> Procedure[int]:
    """The total of the blow's damage roll. Nobody takes it, so no defense lessens it."""
    if _has_no_damage(blow.attack):
        return 0
    rolled = _damage_of(blow, "damage", words("damage.roll"), defended=False)
    total: int = (yield from HarmlessDamage.like(rolled)).answer
    return total


def roll_against_a_part(blow: Blow, text: Words, most: int) -> Procedure[int]:
    """How much of a blow gets through to a part of its victim that has `most` hit points left."""
    parts = _damage_of(blow, "damage", text).parts
    damage = DamageToAPart("damage", text, blow.attacker, blow.victim, parts, partial(min, most))
    through: int = (yield from damage).answer
    return through
