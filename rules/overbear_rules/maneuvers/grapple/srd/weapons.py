"""The options in a grapple that have to do with weapons, items and spells."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ....combat.attack import melee_attack
from ....combat.faculties import lacks_hands, lacks_hands_or_wits, shown_to_casters
from ....combat.grappling import crush
from ....combat.holds import pinned_by
from ....combat.weapons import acquire, attack_with, name_of
from ....engine.fight import Combatant
from ....engine.steps import Outcome, Procedure
from ....entries.maneuver import ITEM, Attempt, Cost, Firmly, Refusals, Shown, Variant
from ....model.creature import Item
from ....model.modifiers import modifiers
from ....model.stats import Attack
from ....model.words import words
from ...gear import named, spare_weapons
from .struggle import OPTION, failed, not_while_pinning, opposed


def _light_spares(combatant: Combatant) -> list[Item]:
    return [item for item in spare_weapons(combatant) if item.weapon and item.weapon.light]


def draw(attempt: Attempt) -> Procedure[Outcome]:
    grappler, weapon = attempt.actor, named(attempt, _light_spares(attempt.actor))
    assert weapon
    if not (yield from opposed(attempt, [attempt.target])):
        return failed(attempt)
    yield from acquire(grappler, grappler, weapon)
    return Outcome(words("grapple.draws", who=grappler, weapon=name_of(weapon, grappler)), True)


def _draw_refusals(attempt: Attempt) -> Refusals:
    if not named(attempt, _light_spares(attempt.actor)):
        yield Firmly(words("grapple.refused.no_light_weapon", who=attempt.actor))
    yield from not_while_pinning(attempt)


def _weapons_to_draw(attempt: Attempt) -> Iterator[Variant]:
    for item in _light_spares(attempt.actor):
        yield Variant(words("text", text=name_of(item, attempt.actor)), {"item": item.id})


def _foes_light_weapon(attempt: Attempt) -> Attack | None:
    held = attempt.target.weapon_in_hand
    if not (held and held.weapon and held.weapon.light):
        return None
    name = held.weapon.name
    return attack_with(attempt.actor, replace(held, id=f"{attempt.target.id}/{held.id}", name=name))


def turn_weapon(attempt: Attempt) -> Procedure[Outcome]:
    """One attack with the foe's own light weapon, which the foe keeps."""
    weapon = _foes_light_weapon(attempt)
    assert weapon
    if not (yield from opposed(attempt, [attempt.target])):
        return failed(attempt)
    outcome = yield from melee_attack(attempt, weapon, modifiers(in_a_grapple=-4))
    with attempt.fight.part("crush"):
        yield from crush(attempt.actor, attempt.target)
    return outcome


def _turn_weapon_refusals(attempt: Attempt) -> Refusals:
    if not _foes_light_weapon(attempt):
        yield Firmly(words("grapple.refused.no_light_weapon", who=attempt.target))


def _simply(verb: str) -> Callable[[Attempt], Procedure[Outcome]]:
    """An option that needs no check. The card records it, and the turn pays for it."""

    def perform(attempt: Attempt) -> Procedure[Outcome]:
        yield from ()
        return Outcome(words(f"grapple.does.{verb}", who=attempt.actor, target=attempt.target))

    return perform


def _silence_refusals(attempt: Attempt) -> Refusals:
    if attempt.target not in pinned_by(attempt.actor):
        yield words("grapple.refused.not_pinning", who=attempt.actor, target=attempt.target)


_MINOR = replace(OPTION, options=(), shown=Shown.IF_LEGAL, order=20, has_odds=False)

ENTRIES = (
    replace(
        OPTION,
        verb="draw",
        perform=draw,
        refusals=_draw_refusals,
        cost=Cost.MOVE,
        options=(ITEM,),
        variants=_weapons_to_draw,
        order=7,
    ),
    replace(
        OPTION,
        verb="turn-weapon",
        perform=turn_weapon,
        refusals=_turn_weapon_refusals,
        ruled_out=lacks_hands,
        order=7,
    ),
    replace(
        _MINOR,
        verb="activate",
        perform=_simply("activate"),
        cost=Cost.STANDARD,
        ruled_out=lacks_hands_or_wits,
    ),
    replace(
        _MINOR,
        verb="fetch",
        perform=_simply("fetch"),
        refusals=not_while_pinning,
        cost=Cost.FULL_ROUND,
        shown=shown_to_casters,
        ruled_out=lacks_hands_or_wits,
    ),
    replace(
        _MINOR,
        verb="silence",
        perform=_simply("silence"),
        refusals=_silence_refusals,
        cost=Cost.FREE,
    ),
)
