"""What an effect does to one creature. It never provokes, and is never countered."""

from ...combat.checks import special_size, strength_check
from ...combat.effects import cannot_hold, harm, hold, is_beyond, side_of, touches
from ...combat.falling import knock_down
from ...combat.grips import grips_on, is_gripped_by
from ...combat.hooks import stature
from ...combat.legality import not_the_dead
from ...combat.movement import Journey, travel
from ...combat.placing import is_free, no_such_way, straight_route, with_mount
from ...combat.weapons import drop, name_of
from ...engine.fight import Combatant
from ...engine.opposed import Opposed
from ...engine.steps import Outcome, Procedure
from ...entries.maneuver import Firmly, Refusals
from ...grid.space import (
    NOWHERE,
    Way,
    directions_from,
    feet_between,
    heading,
    moved,
    offsets,
    steps_between,
)
from ...model.creature import Item
from ...model.effects import Effect
from ...model.modifiers import modifiers
from ...model.situation import FEET
from ...model.size import steps_larger
from ...model.words import words
from ..disarm import keeping, loosely_held
from ..trip import has_no_feet_to_lose, keeping_its_feet, stability


def act_on(effect: Effect, victim: Combatant, ends: int, item: str = "") -> Procedure[Outcome]:
    """`ends` is the time at which the effect does, and `item` what a disarm is aimed at."""
    match effect.kind:
        case "trip":
            return _trip(effect, victim)
        case "push":
            return _push(effect, victim)
        case "disarm":
            return _disarm(effect, victim, item)
    return hold(effect, victim, ends)


def cannot_act_on(effect: Effect, victim: Combatant, item: str = "") -> Refusals:
    source = victim.fight.combatants.get(effect.source)
    if source and 0 < effect.range < (feet := feet_between(source.space, victim.space)):
        yield words("effect.refused.too_far", name=effect.name, target=victim, feet=feet)
    match effect.kind:
        case "trip":
            yield from is_beyond(effect, victim, "trip")
            yield from has_no_feet_to_lose(victim)
        case "push":
            body = victim.mount or victim
            yield from is_beyond(effect, body, "bull-rush")
            yield from not_the_dead(body)
            if not (effect.direction or source):
                yield Firmly(words("effect.refused.no_direction"))
            if effect.direction:
                yield from no_such_way(body, effect.direction)
            for member in with_mount(victim):
                if member.holds or any(own.id != effect.id for own in grips_on(member)):
                    yield words("move.refused.held", who=member)
        case "disarm":
            if _item_of(victim, item) is None:
                yield Firmly(words("disarm.refused.nothing", target=victim))
            yield from is_beyond(effect, victim, "disarm")
            yield from not_the_dead(victim)
        case _:
            yield from cannot_hold(effect, victim)
            if effect.kind == "pin" and not is_gripped_by(victim, effect):
                yield Firmly(words("effect.refused.not_held", name=effect.name, target=victim))


def _resisted(effect: Effect, victim: Combatant) -> Outcome:
    return Outcome(words("effect.resisted", name=effect.name, target=victim), False)


def _trip(effect: Effect, victim: Combatant) -> Procedure[Outcome]:
    if not (yield from touches(effect, victim)):
        return Outcome(words("effect.misses", name=effect.name, target=victim), False)
    more_legs_than = 2 if victim.fight.rulings.stable_legs == "more-than-two" else 4
    resisting = keeping_its_feet(victim, more_legs_than)
    if not (yield from Opposed("check", words("trip.check"), side_of(effect), (resisting,))):
        return _resisted(effect, victim)
    fall = yield from knock_down(victim)
    yield from harm(effect, victim)
    return Outcome(fall, True)


def _push(effect: Effect, victim: Combatant) -> Procedure[Outcome]:
    """It moves with its victim, so 5 feet further for each 5 by which it wins."""
    body = victim.mount or victim
    brace = strength_check(body, special_size(body) + stability(body, more_legs_than=2))
    text = words("bull_rush.check")
    check = yield from Opposed("check", text, side_of(effect), (brace,), asks="fives")
    if not check:
        return _resisted(effect, body)
    route = straight_route(body, _way_of(effect, body), 1 + check.measure)
    room = next((n for n, to in enumerate(route[1:]) if not is_free(body, to)), len(route) - 1)
    if room:
        with body.fight.part("pushed"):
            how = words("bull_rush.provokes", who=body)
            yield from travel(Journey(body, route[: room + 1], how, forced=True))
    yield from harm(effect, body)
    if not room:
        return Outcome(words("bull_rush.no_room", target=body), True)
    squares = min(steps_between(route[0], body.position), room)
    return Outcome(words("effect.pushes", name=effect.name, target=body, feet=FEET * squares), True)


def _way_of(effect: Effect, victim: Combatant) -> Way:
    if effect.direction:
        return directions_from(victim.space)[effect.direction]
    return _away_from(victim.fight[effect.source], victim)


def _away_from(source: Combatant, victim: Combatant) -> Way:
    """The direction in which the source would come nearest to its victim, by going as far."""
    squares, direct = offsets(source.space, victim.space)[0], heading(source.space, victim.space)

    def miss(way: Way) -> tuple[int, bool]:
        return feet_between(moved(source.space, way, squares), victim.space), way != direct

    ways = [*directions_from(victim.space).values(), *[direct] * (direct != NOWHERE)]
    return min(ways, key=miss)


def _item_of(victim: Combatant, item: str) -> Item | None:
    return next((own for own in loosely_held(victim) if item in ("", own.id, own.name)), None)


def _disarm(effect: Effect, victim: Combatant, aimed_at: str) -> Procedure[Outcome]:
    """An effect has no grip to be light or two-handed. What it knocks away falls."""
    item = _item_of(victim, aimed_at)
    assert item
    larger = steps_larger(effect.size, stature(victim))
    own = side_of(effect)
    own = own._replace(
        parts=own.parts
        + modifiers(larger=4 * max(0, larger), loosely_worn=4 * (item.kind == "worn"))
    )
    parry = keeping(victim, victim, item, modifiers(larger=4 * max(0, -larger)))
    parry = parry._replace(parts=tuple(part for part in parry.parts if part.label != "invisible"))
    if not (yield from Opposed("check", words("disarm.rolls"), own, (parry,))):
        return _resisted(effect, victim)
    yield drop(victim, item)
    yield from harm(effect, victim)
    return Outcome(words("disarm.knocked_away", target=victim, item=name_of(item, victim)), True)
