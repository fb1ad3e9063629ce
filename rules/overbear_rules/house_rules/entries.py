"""The rulebook's entries that a house rule's records stand for."""

from collections.abc import Callable
from functools import partial

from ..combat.legality import can_go_on, not_the_dead
from ..combat.provoking import cut_short, provoke_target
from ..combat.threat import out_of_reach
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..entries.ability import Ability, Bonus
from ..entries.maneuver import NTH_ATTACK, ROUTINE, Attempt, Cost, Maneuver, Refusals, Shown
from ..entries.ruling import Ruling
from ..entries.topic import AOO, Topic
from ..maneuvers.grapple.twilight.special_moves import special_move
from ..model.stats import Attack
from ..model.words import Words
from . import records
from .guard import Guard
from .wording import checked_modifiers

Record = records.Maneuver | records.SpecialMove | records.Ability | records.Question | Ruling


def entry_for(record: Record, guard: Guard) -> Maneuver | Ability | Topic | Ruling:
    match record:
        case records.Maneuver():
            return _maneuver(record, guard)
        case records.SpecialMove():
            return _special_move(record, guard)
        case records.Ability():
            return _ability(record, guard)
        case records.Question():
            return Topic(record.name)
    return record


def _maneuver(record: records.Maneuver, guard: Guard) -> Maneuver:
    def refusals(attempt: Attempt) -> Refusals:
        actor, target = attempt.actor, attempt.target
        yield from not_the_dead(target)
        yield from out_of_reach(actor, actor.stats.unarmed, target)
        yield from guard.refusals(record.refusals, attempt)

    def perform(attempt: Attempt) -> Procedure[Outcome]:
        aoo = yield from provoke_target(attempt, unless=not record.provokes)
        if aoo.outcomes and (aoo.hurt or not can_go_on(attempt)):
            return cut_short(attempt)
        return (yield from guard.play(record.perform, guard.outcome, attempt))

    return Maneuver(
        record.verb,
        perform,
        refusals,
        record.cost,
        options=(ROUTINE, NTH_ATTACK) if record.cost is Cost.ATTACK else (),
        needs=record.needs,
        shown=Shown.LEAD if record.needs else Shown.MORE,
        answers=(AOO,) if record.as_aoo else (),
    )


def _special_move(record: records.SpecialMove, guard: Guard) -> Maneuver:
    def effect(attempt: Attempt, _: int) -> Procedure[Words]:
        return guard.play(record.effect, guard.words, attempt)

    def refusals(attempt: Attempt) -> Refusals:
        yield from guard.refusals(record.refusals, attempt)

    return special_move(record.verb, effect, refusals)


def _ability(record: records.Ability, guard: Guard) -> Ability:
    def guarded(bonus: Bonus) -> Bonus:
        if callable(bonus):
            return partial(guard.bonus, bonus)
        return checked_modifiers(bonus, guard.sentences)

    def after_hit(
        own: Callable[..., object], owner: Combatant, victim: Combatant, _: Attack
    ) -> Procedure[Outcome | None]:
        with owner.fight.part(record.id.replace(" ", "-")):
            return (yield from guard.play(own, guard.outcome_if_any, owner, victim))

    return Ability(
        record.id,
        record.kind,
        correctable=bool(record.correctable),
        bonuses={roll: guarded(bonus) for roll, bonus in record.bonuses.items()},
        spares_aoo=lambda attempt: attempt.maneuver.verb in record.spares_aoo,
        denies=lambda _, reaction: reaction in record.denies,
        after_hit=partial(after_hit, record.after_hit) if record.after_hit else None,
    )
