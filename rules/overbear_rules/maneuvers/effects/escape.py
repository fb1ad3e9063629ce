"""Escaping from an effect's hold, by a grapple check or an Escape Artist check."""

from ...combat.checks import skill
from ...combat.conditions import lift
from ...combat.effects import side_of
from ...combat.full_attack import lower_base_attack
from ...combat.grappling import ESCAPE_ARTIST, grapple_check, resisting_a_hold
from ...combat.grips import PINNED_BY_AN_EFFECT, grips_on, loosen
from ...engine.opposed import Contender, Opposed
from ...engine.steps import Outcome, Procedure
from ...entries.maneuver import NTH_ATTACK, ROUTINE, Aim, Attempt, Cost, Maneuver, Shown, Variant
from ...model.words import words


def escape(attempt: Attempt) -> Procedure[Outcome]:
    """One roll must beat every effect that holds it. From a pin, it ends just the pin."""
    victim = attempt.actor
    pins = victim.marks(PINNED_BY_AN_EFFECT)
    effects = [mark.effect for mark in pins if mark.effect] or grips_on(victim)
    if attempt.flag(ESCAPE_ARTIST):
        own = Contender(victim, skill(victim, "escape_artist"))
    else:
        own = grapple_check(victim, lower_base_attack(attempt))
    others = tuple(
        side_of(effect, f"effect-{n}" if n > 1 else "effect") for n, effect in enumerate(effects, 1)
    )
    if not (
        yield from Opposed("check", words("grapple.check"), resisting_a_hold(own, victim), others)
    ):
        return Outcome(words("grapple.stays_held", who=victim), False)
    if pins:
        yield from lift(victim, pins)
        return Outcome(words("grapple.escapes_pin", who=victim), True)
    yield from loosen(victim)
    return Outcome(words("effect.escapes", who=victim, name=effects[0].name), True)


ENTRIES = (
    Maneuver(
        "break",
        escape,
        cost=lambda attempt: Cost.STANDARD if attempt.flag(ESCAPE_ARTIST) else Cost.ATTACK,
        aim=Aim.SELF,
        options=(ROUTINE, NTH_ATTACK, ESCAPE_ARTIST),
        name="escape-effect",
        applies=lambda victim, _: bool(grips_on(victim)),
        shown=Shown.LEAD_IF_LEGAL,
        order=2,
        variants=lambda _: (
            Variant(words("grapple.check"), {}),
            Variant(words("mod.escape_artist"), {ESCAPE_ARTIST.name: True}),
        ),
        decided_by="check",
        while_grappling=True,
        while_pinned=True,
    ),
)
