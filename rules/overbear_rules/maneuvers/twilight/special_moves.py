"""Damage, Pin, Disarm and the Sleeper: one Strength check each, and a lost one can be reversed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...combat.book import (
    ITEM,
    LETHAL,
    STANDING_ANSWERS,
    Aim,
    Attempt,
    Bars,
    Cost,
    Firmly,
    Maneuver,
    Shown,
    enter,
)
from ...combat.checks import size_difference, strength_check
from ...combat.grappling import lethal_penalty, slippery, squeeze
from ...combat.holds import JUST_SEIZED, PIN, is_holding, pin, take_hold
from ...combat.legality import why_not
from ...combat.weapons import acquire, drop, is_fastened, name_of
from ...engine.contests import Asks, Opposed
from ...engine.fight import Fighter
from ...engine.steps import Outcome, Procedure, chooses, note
from ...model.creature import Item, Place
from ...model.words import Words, words
from . import sleeper
from .grasp import too_far_apart_in_size

STANDING_ANSWERS["reversal"] = ("pass", "damage", "pin", "disarm", "sleeper")


@dataclass(frozen=True, slots=True)
class SpecialMove:
    effect: Callable[[Attempt, int], Procedure[Words]]
    """Given the check's total, where a ruling asks for it."""
    own_bars: Callable[[Attempt], Bars] | None = None

    def bars(self, attempt: Attempt) -> Bars:
        if self.own_bars:
            yield from self.own_bars(attempt)
        yield from too_far_apart_in_size(attempt.actor, attempt.target)
        if attempt.actor.marks(JUST_SEIZED, attempt.target) and not attempt.reaction:
            yield words("twilight.refused.too_soon", who=attempt.actor)

    def perform(self, attempt: Attempt) -> Procedure[Outcome]:
        grappler, victim = attempt.actor, attempt.target
        more = size_difference(grappler, victim) + lethal_penalty(grappler, attempt.flag(LETHAL))
        by_total = (
            attempt.fight.rulings.sleeper_dc == "check-total" and self.effect is sleeper.apply
        )
        asks: Asks = "total" if by_total else "winner"
        resisting = slippery(strength_check(victim), victim)
        text = words("twilight.check")
        check = yield from Opposed(
            "check", text, strength_check(grappler, more), (resisting,), asks
        )
        if check:
            if not is_holding(grappler, victim):
                yield from take_hold(grappler, victim)
            return Outcome((yield from self.effect(attempt, check.measure)), True)

        failure = words("grapple.move_fails", who=grappler, what=attempt.maneuver.title)
        reversal = None if attempt.reaction else (yield from _reverse(victim, grappler))
        if reversal and reversal.success and reversal.words:
            return Outcome(words("twilight.reversed", result=reversal.words), False, backfire=True)
        return Outcome(failure, False)


def _reverse(winner: Fighter, loser: Fighter) -> Procedure[Outcome | None]:
    """Whoever wins against a special move may try its own at once. That is never reversed."""
    replies = {move.verb: Attempt(move, winner, loser, reaction=True) for move in MOVES}

    def options() -> list[str]:
        legal = [verb for verb, reply in replies.items() if why_not(reply) is None]
        return [*legal, "pass"] if legal and winner.fight.rulings.reversals else []

    question = words("twilight.ask.reversal", who=winner, target=loser)
    verb = yield from chooses(winner, "reversal", question, options, "pass")
    if verb not in replies:
        return None
    yield note("twilight.reverses", who=winner, what=replies[verb].maneuver.title)
    with winner.fight.part("reversal"):
        return (yield from replies[verb].maneuver.perform(replies[verb]))


def _damage(attempt: Attempt, _: int) -> Procedure[Words]:
    yield from squeeze(attempt.actor, attempt.target, attempt.flag(LETHAL))
    return words("grapple.damages", who=attempt.actor, target=attempt.target)


def _pin(attempt: Attempt, _: int) -> Procedure[Words]:
    yield from pin(attempt.actor, attempt.target)
    return words("grapple.pins", who=attempt.actor, target=attempt.target)


def _pin_bars(attempt: Attempt) -> Bars:
    if attempt.target.marks(PIN, attempt.actor):
        yield words("grapple.refused.already_pinned", target=attempt.target)


def _held_item(attempt: Attempt) -> Item | None:
    victim, name = attempt.target, attempt.text(ITEM)
    held = [i for i in victim.now.items if i.place is Place.HAND and not is_fastened(victim, i)]
    weapon_first = sorted(held, key=lambda item: item.kind != "weapon")
    return next((item for item in weapon_first if name in ("", item.id, item.name)), None)


def _disarm(attempt: Attempt, _: int) -> Procedure[Words]:
    grappler, victim, item = attempt.actor, attempt.target, _held_item(attempt)
    if item is None:
        return words("disarm.refused.nothing", target=victim)
    name = name_of(item, victim)
    if grappler.weapon_in_hand:
        yield drop(victim, item)
        return words("disarm.knocked_away", target=victim, item=name)
    yield from acquire(grappler, victim, item)
    return words("disarm.taken", who=grappler, target=victim, item=name)


def _disarm_bars(attempt: Attempt) -> Bars:
    if _held_item(attempt) is None:
        yield Firmly(words("disarm.refused.nothing", target=attempt.target))


def _entry(verb: str, move: SpecialMove, order: int) -> Maneuver:
    def applies(actor: Fighter, target: Fighter | None) -> bool:
        # Outside a grasp, a disarm is the ordinary maneuver.
        in_the_grasp = bool(actor.partners) and (target is None or target in actor.partners)
        return actor.fight.rulings.grapple_rules == "twilight" and (
            in_the_grasp or verb != "disarm"
        )

    return Maneuver(
        verb,
        move.perform,
        move.bars,
        Cost.FULL_ROUND,
        Aim.PARTNER,
        applies=applies,
        shown=Shown.LEAD_IF_LEGAL,
        order=order,
    )


MOVES = (
    replace(_entry("damage", SpecialMove(_damage), 4), settings=(LETHAL,)),
    _entry("pin", SpecialMove(_pin, _pin_bars), 5),
    replace(_entry("disarm", SpecialMove(_disarm, _disarm_bars), 6), settings=(ITEM,)),
    _entry("sleeper", SpecialMove(sleeper.apply, sleeper.bars), 7),
)
enter(*MOVES)
