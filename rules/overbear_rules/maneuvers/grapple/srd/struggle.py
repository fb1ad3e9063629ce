"""The options in a grapple that decide who has the upper hand: damage, pins and escape."""

from collections.abc import Iterator
from dataclasses import replace

from ....combat.checks import skill
from ....combat.full_attack import lower_base_attack
from ....combat.grappling import (
    ESCAPE_ARTIST,
    crush,
    failure_of,
    grapple_check,
    holds_on,
    lethal_penalty,
    resisting_a_hold,
    squeeze,
    under,
)
from ....combat.holds import (
    hold_between,
    holders_of,
    is_grappling,
    leave_every_hold,
    let_go,
    pin,
    pinned_by,
    pinners_of,
    unpin,
    whole_grapple,
)
from ....combat.placing import step_away
from ....engine.fight import Combatant
from ....engine.opposed import Contender, Opposed
from ....engine.steps import Outcome, Procedure
from ....entries.maneuver import (
    LETHAL,
    NTH_ATTACK,
    ROUTINE,
    Aim,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
    Variant,
)
from ....model.modifiers import Modifiers
from ....model.words import words


def opposed(attempt: Attempt, foes: list[Combatant], more: Modifiers = ()) -> Opposed:
    """Those who resist always have their full base attack bonus."""
    own = grapple_check(attempt.actor, lower_base_attack(attempt) + more)
    resisting = tuple(resisting_a_hold(grapple_check(foe), foe) for foe in foes)
    return Opposed("check", words("grapple.check"), own, resisting)


def failed(attempt: Attempt) -> Outcome:
    return Outcome(failure_of(attempt), False)


def not_while_pinning(attempt: Attempt) -> Refusals:
    if pinned_by(attempt.actor):
        yield words("refused.pinning", who=attempt.actor)


def only_in_a_grapple(attempt: Attempt) -> Refusals:
    if not attempt.actor.partners:
        yield Firmly(words("refused.no_grapple", who=attempt.actor))


def damage(attempt: Attempt) -> Procedure[Outcome]:
    grappler, victim, lethal = attempt.actor, attempt.target, attempt.flag(LETHAL)
    if not (yield from opposed(attempt, [victim], lethal_penalty(grappler, lethal))):
        return failed(attempt)
    yield from squeeze(grappler, victim, lethal)
    return Outcome(words("grapple.damages", who=grappler, target=victim), True)


def pin_down(attempt: Attempt) -> Procedure[Outcome]:
    grappler, victim = attempt.actor, attempt.target
    if not (yield from opposed(attempt, [victim])):
        return failed(attempt)
    yield from pin(grappler, victim)
    yield from crush(grappler, victim)
    return Outcome(words("grapple.pins", who=grappler, target=victim), True)


def wins_its_escape(attempt: Attempt, opponents: list[Combatant]) -> Procedure[bool]:
    """It must beat each of them that holds on."""
    escaper, holding_on = attempt.actor, []
    for opponent in opponents:
        question = words("grapple.ask.hold_on", who=opponent, target=escaper)
        if (yield from holds_on(opponent, question)):
            holding_on.append(opponent)

    if attempt.flag(ESCAPE_ARTIST):
        own = Contender(escaper, skill(escaper, "escape_artist"))
    else:
        own = grapple_check(escaper, lower_base_attack(attempt))
    others = tuple(grapple_check(opponent) for opponent in holding_on)
    check = Opposed("check", words("grapple.check"), resisting_a_hold(own, escaper), others)
    return not others or (yield from check).won


def escape(attempt: Attempt) -> Procedure[Outcome]:
    """Escaping a pin leaves it in the grapple."""
    escaper = attempt.actor
    pinners = pinners_of(escaper)
    opponents = pinners or escaper.partners
    if not (yield from wins_its_escape(attempt, opponents)):
        return Outcome(words("grapple.stays_held", who=escaper), False)
    if pinners:
        yield from unpin(escaper)
        return Outcome(words("grapple.escapes_pin", who=escaper), True)
    yield from leave_every_hold(escaper)
    yield from step_away(escaper, opponents[0])
    return Outcome(words("grapple.escapes", who=escaper), True)


def _escape_refusals(attempt: Attempt) -> Refusals:
    yield from only_in_a_grapple(attempt)
    yield from not_while_pinning(attempt)


def _how_escape_is_shown(grappler: Combatant) -> Shown:
    """Whoever took hold seldom wants out, so for it this is not among the first buttons."""
    has_the_upper_hand = grappler.partners and not (holders_of(grappler) or pinners_of(grappler))
    return Shown.MORE if has_the_upper_hand else Shown.LEAD_IF_LEGAL


def _ways_out(attempt: Attempt) -> Iterator[Variant]:
    yield Variant(words("grapple.check"), {})
    yield Variant(words("mod.escape_artist"), {"escape_artist": True})


def release(attempt: Attempt) -> Procedure[Outcome]:
    """This ends the grapple between the two, as well as the pin."""
    holder, held = attempt.actor, attempt.target
    yield from let_go(holder, held)
    leaver, stayer = (holder, held) if is_grappling(held) or not holder.holds else (held, holder)
    if not leaver.holds:
        yield from step_away(leaver, stayer)
    return Outcome(words("grapple.releases", who=holder, target=held), True)


def _release_refusals(attempt: Attempt) -> Refusals:
    hold = hold_between(attempt.actor, attempt.target)
    at_arms_length = hold is not None and hold.one_limb and hold.holder == attempt.actor.id
    if not at_arms_length and attempt.target not in pinned_by(attempt.actor):
        yield words("grapple.refused.not_pinning", who=attempt.actor, target=attempt.target)


def break_pin(attempt: Attempt) -> Procedure[Outcome]:
    """The target is the pinner. Its victim is then merely grappling."""
    pinner = attempt.target
    victim = next(one for one in pinned_by(pinner) if one is not attempt.actor)
    if not (yield from opposed(attempt, [pinner])):
        return failed(attempt)
    yield from unpin(victim, pinner)
    return Outcome(words("grapple.breaks_pin", who=attempt.actor, target=victim), True)


def _break_pin_refusals(attempt: Attempt) -> Refusals:
    if not [one for one in pinned_by(attempt.target) if one is not attempt.actor]:
        yield Firmly(words("grapple.refused.pins_nobody", target=attempt.target))
    if attempt.target not in whole_grapple(attempt.actor):
        yield words("refused.not_grappling_it", who=attempt.actor, target=attempt.target)
    yield from not_while_pinning(attempt)


OPTION = Maneuver(
    "",
    damage,
    aim=Aim.PARTNER,
    options=(ROUTINE, NTH_ATTACK),
    applies=under("srd"),
    shown=Shown.LEAD_IF_LEGAL,
    while_grappling=True,
)
"""What most options have in common: each replaces an attack, and needs no target named."""

ESCAPE = replace(
    OPTION,
    verb="break",
    name="escape",
    perform=escape,
    refusals=_escape_refusals,
    cost=lambda attempt: Cost.STANDARD if attempt.flag(ESCAPE_ARTIST) else Cost.ATTACK,
    aim=Aim.SELF,
    options=(ROUTINE, NTH_ATTACK, ESCAPE_ARTIST),
    variants=_ways_out,
    shown=_how_escape_is_shown,
    order=3,
    while_pinned=True,
)

ENTRIES = (
    replace(OPTION, verb="damage", options=(ROUTINE, NTH_ATTACK, LETHAL), order=4),
    replace(OPTION, verb="pin", perform=pin_down, refusals=not_while_pinning, order=5),
    ESCAPE,
    replace(
        OPTION,
        verb="release",
        perform=release,
        refusals=_release_refusals,
        cost=Cost.FREE,
        order=9,
        has_odds=False,
    ),
    replace(
        OPTION,
        verb="break-pin",
        perform=break_pin,
        refusals=_break_pin_refusals,
        aim=Aim.OTHER,
        order=6,
    ),
)
