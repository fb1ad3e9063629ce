"""Melee attacks: the roll, the critical, the damage."""

from fractions import Fraction

from ..engine.contests import AttackRoll, Blow, Chance, Swing
from ..engine.fight import Fighter
from ..engine.harm import Wounding
from ..engine.steps import Outcome, Procedure, note
from ..grid.space import FEET
from ..model.conditions import Condition as C
from ..model.dice import Dice
from ..model.modifiers import Modifier, Modifiers, modifiers
from ..model.size import steps_larger
from ..model.stats import Attack, CreatureType, Trait
from ..model.weapons import Reach
from ..model.words import Words, words
from .armor_class import armor_class
from .book import AFTER_A_HIT, CHARGING, EDGES, Attempt
from .checks import low_spirits
from .falling import suffer
from .holds import grasp_penalty
from .threat import flanks
from .weapons import name_of

_NO_VITALS = (
    CreatureType.CONSTRUCT,
    CreatureType.ELEMENTAL,
    CreatureType.OOZE,
    CreatureType.PLANT,
    CreatureType.UNDEAD,
)


def takes_no_criticals(fighter: Fighter) -> bool:
    return (
        fighter.stats.type in _NO_VITALS
        or fighter.has(Trait.SWARM)
        or fighter.has(Trait.IMMUNE_TO_CRITICALS)
    )


def cannot_see(viewer: Fighter, other: Fighter) -> bool:
    return other.is_(C.INVISIBLE) or viewer.is_(C.BLINDED)


def _on_higher_ground(attacker: Fighter, target: Fighter) -> bool:
    if mount := attacker.mount:
        return target.footing.kind == "ground" and steps_larger(mount.size, target.size) > 0
    above = attacker.position.elevation - target.position.elevation >= FEET
    return above and attacker.footing.kind == target.footing.kind == "ground"


def circumstances(attacker: Fighter, target: Fighter) -> Modifiers:
    """What any melee attack roll gets from the state and the places of the two."""
    parts = modifiers(
        flanking=2 * flanks(attacker, target),
        higher_ground=_on_higher_ground(attacker, target),
        invisible=2 * attacker.is_(C.INVISIBLE),
        prone=-4 * attacker.is_(C.PRONE),
        dazzled=-attacker.is_(C.DAZZLED),
        in_the_grasp=grasp_penalty(attacker),
    )
    for kind, edge in EDGES.items():
        if edge.attack:
            parts += (Modifier(edge.label, edge.attack),) * len(attacker.marks(kind, target))
    return parts + low_spirits(attacker)


def attack_bonus(attempt: Attempt, attack: Attack) -> Modifiers:
    charge = modifiers(charging=2 * attempt.flag(CHARGING))
    return attack.bonus + attempt.bonus + charge + circumstances(attempt.actor, attempt.target)


def use_up_edges(attacker: Fighter, target: Fighter) -> Procedure[None]:
    for kind, edge in EDGES.items():
        yield from target.forgets(kind, attacker) if edge.ac else attacker.forgets(kind, target)


def _swing(attempt: Attempt, roll: AttackRoll) -> Procedure[Swing]:
    swing = yield from roll
    yield from use_up_edges(attempt.actor, attempt.target)
    if swing.blow is not Blow.MISS and cannot_see(attempt.actor, attempt.target):
        unseen = Chance("concealment", words("attack.concealment"), 50)
        if (yield from unseen):
            return Swing(Blow.MISS)
    return swing


def touch_attack(attempt: Attempt, attack: Attack, more: Modifiers = ()) -> Procedure[bool]:
    attacker, target = attempt.actor, attempt.target
    text = words("attack.touch", weapon=name_of(attack, attacker))
    ac = armor_class(target, attacker, touch=True, dodges=attempt.target_dodges)
    roll = AttackRoll("touch", text, attacker, attack_bonus(attempt, attack) + more, ac)
    return (yield from _swing(attempt, roll)).blow is not Blow.MISS


def melee_attack(
    attempt: Attempt,
    attack: Attack,
    more: Modifiers = (),
    *,
    nonlethal: bool | None = None,
    may_stray_to: Fighter | None = None,
) -> Procedure[Outcome]:
    """One attack, with its damage and whatever a hit with it allows."""
    attacker, target = attempt.actor, attempt.target

    def threat_against(victim: Fighter) -> int | None:
        return None if attack.touch or takes_no_criticals(victim) else attack.weapon.threat

    text = words("attack.with", who=attacker, target=target, weapon=name_of(attack, attacker))
    ac = armor_class(target, attacker, touch=attack.touch, dodges=attempt.target_dodges)
    bonus = attack_bonus(attempt, attack) + more
    roll = AttackRoll("attack", text, attacker, bonus, ac, threat_against(target))
    if other := may_stray_to:
        beside_it = armor_class(other, attacker, touch=attack.touch, coverless=True)
        roll.stray = beside_it, threat_against(other)
    blow, strayed, critical = yield from _swing(attempt, roll)
    if strayed and may_stray_to:
        target = may_stray_to
    if blow is Blow.MISS:
        return Outcome(words("attack.misses", who=attacker, target=target), False)

    mounted_charge = attempt.flag(CHARGING) and attacker.footing.kind == "riding"
    times = 2 if mounted_charge and attack.weapon.name == "lance" else 1
    yield from deal_damage(
        attacker, target, attack, times=times, critical=critical, nonlethal=nonlethal
    )
    outcome = words("attack.hits", who=attacker, target=target)
    for free_attempt in AFTER_A_HIT:
        if (sequel := (yield from free_attempt(attacker, target, attack))) and sequel.words:
            yield note("text", text=sequel.words)
            outcome = (
                words("and", first=outcome, second=sequel.words) if sequel.success else outcome
            )
    return Outcome(outcome, True)


def damage_reduction(victim: Fighter, attack: Attack) -> int:
    """The best that the attack does not overcome."""
    brings = {*attack.weapon.deals, *attack.counts_as}

    def overcome(bypass: tuple[str, ...], needs_all: bool) -> bool:
        return bool(bypass) and (all if needs_all else any)(word in brings for word in bypass)

    standing = [dr for dr in victim.stats.damage_reduction if not overcome(dr.bypass, dr.needs_all)]
    return 0 if attack.touch else max((dr.amount for dr in standing), default=0)


def deal_damage(
    attacker: Fighter,
    victim: Fighter,
    attack: Attack,
    *,
    times: int = 1,
    critical: Fraction | int = 0,
    nonlethal: bool | None = None,
    key: str = "damage",
    text: Words | None = None,
) -> Procedure[bool]:
    if attack.damage == attack.extra_damage == Dice():  # A stirge's touch, say.
        return False
    if attack.weapon.reach is Reach.WHIP and (
        victim.stats.armor or victim.stats.natural_armor >= 3
    ):
        yield note("attack.whip_armor", target=victim)
        return False

    def wounding(multiplier: int) -> Wounding:
        return Wounding(
            key,
            text or words("damage.to", target=victim),
            attacker,
            victim,
            attack.damage and attack.damage.times(multiplier),
            modifiers(sickened=-2 * multiplier * attacker.is_(C.SICKENED)),
            damage_reduction(victim, attack),
            attack.extra_damage,
            attack.weapon.nonlethal if nonlethal is None else nonlethal,
        )

    on_a_critical = times + attack.weapon.multiplier - 1  # Two doublings make a tripling.
    blow = wounding(on_a_critical if critical == 1 else times)
    if isinstance(critical, Fraction) and critical:
        blow.critical = critical, wounding(on_a_critical)
    return (yield from suffer(blow))
