"""What every effect shares: its rolls, how it takes and keeps a hold, and where it reaches.

An effect that lasts is a mark on its source, or for a trap on its victim. The mark's `other` is the
creature that it is aimed at, and its time is up when the effect's is.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..engine.attack_roll import AttackRoll
from ..engine.damage import CreatureDamage
from ..engine.fight import Combatant, Fight
from ..engine.opposed import Contender, Opposed
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import Refusals
from ..grid.space import Space, grid_of
from ..model.changes import SetMark
from ..model.conditions import DOWN
from ..model.creature import GRIPPED, LASTING, Mark, Until
from ..model.damage import DamagePart
from ..model.dice import Dice
from ..model.effects import Effect
from ..model.situation import FEET, ROUND_SECONDS
from ..model.size import steps_larger
from ..model.words import Called, Named, words
from .armor_class import armor_class
from .conditions import cause
from .defenses import as_taken_by
from .falling import suffer
from .grappling import grapple_check, resisting_a_hold
from .grips import PINNED_BY_AN_EFFECT, is_gripped_by
from .hooks import refused_by_abilities
from .passengers import is_inside
from .senses import misses_for_concealment

AREA_HEIGHT = 10


def lasting_in(fight: Fight) -> Iterator[tuple[Combatant, Mark, Effect]]:
    """Each effect that is still going on, with its bearer and its mark."""
    for bearer in fight:
        for mark in bearer.all_marks:
            if mark.effect and mark.kind == LASTING:
                yield bearer, mark, mark.effect


def side_of(effect: Effect, key: str = "effect") -> Contender:
    return Contender(Called(key, effect.name, effect.source), effect.check)


def is_beyond(effect: Effect, victim: Combatant, verb: str) -> Refusals:
    """An effect has the limits that a creature of its size has."""
    yield from refused_by_abilities(verb, victim, victim)
    if is_inside(victim):
        yield words("effect.refused.inside", target=victim)
    if verb != "disarm" and steps_larger(victim.size, effect.size) > 1:
        yield words("effect.refused.too_large", name=effect.name, target=victim)


def cannot_hold(effect: Effect, victim: Combatant) -> Refusals:
    yield from is_beyond(effect, victim, "grapple")
    if victim.is_any(DOWN):
        yield words("grapple.refused.down", target=victim)


def touches(effect: Effect, victim: Combatant) -> Procedure[bool]:
    if not effect.touch:
        return True
    source = victim.fight.combatants.get(effect.source, victim)
    victim.leaves_uncounted("defense")
    if victim.stats.defenses.mirror_images != 0 and not effect.unerring:
        victim.names_as_uncounted(["Mirror Image"])
    ac = armor_class(victim, source, touch=True, coverless=True)
    text = words("effect.touch", name=effect.name)
    if not (yield from AttackRoll("touch", text, side_of(effect).who, effect.touch, ac)).hit:
        return False
    return effect.unerring or not (yield from misses_for_concealment(source, victim))


def harm(effect: Effect, victim: Combatant) -> Procedure[None]:
    """Nothing says what a GM's own effect is made of, so damage reduction is left to the GM."""
    if effect.damage:
        if victim.stats.damage_reduction and not effect.is_a_spell:
            victim.names_as_uncounted(["Damage reduction"])
        victim.leaves_uncounted("damage")
        part = as_taken_by(victim, DamagePart(Dice.parse(effect.damage), types=("bludgeoning",)))
        text = words("damage.to", target=victim)
        yield from suffer(CreatureDamage("damage", text, None, victim, (part,)))


def _wins_a_grapple_check(effect: Effect, victim: Combatant) -> Opposed:
    resisting = resisting_a_hold(grapple_check(victim), victim)
    return Opposed("check", words("grapple.check"), side_of(effect), (resisting,))


def hold(effect: Effect, victim: Combatant, ends: int) -> Procedure[Outcome]:
    """Take hold; or if it has hold already, crush or pin. The effect `ends` at that time."""
    if is_gripped_by(victim, effect):
        return (yield from _tighten(effect, victim))
    if not (yield from touches(effect, victim)):
        return Outcome(words("effect.misses", name=effect.name, target=victim), False)
    if not (yield from _wins_a_grapple_check(effect, victim)):
        return Outcome(words("effect.no_hold", name=effect.name, target=victim), False)
    # The effect's end frees it. The clock does so a round later, should the source be away.
    due, square = ends + ROUND_SECONDS, victim.position.at
    yield SetMark(victim.id, Mark(GRIPPED, Until.TIME, "", "", square, due, effect=effect), True)
    if not effect.seizes_gently:
        yield from harm(effect, victim)
    return Outcome(words("effect.holds", name=effect.name, target=victim), True)


def _tighten(effect: Effect, victim: Combatant) -> Procedure[Outcome]:
    if not (effect.damage or effect.kind == "pin"):
        return Outcome(None)
    if not (yield from _wins_a_grapple_check(effect, victim)):
        return Outcome(words("effect.resisted", name=effect.name, target=victim), False)
    if effect.kind == "pin":
        pin = victim.is_marked(PINNED_BY_AN_EFFECT, of=Named(effect.source or victim.id))
        yield from cause(victim, replace(pin, mark=replace(pin.mark, effect=effect)))
    yield from harm(effect, victim)
    key = "effect.pins" if effect.kind == "pin" else "effect.crushes"
    return Outcome(words(key, name=effect.name, target=victim), True)


def covers(effect: Effect, space: Space, elevation: int) -> bool:
    """Whether any of a space is in its area, which rises from a surface."""
    x, y = effect.at
    return (
        space.floor == effect.floor
        and abs(elevation - effect.elevation) <= AREA_HEIGHT
        and grid_of(space).in_burst((x, y), effect.radius // FEET, space)
    )


def lies_in_the_area(effect: Effect, creature: Combatant) -> bool:
    return covers(effect, creature.space, (creature.mount or creature).position.elevation)


def is_in_the_area(effect: Effect, creature: Combatant) -> bool:
    """A hidden token is not yet in play."""
    return not creature.hidden and lies_in_the_area(effect, creature)
