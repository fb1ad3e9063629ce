"""A spell that is an effect. From one small record come its trait, its numbers and its button."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ...combat.checks import low_spirits
from ...combat.grips import is_gripped_by
from ...combat.turns import USED_ITS_SHEET
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, gm_says
from ...entries.ability import Ability
from ...entries.maneuver import (
    AMONG,
    AREA,
    ITEM,
    ActOption,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ...grid.cover import walled_apart
from ...grid.space import feet_between
from ...model.creature import LASTING, Mark
from ...model.effects import Effect, EffectKind
from ...model.modifiers import Modifiers
from ...model.particulars import NUMBER, Particular, optional
from ...model.situation import FEET
from ...model.size import Size
from ...model.stats import Stats
from ...model.words import words
from .area import has_walls_within, others_aimed_at, placed, where_it_lies
from .kinds import cannot_act_on
from .lasting import begin, direct

MEDIUM_RANGE, LONG_RANGE = (100, 10), (400, 40)
"""In feet: to begin with, and for each caster level."""
HIGHEST_LEVEL = 100


class Caster(NamedTuple):
    level: int
    modifier: int
    """That of its key ability."""
    stats: Stats
    spirits: Modifiers
    """What fear and sickness take from the rolls that are its own."""


Use = partial[Effect]
"""An effect that lacks only what is the same for every use of its spell."""


def use(size: Size, check: Modifiers, **more: Any) -> Use:
    return partial(Effect, size=size, check=check, **more)


@dataclass(frozen=True, slots=True)
class Spell:
    """It lasts for a round for each caster level."""

    name: str
    uses: Mapping[EffectKind, Callable[[Caster], Use]]
    """How it does each kind of thing that it can do, the usual one first."""
    radius: int = 0
    """In feet, if it fills an area."""
    range: tuple[int, int] = MEDIUM_RANGE
    redirection: Cost | None = Cost.MOVE
    """What it costs to turn it to another target or use. With None, each use is a new casting."""
    uses_key_ability: bool = True
    not_played: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.name.casefold()

    @property
    def level(self) -> Particular[int | None]:
        return Particular(self.id, "caster level", _IF_KNOWN)

    @property
    def modifier(self) -> Particular[int | None]:
        return Particular(self.id, "key modifier", _IF_KNOWN)


_IF_KNOWN = optional(NUMBER)
_KIND = "kind"


def _going_on(spell: Spell, caster: Combatant) -> Mark | None:
    """The casting that can be redirected. Its numbers are the level and modifier that it had."""
    own = (m for m in caster.marks(LASTING) if m.effect and m.effect.name == spell.name)
    return next((mark for mark in own if spell.redirection and len(mark.numbers) == 2), None)


def _as_far_as_known(spell: Spell, caster: Combatant) -> tuple[int | None, int | None]:
    if mark := _going_on(spell, caster):
        return mark.numbers[0], mark.numbers[1]
    level = spell.level.of(caster.stats)
    modifier = spell.modifier.of(caster.stats) if spell.uses_key_ability else 0
    return level if level and level > 0 else None, modifier


def _caster_of(spell: Spell, caster: Combatant) -> Procedure[Caster]:
    """The GM is asked for whatever the sheet does not say."""
    level, modifier = _as_far_as_known(spell, caster)
    if level is None:
        text = words("effect.ask.level", who=caster, name=spell.name)
        guess = min(HIGHEST_LEVEL, caster.stats.hit_dice)
        level = yield from gm_says(
            caster, "caster_level", text, HIGHEST_LEVEL, guess, guessing=True
        )
    if modifier is None:
        text = words("effect.ask.modifier", who=caster, name=spell.name)
        modifier = yield from gm_says(caster, "key_modifier", text, 50, 0, guessing=True)
    return Caster(max(1, level), modifier, caster.stats, low_spirits(caster))


def _uses(spell: Spell, source: Combatant, caster: Caster | None = None) -> list[Effect]:
    """Until its level is known, it is taken to have no limit of range."""
    if caster is None:
        level, modifier = _as_far_as_known(spell, source)
        caster = Caster(level or 0, modifier or 0, source.stats, low_spirits(source))
    feet = caster.level and spell.range[0] + spell.range[1] * caster.level
    return [
        use(caster)(
            spell.name, kind, is_a_spell=True, source=source.id, range=feet, radius=spell.radius
        )
        for kind, use in spell.uses.items()
    ]


def _effect_of(spell: Spell, attempt: Attempt, caster: Caster | None = None) -> Effect | None:
    """None if no area takes in all of its targets."""
    uses = _uses(spell, attempt.actor, caster)
    effect = next((use for use in uses if use.kind == attempt.options.get(_KIND)), uses[0])
    return placed(effect, attempt) if effect.radius else effect


def _cast(spell: Spell, attempt: Attempt) -> Procedure[Outcome]:
    source, target, item = attempt.actor, attempt.target, attempt.text(ITEM)
    caster = yield from _caster_of(spell, source)
    if (effect := _effect_of(spell, attempt, caster)) is None:
        return Outcome(words("effect.refused.no_area", name=spell.name), False)
    source.names_as_uncounted(spell.not_played)
    if walled_apart(source.space, target.space, attempt.fight.walls):
        source.names_as_uncounted(["The wall between it and its target"])
    if has_walls_within(effect, target):
        source.names_as_uncounted(["Walls in the area"])
    if effect.radius:
        yield where_it_lies(effect, target)
    if _going_on(spell, source):
        return (yield from direct(effect, source, target, item))
    if not source.marks(USED_ITS_SHEET):
        source.names_as_uncounted(["The spell's slot and the AoOs for casting it"])
    outcome = yield from begin(effect, source, target, caster.level, item, caster[:2])
    return outcome._replace(words=outcome.words or words("effect.begins", name=spell.name))


def _refusals(spell: Spell, attempt: Attempt) -> Refusals:
    source, target, effect = attempt.actor, attempt.target, _effect_of(spell, attempt)
    if effect is None or not set(others_aimed_at(attempt)) <= attempt.fight.combatants.keys():
        yield Firmly(words("effect.refused.no_area", name=spell.name))
    elif not effect.radius:
        yield from cannot_act_on(effect, target, attempt.text(ITEM))
        if effect.kind == "hold" and is_gripped_by(target, effect):
            yield Firmly(words("effect.refused.held", name=spell.name, target=target))
    elif 0 < effect.range < (feet := feet_between(source.space, target.space)) - effect.radius:
        yield words("effect.refused.too_far", name=spell.name, target=target, feet=feet)


def _variants(spell: Spell, attempt: Attempt) -> Iterator[Variant]:
    uses = _uses(spell, attempt.actor)
    for use in uses if len(uses) > 1 else ():
        if use.kind != ("hold" if is_gripped_by(attempt.target, use) else "pin"):
            yield Variant(words(f"effect.kind.{use.kind}"), {_KIND: use.kind})


def _cost(spell: Spell, attempt: Attempt) -> Cost:
    return (
        spell.redirection
        if spell.redirection and _going_on(spell, attempt.actor)
        else Cost.STANDARD
    )


def entries_of(spell: Spell) -> tuple[Ability, Maneuver]:
    numbers = (spell.level, spell.modifier) if spell.uses_key_ability else (spell.level,)
    aiming = (AMONG, AREA) if spell.radius else (ITEM,)
    return Ability(spell.id, "trait", particulars=numbers, is_a_spell=True), Maneuver(
        spell.id.replace(" ", "-"),
        partial(_cast, spell),
        partial(_refusals, spell),
        partial(_cost, spell),
        options=(ActOption(_KIND, str, tuple(spell.uses)), *aiming),
        needs=spell.id,
        shown=Shown.LEAD,
        order=40,
        variants=partial(_variants, spell),
        at_range=True,
        spread=2 * spell.radius // FEET,
        while_grappling=True,
    )
