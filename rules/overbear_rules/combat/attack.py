"""Melee attacks: the roll, what may spoil a hit, and what a hit sets off."""

from ..engine.attack_roll import AttackRoll, Swing
from ..engine.contests import Difficulty, OneIn
from ..engine.fight import Combatant
from ..engine.memory import remembered
from ..engine.steps import Outcome, Procedure, note
from ..entries.ability import AfterDamage, RollKind
from ..entries.maneuver import CHARGING, Attempt
from ..model.conditions import Condition as C
from ..model.modifiers import Modifier, Modifiers, modifiers
from ..model.situation import FEET
from ..model.size import SIZES, steps_larger
from ..model.stats import Attack
from ..model.words import words
from .armor_class import armor_class, denied_dexterity
from .checks import low_spirits
from .damage import Blow, deal, is_turned_aside
from .holds import grasp_penalty
from .hooks import abilities_in_a_blow, as_used_against, as_used_in_a_charge, bonus_on, damage_bonus
from .senses import images_of, misses_for_concealment, strikes_unseen
from .threat import flanks, threatens
from .vitals import can_sneak_attack, is_saved_by_fortification, takes_no_criticals
from .weapons import name_of


def _on_higher_ground(attacker: Combatant, target: Combatant) -> bool:
    if mount := attacker.mount:
        return target.footing.kind == "ground" and steps_larger(mount.size, target.size) > 0
    above = attacker.position.elevation - target.position.elevation >= FEET
    return above and attacker.footing.kind == target.footing.kind == "ground"


@remembered
def circumstances(attacker: Combatant, target: Combatant) -> Modifiers:
    """What any melee attack roll gets from the state and the places of the two."""
    parts = modifiers(
        flanking=2 * flanks(attacker, target),
        higher_ground=_on_higher_ground(attacker, target),
    )
    return parts + near_or_far(attacker, target) + bonus_on(RollKind.MELEE_ATTACK, attacker, target)


def near_or_far(attacker: Combatant, target: Combatant, ranged: bool = False) -> Modifiers:
    """The circumstances that a thrown weapon shares with a melee attack."""
    parts = modifiers(
        invisible=2 * strikes_unseen(attacker, target, ranged),
        prone=-4 * attacker.is_(C.PRONE),
        dazzled=-attacker.is_(C.DAZZLED),
        in_the_grasp=grasp_penalty(attacker),
    )
    for kind, bonus in attacker.fight.rulebook.next_attack_bonuses.items():
        if bonus.attack:
            parts += (Modifier(bonus.label, bonus.attack),) * len(attacker.marks(kind, target))
    return parts + low_spirits(attacker) + bonus_on(RollKind.ATTACK, attacker, target)


def attack_bonus(attempt: Attempt, attack: Attack) -> Modifiers:
    charge = modifiers(charging=2 * attempt.flag(CHARGING))
    own = attempt.actor.rolls_with(attack)
    return own + attempt.bonus + charge + circumstances(attempt.actor, attempt.target)


def use_up_bonuses(attacker: Combatant, target: Combatant, ranged: bool = False) -> Procedure[None]:
    for kind, bonus in attacker.fight.rulebook.next_attack_bonuses.items():
        if ranged and bonus.denies_dexterity:
            continue
        yield from target.forgets(kind, attacker) if bonus.ac else attacker.forgets(kind, target)


def name_what_is_uncounted(attempt: Attempt) -> None:
    attacker, target = attempt.actor, attempt.target
    attacker.leaves_uncounted("attacks", target)
    if attempt.reaction:
        attacker.leaves_uncounted("reactions", target)
    target.leaves_uncounted("defense", attacker)


def take_a_swing(
    attempt: Attempt, roll: AttackRoll, stray_to: Combatant | None = None, ranged: bool = False
) -> Procedure[Swing]:
    """An attack roll, with the mirror images and the concealment that may spoil it."""
    attacker, target = attempt.actor, attempt.target
    name_what_is_uncounted(attempt)
    images = yield from images_of(target, attacker)
    if images and not (yield from OneIn("image", words("attack.real_one", who=target), images + 1)):
        yield from _swing_at_an_image(target, roll)
        swing = Swing(False)
    else:
        swing = yield from roll
    struck = stray_to if swing.strayed and stray_to else target
    if swing.narrow and not denied_dexterity(struck, attacker, ranged):
        struck.leaves_uncounted("narrow hits", attacker)
    yield from use_up_bonuses(attacker, target, ranged)
    if swing.hit and (yield from misses_for_concealment(attacker, struck, ranged)):
        return Swing(False, swing.strayed)
    return swing


def _swing_at_an_image(caster: Combatant, roll: AttackRoll) -> Procedure[None]:
    parts = modifiers(ac=10, size=SIZES[caster.size].attack, dexterity=caster.dexterity)
    image = Difficulty(words("attack.image_ac"), parts, caster)
    if (yield from AttackRoll("at-image", roll.text, roll.who, roll.parts, image)).hit:
        yield note("attack.destroys_an_image", who=caster)


def touch_attack(attempt: Attempt, attack: Attack, more: Modifiers = ()) -> Procedure[bool]:
    attacker, target = attempt.actor, attempt.target
    attack = as_used_against(target, attacker, attack)
    text = words("attack.touch", weapon=name_of(attack, attacker))
    ac = armor_class(target, attacker, touch=True, dodges=attempt.target_dodges)
    roll = AttackRoll("touch", text, attacker, attack_bonus(attempt, attack) + more, ac)
    return (yield from take_a_swing(attempt, roll)).hit


def _threat(attacker: Combatant, victim: Combatant, attack: Attack) -> int | None:
    """A weapon whose critical hits have an effect of their own threatens anything."""
    bursts = (ability.acts_on_criticals for ability in abilities_in_a_blow(attacker, attack))
    futile = attack.touch or (takes_no_criticals(victim) and not any(bursts))
    return None if futile else attack.weapon.threat


def melee_attack(
    attempt: Attempt,
    attack: Attack,
    more: Modifiers = (),
    *,
    nonlethal: bool | None = None,
    may_stray_to: Combatant | None = None,
    after_damage: AfterDamage | None = None,
) -> Procedure[Outcome]:
    """One attack, with its damage and whatever a hit with it allows."""
    blow = yield from try_to_hit(attempt, attack, more, nonlethal, may_stray_to)
    if isinstance(blow, Outcome):
        return blow
    attacker, victim = blow.attacker, blow.victim
    square, times_hurt = victim.position.at, victim.times_hurt
    attacker.names_as_uncounted(attack.effects)
    yield from deal(blow, first=after_damage)
    if after_damage and victim.position.at != square:  # It is no longer there to be grabbed.
        yield from others_follow_up(attacker, victim)
        return Outcome(words("attack.hits", who=attacker, target=victim), True)
    return (yield from after_a_hit(attacker, victim, attack, victim.times_hurt > times_hurt))


def try_to_hit(
    attempt: Attempt,
    attack: Attack,
    more: Modifiers = (),
    nonlethal: bool | None = None,
    may_stray_to: Combatant | None = None,
) -> Procedure[Blow | Outcome]:
    """An attack, as far as its damage roll. Returns the blow, or else how it came to nothing."""
    attacker, target = attempt.actor, attempt.target
    if attempt.flag(CHARGING):
        attack = as_used_in_a_charge(attacker, attack)
    text = words("attack.with", who=attacker, target=target, weapon=name_of(attack, attacker))
    ac = armor_class(target, attacker, touch=attack.touch, dodges=attempt.target_dodges)
    bonus = attack_bonus(attempt, as_used_against(target, attacker, attack)) + more
    roll = AttackRoll("attack", text, attacker, bonus, ac, _threat(attacker, target, attack))
    roll.to_confirm = modifiers(to_confirm=attack.confirm_bonus)
    if attempt.flag(CHARGING):
        attacker.leaves_uncounted("charges", target)
    if other := may_stray_to:
        beside_it = armor_class(other, attacker, touch=attack.touch, coverless=True)
        roll.stray = beside_it, _threat(attacker, other, attack)
    sneak = can_sneak_attack(attacker, target, attack, bool(nonlethal))  # A feint is soon spent.

    hit, strayed, critical, _ = yield from take_a_swing(attempt, roll, may_stray_to)
    if strayed and may_stray_to:
        target, sneak = may_stray_to, False
        target.leaves_uncounted("defense", attacker)
    if not hit:
        return Outcome(words("attack.misses", who=attacker, target=target), False)
    blow = as_used_against(target, attacker, attack)
    if (yield from is_turned_aside(attacker, target, blow)):
        return Outcome(words("attack.passes_through", who=attacker, target=target), False)

    has_vitals = not takes_no_criticals(target)
    if has_vitals and (sneak or critical.is_possible):
        has_vitals = not (yield from is_saved_by_fortification(target))
    mounted_charge = attempt.flag(CHARGING) and attacker.footing.kind == "riding"
    return Blow(
        attacker,
        target,
        blow,
        more=damage_bonus(attacker, attack),
        times=2 if mounted_charge and attack.weapon.name == "lance" else 1,
        critical=critical,
        multiplies=has_vitals,
        sneak=sneak and has_vitals,
        nonlethal=nonlethal,
    )


def after_a_hit(
    attacker: Combatant, target: Combatant, attack: Attack, hurt: bool
) -> Procedure[Outcome]:
    """The attacker's free attempts come first, and then those of others."""
    outcome = yield from free_attempts(attacker, target, attack)
    if hurt:
        yield from others_follow_up(attacker, target)
    return outcome


def others_follow_up(attacker: Combatant, target: Combatant) -> Procedure[None]:
    """A wound in melee may let a third creature strike too, as an opportunist does."""
    if not attacker.fight.has_anyone_who(_may_follow_up):
        return
    for other in attacker.fight:
        if other is attacker or other is target:
            continue
        if (
            _has_uncounted_openings(other)
            and not other.is_ally_of(target)
            and threatens(other, target)
        ):
            other.leaves_uncounted("openings", target)
        for ability in other.abilities:
            if ability.after_anothers_hit:
                yield from ability.after_anothers_hit(other, target)


def _has_uncounted_openings(combatant: Combatant) -> bool:
    return any("openings" in one.bears_on for one in combatant.stats.uncounted)


def _may_follow_up(combatant: Combatant) -> bool:
    hooks = (ability.after_anothers_hit for ability in combatant.abilities)
    return any(hooks) or _has_uncounted_openings(combatant)


def free_attempts(attacker: Combatant, target: Combatant, attack: Attack) -> Procedure[Outcome]:
    outcome = words("attack.hits", who=attacker, target=target)
    for free_attempt in filter(None, [ability.after_hit for ability in attacker.abilities]):
        if (sequel := (yield from free_attempt(attacker, target, attack))) and sequel.words:
            yield note("text", text=sequel.words)
            if sequel.success:
                outcome = words("and", first=outcome, second=sequel.words)
    return Outcome(outcome, True)
