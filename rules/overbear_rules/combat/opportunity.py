"""Attacks of opportunity: who gets one, what they may do with it, and the blow itself."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.changes import SetMark
from ..engine.fight import Fight, Fighter
from ..engine.steps import Choice, Option, Outcome, Procedure, Question, note
from ..grid.cover import Cover
from ..model.conditions import CAUGHT_OFF_GUARD, Condition
from ..model.creature import Creature, Position, Until
from ..model.modifiers import Modifiers, ability_modifier
from ..model.stats import Attack, Feat
from ..model.words import Secret, Words, words
from .attack import cannot_see, melee_attack
from .book import MANEUVERS, STANDING_ANSWERS, Attempt, Maneuver, maneuver_for
from .holds import is_grappling
from .legality import why_not
from .threat import attacks_that_reach, can_threaten, cover_of, might_reach
from .weapons import armed_attacks, name_of, usual_attack

AOO = "aoo"
"""The topic of the question, and the mark of one that has been spent."""
PASS = "pass"
STANDING_ANSWERS[AOO] = ("attack", "trip", "grapple", "disarm", "sunder", PASS)


def aoo_count(creature: Creature) -> tuple[int, int]:
    """How many it has in a round, and how many it has used."""
    stats = creature.stats
    extra = ability_modifier(stats.dexterity) if Feat.COMBAT_REFLEXES in stats.feats else 0
    return 1 + max(0, extra), sum([mark.kind == AOO for mark in creature.marks])


def aoos_left(fighter: Fighter) -> int:
    allowance, used = aoo_count(fighter.now)
    return max(0, allowance - used)


def spend_an_aoo(fighter: Fighter) -> SetMark:
    own_turn = fighter.fight.rulings.aoo_refill == "own-turn"
    return fighter.is_marked(AOO, Until.TURN_STARTS if own_turn else Until.ROUND_STARTS)


def why_not_ready(foe: Fighter) -> Words | None:
    """Why it can make no AoO now, against anyone."""
    if foe.now.hidden:
        return words("no_aoo.hidden")
    if not can_threaten(foe):
        return words("no_aoo.grappling") if is_grappling(foe) else words("no_aoo.unable")
    if foe.is_(Condition.TOTAL_DEFENSE):
        return words("no_aoo.total_defense")
    if foe.is_any(CAUGHT_OFF_GUARD) and not foe.has(Feat.COMBAT_REFLEXES):
        return words("no_aoo.flat_footed")
    if not armed_attacks(foe):
        return words("no_aoo.unarmed")
    return None if aoos_left(foe) else words("no_aoo.none_left")


def why_no_aoo(foe: Fighter, provoker: Fighter) -> Words | None:
    """Why it gets no AoO against a creature that provokes where it now is."""
    if foe.is_ally_of(provoker):
        return words("no_aoo.ally")
    if reason := why_not_ready(foe):
        return reason
    if provoker.now.hidden or cannot_see(foe, provoker):
        return words("no_aoo.unseen")
    if provoker.is_(Condition.DEAD):
        return words("no_aoo.dead")
    if not might_reach(foe, provoker.space) or not attacks_that_reach(foe, provoker):
        return words("no_aoo.out_of_reach")
    return None if cover_of(provoker, foe) is Cover.NONE else words("no_aoo.cover")


@dataclass(frozen=True, slots=True)
class Opening:
    """One foe's chance at one provoker in one place."""

    foe: Fighter
    victim: Fighter
    step: int = 0
    """For a move: how many squares along the path."""
    where: Position | None = None
    label: Words | None = None
    granted: bool = False
    """The GM allows it, whatever the rules say."""


class Plan(NamedTuple):
    """What a foe has chosen to do with an opening."""

    foe: str
    victim: str
    step: int
    granted: bool
    maneuver: Maneuver
    attack: Attack | None = None


def _options(opening: Opening, suffix: str) -> Iterator[Option]:
    """Each legal use of an opening, as things stand."""
    foe, victim = opening.foe, opening.victim
    if not opening.granted and why_no_aoo(foe, victim):
        return
    for maneuver in MANEUVERS:
        if not maneuver.as_opportunity or maneuver_for(maneuver.verb, foe, victim) is not maneuver:
            continue
        plan = Plan(foe.id, victim.id, opening.step, opening.granted, maneuver)
        if maneuver.verb == "attack":
            for index, attack in enumerate(attacks_that_reach(foe, victim) or [usual_attack(foe)]):
                id = f"attack:{attack.id}" if index else "attack"
                label = words("aoo.attack_with", weapon=name_of(attack, foe))
                yield Option(id + suffix, label, opening.label, plan._replace(attack=attack))
        elif why_not(Attempt(maneuver, foe, victim, reaction=True)) is None:
            yield Option(maneuver.verb + suffix, maneuver.title, opening.label, plan)


Openings = Callable[[Fighter], Iterable[Opening]]


def offer(
    how: Words, foes: Callable[[], Iterable[Fighter]], openings: Openings, key: str = AOO
) -> Procedure[list[Plan]]:
    """Ask all the foes at once, each about all of its openings. The first is its default."""

    def options_of(foe: Fighter) -> list[Option]:
        options: list[Option] = []
        for opening in openings(foe):
            victim = opening.victim
            with victim.imagined_at(opening.where or (victim.mount or victim).position):
                options += _options(opening, f"@{opening.step}:{victim.id}" if options else "")
            if options and foe.fight.goes_by_rote(foe, AOO):
                break
        return options

    def questions() -> list[Question]:
        return [_question(foe, options) for foe in foes() if (options := options_of(foe))]

    answers = yield from Choice(key, how, questions)
    return [answer.meaning for answer in answers.values() if answer.id != PASS]


def _question(foe: Fighter, options: list[Option]) -> Question:
    left = Secret(foe.id, aoos_left(foe))
    return Question(
        foe,
        AOO,
        words("aoo.ask", who=foe),
        (*options, Option(PASS, words("aoo.pass"))),
        default="attack",
        detail=words("aoo.left", left=left),
        on_timeout=PASS,
    )


def strike(
    fight: Fight,
    plan: Plan,
    bonus: Modifiers = (),
    dodges: Modifiers = (),
    may_stray_to: Fighter | None = None,
) -> Procedure[Outcome | None]:
    """Carry out a plan. None if earlier blows have taken the opening away."""
    foe, victim = fight[plan.foe], fight[plan.victim]
    if plan.granted:
        if not foe.can_attack:
            return None
    elif why_no_aoo(foe, victim):
        return None
    attempt = Attempt(plan.maneuver, foe, victim, reaction=True, bonus=bonus, target_dodges=dodges)
    attack = plan.attack if plan.attack in armed_attacks(foe) else None
    if not attack and (plan.attack or why_not(attempt)):
        attack = (attacks_that_reach(foe, victim) or [usual_attack(foe)])[0]

    yield spend_an_aoo(foe)
    what = words("maneuver.attack") if attack else plan.maneuver.title
    yield note("aoo.takes", who=foe, target=victim, what=what)
    with fight.part(AOO, foe):
        if attack:
            return (yield from melee_attack(attempt, attack, may_stray_to=may_stray_to))
        outcome = yield from plan.maneuver.perform(attempt)
        if outcome.words:
            yield note("text", text=outcome.words)
        return outcome


class Answered(NamedTuple):
    """What came of provoking."""

    outcomes: list[Outcome]
    hurt: bool

    @property
    def succeeded(self) -> bool:
        return any(outcome.success for outcome in self.outcomes)


def provoke(
    attempt: Attempt,
    how: Words,
    foes: Collection[Fighter],
    *,
    bonus: Modifiers = (),
    may_stray_to: Fighter | None = None,
) -> Procedure[Answered]:
    provoker, granted = attempt.actor, attempt.granted
    if not foes and not granted:
        return Answered([], hurt=False)
    asked = [foe for foe in provoker.fight if foe in granted or foe in foes]
    plans = yield from offer(
        how, lambda: asked, lambda foe: [Opening(foe, provoker, granted=foe in granted)]
    )
    wounds_before, outcomes = provoker.times_hurt, []
    for plan in plans:
        bystander = may_stray_to if may_stray_to and plan.foe != may_stray_to.id else None
        if outcome := (yield from strike(attempt.fight, plan, bonus, may_stray_to=bystander)):
            outcomes.append(outcome)
    return Answered(outcomes, provoker.times_hurt > wounds_before)


def provoke_target(
    attempt: Attempt, bonus: Modifiers = (), *, unless: bool = False
) -> Procedure[Answered]:
    """A maneuver's own AoO, which is offered even outside combat. The GM may always grant one."""
    foes = [] if unless else [attempt.target]
    return (yield from provoke(attempt, by_maneuver(attempt), foes, bonus=bonus))


def provoke_everyone(attempt: Attempt, how: Words) -> Procedure[Answered]:
    return (yield from provoke(attempt, how, watchful_foes(attempt.actor)))


def by_maneuver(attempt: Attempt) -> Words:
    what = attempt.maneuver.title
    return words("aoo.by_maneuver", who=attempt.actor, target=attempt.target, what=what)


def cut_short(attempt: Attempt) -> Outcome:
    stopped = words("aoo.cut_short", who=attempt.actor, what=attempt.maneuver.title)
    return Outcome(stopped, False, backfire=True)


def watchful_foes(provoker: Fighter) -> list[Fighter]:
    """Those who may answer an act that provokes from all who threaten."""
    situation = provoker.fight.situation
    if not situation.in_combat or situation.aoos_paused:
        return []
    return [foe for foe in provoker.fight if foe.is_enemy_of(provoker)]
