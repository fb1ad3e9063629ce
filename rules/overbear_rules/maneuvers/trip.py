"""Trip: the AoO, the touch attack, the opposed check; then the fall, or the counter-trip."""

from dataclasses import replace

from ..combat.attack import touch_attack
from ..combat.checks import best_of, dexterity_check, skill, special_size, strength_check
from ..combat.falling import knock_down
from ..combat.friends import if_a_friend
from ..combat.hooks import after_a_knockdown, bonus_on, refused_by_abilities, target_may
from ..combat.provoking import cut_short, goes_on_after_provoking
from ..combat.routines import weapons_held
from ..combat.threat import STALLED, can_strike_back, out_of_reach
from ..combat.weapons import (
    armed_attacks,
    chosen_attack,
    drop,
    is_fastened,
    name_of,
    reaches,
)
from ..engine.fight import Combatant
from ..engine.opposed import Contender, Opposed
from ..engine.steps import Outcome, Procedure, agrees, note
from ..entries.ability import RollKind
from ..entries.maneuver import (
    CHARGING,
    NTH_ATTACK,
    ROUTINE,
    UNARMED,
    WEAPON,
    Attempt,
    Maneuver,
    Refusals,
    Shown,
)
from ..entries.topic import AOO, Topic
from ..model.conditions import DOWN, Condition
from ..model.creature import Item
from ..model.modifiers import Modifiers, modifiers
from ..model.size import steps_larger
from ..model.stats import Attack
from ..model.words import Words, words


def trip(attempt: Attempt) -> Procedure[Outcome]:
    attacker, defender, weapon = attempt.actor, attempt.target, tripping_weapon(attempt)

    if not (yield from goes_on_after_provoking(attempt, unless=not _provokes(attacker, weapon))):
        return cut_short(attempt)

    if not (yield from touch_attack(attempt, weapon)):
        return Outcome(words("trip.misses", who=attacker, target=defender), False)

    if not (yield from trip_check(attacker, defender)):
        return (yield from _counter_trip(attempt, weapon))

    fall = yield from knock_down(defender)
    yield from after_a_knockdown(attempt)
    return Outcome(fall, True)


def refusals(attempt: Attempt) -> Refusals:
    yield from cannot_trip(attempt.actor, attempt.target)
    yield from out_of_reach(attempt.actor, tripping_weapon(attempt), attempt.target)


def cannot_trip(attacker: Combatant, target: Combatant) -> Refusals:
    """The target must be solid, not too big, and holding itself off the ground."""
    yield from refused_by_abilities("trip", attacker, target)
    yield from has_no_feet_to_lose(target)
    if steps_larger(target.size, attacker.size) > 1:
        yield words("refused.too_large", who=attacker, target=target)


def has_no_feet_to_lose(target: Combatant) -> Refusals:
    footing, flight = target.footing.kind, target.stats.flight
    if target.is_(Condition.PRONE) or target.is_any(DOWN):
        yield words("trip.refused.prone", target=target)
    if footing == "swimming":
        yield words("trip.refused.swimming", target=target)
    if footing == "ground" and target.stats.legs == 0:
        yield words("trip.refused.limbless", target=target)
    if footing == "flying" and not (flight and flight.wings):
        yield words("trip.refused.wingless", target=target)
    if footing == "flying" and flight and flight.maneuverability == "perfect":
        yield words("trip.refused.perfect", target=target)
    if target.marks(STALLED):
        yield words("trip.refused.falling", target=target)


def tripping_weapon(attempt: Attempt) -> Attack:
    """The weapon if it can trip, else no weapon. An AoO makes do with whichever reaches."""
    weapon = chosen_attack(attempt)
    too_near = attempt.reaction and not reaches(attempt.actor, weapon, attempt.target)
    if weapon.weapon.trips and not too_near:
        return weapon
    unarmed = attempt.actor.stats.unarmed
    if weapon.reach is None or reaches(attempt.actor, unarmed, attempt.target):
        return unarmed
    return replace(unarmed, name=weapon.name, reach=weapon.reach)  # A touch with a long limb.


def _provokes(attacker: Combatant, weapon: Attack) -> bool:
    if weapon.weapon.trips:
        return False
    armed_by_nature = any(not attack.weapon.manufactured for attack in armed_attacks(attacker))
    return attacker.fight.rulings.armed_trip_provokes or not armed_by_nature


def trip_check(attacker: Combatant, defender: Combatant) -> Opposed:
    skilled = bonus_on(RollKind.TRIP, attacker, defender)
    pull = strength_check(attacker, special_size(attacker) + skilled)
    more_than = 2 if attacker.fight.rulings.stable_legs == "more-than-two" else 4
    resisting = keeping_its_feet(defender, more_than)
    return Opposed("check", words("trip.check"), pull, (resisting,))


def keeping_its_feet(defender: Combatant, more_legs_than: int) -> Contender:
    """Strength or Dexterity, whichever is better; or for a rider, Ride."""
    size = special_size(defender)
    steady = size + stability(defender, more_legs_than)
    checks = [strength_check(defender, steady), dexterity_check(defender, steady)]
    if defender.footing.kind == "riding":
        saddle = bonus_on(RollKind.RIDE_AGAINST_TRIP, defender)
        checks.append(Contender(defender, skill(defender, "ride") + size + saddle))
    return best_of(*checks)


def stability(defender: Combatant, more_legs_than: int) -> Modifiers:
    """One +4: legs help on the ground or on a wall, a dwarf's stability only on the ground."""
    footing = defender.footing.kind
    if defender.is_(Condition.PRONE):
        return ()
    if defender.stats.legs > more_legs_than and footing in ("ground", "climbing"):
        return modifiers(legs=4)
    return bonus_on(RollKind.STABILITY, defender)


def _counter_trip(attempt: Attempt, weapon: Attack) -> Procedure[Outcome]:
    """The roles swap. It needs no touch attack, provokes nothing, and is never countered."""
    attacker, defender = attempt.actor, attempt.target
    stands = words("trip.fails", who=attacker, target=defender)
    drops_first = attacker.fight.rulings.drop_weapon == "before-roll"

    def possible() -> bool:
        able = can_strike_back(defender) and not any(cannot_trip(defender, attacker))
        return able and target_may(attempt, "counter_trip")

    question = words("trip.ask.counter", who=defender, target=attacker)
    caution = if_a_friend(defender, attacker)
    if not (
        yield from agrees(defender, "counter_trip", question, while_=possible, caution=caution)
    ):
        return Outcome(stands, False)
    if drops_first and (dropped := (yield from _drop_to_escape(attacker, defender, weapon))):
        return Outcome(dropped, False, backfire=True)

    yield note("trip.counters", who=defender, target=attacker)
    with attacker.fight.part("counter"):
        if not (yield from trip_check(defender, attacker)):
            return Outcome(stands, False)
        if not drops_first and (
            dropped := (yield from _drop_to_escape(attacker, defender, weapon))
        ):
            return Outcome(dropped, False, backfire=True)
        fall = yield from knock_down(attacker)
    return Outcome(words("trip.backfires", fall=fall), False, backfire=True)


def _drop_to_escape(
    attacker: Combatant, defender: Combatant, weapon: Attack
) -> Procedure[Words | None]:
    def in_hand() -> Item | None:
        return next((item for item in weapons_held(attacker) if item.id == weapon.id), None)

    def possible() -> bool:
        return (held := in_hand()) is not None and not is_fastened(attacker, held)

    name = name_of(weapon, attacker)
    question = words("trip.ask.drop", who=attacker, target=defender, weapon=name)
    drops = yield from agrees(attacker, "drop_weapon", question, while_=possible, default=False)
    if not (drops and (held := in_hand())):
        return None
    yield drop(attacker, held)
    return words("trip.drops", who=attacker, weapon=name)


def pull_down(monster: Combatant, target: Combatant) -> Procedure[Outcome]:
    """Trip by the check alone, at no risk, as a wolf does."""
    if (yield from trip_check(monster, target)):
        return Outcome((yield from knock_down(target)), True)
    return Outcome(words("trip.fails", who=monster, target=target), False)


TRIP = Maneuver(
    "trip",
    trip,
    refusals,
    options=(CHARGING, UNARMED, ROUTINE, NTH_ATTACK, WEAPON),
    shown=Shown.LEAD,
    order=10,
    decided_by="check",
    answers=(AOO,),
)
ENTRIES = (Topic("counter_trip", is_free=True), Topic("drop_weapon", ("no", "yes")), TRIP)
