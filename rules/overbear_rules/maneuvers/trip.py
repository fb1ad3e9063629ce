"""Trip: the AoO, the touch attack, the opposed check; then the fall, or the counter-trip."""

from dataclasses import replace

from ..combat.attack import melee_attack, touch_attack
from ..combat.book import (
    CHARGING,
    NTH_ATTACK,
    STANDING_ANSWERS,
    UNARMED,
    WEAPON,
    Attempt,
    Bars,
    Cost,
    Firmly,
    Maneuver,
    Shown,
    after_a_hit,
    enter,
)
from ..combat.checks import best_of, dexterity_check, skill, special_size, strength_check
from ..combat.falling import knock_down
from ..combat.legality import can_go_on
from ..combat.opportunity import cut_short, provoke_target
from ..combat.threat import STALLED, can_strike_back, out_of_reach
from ..combat.weapons import (
    armed_attacks,
    chosen_attack,
    drop,
    every_attack,
    is_fastened,
    name_of,
    reaches,
)
from ..engine.contests import Opposed, Side
from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure, agrees, note
from ..model.conditions import DOWN, Condition
from ..model.modifiers import Modifiers, modifiers
from ..model.size import steps_larger
from ..model.stats import Attack, Feat, Trait
from ..model.words import Words, words

STANDING_ANSWERS.update(
    counter_trip=("yes", "no"),
    follow_up=("yes", "no"),
    free_trip=("yes", "no"),
    drop_weapon=("no", "yes"),
)


def trip(attempt: Attempt) -> Procedure[Outcome]:
    attacker, defender, weapon = attempt.actor, attempt.target, tripping_weapon(attempt)

    yield from provoke_target(attempt, unless=not _provokes(attacker, weapon))
    if not can_go_on(attempt):  # Damage alone does not spoil a trip.
        return cut_short(attempt)

    if not (yield from touch_attack(attempt, weapon)):
        return Outcome(words("trip.misses", who=attacker, target=defender), False)

    if not (yield from trip_check(attacker, defender)):
        return (yield from _counter_trip(attacker, defender, weapon))

    fall = yield from knock_down(defender)
    if attacker.has(Feat.IMPROVED_TRIP):
        yield from _follow_up(attempt)
    return Outcome(fall, True)


def bars(attempt: Attempt) -> Bars:
    yield from cannot_trip(attempt.actor, attempt.target)
    yield from out_of_reach(attempt.actor, tripping_weapon(attempt), attempt.target)


def cannot_trip(attacker: Fighter, target: Fighter) -> Bars:
    """The target must be solid, not too big, and holding itself off the ground."""
    footing, flight = target.footing.kind, target.stats.flight
    for fighter in (target, attacker):
        if fighter.has(Trait.INCORPOREAL):
            yield words("refused.incorporeal", who=fighter)
    if target.has(Trait.SWARM):
        yield words("refused.swarm", who=target)
    if target.is_(Condition.PRONE) or target.is_any(DOWN):
        yield words("trip.refused.prone", target=target)
    if target.has(Trait.UNTRIPPABLE):
        yield words("trip.refused.immune", target=target)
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
    if steps_larger(target.size, attacker.size) > 1:
        yield words("refused.too_large", who=attacker, target=target)


def tripping_weapon(attempt: Attempt) -> Attack:
    """The weapon if it can trip, else no weapon. An AoO makes do with whichever reaches."""
    weapon = chosen_attack(attempt)
    too_near = attempt.reaction and not reaches(attempt.actor, weapon, attempt.target)
    return weapon if weapon.weapon.trips and not too_near else attempt.actor.stats.unarmed


def _provokes(attacker: Fighter, weapon: Attack) -> bool:
    if weapon.weapon.trips or attacker.has(Feat.IMPROVED_TRIP):
        return False
    armed_by_nature = any(not attack.weapon.manufactured for attack in armed_attacks(attacker))
    return attacker.fight.rulings.armed_trip_provokes or not armed_by_nature


def trip_check(attacker: Fighter, defender: Fighter) -> Opposed:
    feat = modifiers(improved_trip=4 * attacker.has(Feat.IMPROVED_TRIP))
    pull = strength_check(attacker, special_size(attacker) + feat)
    more_than = 2 if attacker.fight.rulings.stable_legs == "more-than-two" else 4
    resisting = keeping_its_feet(defender, more_than)
    return Opposed("check", words("trip.check"), pull, (resisting,), settles=True)


def keeping_its_feet(defender: Fighter, more_legs_than: int) -> Side:
    """Strength or Dexterity, whichever is better; or for a rider, Ride."""
    size = special_size(defender)
    steady = size + stability(defender, more_legs_than)
    checks = [strength_check(defender, steady), dexterity_check(defender, steady)]
    if defender.footing.kind == "riding":
        saddle = modifiers(military_saddle=2 * defender.has(Trait.MILITARY_SADDLE))
        checks.append(Side(defender, skill(defender, "ride") + size + saddle))
    return best_of(*checks)


def stability(defender: Fighter, more_legs_than: int) -> Modifiers:
    """One +4: legs help on the ground or on a wall, a dwarf's stability only on the ground."""
    footing = defender.footing.kind
    if defender.is_(Condition.PRONE):
        return ()
    if defender.stats.legs > more_legs_than and footing in ("ground", "climbing"):
        return modifiers(legs=4)
    return modifiers(stability=4 * (defender.has(Trait.STABLE) and footing == "ground"))


def _follow_up(attempt: Attempt) -> Procedure[None]:
    """Improved Trip gives back the attack that the trip replaced."""
    attacker, fallen = attempt.actor, attempt.target

    def weapons() -> list[Attack]:
        first = [chosen_attack(attempt.with_options({"unarmed": False})), *every_attack(attacker)]
        return [weapon for weapon in first if not any(out_of_reach(attacker, weapon, fallen))]

    def possible() -> bool:
        return can_strike_back(attacker) and not fallen.is_(Condition.DEAD) and bool(weapons())

    question = words("trip.ask.follow_up", who=attacker, target=fallen)
    if (yield from agrees(attacker, "follow_up", question, while_=possible)):
        with attacker.fight.part("follow-up"):
            yield from melee_attack(replace(attempt, target_dodges=()), weapons()[0])


def _counter_trip(attacker: Fighter, defender: Fighter, weapon: Attack) -> Procedure[Outcome]:
    """The roles swap. It needs no touch attack, provokes nothing, and is never countered."""
    stands = words("trip.fails", who=attacker, target=defender)
    drops_first = attacker.fight.rulings.drop_weapon == "before-roll"

    def possible() -> bool:
        return can_strike_back(defender) and not any(cannot_trip(defender, attacker))

    question = words("trip.ask.counter", who=defender, target=attacker)
    if not (yield from agrees(defender, "counter_trip", question, while_=possible)):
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
    attacker: Fighter, defender: Fighter, weapon: Attack
) -> Procedure[Words | None]:
    def possible() -> bool:
        held = attacker.weapon_in_hand
        return held is not None and held.id == weapon.id and not is_fastened(attacker, held)

    name = name_of(weapon, attacker)
    question = words("trip.ask.drop", who=attacker, target=defender, weapon=name)
    drops = yield from agrees(attacker, "drop_weapon", question, while_=possible, default=False)
    if not (drops and (held := attacker.weapon_in_hand)):
        return None
    yield drop(attacker, held)
    return words("trip.drops", who=attacker, weapon=name)


# A wolf's bite: no touch attack, no AoO, and no counter-trip.


@after_a_hit
def _offer_free_trip(monster: Fighter, target: Fighter, bite: Attack) -> Procedure[Outcome | None]:
    def possible() -> bool:
        return can_strike_back(monster) and not any(cannot_trip(monster, target))

    question = words("trip.ask.free", who=monster, target=target)
    if not (
        bite.free_trip and (yield from agrees(monster, "free_trip", question, while_=possible))
    ):
        return None
    with monster.fight.part("free-trip"):
        return (yield from pull_down(monster, target))


def pull_down(monster: Fighter, target: Fighter) -> Procedure[Outcome]:
    """The check alone, at no risk."""
    if (yield from trip_check(monster, target)):
        return Outcome((yield from knock_down(target)), True)
    return Outcome(words("trip.fails", who=monster, target=target), False)


def _free_trip_bars(attempt: Attempt) -> Bars:
    bites = [attack for attack in attempt.actor.stats.attacks if attack.free_trip]
    if not bites:
        yield Firmly(words("refused.no_such_ability", who=attempt.actor))
    yield from cannot_trip(attempt.actor, attempt.target)
    yield from out_of_reach(attempt.actor, bites[0], attempt.target)


enter(
    Maneuver(
        "trip",
        trip,
        bars,
        settings=(CHARGING, UNARMED, NTH_ATTACK, WEAPON),
        shown=Shown.LEAD,
        order=10,
        as_opportunity=True,
    ),
    Maneuver(
        "free-trip",
        lambda attempt: pull_down(attempt.actor, attempt.target),
        _free_trip_bars,
        Cost.FREE,
        shown=lambda fighter: (
            Shown.LEAD if any(a.free_trip for a in fighter.stats.attacks) else Shown.NEVER
        ),
        order=5,
        follows_hit_with=lambda attack: attack.free_trip,
    ),
)
