"""Spells, shots and the like: the game system resolves them, but they provoke from everyone."""

from ..combat.book import (
    SEEN,
    Aim,
    Attempt,
    Bars,
    Cost,
    Maneuver,
    Setting,
    Shown,
    Variant,
    enter,
)
from ..combat.checks import dc, skill_check
from ..combat.opportunity import provoke_everyone
from ..engine.changes import Wound
from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure, note, story_of
from ..model.conditions import Condition
from ..model.modifiers import modifiers
from ..model.weapons import weapon_named
from ..model.words import Secret, Words, words

WHAT = Setting("what", str)
LEVEL = Setting("level", int)
DEFENSIVELY = Setting("defensively")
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
    if caster.now.holds:
        if not (yield from _concentrate(caster, "grappled", 20, level)):
            return Outcome(words("provoke.spell_lost", who=caster), False)
        yield note("provoke.spell_kept", who=caster)
    if defensively:
        kept = yield from _concentrate(caster, "defensively", 15, level)
        return Outcome(
            words("provoke.spell_kept" if kept else "provoke.spell_lost", who=caster), kept
        )

    before = caster.now.health
    answered = yield from provoke_everyone(attempt, words("provoke.casts", who=caster))
    if not answered.hurt:
        unhurt = words("provoke.spell_kept", who=caster) if caster.now.holds else None
        return Outcome(story_of(answered.outcomes) or unhurt)
    # Only the card's words hang on this total, so it may be looked at.
    wound = Wound.between(caster.id, before, caster.now.health)
    damage = wound.nonlethal - wound.hp - wound.temporary
    return Outcome(
        words("provoke.concentration", who=caster, dc=Secret(caster.id, 10 + damage + level))
    )


def _concentrate(caster: Fighter, why: str, base: int, level: int) -> Procedure[bool]:
    needed = dc(modifiers(dc=base, spell_level=level), caster)
    text = words(f"provoke.concentrate.{why}")
    return (yield from skill_check(why, text, caster, "concentration", needed))


def cast_defensively(attempt: Attempt) -> Procedure[Outcome]:
    yield attempt.actor.is_marked(CASTS_DEFENSIVELY)
    return Outcome(words("provoke.will_cast_defensively", who=attempt.actor))


def _only_in_combat(attempt: Attempt) -> Bars:
    if not attempt.fight.situation.in_combat:
        yield words("refused.no_combat")


def prone_targets(targets: list[Fighter]) -> list[Words]:
    return [words("provoke.prone_target", target=t) for t in targets if t.is_(Condition.PRONE)]


def prone_rules_for_shot(shooter: Fighter, weapon: str, targets: list[Fighter]) -> list[Words]:
    """What being prone does to a ranged attack, which the game system has wrong."""
    rules = prone_targets(targets)
    if shooter.is_(Condition.PRONE):
        known = weapon_named(weapon)
        allowed = any(
            kind in (known.name if known else weapon).lower() for kind in ("crossbow", "shuriken")
        )
        rules.append(
            words("provoke.prone_crossbow" if allowed else "provoke.prone_shooter", who=shooter)
        )
    return rules


enter(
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
        settings=(SEEN,),
        shown=Shown.NEVER,
        has_odds=False,
    ),
    Maneuver(
        "cast",
        cast,
        cost=Cost.FREE,
        aim=Aim.SELF,
        settings=(LEVEL, DEFENSIVELY, SEEN),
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
        shown=Shown.IF_LEGAL,
        order=81,
        has_odds=False,
    ),
)
