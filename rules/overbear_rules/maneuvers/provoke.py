"""Spells, shots and the like: the game system resolves them, but they provoke from everyone."""

from ..combat.checks import dc, skill_check
from ..combat.faculties import SPELLCASTER, lacks_wits, shown_to_casters
from ..combat.holds import is_in_a_hold
from ..combat.provoking import provoke_everyone
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, note, story_of
from ..entries.ability import Ability
from ..entries.maneuver import (
    SEEN,
    ActOption,
    Aim,
    Attempt,
    Cost,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ..model.modifiers import modifiers
from ..model.words import Secret, words

WHAT = ActOption("what", str)
LEVEL = ActOption("level", int)
DEFENSIVELY = ActOption("defensively")
CASTS_DEFENSIVELY = "casts defensively"


def provoke(attempt: Attempt) -> Procedure[Outcome]:
    who, what = attempt.actor, attempt.text(WHAT)
    how = words("provoke.by", who=who, what=what) if what else words("provoke.plain", who=who)
    told = story_of((yield from provoke_everyone(attempt, how)).outcomes)
    return Outcome(told or words("provoke.unanswered", who=who))


def shoot(attempt: Attempt) -> Procedure[Outcome]:
    how = words("provoke.shoots", who=attempt.actor)
    return Outcome(story_of((yield from provoke_everyone(attempt, how)).outcomes))


def cast(attempt: Attempt) -> Procedure[Outcome]:
    caster, level = attempt.actor, attempt.number(LEVEL)
    defensively = attempt.flag(DEFENSIVELY) or bool(caster.marks(CASTS_DEFENSIVELY))
    yield from caster.forgets(CASTS_DEFENSIVELY)
    if is_in_a_hold(caster):
        if not (yield from _concentrate(caster, "grappled", 20, level)):
            return Outcome(words("provoke.spell_lost", who=caster), False)
        yield note("provoke.spell_kept", who=caster)
    if defensively:
        kept = yield from _concentrate(caster, "defensively", 15, level)
        return Outcome(
            words("provoke.spell_kept" if kept else "provoke.spell_lost", who=caster), kept
        )

    answered = yield from provoke_everyone(attempt, words("provoke.casts", who=caster))
    if not answered.hurt:
        unhurt = words("provoke.spell_kept", who=caster) if is_in_a_hold(caster) else None
        return Outcome(story_of(answered.outcomes) or unhurt)
    untold = words("provoke.secret_dc")
    first, *more = (Secret(caster.id, wound.plus(10 + level), untold) for wound in answered.wounds)
    needed = words("text", text=first)
    for each in more:
        needed = words("provoke.and_dc", first=needed, dc=each)
    key = "provoke.concentration_each" if more else "provoke.concentration"
    return Outcome(words(key, who=caster, dc=needed))


def _concentrate(caster: Combatant, why: str, base: int, level: int) -> Procedure[bool]:
    needed = dc(modifiers(dc=base, spell_level=level), caster)
    text = words(f"provoke.concentrate.{why}")
    return (yield from skill_check(why, text, caster, "concentration", needed))


def cast_defensively(attempt: Attempt) -> Procedure[Outcome]:
    yield attempt.actor.is_marked(CASTS_DEFENSIVELY)
    return Outcome(words("provoke.will_cast_defensively", who=attempt.actor))


def _only_in_combat(attempt: Attempt) -> Refusals:
    if not attempt.fight.in_combat:
        yield words("refused.no_combat")


ENTRIES = (
    Ability(SPELLCASTER, "trait"),
    Maneuver(
        "provoke",
        provoke,
        _only_in_combat,
        Cost.FREE,
        Aim.SELF,
        (WHAT,),
        shown=Shown.IF_LEGAL,
        order=80,
        while_grappling=True,
        has_odds=False,
    ),
    Maneuver(
        "shoot",
        shoot,
        cost=Cost.FREE,
        aim=Aim.SELF,
        options=(SEEN,),
        tolerates=(LEVEL.name,),  # Every use of a sheet reports one.
        shown=Shown.NEVER,
        has_odds=False,
    ),
    Maneuver(
        "cast",
        cast,
        cost=Cost.FREE,
        aim=Aim.SELF,
        options=(LEVEL, DEFENSIVELY, SEEN),
        shown=Shown.NEVER,
        second_thoughts=(Variant(words("provoke.defensively"), {"defensively": True}),),
        while_grappling=True,
        while_pinned=True,
        has_odds=False,
    ),
    Maneuver(
        "cast-defensively",
        cast_defensively,
        _only_in_combat,
        Cost.FREE,
        Aim.SELF,
        ruled_out=lacks_wits,
        shown=shown_to_casters,
        order=81,
        has_odds=False,
    ),
)
