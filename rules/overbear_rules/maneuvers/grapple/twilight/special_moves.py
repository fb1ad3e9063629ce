"""Damage, Pin, Disarm and the Sleeper: one Strength check each, and a lost one can be reversed."""

from collections.abc import Callable
from dataclasses import replace

from ....combat.checks import size_difference, strength_check
from ....combat.friends import if_a_friend
from ....combat.grappling import (
    failure_of,
    lethal_penalty,
    not_pinned_already,
    resisting_a_hold,
    squeeze,
    under,
)
from ....combat.holds import JUST_SEIZED, is_holding, pin, take_hold
from ....combat.hooks import target_may
from ....combat.legality import why_not_offered
from ....combat.weapons import acquire, drop, is_fastened, name_of
from ....engine.fight import Combatant
from ....engine.opposed import Asks, Opposed
from ....engine.steps import Outcome, Procedure, chooses, note
from ....entries.maneuver import (
    ITEM,
    LETHAL,
    ActOption,
    Aim,
    Attempt,
    Cost,
    Firmly,
    Maneuver,
    Refusals,
    Shown,
)
from ....entries.topic import Topic
from ....model.creature import Item, Place
from ....model.rulings import Rulings
from ....model.words import Words, words
from . import sleeper
from .size_limit import size_limit_stops_ability, too_far_apart_in_size

REVERSAL = "reversal"


def special_move(
    verb: str,
    effect: Callable[[Attempt, int], Procedure[Words]],
    own_refusals: Callable[[Attempt], Refusals] | None = None,
    *,
    order: int = 8,
    options: tuple[ActOption, ...] = (),
    needs_total: Callable[[Rulings], bool] = lambda _: False,
    size_limit: Callable[[Combatant, Combatant], Refusals] = too_far_apart_in_size,
) -> Maneuver:
    """The maneuver for a special move, which can also be tried as a reversal. Its effect follows a
    won check, and is given that check's total if it `needs_total`."""

    def refusals(attempt: Attempt) -> Refusals:
        if own_refusals:
            yield from own_refusals(attempt)
        yield from size_limit(attempt.actor, attempt.target)
        if attempt.actor.marks(JUST_SEIZED, attempt.target) and not attempt.reaction:
            yield words("twilight.refused.too_soon", who=attempt.actor)

    def perform(attempt: Attempt) -> Procedure[Outcome]:
        grappler, victim = attempt.actor, attempt.target
        more = size_difference(grappler, victim) + lethal_penalty(grappler, attempt.flag(LETHAL))
        own, resisting = strength_check(grappler, more), strength_check(victim)
        asks: Asks = "total" if needs_total(attempt.fight.rulings) else "winner"
        against = (resisting_a_hold(resisting, victim),)
        if check := (yield from Opposed("check", words("twilight.check"), own, against, asks)):
            if not is_holding(grappler, victim):
                yield from take_hold(grappler, victim)
            return Outcome((yield from effect(attempt, check.measure)), True)

        failure = failure_of(attempt)
        reversible = not attempt.reaction and target_may(attempt, REVERSAL)
        reversal = (yield from _reverse(victim, grappler)) if reversible else None
        if reversal and reversal.success and reversal.words:
            return Outcome(words("twilight.reversed", result=reversal.words), False, backfire=True)
        return Outcome(failure, False)

    return Maneuver(
        verb,
        perform,
        refusals,
        Cost.FULL_ROUND,
        Aim.PARTNER,
        options,
        applies=under("twilight"),
        shown=Shown.LEAD_IF_LEGAL,
        order=order,
        answers=(REVERSAL,),
        tolerates=(LETHAL.name,),
    )


def _reverse(winner: Combatant, loser: Combatant) -> Procedure[Outcome | None]:
    """Whoever wins against a special move may try its own at once. That is never reversed."""
    rulebook = winner.fight.rulebook
    replies = {
        m.verb: Attempt(m, winner, loser, reaction=True) for m in rulebook.answering(REVERSAL)
    }

    def options() -> list[str]:
        legal = [verb for verb, reply in replies.items() if why_not_offered(reply) is None]
        return [*legal, "pass"] if legal and winner.fight.rulings.reversals else []

    question = words("twilight.ask.reversal", who=winner, target=loser)
    labels = rulebook.standing_answers[REVERSAL]
    verb = yield from chooses(
        winner,
        REVERSAL,
        question,
        options,
        "pass",
        labels=labels,
        caution=if_a_friend(winner, loser),
    )
    if verb not in replies:
        return None
    yield note("twilight.reverses", who=winner, what=replies[verb].maneuver.title)
    with winner.fight.part("reversal"):
        return (yield from replies[verb].maneuver.perform(replies[verb]))


def _damage(attempt: Attempt, _: int) -> Procedure[Words]:
    yield from squeeze(attempt.actor, attempt.target, attempt.flag(LETHAL))
    return words("grapple.damages", who=attempt.actor, target=attempt.target)


def _size_limit_on_damage(grappler: Combatant, victim: Combatant) -> Refusals:
    """For a monster that grabs or constricts, the damage is an ability of its own."""
    attacks = (grappler.stats.unarmed, *grappler.stats.attacks)
    is_its_own = any(attack.grabs or attack.constrict for attack in attacks)
    is_its_own |= any(hold.grab for hold in grappler.holds if hold.holder == grappler.id)
    return (size_limit_stops_ability if is_its_own else too_far_apart_in_size)(grappler, victim)


def _pin(attempt: Attempt, _: int) -> Procedure[Words]:
    yield from pin(attempt.actor, attempt.target)
    return words("grapple.pins", who=attempt.actor, target=attempt.target)


def _held_item(attempt: Attempt) -> Item | None:
    victim, name = attempt.target, attempt.text(ITEM)
    held = [i for i in victim.items if i.place is Place.HAND and not is_fastened(victim, i)]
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


def _disarm_refusals(attempt: Attempt) -> Refusals:
    if _held_item(attempt) is None:
        yield Firmly(words("disarm.refused.nothing", target=attempt.target))


def _is_in_the_grasp(actor: Combatant, target: Combatant | None) -> bool:
    """Outside a grasp, a disarm is the ordinary maneuver."""
    with_a_partner = bool(actor.partners) and (target is None or target in actor.partners)
    return with_a_partner and under("twilight")(actor, target)


ENTRIES = (
    Topic(REVERSAL, ("pass",)),
    special_move("damage", _damage, order=4, options=(LETHAL,), size_limit=_size_limit_on_damage),
    special_move("pin", _pin, not_pinned_already, order=5),
    replace(
        special_move("disarm", _disarm, _disarm_refusals, order=6, options=(ITEM,)),
        applies=_is_in_the_grasp,
    ),
    special_move(
        "sleeper",
        sleeper.put_on,
        sleeper.refusals,
        order=7,
        needs_total=lambda rulings: rulings.sleeper_dc == "check-total",
    ),
)
