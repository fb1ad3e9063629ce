"""Snatch: a claw or a bite grabs, squeezes what is far smaller, and may drop it or fling it."""

from collections.abc import Iterator
from dataclasses import replace

from ...combat.damage import deal_damage
from ...combat.falling import falling_damage, hit_the_ground
from ...combat.holds import hold_between, leave_every_hold, let_go
from ...combat.hooks import stature
from ...combat.placing import carry, is_free, no_such_way, step_away, straight_route
from ...engine.contests import Amount
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, Site, chooses, note, story_of
from ...entries.ability import Ability
from ...entries.maneuver import Attempt, Cost, Firmly, Refusals
from ...grid.cover import walled_off
from ...grid.space import Space, Way, directions_from, feet_between
from ...maneuvers.grapple.either import FIRST
from ...maneuvers.grapple.srd.drag import DIRECTION
from ...maneuvers.grapple.srd.struggle import OPTION
from ...maneuvers.grapple.twilight.size_limit import size_limit_stops_ability
from ...model.creature import Position
from ...model.dice import Dice
from ...model.particulars import ATTACKS, SIZE, Particular
from ...model.situation import FEET
from ...model.size import steps_larger
from ...model.stats import Attack, CreatureType, Stats
from ...model.words import words

SNATCH = "snatch"

WITH = Particular(SNATCH, "attacks", ATTACKS, "bite, claw, talon")
LARGEST = Particular(SNATCH, "largest", SIZE, "-1")
LARGEST_SQUEEZED = Particular(SNATCH, "largest_squeezed", SIZE, "-3")


def as_it_snatches(stats: Stats, attack: Attack) -> Attack:
    """The attack, with the Improved Grab that this feat gives it."""
    snatches = stats.has(SNATCH) and any(attack.id == own.id for own in WITH.of(stats))
    return replace(attack, grabs=LARGEST.of(stats)) if snatches and not attack.grabs else attack


def _limb_holding(monster: Combatant, victim: Combatant) -> Attack | None:
    hold = hold_between(monster, victim)
    grab = hold.grab if hold and hold.holder == monster.id else None
    return next((attack for attack in WITH.of(monster.stats) if attack.id == grab), None)


def _warn_of_its_breath(monster: Combatant, victim: Combatant) -> Procedure[None]:
    limb = _limb_holding(monster, victim)
    if limb and limb.goes_by("bite") and monster.stats.type is CreatureType.DRAGON:
        yield note("snatch.in_its_mouth", who=monster, target=victim)


def _squeezed_by(monster: Combatant) -> Iterator[tuple[Combatant, Attack]]:
    for victim in monster.partners if monster.can_attack else ():
        is_small_enough = steps_larger(stature(victim), LARGEST_SQUEEZED.of(monster.stats)) <= 0
        limb = _limb_holding(monster, victim)
        if limb and is_small_enough and not any(size_limit_stops_ability(monster, victim)):
            yield victim, limb


def _squeeze(monster: Combatant) -> Procedure[Outcome]:
    told = []
    for victim, limb in _squeezed_by(monster):
        with monster.fight.part("squeeze", victim):
            yield from deal_damage(monster, victim, limb)
        told.append(Outcome(words("snatch.squeezes", who=monster, target=victim)))
    return Outcome(story_of(told))


def _has_snatched(monster: Combatant, victim: Combatant | None) -> bool:
    victims = [victim] if victim else monster.partners
    return monster.has(SNATCH) and any(_limb_holding(monster, one) for one in victims)


def drop(attempt: Attempt) -> Procedure[Outcome]:
    """It needs no check. Whoever is let go in the air falls, as from any hold."""
    monster, victim = attempt.actor, attempt.target
    yield from let_go(monster, victim)
    if not victim.holds and monster.footing.kind != "flying":
        yield from step_away(victim, monster)
    return Outcome(words("snatch.drops", who=monster, target=victim), True)


def fling(attempt: Attempt) -> Procedure[Outcome]:
    """It takes 1d6 for each 10 feet that it is flung or falls, whichever is more."""
    monster, victim = attempt.actor, attempt.target
    way = yield from _which_way(attempt)
    tens = yield from Amount("distance", words("snatch.distance"), Dice((6,)))
    yield from leave_every_hold(victim)
    start = victim.space
    yield from carry(victim, _comes_down(monster, victim, way, 10 * tens))
    feet = feet_between(start, victim.space)
    with monster.fight.part("fall", victim):
        if monster.footing.kind == "flying":
            yield from hit_the_ground(victim, victim.position.elevation, at_least=tens)
        else:
            yield from falling_damage(victim, tens)
    yield from step_away(victim, monster)
    key = "snatch.flings" if feet >= 10 * tens - FEET else "snatch.flings_short"
    return Outcome(words(key, who=monster, target=victim, feet=10 * tens), True)


def _which_way(attempt: Attempt) -> Procedure[Way]:
    """The monster is asked, unless the act has said."""
    monster, ways = attempt.actor, directions_from(attempt.target.space)
    if DIRECTION.name in attempt.options:
        return ways[attempt.text(DIRECTION)]
    labels, usual = {way: words(f"direction.{way}") for way in ways}, next(iter(ways))
    question = words("snatch.ask.way", who=monster, target=attempt.target)
    clear = monster.space.span
    sites = {
        name: Site(attempt.target.id, straight_route(attempt.target, way, clear)[-1])
        for name, way in ways.items()
    }
    answer = yield from chooses(
        monster, "fling", question, lambda: [*labels], usual, labels=labels, sites=sites
    )
    return ways[answer or usual]


def _comes_down(monster: Combatant, victim: Combatant, way: Way, feet: int) -> Position:
    """It flies over other creatures, but not through a wall, to the last place that has room."""
    start, (landing, *flight) = victim.space, straight_route(victim, way, feet // FEET)
    for place in flight:
        there = Space.of(place, start.span)
        if feet_between(start, there) > feet or walled_off(start, there, monster.fight.walls):
            break
        landing = place if is_free(victim, place) else landing
    return landing


def _fling_refusals(attempt: Attempt) -> Refusals:
    if not _limb_holding(attempt.actor, attempt.target):
        yield Firmly(words("snatch.refused.not_snatched", who=attempt.actor, target=attempt.target))
    yield from size_limit_stops_ability(attempt.actor, attempt.target)
    if DIRECTION.name in attempt.options:
        yield from no_such_way(attempt.target, attempt.text(DIRECTION))


_WITH_THE_SNATCHED = replace(OPTION, needs=SNATCH, order=FIRST, has_odds=False)

ENTRIES = (
    Ability(
        SNATCH,
        "feat",
        particulars=(WITH, LARGEST, LARGEST_SQUEEZED),
        after_grab=_warn_of_its_breath,
        on_turn_in_hold=_squeeze,
        takes_a_toll=lambda monster: any(_squeezed_by(monster)),
    ),
    replace(
        _WITH_THE_SNATCHED,
        verb="fling",
        perform=fling,
        refusals=_fling_refusals,
        cost=Cost.STANDARD,
        options=(DIRECTION,),
        applies=None,
    ),
    replace(
        _WITH_THE_SNATCHED,
        verb="release",
        perform=drop,
        cost=Cost.FREE,
        options=(),
        name="drop",
        applies=_has_snatched,
    ),
)
