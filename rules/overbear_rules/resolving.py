"""One whole exchange: playing it, and saying why it went as it did."""

from functools import partial
from typing import NamedTuple

from .combat.acts import carry_out
from .combat.carrying import bring_along, loads_in, set_down
from .combat.entering_areas import seize_those_who_have_landed
from .combat.grips import slip_if_moved
from .combat.holds import let_go
from .combat.opportunity import NOT_PROVOKED
from .combat.placing import in_contact
from .engine.fight import Combatant, Fight
from .engine.inputs import DiceSource, Inputs
from .engine.play import Result, play
from .engine.steps import Note, Outcome, Procedure, story_of
from .entries.topic import AOO
from .events.edits import decides_where_it_stands
from .events.time import TIME, pass_time
from .model.changes import SetMark
from .model.situation import Act, Situation
from .model.words import Words, words
from .rulebook import Rulebook


def procedure_of(fight: Fight, act: Act) -> Procedure[Outcome]:
    started_at = {combatant: combatant.position for combatant in fight}
    loads = loads_in(fight)
    with fight.part(act.verb):
        outcome = yield from pass_time(fight, act) if act.verb == TIME else carry_out(fight, act)
        yield from bring_along(fight, started_at, act.actor)
        partings: list[Words] = []
        for combatant, position in started_at.items():
            if combatant.position is position:
                continue
            if combatant.holds and combatant.position != position:
                partings += yield from _part_from_the_distant(combatant)
            if combatant.position != position:
                yield from slip_if_moved(combatant)
        partings += yield from set_down(fight, loads)
        # A token that is put where it belongs has met what lay in its way already.
        if decides_where_it_stands(act):
            started_at = {combatant: combatant.position for combatant in fight}
        if seizures := (yield from seize_those_who_have_landed(fight, started_at)):
            outcome = outcome._replace(words=story_of([outcome, *seizures]))
        # An act that would have had no card gets one, if a hold has ended because of it.
        return outcome._replace(words=outcome.words or story_of(map(Outcome, partings)))


def _part_from_the_distant(combatant: Combatant) -> Procedure[list[Words]]:
    """A hold ends when one of the two has fallen, or been pushed or carried, from the other."""
    told = []
    for partner in combatant.partners:
        if not in_contact(combatant, partner):
            yield from let_go(combatant, partner)
            told.append(words("grapple.releases", who=partner, target=combatant))
            yield Note(told[-1])
    return told


def resolve(
    rulebook: Rulebook, situation: Situation, act: Act, inputs: Inputs, dice: DiceSource
) -> Result:
    """Play an act and all that it sets off, up to its end or its first unanswered question."""
    return play(rulebook, partial(procedure_of, act=act), situation, inputs, dice)


def strikers_of(result: Result) -> set[str]:
    """The creatures that have made an attack of opportunity."""
    spent = (change for change in result.changes if isinstance(change, SetMark) and change.on)
    return {change.who for change in spent if change.mark.kind == AOO}


class AooReport(NamedTuple):
    creature: str
    asked: bool
    reason: Words


def aoo_reports(act: Act, result: Result) -> list[AooReport]:
    """For each creature but the actor and its mount or riders: whether it was offered an AoO, and
    what it answered or why it was not. The reasons are those that the rules gave as they went."""
    asked = {
        question.who.id: words(
            "why.timed_out" if entry.timed_out else "why.answered",
            answer=question.option(entry.answer or "").label,
        )
        for entry in result.entries
        if (question := entry.question) and question.topic == AOO
    }
    for question in (question for wait in result.waits for question in wait.questions.values()):
        if question.topic == AOO:
            asked[question.who.id] = words("why.being_asked")
    for id, reason in result.called_off.items():
        asked[id] = words("why.called_off", reason=reason)

    unexplained = words("why.not_yet") if result.waiting else NOT_PROVOKED
    mounts = {creature.id: creature.position.footing.mount for creature in result.creatures}
    body = mounts.get(act.actor) or act.actor
    return [
        AooReport(id, id in asked, asked.get(id) or result.no_aoo.get((act.actor, id), unexplained))
        for id, mount in mounts.items()
        if id in asked or body not in (id, mount)
    ]
