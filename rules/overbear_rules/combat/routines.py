"""The full attacks that a creature can make.

Every creature has the attacks that its base attack bonus gives. Its statistics may list others, a
second weapon allows more, and so may an ability.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..engine.fight import Combatant
from ..engine.memory import remembered
from ..entries.ability import RollKind, Rule
from ..entries.routine import MAIN_HAND, Routine, Strike
from ..model.arms import with_strength
from ..model.creature import Item, Place
from ..model.limbs import FullAttack, Limb
from ..model.modifiers import Modifiers, modifiers, total
from ..model.stats import Attack
from ..model.weapons import DOUBLE_WEAPONS, Grip
from .hooks import bonus_on, is_exempt
from .weapons import attack_with, every_attack

ITERATIVE, LISTED, TWO_WEAPONS = "iterative", "listed", "two-weapons"
LATER_ATTACK, SECONDARY_ATTACK = "later_attack", "secondary_attack"

BEGUN = "routine "
"""With a routine's id after it, this is the kind of the mark of a creature that has begun it."""


@remembered
def routines_of(combatant: Combatant) -> tuple[Routine, ...]:
    """The usual one is first."""
    weapons = every_attack(combatant)
    found = list(_listed(combatant, weapons))
    if not any(_leads_with(routine, weapons[0]) and not routine.chosen for routine in found):
        found.insert(0, by_base_attack(combatant))
    elif weapons[0].weapon.grip is Grip.NATURAL and later_attacks(combatant):
        found.append(by_base_attack(combatant))
    found.sort(key=lambda routine: (routine.chosen, not _leads_with(routine, weapons[0])))
    found += _with_two_weapons(combatant, weapons, listed=found)
    for ability in combatant.abilities:
        found += ability.routines(combatant) if ability.routines else ()
    return tuple([with_extra_attacks(combatant, routine) for routine in found])


def id_of_routine_begun(combatant: Combatant) -> str | None:
    kinds = (mark.kind for mark in combatant.all_marks)
    return next((kind.removeprefix(BEGUN) for kind in kinds if kind.startswith(BEGUN)), None)


def _leads_with(routine: Routine, weapon: Attack) -> bool:
    return any(own.id == weapon.id for own in routine.strikes[0].weapons[:1])


def later_attacks(combatant: Combatant) -> tuple[int, ...]:
    """A base attack bonus of +6, +11 and +16 each add one, at a further -5."""
    return (-5, -10, -15)[: max(0, (combatant.stats.base_attack - 1) // 5)]


def in_turn(weapons: Iterable[Attack], later: Iterable[int]) -> tuple[Strike, ...]:
    """The main hand's first strike, and one for each later penalty."""
    choice = tuple(weapons)
    return tuple([Strike(choice, modifiers(later_attack=penalty)) for penalty in (0, *later)])


def by_base_attack(combatant: Combatant, any_weapon: bool = False) -> Routine:
    """Natural weapons gain nothing from base attack, if it is known how many the creature has."""
    weapons = every_attack(combatant)
    if combatant.stats.full_attacks and not any_weapon:
        weapons = tuple(attack for attack in weapons if attack.weapon.grip is not Grip.NATURAL)
    return Routine(ITERATIVE, in_turn(weapons, later_attacks(combatant)))


def with_extra_attacks(combatant: Combatant, routine: Routine) -> Routine:
    """Haste adds a strike at the highest bonus. So, in its absence, does a weapon of speed."""
    strikes, known = routine.strikes, combatant.fight.rulebook.abilities
    if extra := sum([ability.extra_attacks for ability in combatant.abilities]):
        first = strikes[0]
        natural = (a for a in every_attack(combatant) if a.weapon.grip is Grip.NATURAL)
        others = [attack for attack in natural if not first.weapon_called(attack.id)]
        hasted = first._replace(weapons=(*first.weapons, *others))
        return routine._replace(strikes=(first, *[hasted] * extra, *strikes[1:]))
    for index, strike in enumerate(strikes):
        for weapon in strike.weapons[:1]:
            if extra := sum([known[id].extra_attacks for id in weapon.properties if id in known]):
                more = [strike._replace(weapons=(weapon,))] * extra
                return routine._replace(
                    strikes=(*strikes[: index + 1], *more, *strikes[index + 1 :])
                )
    return routine


def _listed(combatant: Combatant, weapons: Sequence[Attack]) -> Iterator[Routine]:
    """Those whose first weapon is ready, and the one that it has begun."""
    begun = id_of_routine_begun(combatant)
    for number, limbs in enumerate(combatant.stats.full_attacks, 1):
        is_paired = any(limb.role == "off hand" for limb in limbs)
        id = f"{TWO_WEAPONS}:#{number}" if is_paired else f"{LISTED}:{number}"
        if id == begun or any(weapon.id == limbs[0].attack for weapon in weapons):
            yield _routine_of(combatant, id, limbs, weapons)


def _routine_of(
    combatant: Combatant, id: str, limbs: FullAttack, ready: Sequence[Attack]
) -> Routine:
    listed = ((limb, _attack_of(combatant, limb)) for limb in limbs)
    each = [pair for pair in listed for _ in range(_count_of(combatant, *pair))]
    off_hands = [attack for limb, attack in each if limb.role == "off hand"]
    heavy = any(attack and not _is_light_in_the_off_hand(attack) for attack in off_hands)
    strikes: list[Strike] = []
    for place, (limb, attack) in enumerate(each):
        is_natural = attack is not None and attack.weapon.grip is Grip.NATURAL
        weapons, penalties = _as_used(combatant, limb, attack, paired=bool(off_hands))
        if off_hands and not is_natural:
            penalties += _two_weapon_penalty(combatant, limb.role == "off hand", heavy)
        if place == MAIN_HAND and not is_natural:
            others = (a for a in ready if a.id != limb.attack and a.weapon.grip is not Grip.NATURAL)
            weapons += tuple(others)
        for later in (0, *_later_attacks_of(combatant, limb, is_natural)):
            strikes.append(Strike(weapons, modifiers(later_attack=later) + penalties, place))
    return Routine(id, tuple(strikes), chosen=bool(off_hands))


def _count_of(combatant: Combatant, limb: Limb, attack: Attack | None) -> int:
    for ability in combatant.abilities:
        if attack and ability.counts_limbs and (count := ability.counts_limbs(combatant, attack)):
            return count
    return limb.count


def _attack_of(combatant: Combatant, limb: Limb) -> Attack | None:
    """None if the creature no longer has the weapon at hand."""
    if item := combatant.item(limb.attack):
        return attack_with(combatant, item) if item.place in (Place.HAND, Place.BELT) else None
    own = (*combatant.stats.attacks, combatant.stats.unarmed)
    return next((attack for attack in own if attack.id == limb.attack), None)


def _as_used(
    combatant: Combatant, limb: Limb, attack: Attack | None, paired: bool
) -> tuple[tuple[Attack, ...], Modifiers]:
    """The limb's weapon, and the penalties that would fall on a trip in its place too."""
    if attack is None:
        return (), ()
    secondary = total(part for part in attack.bonus if part.label == SECONDARY_ATTACK)
    if secondary:
        own = tuple(part for part in attack.bonus if part.label != SECONDARY_ATTACK)
        attack = replace(attack, bonus=own)
    elif limb.role == "secondary":
        secondary = min(0, -5 + total(bonus_on(RollKind.SECONDARY_ATTACK, combatant)))
    if limb.role != "primary":
        attack = with_strength(attack, combatant.stats.strength, 0.5)
    elif paired and attack.weapon.name in DOUBLE_WEAPONS:
        attack = with_strength(attack, combatant.stats.strength, 1)
    return (attack,), modifiers(secondary_attack=secondary, other=limb.bonus)


def _later_attacks_of(combatant: Combatant, limb: Limb, is_natural: bool) -> tuple[int, ...]:
    if limb.later is not None:
        return limb.later
    if limb.role == "off hand":
        more = max([ability.off_hand_attacks for ability in combatant.abilities], default=0)
        return (-5, -10, -15)[:more]
    return () if is_natural else later_attacks(combatant)


def _is_light_in_the_off_hand(attack: Attack) -> bool:
    return attack.weapon.light or attack.weapon.name in DOUBLE_WEAPONS


def _two_weapon_penalty(combatant: Combatant, off_hand: bool, heavy: bool) -> Modifiers:
    trained = is_exempt(combatant, Rule.FULL_TWO_WEAPON_PENALTY)
    penalty = -2 if trained else -8 if off_hand else -4
    return modifiers(two_weapons=penalty - 2 * heavy)


def _with_two_weapons(
    combatant: Combatant, weapons: Sequence[Attack], listed: list[Routine]
) -> list[Routine]:
    """One for each kind of weapon that the off hand could hold, unless its sheet lists that."""
    main, begun = weapons[0], id_of_routine_begun(combatant)
    in_use = {a.id for routine in listed for s in routine.strikes if s.limb for a in s.weapons}
    natural = [
        limb
        for limbs in combatant.stats.full_attacks
        if limbs[0].attack == main.id
        for limb in limbs[1:]
        if not combatant.item(limb.attack)
    ]
    found: dict[str, Routine] = {}
    for item in combatant.items:
        id = f"{TWO_WEAPONS}:{item.id}"
        is_new = item.name not in found and item.id not in in_use
        if id == begun or (is_new and _suits_the_off_hand(combatant, main, item)):
            limbs = (Limb(main.id), Limb(item.id, role="off hand"), *natural)
            found[item.name] = _routine_of(combatant, id, limbs, weapons)
    return list(found.values())


def _suits_the_off_hand(combatant: Combatant, main: Attack, item: Item) -> bool:
    """It is a second weapon at hand, or the other end of a double weapon."""
    weapon = item.weapon
    if weapon is None or not main.weapon.manufactured:
        return False
    if item.id == main.id:
        return weapon.name in DOUBLE_WEAPONS
    if item.place is not Place.BELT or weapon.grip not in (Grip.LIGHT, Grip.ONE_HANDED):
        return False
    shielded = any(
        other.kind == "shield" and other.place is Place.HAND and "buckler" not in other.name.lower()
        for other in combatant.items
    )
    has_a_hand = main.weapon.grip is not Grip.TWO_HANDED and not shielded
    return has_a_hand or weapon.name == "armor spikes"


def weapons_held(combatant: Combatant) -> list[Item]:
    """The one in hand, and those in the other hands of the routine that it has begun."""
    held = [item] if (item := combatant.weapon_in_hand) else []
    if (begun := id_of_routine_begun(combatant)) and begun != ITERATIVE:
        routines = (routine for routine in routines_of(combatant) if routine.id == begun)
        ids = {a.id for r in routines for s in r.strikes if s.limb for a in s.weapons}
        held += [item for item in combatant.items if item.id in ids and item not in held]
    return held
