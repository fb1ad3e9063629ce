"""Offering attacks of opportunity to all the foes at once, and making each one in its turn."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from ..engine.fight import Combatant, Fight
from ..engine.highlights import Reaction
from ..engine.steps import (
    UNANSWERED,
    Collect,
    Episode,
    Option,
    Outcome,
    Poll,
    Procedure,
    Question,
    Withdraw,
    note,
)
from ..entries.maneuver import Attempt
from ..entries.topic import AOO
from ..model.modifiers import Modifiers
from ..model.words import Figure, Words, words
from .attack import melee_attack
from .friends import if_it_may_hit_a_bystander
from .legality import why_not, why_not_offered
from .openings import Opening, Plan, attacks_for, question_about
from .opportunity import PASS, explain, spend_an_aoo, why_no_aoo
from .sheet_blows import blow_from_a_sheet
from .weapons import armed_attacks


class _Offer(NamedTuple):
    poll: Poll
    answer: Option


class Blow(NamedTuple):
    """What came of one AoO."""

    outcome: Outcome | None
    """None if earlier blows had taken the opening away."""
    wound: Figure | None
    """The damage to the provoker, if it was hurt."""


class Offers:
    """The AoOs that one provocation offers. A foe strikes once all who come before it have struck
    or passed, whether or not those after it have answered."""

    def __init__(
        self, provoker: Combatant, how: Words, may_stray_to: Combatant | None = None
    ) -> None:
        self._provoker, self._how, self._fight = provoker, how, provoker.fight
        self._bystander = may_stray_to
        self._offers: dict[str, _Offer] = {}
        """By foe, those that have yet to be settled."""

    def make(
        self, openings: Callable[[Combatant], Iterable[Opening | Words] | Words], key: str = AOO
    ) -> Procedure[None]:
        """Ask each foe about its openings. For each that has none, the reason is recorded."""

        def question_for(id: str) -> Question | None:
            foe = self._fight[id]
            found = openings(foe)
            asked = found if isinstance(found, Words) else question_about(foe, found)
            if isinstance(asked, Question):
                caution = if_it_may_hit_a_bystander(foe, self._bystander)
                return replace(asked, caution=caution) if caution else asked
            explain(self._provoker, foe, asked)
            return None

        def questions() -> list[Question]:
            others = [foe.id for foe in self._fight if foe is not self._provoker]
            return list(filter(None, map(question_for, others)))

        poll = Poll(key, self._how, questions, question_for)
        for foe, answer in (yield from poll).items():
            self._note(foe, _Offer(poll, answer))

    def _note(self, foe: str, offer: _Offer) -> None:
        self._offers[foe] = offer
        if offer.answer.id not in (PASS, UNANSWERED):
            self._fight.in_line[foe] = offer.answer.meaning.victim

    def foes_at(self, step: int) -> list[str]:
        """Those whose first chance, or whose chosen one, is at this step of a move."""
        plans = (offer.answer.meaning for offer in self._offers.values())
        return [plan.foe for plan in plans if step in (plan.first_step, plan.step)]

    def plan_of(self, foe: str, step: int) -> Procedure[Plan | None]:
        """Wait for a foe's answer. None if it passes, or waits for a later step."""
        poll, answer = self._offers[foe]
        if step == answer.meaning.first_step:
            collected = yield from Collect(poll, foe, answer)
            if collected is None or collected.id == PASS:
                del self._offers[foe]
                return None
            self._note(foe, _Offer(poll, answer := collected))
        plan: Plan = answer.meaning
        if plan.step > step:
            return None
        del self._offers[foe]
        self._fight.in_line.pop(foe, None)  # It may have left the line for a newer opening.
        return plan._replace(rolled=answer.rolled, in_place_of=answer.in_place_of)

    def strike(
        self,
        plan: Plan,
        gist: Callable[[Blow], Hashable],
        bonus: Modifiers = (),
        dodges: Modifiers = (),
    ) -> Procedure[Blow]:
        """Make one foe's AoO. Of the blow, the caller may use only its gist and its words."""
        bystander = self._bystander
        stray_id = bystander.id if bystander and bystander.id != plan.foe else None
        terms = plan, bonus, dodges, stray_id
        return iter(Episode(plan.foe, self, self._fight, _blow, terms, gist))

    def call_off(self, reason: Words) -> Procedure[None]:
        """The provoker will not come to the openings that are left."""
        for foe, (poll, answer) in self._offers.items():
            self._fight.in_line.pop(foe, None)
            if answer.id != PASS:
                self._fight.called_off[foe] = reason
            yield Withdraw(poll)


def _blow(
    fight: Fight, plan: Plan, bonus: Modifiers, dodges: Modifiers, may_stray_to: str | None
) -> Procedure[Blow]:
    victim, bystander = fight[plan.victim], fight[may_stray_to] if may_stray_to else None
    times_hurt, damage_taken = victim.times_hurt, victim.damage_taken
    outcome = yield from strike(fight, plan, bonus, dodges, bystander)
    is_hurt = victim.times_hurt > times_hurt
    return Blow(outcome, victim.damage_taken - damage_taken if is_hurt else None)


def strike(
    fight: Fight,
    plan: Plan,
    bonus: Modifiers = (),
    dodges: Modifiers = (),
    may_stray_to: Combatant | None = None,
) -> Procedure[Outcome | None]:
    """Carry out a plan. None if earlier blows have taken the opening away."""
    foe, victim = fight[plan.foe], fight[plan.victim]
    attempt = Attempt(plan.maneuver, foe, victim, reaction=True, bonus=bonus, target_dodges=dodges)
    if reason := _why_lost(foe, victim, plan):
        fight.called_off[foe.id] = reason
        return None
    attack = plan.attack if plan.attack in armed_attacks(foe) else None
    if not attack and (plan.attack or why_not(attempt)):
        attack = next(iter(attacks_for(foe, victim, plan.granted)), None)
        if attack is None:
            fight.called_off[foe.id] = words("no_aoo.no_legal_way")
            return None

    if attack and (wanted := plan.in_place_of or plan.maneuver.verb) != "attack":
        title = fight.rulebook.standing_answers[AOO][wanted]
        yield note(
            "aoo.instead", who=foe, what=title, reason=_why_not_as_an_aoo(wanted, foe, victim)
        )
    yield spend_an_aoo(foe)
    what = words("maneuver.attack") if attack else plan.maneuver.title
    yield note("aoo.takes", who=foe, target=victim, what=what)
    reaction = Reaction(foe.id, victim.id, "attack" if attack else plan.maneuver.verb, what)
    fight.reactions.append(reaction)
    with fight.part(AOO, foe):
        if attack and plan.rolled:
            outcome = yield from blow_from_a_sheet(attempt, attack, plan.rolled)
        elif attack:
            outcome = yield from melee_attack(attempt, attack, may_stray_to=may_stray_to)
        else:
            outcome = yield from plan.maneuver.perform(attempt)
            if outcome.words:
                yield note("text", text=outcome.words)
    reaction.outcome = outcome
    return outcome


def _why_not_as_an_aoo(verb: str, foe: Combatant, victim: Combatant) -> Words:
    if maneuver := foe.fight.rulebook.maneuver_for(verb, foe, victim):
        if refused := why_not_offered(Attempt(maneuver, foe, victim, reaction=True)):
            return refused.reason
        if maneuver.answers_only_movement:
            return words("aoo.only_movement")
    return words("aoo.not_allowed")


def _why_lost(foe: Combatant, victim: Combatant, plan: Plan) -> Words | None:
    if plan.granted:
        return None if foe.can_attack else words("no_aoo.unable")
    return why_no_aoo(foe, victim)
