"""Awesome Blow: an attack at -4 that sends a smaller foe flying, unless it makes a Reflex save."""

from dataclasses import dataclass, field

from ...combat.attack import melee_attack
from ...combat.checks import dc, reflex_save
from ...combat.defenses import as_taken_by
from ...combat.falling import knock_down, plummet, suffer
from ...combat.hooks import stature
from ...combat.placing import carry, is_free, no_such_way, occupants, straight_route
from ...combat.threat import out_of_reach
from ...combat.weapons import chosen_attack
from ...engine.damage import CreatureDamage
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, Site, chooses, note
from ...entries.ability import Ability, AfterDamage
from ...entries.maneuver import WEAPON, ActOption, Attempt, Cost, Maneuver, Refusals, Shown
from ...grid.cover import walled_off
from ...grid.space import (
    DIRECTIONS,
    Space,
    Way,
    bearing,
    directions_from,
    feet_between,
    moved,
)
from ...model.conditions import Condition
from ...model.creature import Position
from ...model.damage import DamagePart
from ...model.dice import Dice
from ...model.modifiers import modifiers, total
from ...model.situation import FEET
from ...model.size import steps_larger
from ...model.words import Words, words

AWESOME_BLOW = "awesome blow"
DIRECTION = ActOption("direction", str, tuple(DIRECTIONS))
SQUARES_FLOWN = 2


@dataclass(frozen=True, slots=True)
class _Dealt:
    """All amounts that only a natural 20 saves against are alike, so odds weigh just one."""

    as_bad_as: int
    amount: int = field(compare=False)


def awesome_blow(attempt: Attempt) -> Procedure[Outcome]:
    victim, flights = attempt.target, list[Words]()
    hopeless = total(reflex_save(victim, dc(0)).parts) + 20

    def save_or_fly(_: Combatant, victim: Combatant, dealt: _Dealt) -> Procedure[None]:
        needed = dc(modifiers(damage_dealt=dealt.amount), victim)
        if victim.is_(Condition.DEAD) or not (yield from reflex_save(victim, needed)):
            flights.append((yield from _send_flying(attempt)))

    sequel = AfterDamage(lambda amount: _Dealt(min(amount, hopeless), amount), save_or_fly)
    weapon, penalty = chosen_attack(attempt), modifiers(awesome_blow=-4)
    blow = yield from melee_attack(attempt, weapon, penalty, after_damage=sequel)
    if flights:
        return Outcome(flights[0], True)
    if blow.success and blow.words:
        stays = words("awesome_blow.stays", target=victim)
        return Outcome(words("and", first=blow.words, second=stays), False)
    return blow


def _directions(giant: Combatant, victim: Combatant) -> list[str]:
    """Those in which it comes no closer, with straight away from the giant first."""
    own, start = giant.space, victim.space

    def is_no_closer(way: Way) -> bool:
        flown = (moved(start, way, n) for n in range(SQUARES_FLOWN + 1))
        return all(feet_between(own, space) >= feet_between(own, start) for space in flown)

    names = (name for name, way in directions_from(start).items() if is_no_closer(way))
    return sorted(names, key=lambda name: name != bearing(own, start))


def _aimed_at(victim: Combatant, direction: str) -> Site:
    way = directions_from(victim.space)[direction]
    return Site(victim.id, straight_route(victim, way, SQUARES_FLOWN)[-1])


def _send_flying(attempt: Attempt) -> Procedure[Words]:
    giant, victim = attempt.actor, attempt.target
    yield from _dislodge(victim)
    named, legal = attempt.options.get(DIRECTION.name), _directions(giant, victim)
    direction = yield from chooses(
        giant,
        "direction",
        words("awesome_blow.ask", who=giant, target=victim),
        lambda: [str(named)] if named in legal else legal,
        str(named) if named in legal else legal[0],
        labels={name: words(f"direction.{name}") for name in legal},
        sites={name: _aimed_at(victim, name) for name in legal},
    )
    way = directions_from(victim.space)[direction or legal[0]]
    route = straight_route(victim, way, SQUARES_FLOWN)
    left_behind = victim.fight.those_overlapping(victim.space)
    stops = (n for n, to in enumerate(route[1:]) if not is_free(victim, to, left_behind))
    flown = next(stops, SQUARES_FLOWN)
    yield from carry(victim, route[flown])
    if flown < SQUARES_FLOWN:
        yield from _collide(victim, route[flown + 1], left_behind)
    if victim.footing.kind == "ground":
        yield from knock_down(victim)
    key = "awesome_blow.flies" if flown else "awesome_blow.no_room"
    told = words(key, who=giant, target=victim, feet=FEET * flown)
    fall = words("fall.prone", who=victim)
    return words("and", first=told, second=fall) if victim.is_(Condition.PRONE) else told


def _dislodge(victim: Combatant) -> Procedure[None]:
    """It is torn from its saddle, its wall or the air. One that floats or swims is only moved."""
    footing, flight = victim.footing.kind, victim.stats.flight
    if footing == "climbing":
        with victim.fight.part("fall", victim):
            yield note("text", text=(yield from plummet(victim)))
    elif footing == "riding" or (footing == "flying" and flight and flight.wings):
        yield note("text", text=(yield from knock_down(victim)))


def _collide(victim: Combatant, place: Position, left_behind: list[Combatant]) -> Procedure[None]:
    """It takes 1d6, and so does each creature that it strikes. A wall's is left to the GM."""
    there = Space.of(place, victim.space.span)
    is_a_wall = walled_off(victim.space, there, victim.fight.walls)
    struck = [] if is_a_wall else occupants(there, victim, left_behind)
    struck = [other for other in struck if not other.mount]
    if is_a_wall:
        yield note("awesome_blow.hits_a_wall", who=victim)
    yield from (note("awesome_blow.hits", who=victim, target=other) for other in struck)
    for one in (victim, *struck):
        with victim.fight.part("collision", one):
            part, text = as_taken_by(one, DamagePart(Dice((6,)))), words("damage.to", target=one)
            yield from suffer(CreatureDamage("damage", text, None, one, (part,)))


def refusals(attempt: Attempt) -> Refusals:
    giant, victim = attempt.actor, attempt.target
    if steps_larger(stature(victim), giant.size) >= 0:
        yield words("refused.too_large", who=giant, target=victim)
    yield from out_of_reach(giant, chosen_attack(attempt), victim)
    named = attempt.options.get(DIRECTION.name)
    if named and named not in directions_from(victim.space):
        yield from no_such_way(victim, str(named))
    elif named and named not in _directions(giant, victim):
        yield words("awesome_blow.refused.closer", who=giant, target=victim)


ENTRIES = (
    Ability(AWESOME_BLOW, "feat", correctable=True),
    Maneuver(
        "awesome-blow",
        awesome_blow,
        refusals,
        Cost.STANDARD,
        options=(WEAPON, DIRECTION),
        needs=AWESOME_BLOW,
        shown=Shown.LEAD,
        order=8,
    ),
)
